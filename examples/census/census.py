#!/usr/bin/env python3
"""Counts the values in an MLIR file by the class of their type, and by its element type and width."""

import argparse
import importlib
import sys
from collections import Counter
from collections.abc import Iterator
from typing import Any

CLASSES = {
    "IntegerType": "integer",
    "IndexType": "index",
    "FloatType": "float",
    "ComplexType": "complex",
    "VectorType": "vector",
    "RankedTensorType": "ranked tensor",
    "UnrankedTensorType": "unranked tensor",
    "MemRefType": "memref",
    "UnrankedMemRefType": "unranked memref",
    "FunctionType": "function",
    "TupleType": "tuple",
    "NoneType": "none",
}


def values(top: Any) -> Iterator[Any]:
    """Every result and block argument in an op."""
    pending = [top]
    while pending:
        op = pending.pop()
        yield from op.results
        for region in op.regions:
            for block in region.blocks:
                yield from block.arguments
                pending.extend(block.operations)


def census(ir: Any, module: Any) -> str:
    labels = [(getattr(ir, name), label) for name, label in CLASSES.items()]
    types = Counter(value.type for value in values(module.operation))
    classes: Counter[str] = Counter()
    elements: Counter[tuple[str, str]] = Counter()
    for ty, count in types.items():
        classes[next((label for cls, label in labels if isinstance(ty, cls)), "unknown")] += count
        element = ty.element_type if isinstance(ty, ir.ShapedType) else ty
        width = element.width if isinstance(element, (ir.IntegerType, ir.FloatType)) else "-"
        elements[str(element), str(width)] += count

    lines = [f"{types.total()} values", "", f"{'count':>8}  class"]
    lines += [f"{count:>8}  {label}" for label, count in sorted(classes.items())]
    lines += ["", f"{'count':>8}  {'width':>5}  element type"]
    lines += [f"{count:>8}  {width:>5}  {name}" for (name, width), count in sorted(elements.items())]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", help="MLIR text or bytecode")
    parser.add_argument("--module", default="ferrule.ir", help="the bindings to use, such as jaxlib.mlir.ir")
    arguments = parser.parse_args()
    ir = importlib.import_module(arguments.module)
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        try:
            module = ir.Module.parseFile(arguments.file)
        except ir.MLIRError as error:
            sys.exit(str(error))
        print(census(ir, module))


if __name__ == "__main__":
    main()

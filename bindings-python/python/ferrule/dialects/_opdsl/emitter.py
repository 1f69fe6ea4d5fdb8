"""From a definition and its operands to a `linalg.generic`, or to the named op."""

from __future__ import annotations

import dataclasses
from collections.abc import Sequence
from typing import Any, NamedTuple

from ... import ir
from .. import _linalg_ops_gen as _gen, _parts, arith
from .._ods_common import get_op_result_or_value
from . import scalars, terms
from .terms import AffineExprDef, Element, FnAttrDef, IndexAttrDef, ScalarDef, TensorDef


@dataclasses.dataclass
class LinalgOpDef:
    """What the function under `linalg_structured_op` has said."""

    name: str
    parameters: dict[str, Any]
    domain: list[AffineExprDef] = dataclasses.field(default_factory=list)

    def operands(self, are_outputs: bool) -> list[Any]:
        parts = (it for it in self.parameters.values() if isinstance(it, TensorDef | ScalarDef))
        return [it for it in parts if getattr(it, "is_output", False) == are_outputs]

    def assignments(self) -> list[tuple[Element, terms.Term]]:
        if not all(output.assigned for output in self.operands(True)):
            raise ValueError(f"'{self.name}' must assign to each of its outputs")
        return [output.assigned for output in self.operands(True)]

    def elements(self) -> list[Element]:
        walked = (term for target, value in self.assignments() for term in (target, *value.walk()))
        return [term for term in walked if isinstance(term, Element)]


@dataclasses.dataclass
class LinalgOpConfig:
    """A definition that is ready to be emitted."""

    structured_op: LinalgOpDef

    @staticmethod
    def from_linalg_op_def(op_def: LinalgOpDef, context: ir.Context | None = None) -> list[LinalgOpConfig]:
        """A list of the one for `op_def`."""
        return [LinalgOpConfig(op_def)]


class Prepared(NamedTuple):
    """The parts of an op, for given operands."""

    all_arg_defs: list[Any]
    in_arg_defs: list[Any]
    out_arg_defs: list[Any]
    outs: list[ir.Value[Any]]
    result_types: list[ir.Type]
    type_mapping: dict[str, ir.Type]
    indexing_maps_attr: ir.ArrayAttr
    iterator_types_attr: ir.ArrayAttr
    index_attrs: dict[str, ir.Attribute]
    fn_attr_mapping: dict[str, Any]
    block_arg_types: list[ir.Type]


def _dimensions(indices: Sequence[AffineExprDef] | None) -> list[AffineExprDef]:
    return [dimension for index in indices or () for dimension in index.dimensions()]


def _loops(definition: LinalgOpDef) -> list[AffineExprDef]:
    lists = [it.indices for it in definition.elements()]
    lists += [getattr(it, "index_dims", None) for it in definition.operands(False)]
    used = [*dict.fromkeys(dimension for indices in lists for dimension in _dimensions(indices))]
    if definition.domain and set(definition.domain) != set(used):
        raise ValueError(f"the domain of '{definition.name}' must have exactly the dimensions that it uses")
    return definition.domain or used


def _affine(index: AffineExprDef, loops: list[AffineExprDef], symbols: dict[AffineExprDef, int]) -> Any:
    if index.kind == "dimension":
        return ir.AffineDimExpr.get(loops.index(index))
    if index.kind == "symbol" and index not in symbols:
        raise ValueError(f"the symbol {index.parts[0]} is in an index, but no IndexAttrDef gives it a number")
    if index.kind in ("symbol", "constant"):
        return ir.AffineConstantExpr.get(symbols.get(index, index.parts[0]))
    return getattr(ir.AffineExpr, f"get_{index.kind}")(*(_affine(part, loops, symbols) for part in index.parts))


def prepare_common_structured_op(op_config: LinalgOpDef, *ins: Any, outs: Any, **attributes: Any) -> Prepared:
    """Works out the maps, loops and types."""
    inputs, outputs = op_config.operands(False), op_config.operands(True)
    given = [get_op_result_or_value(it) for it in _parts.values(outs)]
    if (len(ins), len(given)) != (len(inputs), len(outputs)):
        raise ValueError(f"'{op_config.name}' takes {len(inputs)} inputs and {len(outputs)} outputs")
    types: list[Any] = [get_op_result_or_value(it).type for it in (*ins, *given)]
    elements = [ty.element_type if isinstance(ty, ir.RankedTensorType | ir.MemRefType) else ty for ty in types]
    type_mapping: dict[str, ir.Type] = {}
    for part, element in zip(inputs + outputs, elements):
        if type_mapping.setdefault(part.type_var.name, element) != element:
            raise ValueError(f"{part.type_var.name} cannot be both {type_mapping[part.type_var.name]} and {element}")

    symbols: dict[AffineExprDef, int] = {}
    index_attrs: dict[str, ir.Attribute] = {}
    functions = {}
    for name, part in op_config.parameters.items():
        value: Any = getattr(part, "default", None) if attributes.get(name) is None else attributes[name]
        if isinstance(part, IndexAttrDef):
            symbols.update(zip(part.symbols, value, strict=True))
            index_attrs[name] = ir.Attribute.parse(f"dense<{[*map(int, value)]}> : tensor<{len(value)}xi64>")
        elif isinstance(part, FnAttrDef):
            functions[name] = value

    loops, uses = _loops(op_config), {it.operand: it.indices for it in op_config.elements()}
    if any(uses[it.operand] != it.indices for it in op_config.elements()):
        raise ValueError(f"'{op_config.name}' must use each operand with one list of indices")
    rank, maps = len(loops) or types[-1].rank, []
    for part, ty, element in zip(inputs + outputs, types, elements):
        indices = getattr(part, "index_dims", None) or uses.get(part)
        results = [_affine(index, loops, symbols) for index in indices or ()]
        is_whole = not loops and ty != element and ty.rank > 0
        maps.append(ir.AffineMap.get_identity(rank) if is_whole else ir.AffineMap.get(rank, 0, results))
    kept = {dimension for target, _ in op_config.assignments() for dimension in _dimensions(target.indices)}
    kinds = ["parallel" if it in kept else "reduction" for it in loops] or ["parallel"] * rank
    return Prepared(
        inputs + outputs,
        inputs,
        outputs,
        given,
        [ty for ty in types[len(ins) :] if isinstance(ty, ir.RankedTensorType)],
        type_mapping,
        ir.ArrayAttr.get([ir.AffineMapAttr.get(it) for it in maps]),
        ir.ArrayAttr.get([ir.Attribute.parse(f"#linalg.iterator_type<{kind}>") for kind in kinds]),
        index_attrs,
        functions,
        elements,
    )


def emit_generic_structured_op(op_config: LinalgOpDef, *ins: Any, outs: Any, **attributes: Any) -> Any:
    """Builds the `linalg.generic`, and gives its results."""
    parts, loc = prepare_common_structured_op(op_config, *ins, outs=outs, **attributes), attributes.get("loc")
    maps, kinds = parts.indexing_maps_attr, parts.iterator_types_attr
    op = _gen.GenericOp(parts.result_types, list(ins), parts.outs, maps, kinds, loc=loc, ip=attributes.get("ip"))
    block = _parts.add_block(op, 0, parts.block_arg_types)
    arguments = dict(zip(parts.all_arg_defs, block.arguments))
    chosen = {op_config.parameters[name]: function for name, function in parts.fn_attr_mapping.items()}

    def value(term: Any, target: Element) -> Any:
        if isinstance(term, Element | ScalarDef):
            return arguments[getattr(term, "operand", term)]
        if isinstance(term, terms.const):
            return arith.constant(ir.Type.parse("i64" if isinstance(term.value, int) else "f64"), term.value)
        if isinstance(term, terms.Position):
            return _gen.index(_loops(op_config).index(term.dimension))
        function, values = str(chosen.get(term.function, term.function)), [value(it, target) for it in term.arguments]
        if isinstance(term, terms.Reduce):
            return scalars.compute(function, [arguments[target.operand], *values])
        if term.target is None:
            return scalars.compute(function, values)
        ty = ir.Type.parse(term.target.name) if term.target.is_fixed else parts.type_mapping[term.target.name]
        return scalars.cast(values[0], ty, function == "cast_unsigned")

    with ir.InsertionPoint(block), op.location:
        _gen.YieldOp([value(term, target) for target, term in op_config.assignments()])
    return op.results[0] if len(op.results) == 1 else op.results

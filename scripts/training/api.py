"""Uses the Python API as programs commonly do, so that a profile-guided build of the wheel learns what runs most."""

import io
from pathlib import Path

from ferrule import ir
from ferrule.dialects import arith, func, memref, scf, stablehlo
from ferrule.passmanager import PassManager

ROOT = Path(__file__).resolve().parents[2]
FROM_JAX = [ROOT / "tests/platforms/jax.mlir", ROOT / "examples/jax-bf16/model.mlir"]
CLEANING = "builtin.module(canonicalize,cse,symbol-dce)"


def typed_functions(count: int) -> ir.Module:
    module, real = ir.Module.create(), ir.F64Type.get()
    for number in range(count):
        row = ir.MemRefType.get([1 + number % 300], real)
        with ir.InsertionPoint(module.body):
            function = func.FuncOp(f"sum{number}", ([row], [real]))
        with ir.InsertionPoint(function.add_entry_block()):
            start, end, step = (arith.constant(ir.IndexType.get(), it) for it in (0, row.shape[0], 1))
            loop = scf.ForOp(start, end, step, [arith.constant(real, number / 8)])
            with ir.InsertionPoint(loop.body):
                item = memref.load(function.arguments[0], [loop.induction_variable])
                scf.YieldOp([arith.addf(arith.mulf(item, item), loop.inner_iter_args[0])])
            func.ReturnOp(loop.results)
    return module


def unregistered_graph(count: int) -> ir.Module:
    module = ir.Module.create()
    with ir.InsertionPoint(module.body):
        values = list(ir.Operation.create("graph.inputs", [ir.F16Type.get()] * 3).results)
        for number in range(count):
            element = ir.IntegerType.get_signless(8 << number % 4)
            result = ir.RankedTensorType.get([number % 50, 2], element) if number % 3 else element
            attributes: dict[str, ir.Attribute] = {"order": ir.IntegerAttr.get(element, number % 100)}
            if number % 4 == 0:
                attributes["label"] = ir.StringAttr.get(f"node {number}")
            values.append(ir.Operation.create("graph.node", [result], values[-1 - number % 3 :], attributes).result)
    return module


def rename_nodes(module: ir.Module) -> None:
    for old in list(module.body.operations)[1:]:
        with ir.InsertionPoint(old):
            new = ir.Operation.create("graph.renamed", [old.result.type], list(old.operands))
        old.result.replace_all_uses_with(new.result)
        old.erase()


def survey(op: ir.Operation) -> ir.WalkResult:
    facts: list[object] = [op.name]
    for value in (*op.operands, *op.results):
        if isinstance(kind := value.type, ir.RankedTensorType):
            facts += [kind.rank, kind.element_type]
        elif isinstance(kind, ir.IntegerType):
            facts.append(kind.width)
    for name in op.attributes:
        if isinstance(attribute := op.attributes[name], ir.IntegerAttr | ir.StringAttr):
            facts.append(attribute.value)
        elif isinstance(attribute, ir.ArrayAttr):
            facts += [attribute[index] for index in range(len(attribute))]
    return ir.WalkResult.ADVANCE


def use(module: ir.Module) -> None:
    module.operation.walk(survey)
    module.operation.write_bytecode(stored := io.BytesIO())
    ir.Module.parse(stored.getvalue())
    ir.Module.parse(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True))
    PassManager.parse(CLEANING).run(ir.Module.parse(str(module)).operation)


def repeated(sample: Path, times: int) -> ir.Module:
    return ir.Module.parse(f"module {{ {ir.Module.parse(sample.read_text())} }}\n" * times)


def main() -> None:
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        functions, graph = typed_functions(4000), unregistered_graph(60_000)
        use(functions)
        use(graph)
        rename_nodes(graph)
        for sample in FROM_JAX:
            use(repeated(sample, 50))
            model = ir.Module.parse(sample.read_text())
            for _ in range(100):
                ir.Module.parse(stablehlo.serialize_portable_artifact(model, stablehlo.get_current_version(), True))


if __name__ == "__main__":
    main()

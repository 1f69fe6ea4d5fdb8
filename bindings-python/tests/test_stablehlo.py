"""StableHLO and CHLO against jaxlib, on the samples of the Rust tests."""

import importlib
import inspect
import re
import runpy
from pathlib import Path

import jax
import jaxlib.mlir.ir
import numpy as np
import pytest
from jax._src.interpreters.mlir import make_ir_context

import ferrule.ir
from ferrule.dialects import stablehlo

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "core/dialects/tests/it/hlo"
EVERY_OP = (SAMPLES / "every_op.mlir").read_text()
SIDES = {"ferrule": (ferrule.ir, ferrule.ir.Context), "jaxlib.mlir": (jaxlib.mlir.ir, make_ir_context)}


def parse(side, text):
    ir, context = SIDES[side]
    return ir.Module.parse(text, context())


@pytest.mark.parametrize("generic", [False, True])
def test_every_op_prints_as_in_jaxlib(generic):
    ours, theirs = (parse(side, EVERY_OP).operation.get_asm(print_generic_op_form=generic) for side in SIDES)
    assert ours == theirs


def test_jaxlib_refuses_the_same():
    context, accepted = make_ir_context(), []
    for row in re.findall(r"^[^!].*", (SAMPLES / "refused.txt").read_text(), re.MULTILINE):
        mark, old, new = row.rpartition(" => ")[0].split(" | ")
        at = EVERY_OP.index(mark)
        try:
            jaxlib.mlir.ir.Module.parse(EVERY_OP[:at] + EVERY_OP[at:].replace(old, new, 1), context)
            accepted.append(row)
        except jaxlib.mlir.ir.MLIRError:
            pass
    assert accepted == []


def inferred(side):
    ir, module, found = SIDES[side][0], parse(side, EVERY_OP), []
    with module.context, ir.Location.unknown():
        for op in list(module.body.operations[1].entry_block.operations)[:-1]:
            if "results" in inspect.signature(type(op)).parameters:
                attributes = {name: op.attributes[name] for name in op.attributes}
                built = ir.Operation.create(op.OPERATION_NAME, None, list(op.operands), attributes, infer_type=True)
                found.append((op.OPERATION_NAME, [str(result.type) for result in built.results]))
                built.erase()
    return found


def test_result_types_are_inferred_as_in_jaxlib():
    ours, theirs = map(inferred, SIDES)
    assert len(ours) > 100 and ours == theirs


KINDS = """
s.TokenType.get()
s.FutureType.get([ir.Type.parse("tensor<f32>")])
s.ComparisonDirectionAttr.get("LT")
s.ComparisonTypeAttr.get("TOTALORDER", ir.Context.current)
s.FftTypeAttr.get("IRFFT")
s.PrecisionAttr.get("HIGH")
s.ResultAccuracyModeAttr.get("HIGHEST")
s.RngAlgorithmAttr.get("THREE_FRY")
s.RngDistributionAttr.get("NORMAL")
s.TransposeAttr.get("ADJOINT")
s.DotDimensionNumbers.get([], [], [1], [0])
s.DotAlgorithm.get(*[ir.F32Type.get()] * 3, 1, 1, 1, False, ctx=None)
s.ConvDimensionNumbers.get(0, 2, [1], 1, 2, [0], 0, 2, [1])
s.ConvDimensionNumbers.get(0, 3, [1], 1, 2, [0], 0, 2, [1])
s.GatherDimensionNumbers.get([1], [0], [], [], [0], 1)
s.ScatterDimensionNumbers.get([1], [0], [], [], scattered_dims_to_operand_dims=[0], index_vector_dim=0)
s.OutputOperandAlias.get([0], 1, [])
s.ChannelHandle.get(3, type=1)
s.TypeExtensions.get([ir.ShapedType.get_dynamic_size(), 4])
s.ResultAccuracyAttr.get(0.5, 0.0, 2, "TOLERANCE")
s.SubAxisInfoAttr.get(1, 2)
s.AxisRefAttr.get("x")
s.MeshAxisAttr.get("x", 2)
s.MeshAttr.get(ir.ArrayAttr.get([s.MeshAxisAttr.get("x", 2)]))
s.ReplicaGroupMeshAxesAttr.get(ir.FlatSymbolRefAttr.get("m"), ir.ArrayAttr.get([s.AxisRefAttr.get("x")]))
c.ComparisonDirectionAttr.get("EQ")
c.ComparisonTypeAttr.get("SIGNED")
c.PrecisionAttr.get("HIGHEST")
c.RaggedDotDimensionNumbers.get([], [], [1], [1], [0], [0])
"""


@pytest.mark.parametrize("expression", KINDS.strip().splitlines())
def test_types_and_attributes_have_jaxlibs_classes(expression):
    def made(side):
        ir, context = SIDES[side]
        s, c = (importlib.import_module(f"{side}.dialects.{name}") for name in ("stablehlo", "chlo"))
        with context():
            return eval(expression, {"ir": ir, "s": s, "c": c})

    ours, theirs = map(made, SIDES)
    assert (str(ours), type(ours).__name__) == (str(theirs), type(theirs).__name__)
    assert type(ours).isinstance(ours) and not type(ours).isinstance(ferrule.ir.UnitAttr.get(ours.context))
    for name in (name for name, member in vars(type(theirs)).items() if isinstance(member, property)):
        shown = [re.sub(r"\w+Type\((.*)\)", r"\1", str(getattr(it, name))) for it in (ours, theirs)]
        assert shown[0] == shown[1], name


def test_the_example_counts_flops_and_jax_runs_its_bf16():
    example = runpy.run_path(ROOT / "examples/jax-bf16/bf16.py")
    exported, arguments = example["sample"]()
    count, narrowed = example["rewrite"](exported)
    assert count == 2 * (2 * 4 * 4 * 4) * (3 * 3 * 3) + 2 * (2 * 2 * 64 * 64)
    saved = ferrule.ir.Module.parse((ROOT / "examples/jax-bf16/model.mlir").read_text(), ferrule.ir.Context())
    example["PassManager"].parse("builtin.module(inline)", saved.context).run(saved.operation)
    assert sum(map(example["flops"], example["products"](saved))) == count == 39680, "Swift's test counts this file"
    products = example["products"](example["load"](narrowed.mlir_module_serialized))
    assert [type(op) for op in products] == [stablehlo.ConvolutionOp, stablehlo.DotGeneralOp, stablehlo.DotGeneralOp]
    assert {str(operand.type.element_type) for op in products for operand in op.operands} == {"bf16"}
    before, after = exported.call(*arguments), narrowed.call(*arguments)
    assert 0 < abs(after - before).max() < 0.02

    images, kernel, weights = arguments
    rounded = lambda x: np.asarray(x).astype(jax.numpy.bfloat16).astype(np.float32)  # noqa: E731
    x = np.maximum(jax.lax.conv(rounded(images), rounded(kernel), (2, 2), "SAME"), 0).reshape(2, -1)
    for _ in range(2):
        x = np.tanh(rounded(x) @ rounded(weights))
    np.testing.assert_allclose(after, x, atol=1e-5)


def test_the_manual_prints_what_it_shows(capsys):
    manual = (ROOT / "docs/stablehlo.md").read_text()
    samples = re.findall(r"```python\n(.*?)```\n\n```text\n(.*?)```", manual, re.DOTALL)
    assert len(samples) == manual.count("```python") > 0
    for code, shown in samples:
        exec(code, {})
        assert capsys.readouterr().out == shown

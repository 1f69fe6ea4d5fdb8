"""Bytecode and portable artifacts against jaxlib, and what was stored before their dialects were shipped."""

import io
import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from jax._src.interpreters.mlir import make_ir_context
from jaxlib.mlir import ir as peer
from jaxlib.mlir.dialects import sdy as peer_sdy, stablehlo as peer_stablehlo

from ferrule import ir
from ferrule.dialects import sdy, stablehlo

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "core/opt/tests/it/artifacts/sample.mlir").read_text()
SHARDED = (ROOT / "core/dialects/tests/it/sharding/sdy.mlir").read_text()


def peer_context():
    context = make_ir_context()
    # Only this loads the quant types.
    empty = peer_stablehlo.serialize_portable_artifact_str("module {}", "1.0.0")
    peer_stablehlo.deserialize_portable_artifact(context, empty)
    return context


def open_context():
    context = ir.Context()
    context.allow_unregistered_dialects = True
    return context


def bytecode(module, **options):
    module.operation.write_bytecode(data := io.BytesIO(), **options)
    return data.getvalue()


@pytest.mark.parametrize("text", [SAMPLE, SHARDED], ids=["stablehlo", "sdy"])
@pytest.mark.parametrize("version", ["0.9.0", "0.14.0", "0.15.0", "1.0.0", "1.12.0", "1.25.3"])
def test_artifacts_cross_both_ways(text, version):
    module = ir.Module.parse(text, ir.Context())
    ours = stablehlo.serialize_portable_artifact(module, version, True)
    theirs = peer_stablehlo.serialize_portable_artifact(peer.Module.parse(text, peer_context()), version, True)
    assert str(module) == text
    assert str(peer_stablehlo.deserialize_portable_artifact(peer_context(), ours)) == text
    assert str(stablehlo.deserialize_portable_artifact(ir.Context(), theirs)) == text


ODD = [
    "func.func @f() { %0 = stablehlo.constant dense<true> : tensor<0xi1> return }",
    """func.func @f(%x: tensor<1x?x2xf32>, %w: tensor<4x2x2xf32>, %p: tensor<1x2xi32>) {
         %0 = "stablehlo.dynamic_conv"(%x, %w, %p) {batch_group_count = 1, feature_group_count = 1,
             dimension_numbers = #stablehlo.conv<[b, 0, f]x[0, i, o]->[b, 0, f]>, window_strides = array<i64: 2, 2>}
             : (tensor<1x?x2xf32>, tensor<4x2x2xf32>, tensor<1x2xi32>) -> tensor<1x?x2xf32>
         return }""",
]


@pytest.mark.parametrize("text", ODD, ids=["a splat of no booleans", "spare strides"])
def test_odd_programs_are_stored_as_jaxlib_stores_them(text):
    ours = stablehlo.serialize_portable_artifact(ir.Module.parse(text, ir.Context()), "1.0.0")
    theirs = peer_stablehlo.serialize_portable_artifact(peer.Module.parse(text, peer_context()), "1.0.0")
    assert len({str(peer_stablehlo.deserialize_portable_artifact(peer_context(), it)) for it in (ours, theirs)}) == 1


BYTECODE = [
    SAMPLE,
    SHARDED,
    """func.func @f(%a: f32, %t: tensor<2x2xf32>, %m: memref<2x?xf8E4M3FN, strided<[?, 1], offset: 3>>) attributes {
         t.maps = [affine_map<(i, j)[n] -> (j floordiv 2, i + n * 3)>, affine_map<(i, j, k) -> (k, i)>],
         t.set = affine_set<(i)[n] : (i - n >= 0, i == 0)>} {
       %0 = arith.addf %a, %a fastmath<nnan> : f32
       %1 = chlo.broadcast_compare %t, %t {comparison_direction = #chlo<comparison_direction LT>}
           : (tensor<2x2xf32>, tensor<2x2xf32>) -> tensor<2x2xi1>
       return }""",
]


@pytest.mark.parametrize("text", BYTECODE, ids=["stablehlo", "sdy", "standard"])
@pytest.mark.parametrize("version", [4, 6])
def test_bytecode_crosses_both_ways_and_back(text, version):
    theirs = peer.Module.parse(text, peer_context())
    ours = ir.Module.parse(bytecode(theirs, desired_version=version), ir.Context())
    assert str(ours) == str(theirs) == str(peer.Module.parse(bytecode(ours), peer_context()))


def test_jaxlib_gets_the_properties_of_ops_that_ferrule_lacks():
    text = """func.func @f(%a: tensor<2x2xf32>) {
        %0 = "mhlo.cholesky"(%a) <{lower = true}> : (tensor<2x2xf32>) -> tensor<2x2xf32>
        "nobody.has"() <{this = 1}> : () -> ()
        return }"""
    context = peer_context()
    context.allow_unregistered_dialects = True
    ours = bytecode(ir.Module.parse(text, open_context()))
    assert str(peer.Module.parse(ours, context)) == str(peer.Module.parse(text, context))


def test_jaxlib_reads_a_long_mask_as_text():
    mask = np.arange(200) % 3 == 0
    text = str(ir.DenseElementsAttr.get(mask, context=ir.Context()))
    assert (np.asarray(peer.Attribute.parse(text, peer.Context())) == mask).all()


def test_the_version_functions_are_those_of_jaxlib():
    def answers(module):
        needs = module.StablehloCompatibilityRequirement
        by_age = {need.name: module.get_version_from_compatibility_requirement(need) for need in needs}
        bounds = module.get_minimum_version(), module.get_current_version()
        return by_age, bounds, module.get_smaller_version("1.10.0", "1.9.7"), module.get_api_version()

    assert answers(stablehlo) == answers(peer_stablehlo)


def test_artifacts_from_strings_and_their_refusals():
    artifact = stablehlo.serialize_portable_artifact_str(SAMPLE, "1.0.0")
    assert str(ir.Module.parse(stablehlo.deserialize_portable_artifact_str(artifact), ir.Context())) == SAMPLE
    with pytest.raises(ValueError, match="bytecode at offset"):
        stablehlo.deserialize_portable_artifact(ir.Context(), artifact[:-1])
    with pytest.raises(ValueError, match=r"'stablehlo\.constant' op cannot be written for StableHLO 1\.0\.0"):
        stablehlo.serialize_portable_artifact_str("%0 = stablehlo.constant dense<1> : tensor<i2>", "1.0.0")


def test_sharding_attributes_are_built_and_read_as_in_jaxlib():
    def facts(sdy, ir):
        axis = sdy.AxisRefAttr.get("x", sdy.SubAxisInfoAttr.get(pre_size=1, size=2))
        mesh = sdy.MeshAttr.get(mesh_axes=[sdy.MeshAxisAttr.get("x", 2)], device_ids=[1, 0])
        dimension = sdy.DimensionShardingAttr.get([axis], is_closed=False, priority=1)
        other = [sdy.AxisRefAttr.get("y")]
        named = sdy.TensorShardingAttr.get("m", [dimension], unreduced_axes=other, reduction_op=sdy.ReductionOp.MAX)
        values = sdy.TensorShardingPerValueAttr.get([named, sdy.TensorShardingAttr.get(mesh, [])])
        mapping = sdy.TensorMappingAttr.get([sdy.DimMappingAttr.get([0, 19])])
        rule = sdy.OpShardingRuleAttr.get([2] * 20, [mapping], [mapping], reduction_factors=[1], is_custom=True)
        manual = sdy.ManualAxesAttr.get(ir.ArrayAttr.get([ir.StringAttr.get("x")]))
        read = [mesh.device_ids, dimension.priority, other[0].sub_axis_info, named.reduction_op.name, mapping.rank]
        read += [rule.is_custom, len(manual), manual[0], sdy.MeshAttr.isinstance(mesh), sdy.MeshAttr.isinstance(axis)]
        return [str(it) for it in (values, rule, manual, named.mesh_or_ref)], read

    with ir.Context(), make_ir_context():
        assert facts(sdy, ir) == facts(peer_sdy, peer)


def test_a_pickle_from_before_the_dialects_were_shipped_has_registered_ops():
    module = pickle.loads((ROOT / "tests/fixtures/unregistered.pickle").read_bytes())
    assert module.operation.verify()
    text = (ROOT / "tests/fixtures/unregistered.mlir").read_text()
    assert str(module) == str(ir.Module.parse(text, open_context()))
    assert "stablehlo.dot_general %arg0, %arg0" in str(module)


def test_a_class_registered_by_name_wins_over_the_shipped_one():
    context = ir.Context()

    @ir.register_type_caster("!stablehlo.token", context=context)
    class Token(ir.Type):
        pass

    assert type(ir.Type.parse("!stablehlo.token", context)) is Token
    assert type(ir.Type.parse("!stablehlo.token", ir.Context())) is stablehlo.TokenType


def test_a_programs_own_op_class_takes_the_place_of_a_shipped_one():
    # Another process, since this holds for every context.
    program = """
from ferrule import ir
module = ir.Module.parse("%0 = stablehlo.iota dim = 0 : tensor<2xf32>", ir.Context())
assert type(module.body.operations[0]).__name__ == "IotaOp"
dialect = ir.register_dialect(type("Own", (ir.Dialect,), {"DIALECT_NAMESPACE": "stablehlo"}))
own = ir.register_operation(dialect)(type("Iota", (ir.OpView,), {"OPERATION_NAME": "stablehlo.iota"}))
assert type(module.body.operations[0]) is own
"""
    subprocess.run([sys.executable, "-c", program], check=True)

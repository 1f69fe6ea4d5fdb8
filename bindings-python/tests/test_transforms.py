"""Passes, patterns and conversions."""

import gc
import sys
import threading
import weakref

import pytest

from ferrule import ir, rewrite
from ferrule.dialects import arith, builtin, func, llvm
from ferrule.passmanager import PassManager, available_passes, register_pass

SUM = """
func.func @f(%x: i16) -> i16 {
  %y = arith.addi %x, %x : i16
  return %y : i16
}"""


class Mine(Exception):
    pass


def fail(*arguments):
    raise Mine


def frozen(root, pattern):
    patterns = rewrite.RewritePatternSet()
    patterns.add(root, pattern)
    return patterns.freeze()


def widening():
    types = rewrite.TypeConverter()
    types.add_conversion(lambda ty: ir.Type.parse("i32") if str(ty) == "i16" else ty)
    return types


def widen_sum(module, types, pattern=None, config=None):
    def convert(op, adaptor, types, rewriter):
        with rewriter.ip:
            rewriter.replace_op(op, arith.MulIOp(adaptor.lhs, adaptor.rhs))

    patterns, target = rewrite.RewritePatternSet(), rewrite.ConversionTarget()
    patterns.add_conversion(arith.AddIOp, pattern or convert, types)
    target.add_legal_dialect(arith)
    target.add_illegal_op(arith.AddIOp)
    rewrite.apply_partial_conversion(module, target, patterns.freeze(), config)


@pytest.fixture
def module(context):
    return ir.Module.parse(SUM)


def test_an_exception_in_any_callback_arrives_as_itself(module):
    manager, target = PassManager(), rewrite.ConversionTarget()
    converting, materializing = widening(), widening()
    manager.add(fail)
    target.add_legal_others(when=fail)
    converting.add_conversion(fail)
    materializing.add_source_materialization(fail)
    materializing.add_target_materialization(fail)
    for run in [
        lambda: manager.run(module),
        lambda: rewrite.apply_patterns_and_fold_greedily(module, frozen(arith.AddIOp, fail)),
        lambda: rewrite.walk_and_apply_patterns(module, frozen(None, fail)),
        lambda: rewrite.apply_full_conversion(module, target, frozen("t.none", fail)),
        lambda: widen_sum(module, converting),
        lambda: widen_sum(module, widening(), fail),
        lambda: widen_sum(ir.Module.parse(SUM), materializing),
    ]:
        with pytest.raises(Mine):
            run()


def test_patterns_that_never_converge_are_named(module):
    def restless(op, rewriter):
        return None

    config = rewrite.GreedyRewriteConfig(max_num_rewrites=3)
    with pytest.raises(RuntimeError, match="restless"):
        rewrite.apply_patterns_and_fold_greedily(module, frozen(arith.AddIOp, restless), config)
    with pytest.raises(ir.MLIRError):
        rewrite.apply_patterns_and_fold_greedily(module, frozen(arith.AddIOp, lambda *_: ir.Type.parse("?")))


def test_a_setting_takes_the_number_of_an_enum_member(module):
    config, patterns = rewrite.GreedyRewriteConfig(), rewrite.RewritePatternSet().freeze()
    config.strictness = 2
    rewrite.apply_patterns_and_fold_greedily(module, patterns, config)
    config.strictness = 3
    with pytest.raises(IndexError, match="out of range"):
        rewrite.apply_patterns_and_fold_greedily(module, patterns, config)


def test_the_insertion_point_outlives_the_root(module):
    def replace(op, rewriter):
        x = op.lhs
        rewriter.replace_op(op, [x])
        ir.Operation.create("t.here", ip=rewriter.ip)

    rewrite.walk_and_apply_patterns(module, frozen(arith.AddIOp, replace))
    assert [op.name for op in module.body.operations[0].entry_block] == ["t.here", "func.return"]


def test_materializations_join_old_and_new_types(module):
    types = widening()
    types.add_target_materialization(lambda ty, values: arith.extsi(ty, *values))
    types.add_source_materialization(lambda ty, values: arith.trunci(ty, *values))
    widen_sum(module, types)
    names = [op.name for op in module.body.operations[0].entry_block]
    assert names[-3:] == ["arith.muli", "arith.trunci", "func.return"] and names[0] == "arith.extsi"
    assert module.operation.verify()


def test_casts_are_an_error_unless_they_may_stay(module):
    with pytest.raises(ir.MLIRError, match="partial conversion failed"):
        widen_sum(ir.Module.parse(SUM), widening())
    widen_sum(module, widening(), config=rewrite.ConversionConfig(build_materializations=False))
    assert "unrealized_conversion_cast" in str(module)


def test_a_conversion_can_add_to_llvms(context):
    module = ir.Module.parse(
        'func.func @f(%x: !t.id) -> !t.id { %y = "t.same"(%x) : (!t.id) -> !t.id return %y : !t.id }'
    )
    types, patterns, target = rewrite.TypeConverter.for_llvm(), rewrite.RewritePatternSet(), rewrite.ConversionTarget()
    types.add_conversion(lambda ty: llvm.PointerType.get() if str(ty) == "!t.id" else None)
    patterns.add_llvm_conversions(types)
    patterns.add_conversion("t.same", lambda op, new, _, rewriter: rewriter.replace_op(op, new.operands), types)
    target.add_legal_dialect(llvm)
    target.add_legal_op(builtin.ModuleOp)
    rewrite.apply_full_conversion(module, target, patterns.freeze())
    assert "define ptr @f(ptr" in llvm.translate_module_to_llvmir(module)


def test_a_type_can_become_several(context):
    module = ir.Module.parse("""
        func.func @f(%p: tuple<i8, i8>, %nothing: tuple<>) -> tuple<i8, i8> {
          %q = "t.swap"(%p) : (tuple<i8, i8>) -> tuple<i8, i8>
          return %q : tuple<i8, i8>
        }""")
    types, patterns, target = rewrite.TypeConverter(), rewrite.RewritePatternSet(), rewrite.ConversionTarget()
    types.add_conversion(
        lambda ty: [ty.get_type(i) for i in range(ty.num_types)] if isinstance(ty, ir.TupleType) else ty
    )
    patterns.add_expansion("t.swap", lambda op, new, _, it: it.replace_op_with_multiple(op, [new[0][::-1]]), types)
    patterns.add_function_signature(func.FuncOp, types)
    patterns.add_retype(func.ReturnOp, types)
    target.add_legal_others(when=types.is_legal)
    rewrite.apply_full_conversion(module, target, patterns.freeze())
    assert "@f(%arg0: i8, %arg1: i8) -> (i8, i8) {\n    return %arg1, %arg0 : i8, i8" in str(module)


def test_a_registered_pass_gets_its_ops_and_options(module):
    seen = []

    @register_pass("test-note", op_name=func.FuncOp.OPERATION_NAME, options={"a": "1", "b": "2"})
    def note(op, pass_):
        """Takes notes."""
        seen.append((op.name, pass_.options))

    manager = PassManager.parse("builtin.module(test-note{b=x})")
    manager.run(module)
    assert seen == [("func.func", {"a": "1", "b": "x"})]
    assert available_passes()["test-note"] == "Takes notes." and "cse" in available_passes()
    with pytest.raises(ValueError, match="no such option 'c'"):
        manager.add("test-note{c}")
    assert str(manager) == "builtin.module(func.func(test-note{a=1 b=x}))"


def test_reports_go_to_sys_stderr(module, capsys):
    manager = PassManager.parse("builtin.module(cse)")
    manager.enable_ir_printing(print_generic_op_form=True)
    manager.run(module)
    assert '"arith.addi"' in capsys.readouterr().err


def test_mistakes(module):
    stale = ir.Module.parse(SUM.replace("return %y", "return %x"))
    dead = stale.body.operations[0].entry_block.operations[0]
    PassManager.parse("any(canonicalize)").run(stale)
    with pytest.raises(RuntimeError):
        dead.result  # noqa: B018
    with pytest.raises(ValueError, match="another context"):
        PassManager(context=ir.Context()).run(module)
    with pytest.raises(TypeError, match="freeze"):
        rewrite.walk_and_apply_patterns(module, rewrite.RewritePatternSet())
    with pytest.raises(ValueError):
        rewrite.walk_and_apply_patterns(module, frozen(arith.AddIOp, lambda op, rewriter: rewriter.erase_op(op)))
    assert str(module) == str(ir.Module.parse(SUM))


def test_cycles_through_callbacks_are_collected():
    def tangle():
        with ir.Context() as context:
            module, manager, patterns = ir.Module.parse(SUM), PassManager(), rewrite.RewritePatternSet()
            manager.add(lambda op, pass_: (manager, module))
            patterns.add(None, lambda op, rewriter: (patterns, module))
            manager.run(module)
            rewrite.walk_and_apply_patterns(module, patterns.freeze())
        return weakref.ref(context)

    context = tangle()
    gc.collect()
    assert context() is None


def test_other_threads_run_during_native_passes(module):
    manager, go, ran = PassManager.parse(f"any({','.join(['cse'] * 300)})"), threading.Event(), []
    other, interval = threading.Thread(target=lambda: ran.append(go.wait())), sys.getswitchinterval()
    other.start()
    # So that the other thread gets the interpreter only if this one gives it up.
    sys.setswitchinterval(1000)
    try:
        go.set()
        assert any(manager.run(module) or ran for _ in range(2000))
    finally:
        sys.setswitchinterval(interval)
        other.join()

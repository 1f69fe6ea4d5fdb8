"""The same programs on Ferrule and on jaxlib's bindings must observe the same."""

import subprocess
import sys
from collections import abc
from pathlib import Path

import jax
import jax.numpy as jnp
import jaxlib.mlir.ir
import pytest

import ferrule.ir

CENSUS = Path(__file__).parents[2] / "examples" / "census"
MODULE = """
%0:2 = "t.a"() ({
^entry(%x: i32):
  "t.br"(%x)[^next] : (i32) -> ()
^next:
  "t.end"() : () -> ()
}) {k = 2} : () -> (i32, f32)
"t.use"(%0#0, %0#1, %0#0) : (i32, f32, i32) -> ()
"""

#: Expressions, in which `T` and `A` parse a type and an attribute, and `a` and `use` are the ops above.
EXPRESSIONS = Path(__file__).with_name("upstream_expressions.txt").read_text().splitlines()


def observe(ir, expression):
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        module = ir.Module.parse(MODULE)
        a, use = module.body.operations
        names = {"ir": ir, "context": context, "module": module, "a": a, "use": use, "block": a.regions[0].blocks[0]}
        names |= {"T": ir.Type.parse, "A": ir.Attribute.parse, "i32": ir.Type.parse("i32"), "f32": ir.F32Type.get()}
        names |= {"d0": ir.AffineExpr.get_dim(0), "s0": ir.AffineExpr.get_symbol(0), "names": names_of}
        names |= {"abc": abc, "visited": visited}
        try:
            value = eval(expression, vars(ir) | names)
        except Exception as error:
            assert not isinstance(error, (NameError, SyntaxError))
            return type(error).__name__
        return type(value).__name__, str(value), str(module)


def visited(op, order, verdict):
    seen = []
    op.walk(lambda it: seen.append(it.name) or verdict, order)
    return seen


def names_of(items):
    return [type(item).__name__ for item in items]


@pytest.mark.parametrize("expression", EXPRESSIONS)
def test_an_expression_agrees(expression):
    assert observe(ferrule.ir, expression) == observe(jaxlib.mlir.ir, expression)


def traced(ir, **options):
    with ir.Context(), ir.Location.name("outer"), ir.loc_tracebacks(max_depth=1, **options):
        return [str(ir.Operation.create("t.op", loc=loc).location) for loc in (None, ir.Location.name("given"))]


@pytest.mark.parametrize(
    "options",
    [
        lambda ir: {},
        lambda ir: {"on_explicit_actn": ir.OnExplicitAction.USE_TRACEBACK},
        lambda ir: {"current_loc_actn": ir.CurrentLocAction.NAMELOC_WRAP},
    ],
)
def test_locations_from_the_stack_agree(options):
    assert traced(ferrule.ir, **options(ferrule.ir)) == traced(jaxlib.mlir.ir, **options(jaxlib.mlir.ir))


def remarks(ir, policy):
    seen = []
    with ir.Context() as context:
        place = ir.Location.file("a.py", 1, 2)
        callback = lambda it: seen.append((it.message, it.args, it.function_name, it.category_name))  # noqa: E731
        context.enable_remarks(policy=ir.RemarkPolicy[policy], all_filter="loop", callback=callback)
        for category, message in [("loop", "first"), ("loops", "unseen"), ("loop", "last")]:
            details = {"category": category, "sub_category": "s", "message": message, "args": [("k", "v")]}
            seen.append(place.emit_remark(ir.RemarkKind.MISSED, "unroll", **details))
        context.finalize_remarks()
    return seen


@pytest.mark.parametrize("policy", ["ALL", "FINAL"])
def test_remarks_agree(policy):
    assert remarks(ferrule.ir, policy) == remarks(jaxlib.mlir.ir, policy)


def census(*arguments):
    return subprocess.check_output([sys.executable, CENSUS / "census.py", *arguments], text=True)


def test_the_census_of_a_jax_program_agrees(tmp_path):
    lowered = jax.jit(lambda x: jax.nn.softmax(x @ x.T).argmax()).lower(jax.ShapeDtypeStruct((2, 3), jnp.bfloat16))
    path = tmp_path / "program.mlir"
    path.write_text(lowered.compiler_ir().operation.get_asm(print_generic_op_form=True, enable_debug_info=True))
    assert census(path) == census(path, "--module", "jaxlib.mlir.ir")


def test_the_census_of_every_type():
    assert census(CENSUS / "every-type.mlir") == (CENSUS / "every-type.txt").read_text()

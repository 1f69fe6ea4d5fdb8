"""Interfaces that Python declares, attaches and calls."""

import gc
import re
import subprocess
import sys
import weakref
from pathlib import Path

import pytest

from ferrule import ir
from ferrule.dialects import arith
from ferrule.dialects.ext import load_dialect

TEXT = "%0 = arith.constant 3 : i32  %1 = arith.addi %0, %0 : i32"


def test_every_sort_crosses_both_ways():
    with ir.Context():
        module = ir.Module.parse(TEXT)
        constant, add = module.body
        sorts = {
            "bool": True,
            "integer": -(2**63),
            "string": "é",
            "type": add.result.type,
            "attribute": constant.value,
            "op": constant,
            "value": add.result,
            "block": module.body,
            "region": module.operation.regions[0],
            "[(string, type?)]": [["a", None]],
            "any": [1, [add.result]],
        }
        for number, (sort, value) in enumerate(sorts.items()):
            echo = ir.Interface.declare(f"t.echo{number}", f"echo(it: {sort}) -> {sort}")
            echo.attach(arith.AddIOp, echo=lambda op, it: it)
            assert echo(add).echo(value) == value
            assert add in echo and constant not in echo


def test_only_a_method_that_says_so_edits():
    class Model:
        @staticmethod
        def double(op, at):
            with at:
                return arith.addi(op.result, op.result)

        @staticmethod
        def copy(op):
            return op.operation.clone(ip=False)

        @staticmethod
        def spoil(op):
            op.erase()

    with ir.Context():
        module = ir.Module.parse(TEXT)
        add = module.body.operations[1]
        edits = ir.Interface.declare("t.edits", ["double(at: builder) -> value", "mut copy() -> op", "spoil()"])
        edits.attach("arith.addi", Model)
        assert edits(add).double(ir.InsertionPoint(module.body)).owner.operands[0] == add.result
        assert edits(add).copy().name == "arith.addi"
        with pytest.raises(ValueError, match="cannot be edited"):
            edits(add).spoil()


def test_types_implement_through_their_kinds():
    with ir.Context():
        sized = ir.Interface.declare("t.sized", ["bits() -> integer", "name?() -> string?"], on="type")
        sized.attach("builtin.integer", bits=lambda ty: ty.width)
        i7 = ir.IntegerType.get_signless(7)
        assert (sized(i7).bits(), sized(i7).name()) == (7, None)
        assert ir.F32Type.get() not in ir.Interface("t.sized")


def test_mistakes_are_named():
    with ir.Context():
        constant, add = ir.Module.parse(TEXT).body
        costly = ir.Interface.declare("t.costly", "cost(lanes: integer) -> integer")
        costly.attach("arith.addi", cost=lambda op, lanes: 1 // lanes or "free")
        endless = []
        endless.append(endless)
        for error, cause, call in [
            (ValueError, "no interface named 't.none'", lambda: ir.Interface("t.none")),
            (ValueError, "'int' is not a sort", lambda: ir.Interface.declare("t.a", "f(x: int)")),
            (ValueError, "another interface", lambda: ir.Interface.declare("t.costly")),
            (ValueError, "'arith.addx'", lambda: costly.attach("arith.addx", cost=print)),
            (ValueError, "needs the method", lambda: costly.attach("arith.subi")),
            (ValueError, "no method 'cots'", lambda: costly.attach("arith.subi", cots=print)),
            (ValueError, "'arith.constant' does not implement", lambda: costly(constant)),
            (ValueError, "argument 'lanes'", lambda: costly(add).cost("4")),
            (ValueError, "the result of 'cost'", lambda: costly(add).cost(2)),
            (ValueError, "nesting of lists", lambda: costly(add).cost(endless)),
            (TypeError, "not float", lambda: costly(add).cost(1.0)),
            (ZeroDivisionError, "zero", lambda: costly(add).cost(0)),
        ]:
            with pytest.raises(error, match=cause):
                call()


def test_an_implementation_does_not_keep_its_context_alive():
    context = ir.Context()
    ir.Interface.declare("t.a", "f()", context=context).attach("arith.addi", f=lambda op, held=context: None)
    watched = weakref.ref(context)
    del context
    gc.collect()
    assert watched() is None


def test_the_manuals_sample():
    manual = (Path(__file__).parents[2] / "docs/interfaces.md").read_text()
    code, shown = re.search(r"```python\n(.*?)```\n\n```text\n(.*?)```", manual, re.DOTALL).groups()
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == shown


def test_renaming_a_symbol_renames_its_uses():
    with ir.Context():
        module = ir.Module.parse("func.func private @f()  func.func @g() { call @f() : () -> ()  return }")
        table = ir.SymbolTable(module.operation)
        with pytest.raises(ValueError, match="'g' already"):
            table.rename("f", "g")
        table.rename("f", "h")
        assert "h" in table and "call @h()" in str(module)


def test_a_refusal_does_not_count_if_an_unloaded_dialect_may_have_the_symbol(tmp_path):
    (tmp_path / "t.toml").write_text('version = 1\nname = "t"\nops.refer.verify_symbols = "check"')
    with ir.Context() as context:
        context.allow_unregistered_dialects = True
        load_dialect(tmp_path / "t.toml", {"check": lambda op, lookup: isinstance(lookup("f"), ir.OpView)})
        with pytest.raises(ir.MLIRError, match="refused"):
            ir.Module.parse('"t.refer"() : () -> ()')
        assert ir.Module.parse('"t.refer"() : () -> ()  "x.hidden"() <"f"> : () -> ()').operation.verify()

"""Ops: what goes beyond upstream, and the mistakes that it does not survive."""

import io
import re

import pytest

from ferrule import ir

pytestmark = pytest.mark.usefixtures("context")

FUNCTION = """
func.func @f(%a: i32, %b: i32, %m: memref<i32>) -> i32 {
  %0 = arith.addi %a, %b : i32
  %1 = arith.addi %b, %a : i32
  memref.store %1, %m[] : memref<i32>
  return %0 : i32
}
"""


@pytest.fixture
def block(context):
    return ir.Module.parse(FUNCTION).body.operations[0].regions[0].blocks[0]


def foreign():
    other = ir.Context()
    return ir.Module.parse(FUNCTION, other).body.operations[0].regions[0].blocks[0]


MISTAKES = {
    "operand from another context": (ValueError, "another context", lambda b: create(b, operands=foreign().arguments)),
    "successor from another context": (ValueError, "another context", lambda b: create(b, successors=[foreign()])),
    "point in another context": (ValueError, "another context", lambda b: create(foreign())),
    "clone into another context": (
        ValueError,
        "another context",
        lambda b: b.operations[0].clone(ir.InsertionPoint(foreign())),
    ),
    "move to another context": (ValueError, "another context", lambda b: foreign().append(b.operations[0])),
    "type from another context": (
        ValueError,
        "another context",
        lambda b: b.arguments[0].set_type(foreign().arguments[0].type),
    ),
    "erase a used op": (ValueError, "use", lambda b: b.operations[0].erase()),
    "erase a used argument": (ValueError, "use", lambda b: b.erase_argument(0)),
    "move an op into itself": (ValueError, "itself", lambda b: b.append(b.owner)),
    "insert an attached op": (ValueError, "already", lambda b: ir.InsertionPoint(b).insert(b.operations[0])),
    "too many regions": (ValueError, "limit", lambda b: create(b, regions=2**40)),
    "a NUL in a name": (ValueError, "NUL", lambda b: create(b, attributes={"a\0": ir.UnitAttr.get()})),
    "a type as an operand": (TypeError, "Value", lambda b: create(b, operands=b.arguments.types)),
    "a string as a list": (TypeError, "sequence", lambda b: create(b, results="i32")),
    "an index out of range": (IndexError, "4", lambda b: b.operations[4]),
    "a bad bytecode version": (ValueError, "version", lambda b: b.owner.write_bytecode(io.BytesIO(), 7)),
    "a wrong verdict": (TypeError, "WalkResult", lambda b: b.owner.walk(lambda op: 3)),
    "nothing to infer from": (ir.MLIRError, "not registered", lambda b: create(b, infer_type=True)),
    "an unbalanced exit": (RuntimeError, "not entered", lambda b: ir.InsertionPoint(b).__exit__(None, None, None)),
}


def create(block, **parts):
    return ir.Operation.create("t.op", ip=ir.InsertionPoint.at_block_begin(block), **parts)


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_names_its_cause_and_changes_nothing(block, name):
    exception, cause, mistake = MISTAKES[name]
    before = str(block.owner)
    with pytest.raises(exception, match=cause):
        mistake(block)
    assert str(block.owner) == before


def test_every_handle_into_an_erased_op_raises(block):
    op, function = block.operations[0], block.owner
    operands, attributes, value, point = op.operands, op.attributes, op.result, ir.InsertionPoint(op)
    use, region, operations = next(value.uses), block.region, block.operations
    function.erase()
    for stale in [
        lambda: op.name,
        lambda: operands[0],
        lambda: len(attributes),
        lambda: value.type,
        lambda: use.owner,
        lambda: list(region),
        lambda: list(operations),
        lambda: ir.Operation.create("t.op", ip=point),
        function.erase,
    ]:
        with pytest.raises(RuntimeError, match="erased"):
            stale()


@pytest.mark.parametrize("count", [3, 7, 8, 9, 30])
def test_uses_may_be_edited_while_they_are_iterated(count):
    module, i8 = ir.Module.create(), ir.IntegerType.get_signless(8)
    value = create(module.body, results=[i8]).result
    for _ in range(count):
        create(module.body, operands=[value])
    assert len(list(value.uses)) == count
    visits = 0
    for use in value.uses:
        visits += 1
        create(module.body, operands=[value])
        use.owner.erase()
    assert visits == count == len(list(value.uses))


def test_indices_follow_edits():
    module = ir.Module.parse("".join(f'"t.op{n}"() : () -> ()\n' for n in range(6)))
    operations = module.body.operations
    assert [operations[n].name[-1] for n in (0, 1, 2, 2, 1, 5, -2)] == list("0122154")
    operations[3].erase()
    assert [operations[n].name[-1] for n in (3, 4)] == list("45")
    assert [op.name[-1] for op in reversed(operations)] == list("54210")


def test_structural_equivalence(block):
    first, swapped = block.operations[0], block.operations[1]
    flags = ir.OperationEquivalenceFlags
    assert not first.is_structurally_equivalent(swapped)
    assert first.is_structurally_equivalent(swapped, flags.IGNORE_LOCATIONS)
    assert first.structural_hash(flags.IGNORE_LOCATIONS) == swapped.structural_hash(flags.IGNORE_LOCATIONS)
    assert not first.is_structurally_equivalent(swapped, flags.IGNORE_LOCATIONS | flags.IGNORE_COMMUTATIVITY)
    twin = block.owner.clone()
    assert twin.is_structurally_equivalent(block.owner)
    twin.regions[0].blocks[0].operations[0].attributes["note"] = ir.UnitAttr.get()
    assert not twin.is_structurally_equivalent(block.owner)
    assert twin.is_structurally_equivalent(block.owner, flags.IGNORE_DISCARDABLE_ATTRS)


def test_interfaces_and_traits(block):
    add, _, store, done = block.operations
    assert ir.InferTypeOpInterface(add).inferReturnTypes(add.operands) == [add.result.type]
    assert ir.Operation.create("arith.addi", operands=add.operands, infer_type=True).result.type == add.result.type
    (effect,) = ir.MemoryEffectsOpInterface(store).get_effects()
    assert (effect.effect, effect.value) == (ir.MemoryEffect.Write, block.arguments[2])
    assert ir.ConditionallySpeculatable(add).getSpeculatability() is ir.Speculatability.Speculatable
    assert [op.operation.has_trait(ir.IsTerminatorTrait) for op in (add, done)] == [False, True]
    with pytest.raises(ValueError, match="does not implement"):
        ir.InferTypeOpInterface(store)


def test_a_file_gets_whole_characters_and_its_exception_reaches_the_caller():
    module = ir.Module.parse('"t.op"() {a = #t<"' + "é€" * 100_000 + '">} : () -> ()')
    sink = io.StringIO()
    module.operation.print(file=sink)
    assert sink.getvalue() == str(module)

    class Full:
        def write(self, text):
            raise ZeroDivisionError

    with pytest.raises(ZeroDivisionError):
        module.operation.print(file=Full())


def test_notebooks_get_escaped_text():
    module = ir.Module.parse('%0 = "t.op"() {a = "<script>"} : () -> tensor<2xi8>\n"t.use"(%0) : (tensor<2xi8>) -> ()')
    op = module.body.operations[0]
    for shown in (module, op, module.body, module.body.region, op.attributes["a"]):
        assert "&lt;script&gt;" in shown._repr_html_() and "<script>" not in shown._repr_html_()
    assert re.search(r"digraph.*->", module.operation.to_graphviz(), re.DOTALL)
    assert module.body.region.to_graphviz("control").startswith("digraph")


def test_an_error_shows_the_place_and_the_line():
    with pytest.raises(ir.MLIRError) as caught:
        ir.Operation.parse('\n"t.op"(%x) : (i8) -> ()', source_name="a.mlir")
    assert "a.mlir:2:8: error: use of undeclared SSA value name '%x'\n\"t.op\"(%x)" in str(caught.value)
    assert str(caught.value.error_diagnostics[0].location) == 'loc("a.mlir":2:8)'


def test_errors_reach_handlers_on_request(context):
    seen = []
    context.emit_error_diagnostics = True
    with context.attach_diagnostic_handler(lambda it: seen.append(it.severity) or True), pytest.raises(ir.MLIRError):
        ir.Type.parse("nonsense")
    assert seen == [ir.DiagnosticSeverity.ERROR]


def test_capsules_give_back_what_they_were_made_from(context, block):
    op, map_ = block.operations[0], ir.AffineMap.get_identity(1)
    module, attribute = ir.Module.create(), ir.UnitAttr.get()
    for it in [context, module, op.operation, op.result, op.result.type, op.location, attribute, block, block.region]:
        assert type(it)._CAPICreate(it._CAPIPtr) == it
    assert ir.AffineMap._CAPICreate(map_._CAPIPtr) == map_


def test_a_list_of_values_is_a_whole_sequence(context):
    a, b = ir.Operation.create("t.source", [ir.IndexType.get()] * 2).results
    operands = ir.Operation.create("t.use", operands=[a, b, a]).operands
    assert (operands.index(b), operands.count(a), b in operands, list(reversed(operands[1:]))) == (1, 2, True, [a, b])

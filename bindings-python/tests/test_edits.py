"""Random edits, erasures, dropped handles and collections, against a plain model of the IR."""

import gc
from dataclasses import dataclass, field

import pytest
from hypothesis import HealthCheck, settings, strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from ferrule import ir


@dataclass(eq=False)
class Node:
    """An op with one result and one block. Its result is 1 + `number` bits wide."""

    number: int
    operands: list
    parent: "Node | None" = None
    children: list = field(default_factory=list)
    tag: int | None = None

    def descendants(self):
        yield self
        for child in self.children:
            yield from child.descendants()

    def root(self):
        return self if self.parent is None else self.parent.root()

    def detach(self):
        if self.parent is not None:
            self.parent.children.remove(self)
        self.parent = None

    def place(self, parent, position):
        self.parent = parent
        parent.children.insert(position, self)


def body(op):
    return op.regions[0].blocks[0]


def number(op):
    return op.result.type.width - 1


#: Each sort of handle that must keep its tree alive: how to take it from an op, and the way back.
HANDLES = {
    "view": (lambda op: op.opview, lambda it: it.operation),
    "operation": (lambda op: op.opview.operation, lambda it: it),
    "result": (lambda op: op.result, lambda it: it.owner.operation),
    "results": (lambda op: op.results, lambda it: it.owner.operation),
    "region": (lambda op: op.regions[0], lambda it: it.owner.operation),
    "block": (body, lambda it: it.owner.operation),
    "point": (lambda op: ir.InsertionPoint(body(op)), lambda it: it.block.owner.operation),
}
picks = st.integers(0, 1000)
sorts = st.sampled_from(sorted(HANDLES))


class Edits(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.location = ir.Location.unknown(ir.Context())
        self.nodes = []
        self.held = []
        self.stale = []

    def hold(self, node, op, sort):
        self.held.append((node, sort, HANDLES[sort][0](op.operation)))

    def pick(self, index):
        """A node and its op: any in a tree that a handle holds, reached by navigation alone."""
        if not self.held:
            self.create(0, [], "detached", "view")
        node, sort, handle = self.held[index % len(self.held)]
        op = HANDLES[sort][1](handle)
        while node.parent is not None:
            node, op = node.parent, op.parent
        nodes, ops = list(node.descendants()), []
        op.walk(ops.append, ir.WalkOrder.PRE_ORDER)
        assert len(ops) == len(nodes)
        position = index // len(self.held) % len(nodes)
        return nodes[position], ops[position]

    def alive(self):
        """The nodes in the trees that a handle reaches, directly or through operands."""
        roots, pending = set(), [node.root() for node, _, _ in self.held]
        while pending:
            if (root := pending.pop()) not in roots:
                roots.add(root)
                pending += [operand.root() for node in root.descendants() for operand in node.operands]
        return [node for root in roots for node in root.descendants()]

    @initialize()
    def start(self):
        self.create(0, [], "detached", "view")

    @rule(
        at=picks,
        operands=st.lists(picks, max_size=3),
        where=st.sampled_from(["detached", "end", "start", "before"]),
        sort=sorts,
    )
    def create(self, at, operands, where, sort):
        used = [self.pick(index) for index in operands]
        anchor, op = (None, None) if where == "detached" else self.pick(at)
        node, point = Node(len(self.nodes), [it for it, _ in used]), False
        self.nodes.append(node)
        if where == "before" and anchor.parent is not None:
            point = ir.InsertionPoint(op)
            node.place(anchor.parent, anchor.parent.children.index(anchor))
        elif anchor is not None:
            point = ir.InsertionPoint(body(op)) if where == "end" else ir.InsertionPoint.at_block_begin(body(op))
            node.place(anchor, len(anchor.children) if where == "end" else 0)
        result = ir.IntegerType.get_signless(node.number + 1, self.location.context)
        values = [it.result for _, it in used]
        new = ir.Operation.create("t.op", [result], values, regions=1, loc=self.location, ip=point)
        new.regions[0].blocks.append()
        self.hold(node, new, sort)

    @rule(at=picks, sort=sorts)
    def take_handle(self, at, sort):
        self.hold(*self.pick(at), sort)

    @rule(index=picks, collect=st.booleans())
    def drop_handle(self, index, collect):
        if self.held:
            del self.held[index % len(self.held)]
        if collect:
            gc.collect(1)

    @rule(at=picks, to=picks, how=st.sampled_from(["before", "after", "append"]))
    def move(self, at, to, how):
        (node, op), (anchor, other) = self.pick(at), self.pick(to)
        if node is anchor and how != "append":
            return
        parent = anchor if how == "append" else anchor.parent
        action = {"before": op.move_before, "after": op.move_after, "append": lambda it: body(it).append(op)}[how]
        if parent is None or parent in node.descendants():
            with pytest.raises(ValueError):
                action(other)
            return
        action(other)
        node.detach()
        node.place(
            parent, len(parent.children) if how == "append" else parent.children.index(anchor) + (how == "after")
        )

    @rule(at=picks, keep=st.booleans())
    def detach(self, at, keep):
        node, op = self.pick(at)
        if node.parent is None:
            with pytest.raises(ValueError, match="no parent"):
                op.detach_from_parent()
            return
        view = op.detach_from_parent()
        node.detach()
        if keep:
            self.hold(node, view, "view")

    @rule(at=picks)
    def erase(self, at):
        node, op = self.pick(at)
        doomed = set(node.descendants())
        users = [user for user in self.alive() if user not in doomed and doomed.intersection(user.operands)]
        if users:
            with pytest.raises(ValueError, match="use"):
                op.erase()
            return
        op.erase()
        node.detach()
        self.stale += [(sort, handle) for it, sort, handle in self.held if it in doomed]
        self.held = [entry for entry in self.held if entry[0] not in doomed]

    @rule(at=picks, index=picks, to=picks)
    def set_operand(self, at, index, to):
        (node, op), (definer, other) = self.pick(at), self.pick(to)
        if index % 4 >= len(node.operands):
            with pytest.raises(IndexError):
                op.operands[index % 4] = other.result
            return
        op.operands[index % 4] = other.result
        node.operands[index % 4] = definer

    @rule(at=picks, to=picks)
    def replace_uses(self, at, to):
        (old, op), (new, other) = self.pick(at), self.pick(to)
        op.result.replace_all_uses_with(other.result)
        for node in self.nodes:
            node.operands = [new if operand is old else operand for operand in node.operands]

    @rule(at=picks, tag=st.none() | st.integers(0, 9))
    def tag(self, at, tag):
        node, op = self.pick(at)
        if tag is not None:
            op.attributes["tag"] = ir.IntegerAttr.get(ir.IndexType.get(op.context), tag)
        elif node.tag is not None:
            del op.attributes["tag"]
        node.tag = tag

    @rule(at=picks)
    def print_and_clone(self, at):
        node, op = self.pick(at)
        copy = op.clone(ip=False)
        assert copy.get_asm(use_local_scope=True).count('"t.op"') == len(list(node.descendants()))
        assert copy.is_structurally_equivalent(op)

    @rule()
    def nothing_else_lives(self):
        gc.collect(1)
        alive = self.alive()
        assert self.location.context._get_live_operation_count() == len(alive)
        for node, sort, handle in self.held:
            uses = sorted((number(use.owner), use.operand_number) for use in HANDLES[sort][1](handle).result.uses)
            assert uses == sorted((it.number, i) for it in alive for i, used in enumerate(it.operands) if used is node)

    @invariant()
    def trees_match(self):
        for node, sort, handle in self.held:
            op = HANDLES[sort][1](handle)
            while node.parent is not None:
                node, op = node.parent, op.parent
            self.compare(node, op)

    def compare(self, node, op):
        tag = op.attributes.get("tag")
        assert (number(op), None if tag is None else tag.value) == (node.number, node.tag)
        assert [number(value.owner) for value in op.operands] == [operand.number for operand in node.operands]
        for child, inner in zip(node.children, body(op), strict=True):
            self.compare(child, inner)

    @invariant()
    def stale_handles_raise(self):
        for sort, handle in self.stale[-4:]:
            with pytest.raises(RuntimeError, match="erased"):
                str(HANDLES[sort][1](handle))


TestEdits = Edits.TestCase
TestEdits.settings = settings(
    max_examples=60,
    stateful_step_count=40,
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)

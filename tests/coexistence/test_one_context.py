"""One context, used from Python, Swift and C at once. `run` sets this up.

`ferrule._native` is here the same libferrule that the C and Swift peers are linked to.
"""

import ctypes
import gc
import itertools
import os
import tempfile
import weakref
from ctypes import c_bool, c_char_p, c_uint64, c_void_p

import pytest

from ferrule import ir
from ferrule.dialects.ext import load_dialect
from ferrule.passmanager import PassManager

LANGUAGES = ["python", "swift", "c"]
CLASSES = {"python": "IntegerType", "swift": "Ferrule.IntegerType", "c": "c_integer"}
PASS = ctypes.CFUNCTYPE(c_bool, c_uint64)


class Handle(ctypes.Structure):
    """`FrlOp`, whose first field is also the layout of `FrlContext` and `FrlType`."""

    _fields_ = [("pointer", c_void_p), ("id", c_uint64)]


new_capsule = ctypes.PYFUNCTYPE(ctypes.py_object, c_void_p, c_char_p, c_void_p)(("PyCapsule_New", ctypes.pythonapi))
open_capsule = ctypes.PYFUNCTYPE(c_void_p, ctypes.py_object, c_char_p)(("PyCapsule_GetPointer", ctypes.pythonapi))


def capsule_name(cls):
    return f"ferrule.ir.{cls.__name__}._CAPIPtr".encode()


def from_c(cls, pointer, id=0):
    handle, name = Handle(pointer, id), capsule_name(cls)
    return cls._CAPICreate(new_capsule(ctypes.addressof(handle), name, None))


def to_c(cls, value):
    capsule = value._CAPIPtr
    return Handle.from_buffer_copy(Handle.from_address(open_capsule(capsule, capsule_name(cls))))


def reply(body):
    try:
        return body() or ""
    except (ir.MLIRError, RuntimeError) as error:
        return f"failed: {error}"


def verify_even(op):
    return "is odd, says python" if op.attributes["value"].value % 2 else None


class PythonPeer:
    """What each language does, through its own API. Text that reports an error starts with `failed`."""

    def attach(self, shared):
        """Makes a context or shares one, with a side table, and returns its handle."""
        self.context = from_c(ir.Context, shared) if shared else ir.Context()
        return to_c(ir.Context, self.context).pointer

    def detach(self):
        """Lets go of everything, and tells whether the side table is gone."""
        table_owner = weakref.ref(self.context)
        vars(self).clear()
        gc.collect()
        return table_owner() is None

    def i42(self):
        return to_c(ir.Type, ir.IntegerType.get_signless(42, self.context)).pointer

    def describe(self, handle):
        """The class and the width of the table's wrapper for a type."""
        wrapper = from_c(ir.Type, handle)
        assert wrapper is ir.Type.parse("i42", self.context)
        return f"{type(wrapper).__name__} {wrapper.width}"

    def define(self, toml):
        """Loads a dialect, with a verifier named `even`."""
        with tempfile.NamedTemporaryFile("w", buffering=1) as file:
            print(toml, file=file)
            load_dialect(file.name, {"even": verify_even}, context=self.context)
        return ""

    def read(self, text):
        """Parses a module, and holds it."""
        return reply(lambda: setattr(self, "op", ir.Module.parse(text, context=self.context).operation))

    def held(self):
        return to_c(ir.Operation, self.op).id

    def hold(self, id):
        self.op = self.find(id)

    def show(self):
        return reply(lambda: self.op.get_asm())

    def erase(self):
        return reply(lambda: self.op.erase())

    def run_pass(self, id):
        """Runs a pass that adds the language's name to an attribute."""

        def sign(op, _):
            op.attributes["log.passes"] = ir.StringAttr.get(op.attributes["log.passes"].value + " python")

        manager = PassManager(context=self.context)
        manager.add(sign)
        manager.run(self.find(id))
        return True

    def find(self, id):
        return from_c(ir.Operation, to_c(ir.Context, self.context).pointer, id).operation


class CompiledPeer:
    """The same functions, in a shared library."""

    SIGNATURES = {
        "attach": (c_void_p, c_void_p),
        "detach": (c_bool,),
        "i42": (c_void_p,),
        "describe": (c_char_p, c_void_p),
        "define": (c_char_p, c_char_p),
        "read": (c_char_p, c_char_p),
        "held": (c_uint64,),
        "hold": (None, c_uint64),
        "show": (c_char_p,),
        "erase": (c_char_p,),
        "run_pass": (c_bool, c_uint64),
        "run_pipeline": (c_char_p, c_char_p, PASS, PASS),
        "declare": (c_char_p,),
        "cost": (c_char_p, ctypes.c_int64),
        "live_hooks": (ctypes.c_int,),
    }

    def __init__(self, file, prefix):
        self.library, self.prefix = ctypes.CDLL(os.path.join(os.environ["PEERS"], file)), prefix

    def __getattr__(self, name):
        function = ctypes.CFUNCTYPE(*self.SIGNATURES[name])((self.prefix + name, self.library))

        def call(*arguments):
            result = function(*(it.encode() if isinstance(it, str) else it for it in arguments))
            return result.decode() if isinstance(result, bytes) else result

        return call


PEERS = {
    "python": PythonPeer(),
    "swift": CompiledPeer("libSwiftPeer.so", "swift_peer_"),
    "c": CompiledPeer("libc_peer.so", "c_"),
}


def description(language):
    return f"""
        version = 1
        name = "in_{language}"
        [types.token]
        [ops.even]
        attributes = ["value: int(i64)"]
        results = ["token"]
        format = "$value attr-dict `:` type($token)"
        verify = "even"
    """


@pytest.fixture(params=LANGUAGES, ids="made by {}".format)
def peers(request):
    """The three peers on one context. They are its only owners."""
    attached = dict(PEERS)
    context = attached[request.param].attach(None)
    for language, peer in attached.items():
        assert language == request.param or peer.attach(context) == context
    assert attached["c"].define(description("c")) == ""
    yield attached
    for peer in attached.values():
        peer.detach()
    gc.collect()
    assert PEERS["c"].live_hooks() == 0, "the context has outlived its owners"


def define_dialects(peers, *authors):
    """Returns the languages whose dialects are now loaded. C's always is."""
    for author in authors:
        assert peers[author].define(description(author)) == ""
    return ["c", *authors]


def check_i42(peers):
    (handle,) = {peer.i42() for peer in peers.values()}
    for language, peer in peers.items():
        assert peer.describe(handle) == f"{CLASSES[language]} 42"


def check_dialects(peers, authors):
    for peer, author in itertools.product(peers.values(), authors):
        text = f"%0 = in_{author}.even 4 : !in_{author}.token"
        assert peer.read(text) == ""
        assert text in peer.show()
        assert f"'in_{author}.even' op is odd, says {author}" in peer.read(text.replace("4", "5"))


def share_module(peers, reader, text):
    assert peers[reader].read(text) == ""
    for peer in peers.values():
        peer.hold(peers[reader].held())


def test_each_sees_the_same_i42_as_its_own_class(peers):
    check_i42(peers)


def test_each_uses_the_dialects_and_hooks_of_all(peers):
    check_dialects(peers, define_dialects(peers, "python", "swift"))


def test_an_interface_is_declared_in_swift_attached_from_python_and_called_from_c(peers):
    share_module(peers, "python", "%0 = arith.constant 1 : i42  %1 = arith.addi %0, %0 : i42")
    peers["c"].hold(to_c(ir.Operation, peers["python"].op.regions[0].blocks[0].operations[1].operation).id)
    assert peers["swift"].declare() == ""
    assert peers["c"].cost(4) == "failed: 'arith.addi' does not implement 'demo.costly'"
    costly = ir.Interface("demo.costly", peers["python"].context)
    costly.attach("arith.addi", cost=lambda op, lanes: f"{lanes * op.result.type.width} bits, says python")
    assert peers["c"].cost(4) == "168 bits, says python"


def test_one_pipeline_has_a_pass_from_each(peers):
    share_module(peers, "swift", 'module attributes {log.passes = "ran:"} { %0 = arith.constant 1 : i42 }')
    passes = PASS(peers["python"].run_pass), PASS(peers["swift"].run_pass)
    assert peers["c"].run_pipeline("swift,c,canonicalize,python,swift", *passes) == ""
    for peer in peers.values():
        assert peer.show().strip() == 'module attributes {log.passes = "ran: swift c python swift"} {\n}'


@pytest.mark.parametrize("eraser", LANGUAGES)
def test_an_op_erased_in_one_is_an_error_in_the_others(peers, eraser):
    share_module(peers, "c", "module @doomed {}")
    assert all("@doomed" in peer.show() for peer in peers.values())
    assert peers[eraser].erase() == ""
    # A new op takes the place of the old one, and must not be taken for it.
    assert peers[eraser].read("module @new {}") == ""
    for language in set(LANGUAGES) - {eraser}:
        for outcome in peers[language].show(), peers[language].erase():
            assert outcome.startswith("failed") and "erased" in outcome
    assert "@new" in peers[eraser].show()


@pytest.mark.parametrize("order", list(itertools.permutations(LANGUAGES)), ids=" then ".join)
@pytest.mark.parametrize("authors", [["swift"], ["swift", "python"]], ids=" and ".join)
def test_dropping_a_table_leaves_the_others_working(peers, authors, order):
    authors = define_dialects(peers, *authors)
    check_i42(peers)
    for language in order[:-1]:
        share_module(peers, language, f"module @of_{language} {{}}")
        # Python's hooks need its classes, so they keep its table for as long as they can be called.
        assert peers.pop(language).detach() == (language != "python" or "python" not in authors)
        assert all(f"@of_{language}" in peer.show() for peer in peers.values())
        check_i42(peers)
        check_dialects(peers, authors)

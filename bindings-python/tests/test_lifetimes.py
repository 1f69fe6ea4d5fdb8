"""What keeps what alive, what is freed, and what threads may do."""

import gc
import io
import subprocess
import sys
import sysconfig
import threading
import weakref

import pytest

from ferrule import ir

RESIDENT = """
import os
from ferrule import ir

TEXT = "func.func @f(%a: i32) -> i32 {\\n %0 = arith.addi %a, %a : i32\\n return %0 : i32\\n}"

def resident():
    with open("/proc/self/statm") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")

def growth(step, warm, count):
    for _ in range(warm):
        step()
    before = resident()
    for _ in range(count):
        step()
    print(resident() - before)
"""


def growth(program):
    return int(subprocess.check_output([sys.executable, "-c", RESIDENT + program]))


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize(
    "program",
    [
        "context = ir.Context()\ngrowth(lambda: ir.Module.parse(TEXT, context).body.operations[0].name, 500, 10_000)",
        "growth(lambda: ir.Module.create(ir.Location.unknown(ir.Context())).operation.name, 2_000, 10_000)",
    ],
    ids=["modules", "contexts"],
)
def test_ten_thousand_leave_memory_flat(program):
    assert growth(program) < 2 << 20


def test_large_contexts_do_not_wait_for_the_collector():
    contexts = []
    for _ in range(12):
        context = ir.Context()
        context.cycle = context
        ir.DenseResourceElementsAttr.get_from_buffer(bytes(20 << 20), "a", ir.Type.parse("tensor<2xi8>", context))
        contexts.append(weakref.ref(context))
    assert sum(it() is not None for it in contexts) <= 4


def through_wrappers(context):
    return ir.Type.parse("tensor<2xf32>", context).element_type, ir.Attribute.parse("[1]", context)[0]


def through_a_type_caster(context):
    module = ir.Module.create(ir.Location.unknown(context))
    ir.register_type_caster(ir.F32Type.static_typeid, context=context)(lambda ty: (ty, module.body))
    assert ir.Type.parse("f32", context)[1] == module.body


def through_a_value_caster(context):
    operands = ir.Operation.parse("module {}", context=context).operands
    ir.register_value_caster("!t.x", context=context)(lambda value: operands)


def through_an_op_class(context):
    @ir.register_operation(ir.Dialect, context=context)
    class Op(ir.OpView):
        OPERATION_NAME = "t.op"
        location_in_the_context = ir.Location.unknown(context)


def through_a_handler(context):
    iterator = iter(ir.Module.create(ir.Location.unknown(context)).body)
    context.attach_diagnostic_handler(lambda diagnostic: iterator)


@pytest.mark.parametrize(
    "tie", [through_wrappers, through_a_type_caster, through_a_value_caster, through_an_op_class, through_a_handler]
)
def test_a_cycle_through_a_context_is_collected(tie):
    gc.collect()
    before = ir.Context._get_live_count()
    tie(ir.Context())
    gc.collect()
    assert ir.Context._get_live_count() == before


def test_a_handler_that_only_its_context_holds_survives_collections():
    context, seen = ir.Context(), []
    context.attach_diagnostic_handler(lambda diagnostic: seen.append(diagnostic.message) or True)
    gc.collect()
    ir.Location.unknown(context).emit_error("still there")
    assert seen == ["still there"]


def test_a_finaliser_may_edit_the_ir(context):
    module = ir.Module.create()

    class Eraser:
        def __init__(self):
            self.cycle, self.op = self, ir.Operation.create("t.x", ip=ir.InsertionPoint(module.body))

        def __del__(self):
            self.op.erase()

    for _ in range(3000):
        Eraser()
        ir.Operation.create("t.y", regions=1).regions[0].blocks.append()
    gc.collect()
    assert len(module.body.operations) == 0


def run_threads(*works):
    failures = []

    def guarded(work):
        try:
            work()
        except BaseException as error:
            failures.append(error)

    threads = [threading.Thread(target=guarded, args=(work,)) for work in works]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert failures == []


def test_each_thread_has_its_own_stack(context):
    seen = []
    run_threads(lambda: seen.extend([ir.Context.current, ir.Location.current]))
    assert seen == [None, None]


def test_threads_build_print_and_collect_in_one_context(context):
    module = ir.Module.create()

    def build():
        with ir.Location.unknown(context), ir.InsertionPoint(module.body):
            for width in range(1, 300):
                ty = ir.IntegerType.get_signless(width)
                op = ir.Operation.create("t.op", [ty], attributes={"n": ir.IntegerAttr.get(ty, 0)})
                assert op.result.type is ty and op.attributes["n"].type is ty
                ir.Operation.create("t.use", operands=[op.result]).erase()

    def read():
        for _ in range(10):
            module.operation.print(file=io.StringIO())
            ir.Module.parse(str(module), context)
            gc.collect(0)

    run_threads(build, build, build, read, read)
    assert len(module.body.operations) == 3 * 299


@pytest.mark.parametrize("job", ["parse", "print", "verify"])
def test_long_jobs_let_other_threads_run(context, job):
    text = '"t.op"() {a = 1} : () -> ()\n' * 5000
    module = ir.Module.parse(text)
    work = {"parse": lambda: ir.Module.parse(text), "print": lambda: str(module), "verify": module.operation.verify}
    go, ran = threading.Lock(), []
    go.acquire()
    interval = sys.getswitchinterval()
    # With no forced switches, the other thread runs only if the job lets go of the interpreter.
    sys.setswitchinterval(1000)
    try:
        other = threading.Thread(target=lambda: ran.append(go.acquire()))
        other.start()
        go.release()
        assert any(work[job]() and ran for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
    other.join()


DAEMON = """
import sys, threading, time
from ferrule import ir, passmanager

entered = threading.Event()

def spin(*_):
    entered.set()
    while True:
        time.sleep(0.001)

class SlowExit:
    def __del__(self, sleep=time.sleep):
        sleep(0.1)

def work():
    with ir.Context() as context, ir.Location.unknown() as location:
        op, manager = ir.Module.create().operation, passmanager.PassManager()
        {}

sys.slow_exit = SlowExit()
threading.Thread(target=work, daemon=True).start()
assert entered.wait(60)
"""


@pytest.mark.parametrize(
    "job",
    [
        "op.walk(spin)",
        "manager.add(spin); manager.run(op)",
        "context.attach_diagnostic_handler(spin); location.emit_error('e')",
    ],
)
def test_python_may_exit_while_a_daemon_thread_is_in_a_callback(job):
    outcome = subprocess.run([sys.executable, "-c", DAEMON.format(job)], capture_output=True, timeout=120)
    assert (outcome.returncode, outcome.stderr) == (0, b"")


LATE = """
import os, sys, threading, time
from ferrule import ir, passmanager

context = ir.Context()
module = ir.Module.create(ir.Location.unknown(context))

class Late:
    def __del__(self, op=module.operation, write=os.write):
        try:
            op.{}
        except BaseException as error:
            write(1, str(error).encode())

sys.late = Late()
"""
BUSY = """
entered = threading.Event()

class Slow:
    write = lambda *_: entered.set() or time.sleep(1000)

threading.Thread(target=lambda: module.operation.print(file=Slow()), daemon=True).start()
assert entered.wait(60)
"""


@pytest.mark.parametrize(
    "program, message",
    [
        (LATE.format("result"), "has 0 results"),
        (LATE.format("result") + BUSY, "has 0 results"),
        (LATE.format("erase()") + BUSY, "daemon thread"),
    ],
    ids=["a mistake", "a read of a busy context", "an edit of a busy context"],
)
def test_a_finaliser_at_exit_gets_an_exception(program, message):
    assert message in subprocess.check_output([sys.executable, "-c", program], text=True, timeout=120)


def test_importing_loads_nothing_heavy():
    program = "import sys; from ferrule import ir; c = ir.Context(); print(c.is_dialect_loaded('arith'), *sys.modules)"
    loaded, *modules = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert loaded == "False"
    assert not {"numpy", "ml_dtypes", "ferrule.dialects"}.intersection(modules)


def test_a_free_threaded_interpreter_stays_free_threaded():
    has_gil = getattr(sys, "_is_gil_enabled", lambda: True)()
    assert has_gil == (not sysconfig.get_config_var("Py_GIL_DISABLED"))

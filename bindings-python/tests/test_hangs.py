"""Callbacks that wait, forks, Ctrl-C and running out of memory."""

import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from ferrule import ir
from ferrule.dialects.ext import load_dialect
from ferrule.passmanager import PassManager

DIALECT = """
version = 1
name = "waits"
ops.verified = { verify = "verify" }
ops.inferred = { results = ["it"], infer = "infer" }
ops.parsed = { syntax = "syntax", attributes = ["n: int(i64)"] }
"""


def elsewhere(work):
    """Fails, and does not hang, if the caller shuts other threads out."""
    done = []
    thread = threading.Thread(target=lambda: done.append(work()), daemon=True)
    thread.start()
    thread.join(30)
    return done.pop()


def chain(length):
    body = "".join(f"%v{k + 1} = arith.muli %v{k}, %v0 : i32\n" for k in range(length))
    return f"func.func @f(%v0: i32) -> i32 {{ {body} return %v{length} : i32 }}"


def run_pass(function, module):
    manager = PassManager("any", context=module.context)
    manager.add(lambda op, _: function())
    manager.run(module.operation)


def test_every_callback_may_wait_for_a_thread_that_reads(tmp_path):
    context, seen = ir.Context(), []
    other = ir.Module.parse("module @other {}", context=context)

    def wait(*_):
        seen.append(elsewhere(lambda: str(other)))

    def parse(parser):
        wait()
        parser.add_attribute("n", parser.attribute())

    class File:
        write = wait

    (tmp_path / "waits.toml").write_text(DIALECT)
    hooks = {"verify": wait, "infer": lambda _: wait() or ir.NoneType.get(), "syntax": (parse, wait)}
    waits = load_dialect(tmp_path / "waits.toml", hooks, context=context)
    with context, ir.Location.unknown():
        for use in [
            lambda: ir.Module.parse('"waits.verified"() : () -> ()'),
            lambda: ir.Module.parse("waits.parsed 1"),
            waits.InferredOp,
            lambda: other.operation.print(file=File()),
            lambda: run_pass(wait, ir.Module.create()),
        ]:
            use()
            assert "@other" in seen.pop()
            seen.clear()


def test_a_pass_may_wait_for_a_thread_that_edits():
    module = ir.Module.parse(chain(1), context=ir.Context())
    run_pass(lambda: elsewhere(lambda: module.body.operations[0].erase()), module)
    assert len(module.body.operations) == 0


def test_two_passes_look_at_each_others_contexts():
    modules, inside = [ir.Module.parse(chain(1), context=ir.Context()) for _ in range(2)], threading.Barrier(2)

    def look(own):
        seen = []
        run_pass(lambda: (inside.wait(30), seen.append(str(modules[1 - own]))) and None, modules[own])
        return seen.pop()

    with ThreadPoolExecutor(2) as pool:
        assert all("muli" in text for text in pool.map(look, [0, 1]))


@pytest.mark.filterwarnings("ignore:.*fork")
def test_a_forked_child_uses_a_context_that_another_thread_was_busy_with():
    context, stop = ir.Context(), threading.Event()
    text = chain(300)

    def churn():
        while not stop.is_set():
            run_pass(lambda: None, ir.Module.parse(text, context=context))

    with ThreadPoolExecutor(1) as pool:
        churning = pool.submit(churn)
        try:
            for _ in range(10):
                if (child := os.fork()) == 0:
                    try:
                        signal.signal(signal.SIGALRM, signal.SIG_DFL)
                        signal.alarm(30)
                        os._exit("muli" not in str(ir.Module.parse(text, context=context)))
                    finally:
                        os._exit(2)
                assert os.waitpid(child, 0)[1] == 0
        finally:
            stop.set()
        churning.result()


class Stop(Exception):
    pass


@pytest.mark.parametrize("work", ["parse", "print", "pipeline"])
def test_a_signal_handler_stops_native_work(work):
    text, context, was_inside = chain(3000), ir.Context(), []
    module = ir.Module.parse(text, context=context)
    call = {
        "parse": lambda: ir.Module.parse(text, context=context),
        "print": lambda: str(module),
        "pipeline": lambda: PassManager.parse("any(canonicalize,cse)", context=context).run(module.operation),
    }[work]

    def handler(*_):
        # Only in the middle of the core's work is the IR closed to edits.
        try:
            module.operation.attributes["t.seen"] = ir.UnitAttr.get(context)
        except ValueError:
            was_inside.append(signal.setitimer(signal.ITIMER_REAL, 0))
            raise Stop from None

    former = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    try:
        with pytest.raises(Stop):
            for _ in range(3000):
                call()
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, former)
    assert was_inside and module.operation.verify()


SHORT_OF_MEMORY = """
import io, resource
from ferrule import ir

with ir.Context(), ir.Location.unknown():
    data, module, file = bytes(range(256)) * (1 << 17), ir.Module.create(), io.BytesIO()
    module.operation.attributes["t.w"] = dense = ir.DenseElementsAttr.get(data)
    module.operation.write_bytecode(file)
    other, text, bytecode = data[1:], str(module), file.getvalue()
    used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
    resource.setrlimit(resource.RLIMIT_AS, (used + (16 << 20),) * 2)
    for call in [
        lambda: ir.DenseElementsAttr.get(other),
        lambda: ir.StringAttr.get(other),
        lambda: str(module),
        lambda: str(dense),
        lambda: module.operation.write_bytecode(io.BytesIO()),
        lambda: ir.Module.parse(text),
        lambda: ir.Module.parse(bytecode),
    ]:
        try:
            call()
        except MemoryError:
            print("refused")
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_large_buffer_that_cannot_be_had_is_a_memory_error():
    done = subprocess.run([sys.executable, "-c", SHORT_OF_MEMORY], capture_output=True, text=True, timeout=100)
    assert done.stdout.split() == ["refused"] * 7, done.stderr

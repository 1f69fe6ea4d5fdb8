"""Seeded random tensor programs, lowered by Ferrule and by mlir-opt, and run.

    python core/opt/tests/it/tensors/programs.py --opt target/release/ferrule-opt --count 2000

Every program prints a hash of many of its tensors, old ones included, so a write in place that
another value can see changes what it prints.
"""

import argparse
import random
import re
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

SMALL, LARGE = "tensor<4xi32>", "tensor<8xi32>"
SIZES = {SMALL: 4, LARGE: 8}
RUNTIME = "/usr/lib/llvm-22/lib/libmlir_c_runner_utils.so"
TO_LOOPS = ["--convert-bufferization-to-memref", "--convert-linalg-to-loops"]
TO_LLVM = [
    *("--convert-vector-to-scf", "--expand-strided-metadata", "--lower-affine", "--convert-scf-to-cf"),
    *("--convert-vector-to-llvm", "--convert-to-llvm", "--reconcile-unrealized-casts"),
]
# The reference copies before every write, so it depends on no analysis. In that mode mlir-opt 22 at times
# hangs or crashes on a call that passes a tensor, so those are inlined.
REFERENCE = [
    "--inline=default-pipeline=",
    "--convert-elementwise-to-linalg",
    "--one-shot-bufferize=bufferize-function-boundaries copy-before-write allow-return-allocs-from-loops",
    *TO_LOOPS,
    *TO_LLVM,
]
PIPELINES = {
    "passes": [
        *("--convert-elementwise-to-linalg", "--convert-tensor-to-linalg"),
        *("--one-shot-bufferize=bufferize-function-boundaries", "--buffer-deallocation-pipeline"),
        *TO_LOOPS,
        *TO_LLVM,
    ],
    "fused": [
        *("--convert-elementwise-to-linalg", "--linalg-generalize-named-ops", "--canonicalize", "--cse"),
        *("--linalg-fuse-elementwise-ops", "--lower-to-llvm"),
    ],
    "whole": ["--lower-to-llvm"],
}
HASH = """
func.func private @hash{size}(%t: tensor<{size}xi32>) {{
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %n = arith.constant {size} : index
  %k = arith.constant 31 : i64
  %hash = scf.for %i = %c0 to %n step %c1 iter_args(%h = %k) -> i64 {{
    %x = tensor.extract %t[%i] : tensor<{size}xi32>
    %wide = arith.extsi %x : i32 to i64
    %m = arith.muli %h, %k : i64
    %next = arith.addi %m, %wide : i64
    scf.yield %next : i64
  }}
  call @printI64(%hash) : (i64) -> ()
  call @printComma() : () -> ()
  return
}}"""
PRELUDE = "".join(HASH.format(size=size) for size in SIZES.values()) + (
    "\nfunc.func private @printI64(i64) func.func private @printComma() func.func private @printNewline()\n"
)
Signature = tuple[str, list[str], list[str]]


def listed(items: Sequence[str]) -> str:
    return ", ".join(items)


class Function:
    """Writes one function. `values` holds what is in scope, as (name, type)."""

    def __init__(self, chance: random.Random, callees: list[Signature]) -> None:
        self.chance, self.callees = chance, callees
        self.lines = [f"%c{n} = arith.constant {n} : index" for n in range(5)]
        self.values = [(f"%c{n}", "index") for n in range(4)]
        self.count = self.depth = 0

    def name(self) -> str:
        self.count += 1
        return f"%v{self.count}"

    def emit(self, text: str, kind: str = "") -> str:
        name = self.name()
        self.lines.append(f"{name} = {text}")
        self.values.append((name, kind))
        return name

    def pick(self, kind: str) -> str:
        names = [name for name, own in self.values if own == kind]
        if names and self.chance.random() < 0.95:
            return self.chance.choice(names[-2:] if self.chance.random() < 0.6 else names)
        if kind == "index":
            return "%c0"
        if kind == "i32":
            return self.emit(f"arith.constant {self.chance.randrange(100)} : i32", kind)
        numbers = [self.chance.randrange(100) for _ in range(SIZES[kind])]
        return self.emit(f"arith.constant dense<{numbers}> : {kind}", kind)

    def kind(self) -> str:
        return self.chance.choice([SMALL, LARGE])

    def kinds(self) -> list[str]:
        return [self.kind() for _ in range(self.chance.randint(1, 3))]

    def output(self, kind: str) -> str:
        """A tensor to overwrite."""
        if self.chance.random() < 0.6:
            return self.pick(kind)
        empty = [name for name, own in self.values if own == "empty " + kind]
        return empty[-1] if empty else self.emit(f"tensor.empty() : {kind}", "empty " + kind)

    def condition(self) -> str:
        return self.emit(f"arith.trunci {self.pick('i32')} : i32 to i1")

    def window(self) -> str:
        return self.chance.choice([f"[{self.pick('index')}] [4] [1]", "[4] [4] [1]", "[0] [4] [1]", "[1] [4] [2]"])

    def extract(self) -> None:
        kind = self.kind()
        self.emit(f"tensor.extract {self.pick(kind)}[{self.pick('index')}] : {kind}", "i32")

    def show(self, kind: str = "") -> None:
        kind = kind or self.kind()
        self.lines.append(f"func.call @hash{SIZES[kind]}({self.pick(kind)}) : ({kind}) -> ()")

    def update(self, kind: str = "", source: str = "") -> str:
        kind = kind or self.kind()
        source, value = source or self.pick(kind), self.pick("i32")
        both = f"ins({source}, {self.pick(kind)} : {kind}, {kind})"
        order = self.chance.choice(["i", f"{SIZES[kind] - 1} - i", "0"])
        forms = [
            f"tensor.insert {value} into {source}[{self.pick('index')}] : {kind}",
            f"linalg.fill ins({value} : i32) outs({self.output(kind)} : {kind}) -> {kind}",
            f"linalg.sub {both} outs({self.output(kind)} : {kind}) -> {kind}",
            f"arith.addi {source}, {self.pick(kind)} : {kind}",
            f"""linalg.generic {{indexing_maps = [affine_map<(i) -> ({order})>, affine_map<(i) -> (i)>],
              iterator_types = ["parallel"]}} ins({self.pick(kind)} : {kind}) outs({source} : {kind}) {{
            ^bb0(%a: i32, %b: i32):
              %i = linalg.index 0 : index
              %n = arith.index_cast %i : index to i32
              %s = arith.addi %a, %n : i32
              %r = arith.xori %s, {self.chance.choice(["%b", value])} : i32
              linalg.yield %r : i32
            }} -> {kind}""",
        ]
        return self.emit(self.chance.choice(forms), kind)

    def slice(self, whole: str = "", window: str = "") -> str:
        return self.emit(
            f"tensor.extract_slice {whole or self.pick(LARGE)}{window or self.window()} : {LARGE} to {SMALL}", SMALL
        )

    def insert_slice(self) -> None:
        whole, window = self.pick(LARGE), self.window()
        if self.chance.random() < 0.6:
            self.update(SMALL, self.slice(whole, window))
            self.statements(self.chance.randrange(2))
        self.emit(f"tensor.insert_slice {self.pick(SMALL)} into {whole}{window} : {SMALL} into {LARGE}", LARGE)

    def transpose(self) -> None:
        square = "tensor<2x2xi32>"
        expand = f"[[0, 1]] output_shape [2, 2] : {SMALL} into {square}"
        source, target = (self.emit(f"tensor.expand_shape {self.pick(SMALL)} {expand}") for _ in range(2))
        turned = f"linalg.transpose ins({source} : {square}) outs({target} : {square}) permutation = [1, 0]"
        product = f"linalg.matmul ins({source}, {source} : {square}, {square}) outs({target} : {square}) -> {square}"
        result = self.emit(self.chance.choice([turned, product]))
        self.emit(f"tensor.collapse_shape {result} [[0, 1]] : {square} into {SMALL}", SMALL)

    def recast(self) -> None:
        kind, vague = self.kind(), "tensor<?xi32>"
        cast = self.emit(f"tensor.cast {self.pick(kind)} : {kind} to {vague}")
        changed = self.emit(f"tensor.insert {self.pick('i32')} into {cast}[{self.pick('index')}] : {vague}")
        self.emit(f"tensor.cast {changed} : {vague} to {kind}", kind)

    def make(self) -> None:
        value, small = self.pick("i32"), self.pick(SMALL)
        body = f"{{ ^bb0(%i: index): tensor.yield {value} : i32 }}"
        forms = [
            f"tensor.pad {small} low[1] high[3] {body} : {SMALL} to {LARGE}",
            f"tensor.concat dim(0) {small}, {self.pick(SMALL)} : ({SMALL}, {SMALL}) -> {LARGE}",
            f"tensor.from_elements {listed([self.pick('i32') for _ in range(8)])} : {LARGE}",
        ]
        self.emit(self.chance.choice(forms), LARGE)

    def transfer(self) -> None:
        source, target, padding = self.pick(LARGE), self.pick(LARGE), self.pick("i32")
        inside = "{in_bounds = [true]}"
        part = self.emit(f"vector.transfer_read {source}[%c3], {padding} {inside} : {LARGE}, vector<2xi32>")
        if self.chance.random() < 0.5:
            self.emit(f"vector.transfer_write {part}, {target}[%c1] {inside} : vector<2xi32>, {LARGE}", LARGE)

    def select(self) -> None:
        kind = self.kind()
        self.emit(f"arith.select {self.condition()}, {self.pick(kind)}, {self.pick(kind)} : {kind}", kind)

    def results(self, kinds: list[str], text: str) -> list[tuple[str, str]]:
        names = [self.name() for _ in kinds]
        self.lines.append(f"{listed(names)} = {text}")
        return list(zip(names, kinds, strict=True))

    def call(self) -> None:
        if self.callees:
            name, inputs, outputs = self.chance.choice(self.callees)
            arguments = listed([self.pick(kind) for kind in inputs])
            made = self.results(outputs, f"func.call @{name}({arguments}) : ({listed(inputs)}) -> ({listed(outputs)})")
            self.values.extend(made)

    @contextmanager
    def scope(self, arguments: Sequence[tuple[str, str]] = ()) -> Iterator[None]:
        outer = len(self.values)
        self.values.extend(arguments)
        self.depth += 1
        self.statements(self.chance.randrange(4))
        yield
        self.depth -= 1
        del self.values[outer:]

    def given(self, kinds: list[str], *more: tuple[str, str]) -> str:
        names = [self.pick(kind) for kind in kinds] + [name for name, _ in more]
        return f"{listed(names)} : {listed(kinds + [kind for _, kind in more])}"

    def carried(self, kinds: list[str]) -> tuple[list[tuple[str, str]], str]:
        arguments = [(self.name(), kind) for kind in kinds]
        return arguments, listed([f"{name} = {self.pick(kind)}" for name, kind in arguments])

    def label(self, name: str, arguments: Sequence[tuple[str, str]]) -> None:
        self.lines.append(f"^{name}({listed([f'{value}: {kind}' for value, kind in arguments])}):")

    def branch(self) -> None:
        kinds = self.kinds()
        made = self.results(kinds, f"scf.if {self.condition()} -> ({listed(kinds)}) {{")
        for ending in ("} else {", "}"):
            with self.scope():
                self.lines.append(f"scf.yield {self.given(kinds)} {ending}")
        self.values.extend(made)

    def loop(self) -> None:
        kinds, counter = self.kinds(), self.name()
        arguments, start = self.carried(kinds)
        bounds = f"{counter} = %c0 to {self.pick('index')} step %c1"
        made = self.results(kinds, f"scf.for {bounds} iter_args({start}) -> ({listed(kinds)}) {{")
        with self.scope([(counter, "index"), *arguments]):
            ends = [
                self.update(kind, name) if self.chance.random() < 0.5 else self.pick(kind) for name, kind in arguments
            ]
            self.lines.append(f"scf.yield {listed(ends)} : {listed(kinds)} }}")
        self.values.extend(made)

    def while_loop(self) -> None:
        kinds, before, after = self.kinds(), self.name(), self.name()
        arguments, start = self.carried(kinds)
        types = listed([*kinds, "index"])
        made = self.results([*kinds, "index"], f"scf.while ({start}, {before} = %c0) : ({types}) -> ({types}) {{")
        with self.scope(arguments):
            test = self.emit(f"arith.cmpi slt, {before}, %c2 : index")
            self.lines.append(f"scf.condition({test}) {self.given(kinds, (before, 'index'))} }} do {{")
        arguments = [(self.name(), kind) for kind in kinds]
        self.label("bb0", [*arguments, (after, "index")])
        with self.scope(arguments):
            step = self.emit(f"arith.addi {after}, %c1 : index")
            self.lines.append(f"scf.yield {self.given(kinds, (step, 'index'))} }}")
        self.values.extend(made)

    def parallel_loop(self) -> None:
        counter, shared = self.name(), self.name()
        made = self.results(
            [LARGE], f"scf.forall ({counter}) in (2) shared_outs({shared} = {self.pick(LARGE)}) -> {LARGE} {{"
        )
        outer = len(self.values)
        window = f"[{self.emit(f'arith.muli {counter}, %c4 : index')}] [4] [1]"
        part = self.update(SMALL, self.slice(shared, window))
        insert = f"tensor.parallel_insert_slice {part} into {shared}{window} : {SMALL} into {LARGE}"
        self.lines.append(f"scf.forall.in_parallel {{ {insert} }} }}")
        self.values[outer:] = made

    def jumps(self) -> None:
        """A choice or a loop, made of blocks."""
        kinds, counter, is_loop = self.kinds(), self.name(), self.chance.random() < 0.5
        made = self.results(kinds, f"scf.execute_region -> ({listed(kinds)}) {{")
        arguments = [(self.name(), kind) for kind in kinds]
        with self.scope():
            first = self.given(kinds, ("%c0", "index"))
            self.lines.append(
                f"cf.br ^join({first})" if is_loop else f"cf.cond_br {self.condition()}, ^join({first}), ^side"
            )
            if not is_loop:
                self.lines.append("^side:")
                with self.scope():
                    self.lines.append(f"cf.br ^join({self.given(kinds, ('%c0', 'index'))})")
            self.label("join", [*arguments, (counter, "index")])
            with self.scope(arguments):
                if is_loop:
                    test = self.emit(f"arith.cmpi slt, {counter}, %c2 : index")
                    self.lines.append(f"cf.cond_br {test}, ^again, ^done ^again:")
                    with self.scope():
                        step = self.emit(f"arith.addi {counter}, %c1 : index")
                        self.lines.append(f"cf.br ^join({self.given(kinds, (step, 'index'))}) ^done:")
                self.statements(1)
                self.lines.append(f"scf.yield {self.given(kinds)} }}")
        self.values.extend(made)

    def statements(self, count: int) -> None:
        simple: list[Callable[[], object]] = [self.update] * 4 + [self.insert_slice, self.show, self.extract] * 2
        simple += [self.slice, self.transpose, self.recast, self.make, self.transfer, self.select, self.call, self.call]
        nested = [self.branch, self.loop, self.branch, self.loop, self.while_loop, self.parallel_loop, self.jumps]
        for _ in range(count):
            self.chance.choice(simple + nested if self.depth < 2 else simple)()

    def text(self, head: str, inputs: list[str], outputs: list[str], count: int) -> str:
        arguments = [(self.name(), kind) for kind in inputs]
        self.values.extend(arguments)
        self.statements(count)
        if not outputs:
            for kind in (SMALL, LARGE, self.kind()):
                self.show(kind)
            self.lines.append("func.call @printNewline() : () -> ()")
        self.lines.append(f"return {self.given(outputs)}" if outputs else "return")
        signature = f"({listed([f'{name}: {kind}' for name, kind in arguments])}) -> ({listed(outputs)})"
        return f"func.func {head}{signature} {{\n" + "\n".join(self.lines) + "\n}\n"


def program(seed: int) -> str:
    chance, text = random.Random(seed), ""
    callees: list[Signature] = []
    for number in range(chance.randrange(3)):
        function, name = Function(chance, list(callees)), f"helper{seed}_{number}"
        callees.append((name, function.kinds(), function.kinds()))
        text += function.text(f"{chance.choice(['', 'private '])}@{name}", *callees[-1][1:], chance.randrange(4))
    return text + Function(chance, callees).text(f"private @program{seed}", [], [], 8)


def module(seeds: range) -> str:
    calls = "".join(f"call @program{seed}() : () -> ()\n" for seed in seeds)
    main = f"func.func @main() -> i32 {{\n{calls}%0 = arith.constant 0 : i32\nreturn %0 : i32\n}}\n"
    return PRELUDE + "".join(map(program, seeds)) + main


def output(command: Sequence[str | Path], text: str = "") -> str:
    done = subprocess.run(command, input=text, text=True, capture_output=True, timeout=1200, check=False)
    if done.returncode:
        raise RuntimeError(f"{command[0]} failed with {done.returncode}: {done.stderr[:3000]}")
    return done.stdout


def run(lowered: str, under: Sequence[str] = ()) -> list[str]:
    """What the lowered module prints, one line for each program."""
    with tempfile.TemporaryDirectory() as folder:
        code, binary = Path(folder, "code.o"), Path(folder, "program")
        llvm = output(["mlir-translate-22", "--mlir-to-llvmir"], lowered)
        output(["llc-22", "-O0", "-filetype=obj", "-relocation-model=pic", "-o", code], llvm)
        output(["cc", code, RUNTIME, "-lm", f"-Wl,-rpath,{Path(RUNTIME).parent}", "-o", binary])
        return output([*under, binary]).splitlines()


def differences(opt: str, seeds: range, pipelines: Sequence[str], under: Sequence[str] = ()) -> list[tuple[str, int]]:
    """The pipeline and the seed of each program that prints something else than the reference."""
    text = module(seeds)
    try:
        reference = output(["mlir-opt-22", *REFERENCE], text)
    except RuntimeError:
        if len(seeds) == 1:
            print(f"mlir-opt refuses program {seeds[0]}, so it is not compared", flush=True)
            return []
        halves = seeds[: len(seeds) // 2], seeds[len(seeds) // 2 :]
        return [each for half in halves for each in differences(opt, half, pipelines, under)]
    expected = run(reference)
    return [
        (name, seed)
        for name in pipelines
        for seed, ours, theirs in zip(seeds, run(output([opt, *PIPELINES[name]], text), under), expected, strict=True)
        if ours != theirs
    ]


VALGRIND = ["valgrind", "--quiet", "--leak-check=full", "--error-exitcode=9"]


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--opt", default="target/debug/ferrule-opt")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--pipelines", nargs="+", choices=PIPELINES, default=list(PIPELINES))
    parser.add_argument("--valgrind", action="store_true", help="also look for leaks and bad accesses")
    parser.add_argument("--show", action="store_true", help="only print the programs")
    parser.add_argument("--file", type=Path, help="run this instead, which states what it prints")
    args = parser.parse_args()
    under = VALGRIND if args.valgrind else []
    if args.file:
        text = args.file.read_text()
        printed = [line.strip() for line in run(output([args.opt, *PIPELINES["whole"]], text), under)]
        print(*printed, sep="\n")
        return int(printed != re.findall(r"// prints (.*)", text))
    seeds = range(args.first, args.first + args.count)
    if args.show:
        sys.stdout.write(module(seeds))
        return 0
    batches = [seeds[start : start + 50] for start in range(0, len(seeds), 50)]
    wrong = 0
    for batch in batches:
        for pipeline, seed in differences(args.opt, batch, args.pipelines, under):
            print(f"program {seed} differs after the pipeline '{pipeline}'", flush=True)
            wrong += 1
    print(f"{len(seeds)} programs, {wrong} differences")
    return int(bool(wrong))


if __name__ == "__main__":
    sys.exit(main())

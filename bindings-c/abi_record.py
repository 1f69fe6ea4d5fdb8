#!/usr/bin/env python3
"""Checks a header, and a library's symbols, against the record of the ABI.

The record has a line for each constant, typedef, struct, field and function of ferrule.h, with
the sizes and offsets that a 64-bit C compiler gives. Parameters' names are no part of it.
"""

import argparse
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

STRUCT = re.compile(r"typedef struct (\w+) \{(.*?)\} \1;", re.DOTALL)

# What the glue of other languages exports. Only `frl_` symbols are stable.
GLUE = re.compile(r"(uniffi_|ffi_|UNIFFI_META_|PyInit_)")


class Function(NamedTuple):
    name: str
    result: str
    parameters: str


def without_names(declaration: str) -> str:
    """A declaration on one line, without the names of its parameters."""
    line = " ".join(declaration.split())
    return re.sub(r"(?<!\(\*)(?<=[ *])\w+(?=[,)])", "", line).replace(" ,", ",").replace(" )", ")")


def measure(header: str, expressions: list[str]) -> list[str]:
    """What the C compiler makes of each `sizeof` and `offsetof`."""
    prints = "".join(f'printf("%zu\\n", {expression});\n' for expression in expressions)
    with tempfile.TemporaryDirectory() as directory:
        program = Path(directory) / "measure"
        command = [os.environ.get("CC", "cc"), "-x", "c", "-o", str(program), "-"]
        subprocess.run(command, input=f"{header}\nint main(void) {{\n{prints}}}\n", check=True, text=True)
        return subprocess.run([program], check=True, stdout=subprocess.PIPE, text=True).stdout.split()


def describe_structs(header: str, code: str) -> list[str]:
    measured = []
    for name, body in STRUCT.findall(code):
        fields = [without_names(field) for field in body.split(";")[:-1]]
        # One that starts with its size may gain fields. No other may, even in its padding.
        if fields[0] != "size_t size":
            measured.append((f"struct {name} has {len(fields)} fields, size", f"sizeof({name})"))
        for field in fields:
            member = re.findall(r"\w+(?=\)\(|$)", field)[0]
            measured.append((f"field {name}: {field}, offset", f"offsetof({name}, {member})"))
    numbers = measure(header, [expression for _, expression in measured])
    return [f"{line} {number}" for (line, _), number in zip(measured, numbers, strict=True)]


def describe(header: str) -> list[str]:
    """The lines of the record that a header has."""
    code = re.sub(r"/\*.*?\*/|//[^\n]*", "", header, flags=re.DOTALL)
    lines = [f"constant {name} {value}" for name, value in re.findall(r"#define (FRL_\w+) (.+)", code)]
    lines = [line for line in lines if not line.startswith("constant FRL_ABI_VERSION ")]
    lines += [without_names(it) for it in re.findall(r"^(typedef [^;{]+);", code, re.MULTILINE)]
    lines += describe_structs(header, code)
    prototypes = re.findall(r"^(?!static)(\w[\w *]*\bfrl_\w+\([^;{]*\));", code, re.MULTILINE)
    return lines + ["function " + re.sub(r"\(\*\w+\)", "(*)", without_names(it)) for it in prototypes]


def functions(record: list[str]) -> list[Function]:
    """The functions of a record, in its order."""
    matches = (re.fullmatch(r"function (.*?) ?(frl_\w+)\((.*)\)", line) for line in record)
    return [Function(match[2], match[1], match[3]) for match in matches if match]


def additions(recorded: list[str], current: list[str]) -> list[str]:
    known = set(recorded)
    return [line for line in current if line not in known]


def refuse(problem: str, lines: list[str]) -> None:
    if lines:
        sys.exit("\n  ".join([f"{problem}:", *lines]))


def refuse_breaks(recorded: list[str], current: list[str]) -> None:
    refuse("the ABI is broken: these were removed or changed", additions(current, recorded))


def check_symbols(record: list[str], library: Path, with_glue: bool) -> None:
    command = ["nm", "--dynamic", "--defined-only", "--format=just-symbols", str(library)]
    exported = subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.split()
    names = [function.name for function in functions(record)]
    refuse(f"the ABI is broken: {library} lacks these", additions(exported, names))
    extra = [name for name in additions(names, exported) if not (with_glue and GLUE.match(name))]
    refuse(f"{library} exports symbols that it should not", extra)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("header", type=Path)
    parser.add_argument("--library", type=Path, help="a shared library that must export the record's functions alone")
    parser.add_argument("--with-glue", action="store_true", help="it may also export other languages' glue")
    options = parser.parse_args()

    recorded, current = options.record.read_text().splitlines(), describe(options.header.read_text())
    refuse_breaks(recorded, current)
    refuse("these are not in the record yet: run `make generate-c`", additions(recorded, current))
    if options.library:
        check_symbols(recorded, options.library, options.with_glue)


if __name__ == "__main__":
    main()

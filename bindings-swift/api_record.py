#!/usr/bin/env python3
"""Checks the record of the public Swift API against the module's symbol graphs, or rewrites it.

The record has a line for each type, and under it one for each member.
"""

import argparse
import json
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Symbol = dict[str, Any]
# Each type's own line and its members' lines, by its name. The globals are under GLOBALS.
Record = dict[str, set[str]]

GLOBALS = "Ferrule"
SITE = "file: StaticString = #filePath, line: UInt = #line, column: UInt = #column"
HEADING = f"""\
# The public Swift API, from swift-symbolgraph-extract: run `make generate-swift` instead of editing it.
# SITE stands for `{SITE}`. A property that cannot be set has no braces.
"""
TYPES = {"swift.class", "swift.enum", "swift.protocol", "swift.struct"}
# The compiler adds these by itself, and not the same ones in each version.
IMPLICIT = {"Copyable", "Escapable", "SendableMetatype"}


def declaration(symbol: Symbol) -> str:
    text = "".join(fragment["spelling"] for fragment in symbol["declarationFragments"])
    text = re.sub(r"@discardableResult |@inlinable |@exclusivity\(\w+\) | \{ get \}", "", text).replace(SITE, "SITE")
    conditions = symbol.get("swiftExtension", {}).get("constraints", [])
    marks = ["@_spi "] * symbol.get("spi", False) + ["open "] * (symbol["accessLevel"] == "open")
    return "".join(marks) + text + "".join(f" [{it['lhs']}: {it['rhs']}]" for it in conditions)


def describe(graphs: Path) -> Record:
    symbols: dict[str, Symbol] = {}
    relationships: list[dict[str, str]] = []
    for path in graphs.glob("Ferrule*.symbols.json"):
        graph = json.loads(path.read_text())
        symbols |= {symbol["identifier"]["precise"]: symbol for symbol in graph["symbols"]}
        relationships += graph["relationships"]

    names = {precise: ".".join(symbol["pathComponents"]) for precise, symbol in symbols.items()}
    for it in relationships:
        # A type or a protocol of Swift's own has no symbol here.
        if it["kind"] == "memberOf":
            names.setdefault(it["target"], symbols[it["source"]]["pathComponents"][0])
        elif "targetFallback" in it:
            names.setdefault(it["target"], it["targetFallback"].removeprefix("Swift."))

    def sources(*kinds: str) -> set[str]:
        return {it["source"] for it in relationships if it["kind"] in kinds}

    record: Record = defaultdict(set)
    inherited, requirements = sources("overrides"), sources("requirementOf")
    for precise, symbol in symbols.items():
        if symbol["kind"]["identifier"] in TYPES:
            record[names[precise]].add(declaration(symbol))
        elif precise not in inherited:
            owner = ".".join(symbol["pathComponents"][:-1]) or GLOBALS
            record[owner].add("required " * (precise in requirements) + declaration(symbol))

    above: dict[str, set[str]] = defaultdict(set)
    for it in relationships:
        if it["kind"] in ("inheritsFrom", "conformsTo"):
            above[it["source"]].add(it["target"])
    for it in relationships:
        source, target = it["source"], it["target"]
        is_direct = target in above[source] and not any(target in above[each] for each in above[source])
        if is_direct and names[target] not in IMPLICIT:
            record[names[source]].add(f"is {names[target]}")
    return record


def read(path: Path) -> Record:
    record: Record = defaultdict(set)
    owner = ""
    for line in path.read_text().splitlines():
        if line.startswith(" "):
            record[owner].add(line.strip())
        elif not line.startswith("#"):
            owner = line
    return record


def write(path: Path, record: Record) -> None:
    lines = [line for owner in sorted(record) for line in [owner, *(f"  {it}" for it in sorted(record[owner]))]]
    path.write_text(HEADING + "".join(f"{line}\n" for line in lines))


def only_in(record: Record, other: Record) -> str:
    return "".join(f"\n  {owner}: {it}" for owner in sorted(record) for it in sorted(record[owner] - other[owner]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("record", type=Path)
    parser.add_argument("graphs", type=Path, help="the folder of the symbol graphs")
    parser.add_argument("--write", action="store_true")
    options = parser.parse_args()

    current = describe(options.graphs)
    recorded = read(options.record) if options.record.exists() else defaultdict(set)
    removed = only_in(recorded, current)
    if removed:
        print(f"these are gone from the Swift API, which breaks its users:{removed}", file=sys.stderr)
    if options.write:
        write(options.record, {owner: lines for owner, lines in current.items() if lines})
    elif removed:
        sys.exit(1)
    elif added := only_in(current, recorded):
        sys.exit(f"these are not in the record of the Swift API: run `make generate-swift`{added}")


if __name__ == "__main__":
    main()

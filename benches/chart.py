"""Draw the ratios of one `make bench` as one chart: chart.py FOLDER OUTPUT.

FOLDER holds rows.tsv (a name and a ratio on each line) and the JSON of bench_opt.py and
bench_python.py. A row is coloured by what its name has before the colon.
"""

import json
import sys
from pathlib import Path

from matplotlib import rcParams
from matplotlib.figure import Figure


def read_rows(folder: Path) -> dict[str, float]:
    rows = {}
    for name, row in json.loads((folder / "opt.json").read_text()).items():
        rows[f"ferrule-opt: {name}"] = row["speedup"]
        print(f"ferrule-opt: {name:26}{row['speedup']:7.2f}x in {row['memory']:.2f}x the memory")
    for name, row in json.loads((folder / "python.json").read_text()).items():
        rows[f"Python: {name}"] = row["speedup"]
        print(f"Python: {name:31}{row['speedup']:7.2f}x")
    for line in (folder / "rows.tsv").read_text().splitlines():
        name, ratio = line.split("\t")
        rows[name] = float(ratio)
    return rows


def draw(rows: dict[str, float], output: Path) -> None:
    rcParams.update({"svg.fonttype": "none", "svg.hashsalt": "ferrule", "text.parse_math": False})
    groups = [name.partition(":")[0] for name in rows]
    colours = [f"C{list(dict.fromkeys(groups)).index(group)}" for group in groups]
    figure = Figure(figsize=(9, 1 + 0.26 * len(rows)), layout="constrained")
    axes = figure.subplots()
    bars = axes.barh(list(rows), [ratio - 1 for ratio in rows.values()], left=1, color=colours)
    axes.bar_label(bars, [f"{ratio:.1f}x" for ratio in rows.values()], padding=3)
    axes.set_xscale("log", base=2)
    axes.xaxis.set_major_formatter("{x:g}x")
    axes.set_xlim(min(0.9, min(rows.values()) / 1.5), max(rows.values()) * 1.5)
    axes.axvline(1, color="black", linewidth=1)
    axes.set_xlabel("Ferrule's speed, against each row's peer")
    axes.margins(y=0.01)
    axes.invert_yaxis()
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(output, metadata={"Date": None, "Creator": None} if output.suffix == ".svg" else None)


if __name__ == "__main__":
    draw(read_rows(Path(sys.argv[1])), Path(sys.argv[2]))

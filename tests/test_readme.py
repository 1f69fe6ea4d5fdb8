"""The README's samples, and the links of the manual."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]


def sample(language):
    return re.search(rf"```{language}\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)[1]


def test_the_python_sample_prints_the_width():
    assert subprocess.check_output([sys.executable, "-c", sample("python")], text=True) == "42\n"


def test_the_c_sample_prints_the_width(tmp_path):
    prefix, program = ROOT / "target" / "c" / "debug", tmp_path / "sample"
    source = f"#include <ferrule.h>\n#include <stdio.h>\nint main(void) {{\n{sample('c')}}}\n"
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lferrule", "-Wall", "-Werror"]
    subprocess.run(["cc", "-x", "c", "-", "-o", program, *flags], input=source, text=True, check=True)
    assert subprocess.check_output([program], text=True) == "42\n"


def test_the_swift_sample_is_one_that_the_manual_runs():
    manual = (ROOT / "docs" / "swift.md").read_text()
    assert all(line in manual for line in sample("swift").splitlines())


def test_every_link_in_the_manual_leads_to_a_file():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+\.(?:md|svg))", page.read_text())]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []

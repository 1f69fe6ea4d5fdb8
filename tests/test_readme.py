"""The samples of the README and of the page on running code, and the links of the manual."""

import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[1]
AT = (
    "func.func @at(%a: tensor<?xf32>, %i: index) -> f32 {"
    "  %x = tensor.extract %a[%i] : tensor<?xf32>  return %x : f32 }"
)


def samples(language, page="README.md"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


def output_of_python(code):
    return subprocess.check_output([sys.executable, "-c", code], text=True)


def output_of_c(statements, folder):
    prefix, program = ROOT / "target" / "c" / "debug", folder / "sample"
    source = f"#include <ferrule.h>\n#include <stdio.h>\nint main(void) {{\n{statements}}}\n"
    flags = [f"-I{prefix}/include", f"-L{prefix}/lib", f"-Wl,-rpath,{prefix}/lib", "-lferrule", "-Wall", "-Werror"]
    subprocess.run(["cc", "-x", "c", "-", "-o", program, *flags], input=source, text=True, check=True)
    return subprocess.check_output([program], text=True)


def test_the_python_sample_prints_what_it_says():
    [code] = samples("python")
    assert output_of_python(code).splitlines() == re.findall("# Prints: (.*)", code) == ["32", "42"]


def test_the_c_sample_prints_the_width(tmp_path):
    [code] = samples("c")
    assert output_of_c(code, tmp_path) == "42\n"


def test_the_python_samples_of_running_code_pass_their_assertions():
    assert [output_of_python(code) for code in samples("python", "docs/running.md")] == ["", ""]


def test_the_c_sample_of_running_code_prints_the_element(tmp_path):
    [code] = samples("c", "docs/running.md")
    given = f"""FrlError error = {{0}};
        FrlOp module = frl_op_parse(frl_context_create(NULL), frl_string("{AT}"), frl_string("at.mlir"), 0, &error);"""
    assert output_of_c(f"{given}\n{code}return error.status;", tmp_path) == "2.5\n"


def test_the_swift_sample_is_one_that_the_manual_runs():
    manual = (ROOT / "docs" / "swift.md").read_text()
    assert all(line in manual for line in samples("swift")[0].splitlines())


def test_the_readme_links_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if f"](docs/{page.name})" not in readme] == []


def test_every_link_in_the_manual_leads_to_a_file():
    pages = [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
    links = [(page, link) for page in pages for link in re.findall(r"\]\(([\w./-]+\.(?:md|svg))", page.read_text())]
    assert len(links) > 20
    assert [(page.name, link) for page, link in links if not (page.parent / link).exists()] == []

"""Writes a C call of each function in the record of the ABI, for main.c to run."""

import re
import sys
from pathlib import Path

import abi_record

# The types for which main.c has samples. Any other argument is all zeros.
SAMPLES = """FrlContext FrlType FrlAttribute FrlLocation FrlIdentifier FrlAffineExpr FrlOp FrlBlock FrlRegion FrlValue
    FrlPosition FrlString FrlSink FrlTypeList FrlAttributeList FrlValueList FrlLocationList FrlAffineExprList
    FrlNamedAttributeList FrlInt64List FrlBytes""".split()
ENTITIES = {"FrlOp", "FrlBlock", "FrlRegion", "FrlValue", "FrlPosition"}
# These take only strings and lists, which may be empty.
ACCEPT_ZEROS = {
    "frl_type_id_of_interface",
    "frl_pass_manager_create",
    "frl_affine_map_compress_unused_symbols",
    "frl_portable_artifact_print_version",
}
NUMBERS = {"size_t", "uint32_t", "uint64_t", "int64_t", "FrlTypeId"}


def snake(name):
    return re.sub(r"(?<=.)([A-Z])", r"_\1", name).lower()


def arguments(parameters):
    """The first handle comes from `a` and the others from `b`."""
    source = "a"
    for parameter in parameters:
        if parameter == "FrlError *":
            yield "error"
        elif parameter in SAMPLES:
            yield f"{source}->{snake(parameter)}"
            source = "b"
        elif parameter in NUMBERS:
            yield f"({parameter})a->number"
        else:
            yield "NULL" if "*" in parameter else f"({parameter}){{0}}"


def main():
    rows = []
    for function in abi_record.functions(Path(sys.argv[1]).read_text().splitlines()):
        name, made = function.name, function.result.removesuffix(" *")
        parameters = [] if function.parameters == "void" else re.split(r", (?![^(]*\))", function.parameters)
        # Owners are counted, so the samples may not be given to a destructor, nor kept alive.
        if re.fullmatch(r"frl_context_(create.*|retain|destroy)", name):
            continue
        call = f"{name}({', '.join(arguments(parameters))})"
        if function.result.endswith("*") and "_create" in name:
            call = f"{snake(made)}_destroy({call})"
        print(f"static void call_{name}(const Samples *a, const Samples *b, FrlError *error) {{")
        print(f"    (void)a, (void)b, (void)error;\n    {call};\n}}")
        reports = parameters[-1:] == ["FrlError *"] and len(parameters) > 1
        refuses_null = reports and name not in ACCEPT_ZEROS
        refuses_erased = reports and bool(ENTITIES.intersection(parameters))
        rows.append(f'    {{"{name}", call_{name}, {int(refuses_null)}, {int(refuses_erased)}}},')
    print("static const Call CALLS[] = {", *rows, "};", sep="\n")


main()

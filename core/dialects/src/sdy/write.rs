//! Writes the attributes. Inside one, the others drop their `#sdy.name`.

use ferrule_ir::text::Printer;
use ferrule_ir::{Attribute, BoolAttr, IntegerAttr};

use super::{FACTOR_LISTS, LAST_LETTER, REDUCTIONS, items, kind_of, number, numbers, text};

fn one<'c>(printer: &mut Printer<'_, 'c>, attribute: Attribute<'c>) {
    match kind_of(attribute) {
        "" => printer.attribute(attribute),
        kind => parameters(printer, kind, attribute.parameters()),
    }
}

pub(super) fn list<'c>(printer: &mut Printer<'_, 'c>, [open, close]: [&str; 2], array: Attribute<'c>) {
    printer.write(open);
    printer.list(items(array).iter().copied(), one);
    printer.write(close);
}

fn integer_after(printer: &mut Printer<'_, '_>, before: &str, integer: Attribute<'_>) {
    printer.write(before);
    printer.integer(number(integer));
}

fn is_true(attribute: Attribute<'_>) -> bool {
    attribute.dyn_cast().is_some_and(BoolAttr::value)
}

pub(super) fn parameters<'c>(printer: &mut Printer<'_, 'c>, kind: &str, parameters: &[Attribute<'c>]) {
    match (kind, parameters) {
        ("mesh_axis", &[name, size]) => {
            printer.string(text(name));
            integer_after(printer, "=", size);
        }
        ("sub_axis_info", &[before, size]) => {
            integer_after(printer, "(", before);
            integer_after(printer, ")", size);
        }
        ("axis_ref", &[name, ref part @ ..]) => {
            printer.string(text(name));
            for &part in part.iter().filter(|part| part.definition().is_some()) {
                printer.write(":");
                one(printer, part);
            }
        }
        ("dimension_sharding", &[axes, is_closed, ref priority @ ..]) => {
            let open_end = if items(axes).is_empty() { "?}" } else { ", ?}" };
            list(printer, ["{", if is_true(is_closed) { "}" } else { open_end }], axes);
            priority.iter().filter(|it| it.isa::<IntegerAttr>()).for_each(|&it| integer_after(printer, "p", it));
        }
        ("mesh", &[axes, ids]) => {
            list(printer, ["<[", "]"], axes);
            if !numbers(ids).is_empty() {
                printer.write(", device_ids=[");
                printer.list(numbers(ids), |printer, &id| printer.integer(id));
                printer.write("]");
            }
            printer.write(">");
        }
        ("sharding", &[mesh, dimensions, replicated, unreduced, reduction]) => {
            printer.write(if kind_of(mesh) == "mesh" { "<mesh" } else { "<" });
            one(printer, mesh);
            list(printer, [", [", "]"], dimensions);
            if !items(replicated).is_empty() {
                list(printer, [", replicated={", "}"], replicated);
            }
            if !items(unreduced).is_empty() {
                printer.write(", unreduced=");
                printer.write(REDUCTIONS.get(number(reduction) as usize).filter(|&&word| word != "sum").unwrap_or(&""));
                list(printer, ["{", "}"], unreduced);
            }
            printer.write(">");
        }
        ("all_to_all_param", &[axes, source, target]) => {
            list(printer, ["{", "}"], axes);
            integer_after(printer, ": ", source);
            integer_after(printer, "->", target);
        }
        ("op_sharding_rule", &[sizes, operands, results, ref lists @ .., is_custom]) => {
            list(printer, ["<(", ")->"], operands);
            list(printer, ["(", ")"], results);
            factor_lists(printer, numbers(sizes), lists);
            printer.write(if is_true(is_custom) { ", custom>" } else { ">" });
        }
        ("dim_mapping", &[factors]) => numbers(factors).iter().for_each(|&it| factor(printer, it)),
        ("sharding_per_value", &[shardings]) => list(printer, ["<[", "]>"], shardings),
        ("manual_axes" | "axis_ref_list", &[array]) => list(printer, ["{", "}"], array),
        (_, arrays) => arrays.iter().for_each(|&array| list(printer, ["[", "]"], array)),
    }
}

fn factor(printer: &mut Printer<'_, '_>, index: i64) {
    match index {
        0..=LAST_LETTER => printer.write(char::from(b'i' + index as u8).encode_utf8(&mut [0; 4])),
        _ => printer.write(&format!("z_{}", index - LAST_LETTER)),
    }
}

fn factor_lists(printer: &mut Printer<'_, '_>, sizes: &[i64], lists: &[Attribute<'_>]) {
    if !sizes.is_empty() {
        printer.write(" {");
        printer.list((0..).zip(sizes), |printer, (index, size)| {
            factor(printer, index);
            printer.write(&format!("={size}"));
        });
        printer.write("}");
    }
    for (keyword, &listed) in FACTOR_LISTS.iter().zip(lists).filter(|(_, listed)| !numbers(**listed).is_empty()) {
        printer.write(&format!(" {keyword}={{"));
        printer.list(numbers(listed).iter().copied(), factor);
        printer.write("}");
    }
}

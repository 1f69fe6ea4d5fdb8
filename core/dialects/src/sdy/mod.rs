//! The `sdy` dialect, as far as JAX writes it.

mod read;
mod verify;
mod write;

use ferrule_ir::dialect::{DialectDefinition, Hooks};
use ferrule_ir::text::{Delimiter, RegionStyle};
use ferrule_ir::{ArrayAttr, Attribute, DenseArrayAttr, IntegerAttr, Result, StringAttr};

use crate::shared::Few;

pub(crate) fn define() -> Result<DialectDefinition> {
    let definition = DialectDefinition::from_toml(include_str!("sdy.toml"), "sdy.toml")?;
    let mut hooks = Hooks::new();
    for kind in definition.description().attributes.keys() {
        let (read_as, written_as) = (kind.clone(), kind.clone());
        hooks.parameter_syntax(
            kind,
            move |parser, slots| {
                slots.iter_mut().zip(read::parameters(parser, &read_as)?).for_each(|(slot, value)| *slot = Some(value));
                Ok(())
            },
            move |printer, slots| {
                // Its letters would otherwise join the name of the kind.
                printer.write(if written_as == "dim_mapping" { " " } else { "" });
                write::parameters(printer, &written_as, &slots.iter().flatten().copied().collect::<Few<_>>());
                Ok(())
            },
        );
    }
    add_directives(&mut hooks);
    verify::add_hooks(&mut hooks);
    Ok(definition.with_hooks(hooks))
}

fn add_directives(hooks: &mut Hooks) {
    hooks.directive(
        "Shardings",
        |parser, arguments| {
            let shardings = read::list(parser, Delimiter::Square, "sharding")?;
            arguments[0].attribute = Some(read::kind(parser, "sharding_per_value")?.new_attribute(&[shardings])?);
            Ok(())
        },
        |printer, _, arguments| {
            let shardings = arguments[0].attribute.and_then(|it| it.parameters().first());
            shardings.into_iter().for_each(|&shardings| write::list(printer, ["[", "]"], shardings));
            Ok(())
        },
    );
    hooks.directive(
        "Body",
        |parser, arguments| {
            let names = parser.arguments(Delimiter::Paren, false)?;
            parser.isolated_region(&names).map(|region| arguments[0].regions.push(region))
        },
        |printer, op, _| {
            let body = op.region(0)?;
            printer.write("(");
            let arguments = body.entry_block().into_iter().flat_map(|block| block.arguments());
            printer.list(arguments, |printer, argument| printer.region_argument(argument, &[], true));
            printer.write(") ");
            printer.region(body, RegionStyle::new(false, true));
            Ok(())
        },
    );
}

/// The lists of factors that follow their sizes in a sharding rule.
const FACTOR_LISTS: [&str; 4] = ["reduction", "need_replication", "permutation", "blocked_propagation"];
/// The factors `i` to `z` are followed by `z_1`, `z_2` and so on.
const LAST_LETTER: i64 = (b'z' - b'i') as i64;
const REDUCTIONS: [&str; 3] = ["sum", "max", "min"];

// The parameters of a kind meet their constraints, so these need no errors.

fn items(array: Attribute<'_>) -> &[Attribute<'_>] {
    array.dyn_cast().map_or(&[], ArrayAttr::items)
}

fn numbers(array: Attribute<'_>) -> &[i64] {
    array.dyn_cast().and_then(DenseArrayAttr::as_i64).unwrap_or_default()
}

fn number(integer: Attribute<'_>) -> i64 {
    integer.dyn_cast().and_then(IntegerAttr::to_i64).unwrap_or(0)
}

fn text(string: Attribute<'_>) -> &[u8] {
    string.dyn_cast().map_or(&[], StringAttr::bytes)
}

/// The name of an attribute's kind, if that is one of this dialect's.
fn kind_of(attribute: Attribute<'_>) -> &str {
    attribute.definition().filter(|kind| kind.dialect().name() == "sdy").map_or("", |kind| kind.name())
}

//! The syntax of `func.func`.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{OpParser, OpPrinter};
use ferrule_ir::{FunctionType, Op, Result, StringAttr, TypeAttr};

use super::verify::function_type;
use crate::shared::signature::{Signature, print_function_body, print_signature};

/// Attributes that the syntax spells out. Only the last two may also be in the dictionary.
const SPELLED: [&str; 5] = ["sym_name", "sym_visibility", "function_type", "arg_attrs", "res_attrs"];

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.syntax("func_syntax", parse_func, print_func);
}

fn parse_func(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let context = parser.context();
    if let Some(visibility @ ("public" | "private" | "nested")) = parser.peek_keyword() {
        parser.advance();
        parser.add_attribute("sym_visibility", StringAttr::new(context, visibility))?;
    }
    let name = parser.symbol_name()?;
    parser.add_attribute("sym_name", name)?;
    let signature = Signature::parse(parser, false)?;
    let ty = FunctionType::new(context, &signature.inputs.types, &signature.results.types)?;
    parser.add_attribute("function_type", TypeAttr::new(ty.into())?)?;

    let (start, known) = (parser.position(), parser.op.attributes.len());
    parser.attribute_dict_with_keyword()?;
    let mut names = parser.op.attributes.iter().skip(known).map(|entry| entry.name.as_str());
    if let Some(name) = names.find(|name| SPELLED[..3].contains(name)) {
        let cause = "is an inferred attribute and should not be specified in the explicit attribute dictionary";
        return Err(parser.error_at(start, format!("'{name}' {cause}")));
    }
    signature.parse_body(parser)
}

fn print_func<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let ty = function_type(op)?;
    printer.write(" ");
    if let Some(visibility) = op.inherent("sym_visibility") {
        printer.keyword_or_string(visibility.cast::<StringAttr>()?.bytes());
        printer.write(" ");
    }
    printer.symbol_name(op.inherent_as::<StringAttr>("sym_name")?.bytes());
    print_signature(printer, op, ty.inputs(), false, ty.results())?;
    printer.attribute_dictionary_with_keyword(op, &SPELLED);
    print_function_body(printer, op)
}

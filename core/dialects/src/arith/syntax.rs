//! The names of constants, and the syntax of `arith.select`.

use ferrule_ir::dialect::Hooks;
use ferrule_ir::text::{OpParser, OpPrinter, Punct};
use ferrule_ir::{Attribute, IntegerAttr, IntegerType, Op, Result, ShapedType, ValueId};
use smallvec::SmallVec;

use crate::shared::constant_index;
use crate::shared::rewriting::{defined_by, matched, pair};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.names("name_constant", name_constant).syntax("select_syntax", parse_select, print_select);
    hooks.names("name_scaled", name_scaled);
}

/// `%c4_vscale` for the size of a scalable dimension.
fn name_scaled(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let (lhs, rhs) = matched!(pair(op));
    let factor = |scale, other| defined_by(scale, "vector.vscale").and_then(|_| constant_index(other));
    if let Some(factor) = factor(rhs, lhs).or_else(|| factor(lhs, rhs)) {
        name(op.result(0)?.id(), &format!("c{factor}_vscale"));
    }
    Ok(())
}

/// `%true`, `%c4` for an index, `%c4_i32` for another integer, and otherwise `%cst`.
fn name_constant(op: Op<'_, '_>, name: &mut dyn FnMut(ValueId, &str)) -> Result<()> {
    let Some(result) = op.results().next() else { return Ok(()) };
    let Some(integer) = op.inherent(0).and_then(Attribute::dyn_cast::<IntegerAttr>) else {
        name(result.id(), "cst");
        return Ok(());
    };
    let width = result.ty().dyn_cast::<IntegerType>().map(|ty| ty.width());
    if width == Some(1) {
        name(result.id(), if integer.value().is_zero() { "false" } else { "true" });
        return Ok(());
    }
    let mut text = SmallVec::<[u8; 32]>::from_slice(b"c");
    match integer.to_i64() {
        Some(small) => text.extend_from_slice(itoa::Buffer::new().format(small).as_bytes()),
        None => text.extend_from_slice(integer.to_bigint().to_string().as_bytes()),
    }
    if let Some(width) = width {
        text.extend_from_slice(b"_i");
        text.extend_from_slice(itoa::Buffer::new().format(width).as_bytes());
    }
    name(result.id(), &String::from_utf8_lossy(&text));
    Ok(())
}

fn parse_select(parser: &mut OpParser<'_, '_>) -> Result<()> {
    let condition = parser.operand()?;
    parser.expect(Punct::Comma)?;
    let if_true = parser.operand()?;
    parser.expect(Punct::Comma)?;
    let if_false = parser.operand()?;
    parser.attribute_dict()?;
    let first = parser.colon_type()?;
    let (condition_type, ty) = match parser.eat(Punct::Comma) {
        true => (first, parser.ty()?),
        false => (IntegerType::i1(parser.context()).into(), first),
    };
    parser.add_result(ty);
    parser.add_operands(&[condition, if_true, if_false], &[condition_type, ty, ty])
}

fn print_select<'c>(printer: &mut OpPrinter<'_, 'c>, op: Op<'_, 'c>) -> Result<()> {
    let (condition, ty) = (op.operand(0)?.ty(), op.result(0)?.ty());
    printer.write(" ");
    printer.operands(op.operands());
    printer.attribute_dictionary(op, &[]);
    printer.write(" : ");
    if condition.isa::<ShapedType>() {
        printer.ty(condition);
        printer.write(", ");
    }
    printer.ty(ty);
    Ok(())
}

//! The ops that are constants in LLVM IR, and the value of a region of them.

use std::collections::HashMap;

use ferrule_ir::number::{ApFloat, ApInt};
use ferrule_ir::{
    Attribute, DenseArrayAttr, FloatAttr, IntegerAttr, IntegerType, Op, Region, Result, SymbolRefAttr, Type, Value,
    ValueId, limits,
};

use super::constants::{Constant, ZERO, integer_bits};
use super::instructions::{address_arithmetic, flags};
use super::spelling::{symbol, type_name};
use super::{Module, Reader, refusal};
use crate::llvm::types::member_at;
use crate::ops::llvm;

impl<'i, 'c> Module<'i, 'c> {
    /// The value of an op that is a constant in LLVM IR, and no instruction.
    pub(super) fn constant_op(&self, op: &Reader<'i, 'c>) -> Result<Option<Constant<'c>>> {
        let name = |attribute| symbol(op.required::<SymbolRefAttr>(attribute)?.root());
        Ok(Some(match op.name().as_str() {
            llvm::ConstantOp::NAME => Constant::new(op.required("value")?, op.result(0)?.ty())?,
            llvm::AddressOfOp::NAME => Constant::Text(name("global_name")?),
            llvm::DSOLocalEquivalentOp::NAME => {
                Constant::Text(format!("dso_local_equivalent {}", name("function_name")?))
            }
            llvm::BlockAddressOp::NAME => Constant::Text(self.block_address(op.required("block_addr")?)?),
            llvm::ZeroOp::NAME => Constant::Uniform(ZERO),
            llvm::UndefOp::NAME => Constant::Uniform("undef"),
            llvm::PoisonOp::NAME => Constant::Uniform("poison"),
            llvm::NoneTokenOp::NAME => Constant::Uniform("none"),
            _ => return Ok(None),
        }))
    }

    fn block_address(&self, address: Attribute<'c>) -> Result<String> {
        let missing = || refusal(format!("no block has the tag of {address}"));
        let &[function, tag] = address.parameters() else { return Err(missing()) };
        let name = function.cast::<SymbolRefAttr>()?.root();
        let is_tag = |op: Op<'i, 'c>| op.name().as_str() == llvm::BlockTagOp::NAME && op.attribute("tag") == Some(tag);
        let mut blocks = self.symbols.get(&name).ok_or_else(missing)?.region(0)?.blocks();
        let number = blocks.position(|block| block.ops().any(is_tag)).ok_or_else(missing)?;
        Ok(format!("blockaddress({}, %b{number})", symbol(name)?))
    }

    /// What the region of a global or an alias returns, with its type, unless it is empty.
    pub(super) fn initial_value(&self, region: Region<'i, 'c>) -> Result<Option<(String, Type<'c>)>> {
        let mut values = HashMap::<ValueId, Constant<'c>>::new();
        for op in region.ops() {
            // What is used once is moved, so that a chain of insertions takes linear time.
            let take = |value: Value<'i, 'c>| {
                let known =
                    if value.has_one_use() { values.remove(&value.id()) } else { values.get(&value.id()).cloned() };
                known.ok_or_else(|| refusal("its region uses a value before it is defined"))
            };
            let mut operands = op.operands().map(take).collect::<Result<Vec<_>>>()?;
            if op.name().as_str() == llvm::ReturnOp::NAME {
                let ty = op.operand(0)?.ty();
                return operands.pop().map(|value| Ok((value.write(ty)?, ty))).transpose();
            }
            let value = Reader::run(op, |op| self.constant_op(op)?.map_or_else(|| compute(op, operands), Ok))?;
            values.insert(op.result(0)?.id(), value);
        }
        Ok(None)
    }
}

fn compute<'c>(op: &Reader<'_, 'c>, mut operands: Vec<Constant<'c>>) -> Result<Constant<'c>> {
    let not_constant = || refusal("LLVM has no constant that it could stand for");
    let (name, ty) = (&op.name().as_str()["llvm.".len()..], op.operand(0).map_err(|_| not_constant())?.ty());
    let result = op.result(0).map_err(|_| not_constant())?.ty();
    let position = match name {
        "insertvalue" | "extractvalue" => op.required::<DenseArrayAttr>("position")?.as_i64().map(<[_]>::to_vec),
        "insertelement" | "extractelement" => {
            let lane = operands.pop().and_then(|lane| integer(&lane, 64)?.to_i64());
            Some(vec![lane.ok_or_else(not_constant)?])
        }
        _ => None,
    };
    if let Some(position) = position {
        let new = operands.split_off(1).pop();
        return at_position(operands.remove(0), ty, &position, new);
    }
    let flags = flags(op);
    if let Some(folded) = fold(name, &operands, ty, result)? {
        return Ok(Constant::Attribute(folded));
    }
    let typed = operands
        .into_iter()
        .zip(op.operands().types())
        .map(|(it, ty)| Ok(format!("{} {}", type_name(ty)?, it.write(ty)?)));
    let typed = typed.collect::<Result<Vec<_>>>()?;
    // Each use repeats the whole expression, so a few ops could make a huge one.
    if typed.iter().map(String::len).sum::<usize>() > limits::MAX_LITERAL_LENGTH {
        return Err(refusal(format!(
            "the length of its constant expression exceeds the limit of {}",
            limits::MAX_LITERAL_LENGTH
        )));
    }
    Ok(Constant::Text(match name {
        "getelementptr" => format!("{name} {flags}({})", address_arithmetic(op, typed)?),
        "add" | "sub" | "xor" => format!("{name} {flags}({})", typed.join(", ")),
        "trunc" | "ptrtoint" | "inttoptr" | "bitcast" | "addrspacecast" => {
            format!("{name} ({} to {})", typed[0], type_name(result)?)
        }
        _ => return Err(not_constant()),
    }))
}

/// `whole` with `new` at `position`, or with none what is there.
fn at_position<'c>(
    whole: Constant<'c>,
    ty: Type<'c>,
    position: &[i64],
    new: Option<Constant<'c>>,
) -> Result<Constant<'c>> {
    let Some((&first, rest)) = position.split_first() else { return Ok(new.unwrap_or(whole)) };
    let (mut members, is_insertion) = (whole.into_members(ty)?, new.is_some());
    let slot =
        members.get_mut(first as usize).ok_or_else(|| refusal(format!("'{ty}' has no member at position {first}")))?;
    let inner = member_at(ty, &[first]).unwrap_or(ty.element_or_self());
    let found = limits::with_stack(|| at_position(std::mem::replace(slot, Constant::Uniform(ZERO)), inner, rest, new))?;
    if !is_insertion {
        return Ok(found);
    }
    *slot = found;
    Ok(Constant::Members(members))
}

fn integer(constant: &Constant<'_>, width: u32) -> Option<ApInt> {
    match constant.clone().scalar().ok()? {
        Constant::Uniform(ZERO) => Some(ApInt::zero(width)),
        Constant::Attribute(value) => value.dyn_cast().map(|number| integer_bits(number, width)),
        _ => None,
    }
}

fn float(constant: &Constant<'_>) -> Option<ApFloat> {
    match constant.clone().scalar().ok()? {
        Constant::Attribute(value) => value.dyn_cast().map(FloatAttr::value),
        _ => None,
    }
}

/// Arithmetic on plain numbers, of which LLVM's constant expressions have little.
fn fold<'c>(name: &str, operands: &[Constant<'c>], ty: Type<'c>, result: Type<'c>) -> Result<Option<Attribute<'c>>> {
    if let Some((from, to)) = ty.dyn_cast::<IntegerType>().zip(result.dyn_cast::<IntegerType>()) {
        let numbers: Option<Vec<_>> = operands.iter().map(|it| integer(it, from.width())).collect();
        let bits = numbers.and_then(|numbers| fold_integers(name, &numbers, to.width()));
        return bits.map(|bits| IntegerAttr::from_bits(result, &bits).map(Into::into)).transpose();
    }
    let numbers: Option<Vec<_>> = operands.iter().map(float).collect();
    let number = match (name, numbers.as_deref().filter(|_| ty == result && ty == ty.element_or_self())) {
        ("fneg", Some([only])) => only.neg(),
        ("fadd", Some([left, right])) => left.add(right),
        ("fsub", Some([left, right])) => left.sub(right),
        ("fmul", Some([left, right])) => left.mul(right),
        ("fdiv", Some([left, right])) => left.div(right),
        _ => return Ok(None),
    };
    Ok(Some(FloatAttr::new(result, &number?)?.into()))
}

fn fold_integers(name: &str, numbers: &[ApInt], width: u32) -> Option<ApInt> {
    let is_signed = name.starts_with(['s', 'a']);
    match (name, numbers) {
        ("sext", [only]) => Some(only.resize_signed(width)),
        ("zext" | "trunc", [only]) => Some(only.resize_unsigned(width)),
        ("add", [left, right]) => Some(left.add(right)),
        ("sub", [left, right]) => Some(left.sub(right)),
        ("mul", [left, right]) => Some(left.mul(right)),
        ("and", [left, right]) => Some(left.and(right)),
        ("or", [left, right]) => Some(left.or(right)),
        ("xor", [left, right]) => Some(left.xor(right)),
        ("sdiv" | "udiv", [left, right]) => left.div(right, is_signed),
        ("srem" | "urem", [left, right]) => left.rem(right, is_signed),
        ("shl", [left, right]) => left.shl(right.to_u64()?.try_into().ok()?),
        ("ashr" | "lshr", [left, right]) => left.shr(right.to_u64()?.try_into().ok()?, is_signed),
        _ => None,
    }
}

//! Reads an op by its assembly format.

use std::ops::Range;

use smallvec::SmallVec;

use super::run::Reader;
use crate::dialect::description::BlockCount;
use crate::dialect::format::op::{Leaf, OpFormat, Trailing, Types};
use crate::dialect::hooks::{Bound, DirectiveHook};
use crate::dialect::op::find;
use crate::dialect::op::relation::{Known, Slot, TypeTable};
use crate::dialect::{Arity, Few, KindDefinition, OpDefinition, ParsedArgument};
use crate::text::{Delimiter, OpParser, Operand, Parser, Punct, TokenKind};
use crate::{
    Attribute, BlockId, DenseArrayAttr, DictionaryAttr, Element, Error, Identifier, NamedAttribute, RegionId, Result,
    Type, UnitAttr,
};

/// What has been read of one op. Its attributes go straight to the parser.
struct OpReader<'r, 's, 'c> {
    op: &'c OpDefinition<'c>,
    trailing: &'r [Trailing],
    parser: &'r mut OpParser<'s, 'c>,
    operands: SmallVec<[Operand; 4]>,
    /// Where each group lies in `operands`.
    groups: Few<Range<u32>>,
    /// Whether `operands` was read as one list, which is yet to be split.
    has_all_operands: bool,
    /// It has two more slots than the op: all operand types, then all result types.
    types: TypeTable<'c>,
    /// Each with the position of its declaration.
    regions: SmallVec<[(usize, RegionId); 2]>,
    successors: SmallVec<[(usize, BlockId); 2]>,
}

impl<'c> OpFormat<'c> {
    pub fn read(&self, op: &'c OpDefinition<'c>, parser: &mut OpParser<'_, 'c>) -> Result<()> {
        let mut reader = OpReader {
            op,
            trailing: &self.trailing,
            parser,
            operands: SmallVec::new(),
            groups: smallvec::smallvec![0..0; op.operands().len()],
            has_all_operands: false,
            types: TypeTable::new(op.types.arities.len() + 2),
            regions: SmallVec::new(),
            successors: SmallVec::new(),
        };
        reader.read(&self.elements)?;
        reader.finish(self).map_err(|error| reader.parser.locate(reader.parser.op_position(), error))
    }
}

impl<'s, 'c> Reader<'s, 'c, Leaf<'c>> for OpReader<'_, 's, 'c> {
    #[inline]
    fn parser(&mut self) -> &mut Parser<'s, 'c> {
        self.parser
    }

    fn leaf(&mut self, leaf: &Leaf<'c>, may_be_absent: bool) -> Result<bool> {
        let op = self.op;
        if !self.trailing.is_empty()
            && leaf.as_trailing().is_some_and(|it| self.trailing.contains(&it))
            && self.parser.at_next_op()
        {
            return Ok(false);
        }
        match *leaf {
            Leaf::Attribute(index, style) => {
                let declared = &op.attributes()[index];
                if (may_be_absent || declared.is_optional()) && !style.is_next(self.parser) {
                    return Ok(false);
                }
                let value = style.read(self.parser)?;
                self.add(declared.key(), value);
            }
            Leaf::Flag(index) => self.add(op.attributes()[index].key(), UnitAttr::new(self.parser.context()).into()),
            Leaf::Operand(index) => return self.operand_group(index),
            Leaf::Operands => {
                let operands = self.parser.operands(Delimiter::None)?;
                self.set_all_operands(&operands);
                return Ok(!operands.is_empty());
            }
            Leaf::Regions(declared) => {
                let is_list = declared.is_none_or(|index| op.description().regions[index].variadic);
                let at = |parser: &mut OpParser<'s, 'c>| parser.at_region();
                return self.repeat(is_list, may_be_absent, at, |this, count| {
                    let region = this.parser.region(&[])?;
                    this.regions.push((declared.unwrap_or(count), region));
                    Ok(())
                });
            }
            Leaf::Successors(declared) => {
                let is_list = declared.is_none_or(|index| op.description().successors[index].variadic);
                let at = |parser: &mut OpParser<'s, 'c>| parser.at_successor();
                return self.repeat(is_list, may_be_absent, at, |this, count| {
                    let block = this.parser.successor()?;
                    this.successors.push((declared.unwrap_or(count), block));
                    Ok(())
                });
            }
            Leaf::Types(types) => return self.type_list(types),
            Leaf::FunctionalType(inputs, results) => {
                if may_be_absent && !self.parser.at(Punct::LParen) {
                    return Ok(false);
                }
                let (input_types, result_types) = self.parser.remembered_signature()?;
                self.types.set(self.slot(inputs), input_types);
                self.types.set(self.slot(results), result_types);
            }
            Leaf::Dictionary { with_keyword: false } => self.parser.attribute_dict()?,
            Leaf::Dictionary { with_keyword: true } => self.parser.attribute_dict_with_keyword()?,
            Leaf::PropertyDictionary => {
                if self.parser.eat(Punct::Less) {
                    let properties = self.parser.dictionary()?;
                    self.parser.op.attributes.extend_from_slice(properties.entries());
                    self.parser.expect(Punct::Greater)?;
                }
            }
            Leaf::Custom(hook, ref arguments) => return self.custom(hook, arguments),
        }
        Ok(true)
    }
}

impl<'s, 'c> OpReader<'_, 's, 'c> {
    #[inline]
    fn add(&mut self, name: Identifier<'c>, value: Attribute<'c>) {
        self.parser.op.attributes.push(NamedAttribute { name, value });
    }

    fn add_sizes(&mut self, name: Identifier<'c>, sizes: &[i32]) {
        self.parser.op.attributes.retain(|entry| entry.name != name);
        self.add(name, DenseArrayAttr::i32(name.context(), sizes).into());
    }

    #[inline]
    fn slot(&self, types: Types<'c>) -> Slot {
        match types {
            Types::Group(slot, _) => slot,
            Types::Operands => self.op.types.arities.len(),
            Types::Results => self.op.types.arities.len() + 1,
        }
    }

    /// Reads one item, or a list of any length with commas.
    fn repeat(
        &mut self,
        is_list: bool,
        may_be_absent: bool,
        at_item: impl Fn(&mut OpParser<'s, 'c>) -> bool,
        mut item: impl FnMut(&mut Self, usize) -> Result<()>,
    ) -> Result<bool> {
        if (is_list || may_be_absent) && !at_item(self.parser) {
            return Ok(false);
        }
        for count in 0.. {
            item(self, count)?;
            if !is_list || !self.parser.eat(Punct::Comma) {
                break;
            }
        }
        Ok(true)
    }

    #[inline]
    fn operand_group(&mut self, index: usize) -> Result<bool> {
        let group = &self.op.operands()[index];
        let start = self.operands.len() as u32;
        let present = match (group.arity(), group.inner_sizes) {
            (_, Some(attribute)) => self.operand_lists(attribute)?,
            (Arity::Variadic, _) => {
                self.operands.extend_from_slice(&self.parser.operands(Delimiter::None)?);
                self.operands.len() as u32 > start
            }
            (Arity::Optional, _) if !self.parser.at_operand() => false,
            _ => {
                self.operands.push(self.parser.operand()?);
                true
            }
        };
        self.groups[index] = start..self.operands.len() as u32;
        Ok(present)
    }

    /// Reads `(%a, %b), ()`.
    fn operand_lists(&mut self, attribute: usize) -> Result<bool> {
        let mut sizes = Few::new();
        let present = self.repeat(
            true,
            true,
            |parser| parser.at(Punct::LParen),
            |this, _| {
                let list = this.parser.operands(Delimiter::Paren)?;
                this.operands.extend_from_slice(&list);
                sizes.push(list.len() as i32);
                Ok(())
            },
        )?;
        self.add_sizes(self.op.attributes()[attribute].key(), &sizes);
        Ok(present)
    }

    fn set_all_operands(&mut self, operands: &[Operand]) {
        self.operands.extend_from_slice(operands);
        self.has_all_operands = true;
    }

    #[inline]
    fn type_list(&mut self, types: Types<'c>) -> Result<bool> {
        let slot = self.slot(types);
        let (arity, kind) = match types {
            Types::Group(_, _) if self.op.group(slot).inner_sizes.is_some() => return self.type_lists(slot),
            Types::Group(_, kind) => (self.op.group(slot).arity(), kind),
            _ => (Arity::Variadic, None),
        };
        if arity != Arity::Single && !self.parser.at_type() && !kind.is_some_and(|kind| kind.is_next(self.parser)) {
            return Ok(false);
        }
        match arity {
            Arity::Variadic => self.types.set(slot, self.parser.types()?),
            _ => self.types.set(slot, [one_type(self.parser, kind)?]),
        }
        Ok(true)
    }

    /// Reads `(i1, i8), ()`.
    fn type_lists(&mut self, slot: Slot) -> Result<bool> {
        let mut types = Few::new();
        let present = self.repeat(
            true,
            true,
            |parser| parser.at(Punct::LParen),
            |this, _| this.parser.list(Delimiter::Paren, |parser| parser.ty().map(|ty| types.push(ty))),
        )?;
        self.types.set(slot, types);
        Ok(present)
    }

    fn custom(&mut self, hook: Bound<'c, DirectiveHook>, leaves: &[(Leaf<'c>, bool)]) -> Result<bool> {
        let prepare = |(leaf, is_reference): &(Leaf<'c>, bool)| match is_reference {
            true => self.recall(leaf),
            false => Ok(ParsedArgument::default()),
        };
        let mut arguments = leaves.iter().map(prepare).collect::<Result<SmallVec<[_; 3]>>>()?;
        let position = self.parser.position();
        (hook.get().parse)(self.parser, &mut arguments).map_err(|error| self.parser.locate(position, error))?;
        let mut present = false;
        for ((leaf, _), argument) in leaves.iter().zip(arguments).filter(|((_, is_reference), _)| !is_reference) {
            present |= !argument.is_empty();
            self.accept(leaf, argument).map_err(|error| self.parser.locate(position, error))?;
        }
        Ok(present)
    }

    /// What was read for `leaf`, for a `ref`.
    fn recall(&self, leaf: &Leaf<'c>) -> Result<ParsedArgument<'c>> {
        let mut argument = ParsedArgument::default();
        let attributes = &self.parser.op.attributes;
        match *leaf {
            Leaf::Attribute(index, _) | Leaf::Flag(index) => {
                let declared = &self.op.attributes()[index];
                argument.attribute = find(attributes, declared.key()).or(declared.default());
            }
            Leaf::Operand(index) => {
                argument.operands = self.group(index).to_vec();
                let sizes = self.op.inner_sizes(index, attributes, argument.operands.len()).unwrap_or_default();
                argument.lengths = sizes.unwrap_or_default().iter().map(|&size| size as usize).collect();
            }
            Leaf::Operands => argument.operands = self.operands.to_vec(),
            Leaf::Types(types) => argument.types = self.types.get(self.slot(types)).to_vec(),
            Leaf::Regions(declared) => argument.regions = declared_as(&self.regions, declared).collect(),
            Leaf::Successors(declared) => argument.successors = declared_as(&self.successors, declared).collect(),
            _ => argument.attribute = Some(DictionaryAttr::new(self.parser.context(), attributes)?.into()),
        }
        Ok(argument)
    }

    /// Takes what a directive read for `leaf`.
    fn accept(&mut self, leaf: &Leaf<'c>, argument: ParsedArgument<'c>) -> Result<()> {
        let context = self.parser.context();
        argument.attribute.iter().try_for_each(|value| value.check_context(context))?;
        argument.types.iter().try_for_each(|ty| ty.check_context(context))?;
        match (leaf, argument.attribute) {
            (&(Leaf::Attribute(index, _) | Leaf::Flag(index)), Some(value)) => {
                self.add(self.op.attributes()[index].key(), value)
            }
            (&Leaf::Operand(index), _) => {
                let start = self.operands.len() as u32;
                self.operands.extend_from_slice(&argument.operands);
                self.groups[index] = start..self.operands.len() as u32;
                if let Some(attribute) = self.op.operands()[index].inner_sizes {
                    let sizes: Few<_> = argument.lengths.iter().map(|&length| length as i32).collect();
                    self.add_sizes(self.op.attributes()[attribute].key(), &sizes);
                }
            }
            (Leaf::Operands, _) => self.set_all_operands(&argument.operands),
            (&Leaf::Types(types), _) => self.types.set(self.slot(types), argument.types),
            (Leaf::Regions(declared), _) => {
                self.regions.extend(
                    argument.regions.into_iter().enumerate().map(|(count, it)| (declared.unwrap_or(count), it)),
                );
            }
            (Leaf::Successors(declared), _) => {
                self.successors.extend(
                    argument.successors.into_iter().enumerate().map(|(count, it)| (declared.unwrap_or(count), it)),
                );
            }
            (Leaf::Dictionary { .. }, Some(entries)) => {
                self.parser.op.attributes.extend_from_slice(entries.cast::<DictionaryAttr>()?.entries());
            }
            _ => {}
        }
        Ok(())
    }

    #[inline]
    fn group(&self, index: usize) -> &[Operand] {
        let range = &self.groups[index];
        &self.operands[range.start as usize..range.end as usize]
    }

    /// Works out what the format leaves out, and hands everything to the parser.
    fn finish(&mut self, format: &OpFormat<'c>) -> Result<()> {
        let op = self.op;
        self.split_lists(format)?;
        op.add_attribute_types(&mut self.types, &self.parser.op.attributes);
        self.types.run(&format.steps)?;
        self.resolve_operands(format)?;
        if format.infers_results {
            let ir = self.parser.ir();
            let operands = self.parser.op.operands.iter().map(|&operand| Ok(ir.value(operand)?.ty()));
            let (operands, mut results) = (operands.collect::<Result<Few<_>>>()?, Few::new());
            let constants = op.constants_for_inference(ir, &self.parser.op.operands);
            op.infer(&operands, &constants, &self.parser.op.attributes, &mut results, &mut Few::new())?;
            self.parser.add_results(&results);
        } else {
            self.add_results(format)?;
        }
        if !op.description().regions.is_empty() {
            self.add_regions()?;
        }
        self.successors.sort_by_key(|entry| entry.0);
        self.parser.op.successors.extend(self.successors.iter().map(|entry| entry.1));
        Ok(())
    }

    /// Splits into groups what was read for `operands`, `type(operands)` and `type(results)`.
    #[inline]
    fn split_lists(&mut self, format: &OpFormat<'c>) -> Result<()> {
        let (op, attributes) = (self.op, &self.parser.op.attributes);
        if self.has_all_operands {
            let bounds = op.operands.bounds(self.operands.len(), attributes).map_err(|cause| refusal(op, cause))?;
            for (index, group) in self.groups.iter_mut().enumerate() {
                let range = bounds.range(index);
                *group = range.start as u32..range.end as u32;
            }
        }
        if format.lists_operand_types {
            let all = self.slot(Types::Operands);
            check_count(op, self.operands.len(), self.types.get(all).len())?;
            let mut start = 0;
            for (slot, group) in self.groups.iter().enumerate() {
                self.types.share(slot, all, start..start + group.len());
                start += group.len();
            }
        }
        if format.lists_result_types {
            let all = self.slot(Types::Results);
            let bounds =
                op.results.bounds(self.types.get(all).len(), attributes).map_err(|cause| refusal(op, cause))?;
            for index in 0..op.results().len() {
                self.types.share(op.first_result_slot() + index, all, bounds.range(index));
            }
        }
        Ok(())
    }

    #[inline]
    fn resolve_operands(&mut self, format: &OpFormat<'c>) -> Result<()> {
        let op = self.op;
        let mut sizes = Few::new();
        for (slot, group) in op.operands().iter().enumerate() {
            let range = &self.groups[slot];
            let (operands, types) = (&self.operands[range.start as usize..range.end as usize], self.types.get(slot));
            if !group.admits(operands.len()) {
                return Err(refusal(op, group.miscount("operand", operands.len())));
            }
            match types {
                _ if format.known[slot] == Known::List => {
                    check_count(op, operands.len(), types.len())?;
                    operands.iter().zip(types).try_for_each(|(&operand, &ty)| self.parser.add_operand(operand, ty))?;
                }
                &[ty, ..] => operands.iter().try_for_each(|&operand| self.parser.add_operand(operand, ty))?,
                [] if operands.is_empty() => {}
                [] => return Err(underived(op, group.name())),
            }
            sizes.push(operands.len() as i32);
        }
        match op.operands.segments {
            Some(name) if !self.has_all_operands => self.add_sizes(name, &sizes),
            Some(_) => {}
            None => op.operands.unequal(&sizes).map_or(Ok(()), |cause| Err(refusal(op, cause)))?,
        }
        Ok(())
    }

    #[inline]
    fn add_results(&mut self, format: &OpFormat<'c>) -> Result<()> {
        let op = self.op;
        let mut sizes = Few::new();
        for (group, slot) in op.results().iter().zip(op.first_result_slot()..) {
            let types = self.types.get(slot);
            match types.len() {
                count if group.admits(count) => sizes.push(count as i32),
                0 if format.known[slot] != Known::List => return Err(underived(op, group.name())),
                count => return Err(refusal(op, group.miscount("result", count))),
            }
            self.parser.add_results(types);
        }
        match op.results.segments {
            Some(name) if !format.lists_result_types => self.add_sizes(name, &sizes),
            Some(_) => {}
            None => op.results.unequal(&sizes).map_or(Ok(()), |cause| Err(refusal(op, cause)))?,
        }
        Ok(())
    }

    fn add_regions(&mut self) -> Result<()> {
        let declared = &self.op.description().regions;
        for &(index, region) in &self.regions {
            match self.op.terminator(index) {
                Some(terminator) => self.parser.ensure_terminator(region, terminator.as_str())?,
                None if declared[index.min(declared.len() - 1)].blocks == BlockCount::One => {
                    _ = self.parser.ensure_block(region)?;
                }
                None => {}
            }
        }
        for (index, _) in declared.iter().enumerate().filter(|(_, region)| !region.variadic) {
            if !self.regions.iter().any(|entry| entry.0 == index) {
                self.regions.push((index, self.parser.empty_region()?));
            }
        }
        self.regions.sort_by_key(|entry| entry.0);
        self.parser.op.regions.extend(self.regions.iter().map(|entry| entry.1));
        Ok(())
    }
}

/// Reads a type, which may lack the prefix of `kind`.
#[inline]
fn one_type<'c>(parser: &mut Parser<'_, 'c>, kind: Option<&KindDefinition<'c>>) -> Result<Type<'c>> {
    if let Some(kind) =
        kind.filter(|kind| parser.peek() != TokenKind::Bang && (kind.is_next(parser) || !parser.at_type()))
        && let Element::Type(ty) = kind.parse(parser, None)?
    {
        return Ok(ty);
    }
    parser.ty()
}

fn declared_as<T: Copy>(all: &[(usize, T)], declared: Option<usize>) -> impl Iterator<Item = T> {
    all.iter().filter(move |entry| declared.is_none_or(|index| index == entry.0)).map(|entry| entry.1)
}

#[cold]
fn refusal(op: &OpDefinition<'_>, cause: String) -> Error {
    Error::invalid(format!("custom op '{}' {cause}", op.name()))
}

#[cold]
fn underived(op: &OpDefinition<'_>, group: &str) -> Error {
    refusal(op, format!("cannot work out the type of '{group}': what it follows from is missing or has no type"))
}

#[inline]
fn check_count(op: &OpDefinition<'_>, operands: usize, types: usize) -> Result<()> {
    if operands == types {
        return Ok(());
    }
    Err(refusal(op, format!("number of operands and types do not match: got {operands} operands and {types} types")))
}

//! Changing an op or a value in place.

use smallvec::SmallVec;

use super::{ARGUMENT, BlockId, Edit, Ir, OpId, Use, Value, ValueId, ValueOwner, check_length, refused};
use crate::{Attribute, DictionaryAttr, Error, Identifier, LazyLocation, NamedAttribute, Result, Type};

impl<'c> Ir<'c> {
    /// Replaces one operand.
    pub fn set_operand(&mut self, op: OpId, index: usize, value: ValueId) -> Result<()> {
        self.op(op)?.operand(index)?;
        self.value(value)?;
        self.redirect(self.ops[op.index].operands.start + index as u32, value.index);
        Ok(())
    }

    /// Replaces all operands, whose number may change.
    pub fn set_operands(&mut self, op: OpId, values: &[ValueId]) -> Result<()> {
        let old = self.op(op)?.data().operands;
        check_length(values.len(), "operands")?;
        self.check_room()?;
        values.iter().try_for_each(|&value| self.value(value).map(drop))?;
        self.note_released(old);
        self.ops[op.index].operands = self.operands.replace(op.index, old, values.iter().map(|value| value.index));
        self.note_modified(op.index);
        Ok(())
    }

    /// Replaces one successor.
    pub fn set_successor(&mut self, op: OpId, index: usize, block: BlockId) -> Result<()> {
        self.op(op)?.successor(index)?;
        self.block(block)?;
        self.successors.retarget(self.ops[op.index].successors.start + index as u32, block.index);
        self.note_modified(op.index);
        Ok(())
    }

    /// Makes every use of `old` a use of `new`.
    pub fn replace_all_uses(&mut self, old: ValueId, new: ValueId) -> Result<()> {
        if self.value(old)? != self.value(new)? {
            while let Some(link) = self.operands.first_use(old.index) {
                self.redirect(link, new.index);
            }
        }
        Ok(())
    }

    /// Makes the uses of `old` that `select` picks uses of `new`.
    pub fn replace_uses_if(
        &mut self,
        old: ValueId,
        new: ValueId,
        mut select: impl FnMut(Use<'_, 'c>) -> bool,
    ) -> Result<()> {
        self.value(new)?;
        let links: Vec<u32> = self.value(old)?.uses().filter(|&it| select(it)).map(|it| it.link).collect();
        links.into_iter().for_each(|link| self.redirect(link, new.index));
        Ok(())
    }

    /// Makes every branch to `old` a branch to `new`.
    pub fn replace_block_uses(&mut self, old: BlockId, new: BlockId) -> Result<()> {
        if self.block(old)? != self.block(new)? {
            while let Some(link) = self.successors.first_use(old.index) {
                self.successors.retarget(link, new.index);
                self.note_modified(self.successors.get(link).owner);
            }
        }
        Ok(())
    }

    /// Gives the uses of an op's results to `values`, and erases it.
    pub fn replace_op(&mut self, op: OpId, values: &[ValueId]) -> Result<()> {
        let replaced = self.op(op)?;
        let results: SmallVec<[ValueId; 4]> = replaced.results().ids().collect();
        if results.len() != values.len() {
            let (name, results, values) = (replaced.name(), results.len(), values.len());
            return Err(refused(format!("cannot replace the {results} results of '{name}' with {values} values")));
        }
        for &value in values {
            let definer = match self.value(value)?.owner() {
                ValueOwner::Op(op) => Some(op),
                ValueOwner::Block(block) => block.parent_op(),
            };
            if definer.is_some_and(|definer| replaced.contains(definer)) {
                return Err(refused(format!("cannot replace '{}' with a value that it defines", replaced.name())));
            }
        }
        let doomed = self.condemn(&[op.index], &[], Some(op.index))?;
        for (&old, &new) in results.iter().zip(values) {
            self.replace_all_uses(old, new)?;
        }
        self.destroy(doomed);
        Ok(())
    }

    #[inline]
    fn redirect(&mut self, link: u32, value: u32) {
        let old = *self.operands.get(link);
        self.operands.retarget(link, value);
        self.note(|ir| Edit::Released(Value::at(ir, old.target).id()));
        self.note_modified(old.owner);
    }

    /// Puts a value's uses in a new order: `order[i]` is the new position of the use now at `i`.
    pub(crate) fn reorder_uses(&mut self, value: ValueId, order: &[u32]) -> Result<()> {
        let mut links = smallvec::SmallVec::<[_; 8]>::from_elem(None, order.len());
        let uses: smallvec::SmallVec<[u32; 8]> = self.value(value)?.uses().map(|it| it.link).collect();
        for (&link, &position) in uses.iter().zip(order) {
            if let Some(slot) = links.get_mut(position as usize) {
                *slot = Some(link);
            }
        }
        if uses.len() != order.len() || links.contains(&None) {
            return Err(Error::invalid("a use-list order is not a permutation of the value's uses"));
        }
        links.into_iter().rev().flatten().for_each(|link| self.operands.move_to_front(link));
        Ok(())
    }

    /// Changes a value's type.
    pub fn set_type(&mut self, value: ValueId, ty: Type<'c>) -> Result<()> {
        ty.check_context(self.context)?;
        let is_result = self.value(value)?.defining_op().is_some();
        self.values[value.index].ty = ty;
        let owner = self.values[value.index].owner;
        if is_result {
            self.note_modified(owner)
        } else {
            self.note_block(owner)
        }
        Ok(())
    }

    /// Changes an op's location.
    pub fn set_location(&mut self, op: OpId, location: impl Into<LazyLocation<'c>>) -> Result<()> {
        let (index, location) = (self.op(op)?.index, location.into());
        self.check_location(location)?;
        self.ops[index].location = location;
        self.note_modified(index);
        Ok(())
    }

    /// Changes the location of a block's argument.
    pub fn set_argument_location(&mut self, argument: ValueId, location: impl Into<LazyLocation<'c>>) -> Result<()> {
        let (value, location) = (self.value(argument)?, location.into());
        self.check_location(location)?;
        let ValueOwner::Block(block) = value.owner() else {
            return Err(Error::new(crate::ErrorKind::WrongKind, "the value is not a block argument"));
        };
        let (block, number) = (block.index, value.number());
        self.blocks[block].argument_locations[number] = location;
        self.revision += 1;
        Ok(())
    }

    /// Sets an attribute. It is a property if the op's definition says so, or if the op is not
    /// registered and has a property of this name.
    pub fn set_attribute(&mut self, op: OpId, name: Identifier<'c>, value: impl Into<Attribute<'c>>) -> Result<()> {
        let (view, entry) = (self.op(op)?, NamedAttribute { name, value: value.into() });
        name.check_context(self.context)?;
        let is_inherent = match view.definition() {
            Some(definition) if view.data().arranged => definition.is_inherent(name),
            _ => view.inherent_attributes().iter().any(|entry| entry.name == name),
        };
        let empty = || DictionaryAttr::empty(self.context);
        if is_inherent {
            let properties = view.properties().map_or_else(|| Ok(empty()), Attribute::cast)?.with(entry)?;
            self.ops[op.index].properties = Some(properties.into());
        } else {
            let attributes = view.discardable_dictionary().unwrap_or_else(empty).with(entry)?;
            self.ops[op.index].attributes = Some(attributes);
        }
        self.note_modified(op.index);
        Ok(())
    }

    /// Removes an inherent or discardable attribute, and returns it if it was there.
    pub fn remove_attribute(&mut self, op: OpId, name: &str) -> Result<Option<Attribute<'c>>> {
        let view = self.op(op)?;
        let removed = view.attribute(name);
        let without =
            |entries: DictionaryAttr<'c>| entries.without(name).map(|it| (!it.entries().is_empty()).then_some(it));
        let properties = view.properties().and_then(Attribute::dyn_cast::<DictionaryAttr>);
        match (properties.filter(|properties| properties.get(name).is_some()), view.discardable_dictionary()) {
            (Some(properties), _) => self.ops[op.index].properties = without(properties)?.map(Into::into),
            (None, Some(attributes)) if removed.is_some() => self.ops[op.index].attributes = without(attributes)?,
            _ => return Ok(None),
        }
        self.note_modified(op.index);
        Ok(removed)
    }

    /// Replaces an op's properties and attributes, as [`NewOp`](crate::NewOp) takes them.
    pub fn set_attributes(
        &mut self,
        op: OpId,
        properties: Option<Attribute<'c>>,
        attributes: Option<DictionaryAttr<'c>>,
    ) -> Result<()> {
        let definition = self.op(op)?.definition();
        properties.iter().chain(attributes.as_deref()).try_for_each(|it| it.check_context(self.context))?;
        let (properties, attributes) = match definition {
            Some(definition) => definition.arrange_attributes(properties, attributes)?,
            None => (properties, attributes),
        };
        let data = &mut self.ops[op.index];
        data.properties = properties;
        data.attributes = attributes.filter(|attributes| !attributes.entries().is_empty());
        data.arranged = definition.is_some();
        self.note_modified(op.index);
        Ok(())
    }

    /// After a dialect has loaded late, gives the ops that it registered their properties and
    /// defaults. An op whose attributes do not fit is left as it is, for the verifier to report.
    pub fn adopt_loaded_dialects(&mut self) {
        let is_new = |&index: &u32| !self.ops[index].arranged && self.ops[index].name.op_definition().is_some();
        for index in self.ops.live().filter(is_new).collect::<Vec<_>>() {
            let (op, data) = (super::Op::at(self, index).id(), self.ops[index]);
            let _ = self.set_attributes(op, data.properties, data.attributes);
        }
    }

    /// Adds an argument at `index` among a block's.
    pub fn insert_argument(
        &mut self,
        block: BlockId,
        index: usize,
        ty: Type<'c>,
        location: impl Into<LazyLocation<'c>>,
    ) -> Result<ValueId> {
        let count = self.block(block)?.arguments().len();
        if index > count {
            return Err(Error::out_of_range("argument", index, count));
        }
        let value = self.add_argument(block, ty, location)?;
        self.select_arguments(block.index, index, [count].into_iter().chain(index..count));
        Ok(value)
    }

    /// Erases the arguments of a block that `select` picks. They must have no uses.
    pub fn erase_arguments(&mut self, block: BlockId, select: impl FnMut(Value<'_, 'c>) -> bool) -> Result<()> {
        self.erase_arguments_from(block, 0, select)
    }

    /// Erases one argument of a block. It must have no uses.
    pub fn erase_argument(&mut self, block: BlockId, index: usize) -> Result<()> {
        self.block(block)?.argument(index)?;
        self.erase_arguments_from(block, index, |argument| argument.number() == index)
    }

    fn erase_arguments_from(
        &mut self,
        block: BlockId,
        start: usize,
        mut select: impl FnMut(Value<'_, 'c>) -> bool,
    ) -> Result<()> {
        let candidates = self.block(block)?.arguments().slice(start..usize::MAX);
        let (erased, kept): (Vec<_>, Vec<_>) = candidates.partition(|&argument| select(argument));
        if let Some(used) = erased.iter().find(|argument| !argument.is_unused()) {
            return Err(refused(format!("cannot erase block argument #{}: it still has uses", used.number())));
        }
        let erased: Vec<u32> = erased.into_iter().map(|argument| argument.index).collect();
        let kept: Vec<usize> = kept.into_iter().map(Value::number).collect();
        if !erased.is_empty() {
            self.select_arguments(block.index, start, kept.into_iter());
            erased.into_iter().for_each(|value| self.values.remove(value));
            self.note_block(block.index);
        }
        Ok(())
    }

    /// Replaces the arguments from `start` on with those at `positions`.
    fn select_arguments(&mut self, block: u32, start: usize, positions: impl Iterator<Item = usize>) {
        let data = &mut self.blocks[block];
        let values = data.arguments.items_mut(&mut self.lists);
        let selected: Vec<_> = positions.map(|it| (values[it], data.argument_locations[it])).collect();
        data.argument_locations.truncate(start);
        for (number, (value, location)) in (start..).zip(selected) {
            self.values[value].number = number as u32 | ARGUMENT;
            values[number] = value;
            data.argument_locations.push(location);
        }
        data.arguments.truncate(&mut self.lists, data.argument_locations.len() as u32);
    }
}

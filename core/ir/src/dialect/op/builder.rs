//! Builds an op from its named parts.

use std::ops::Range;

use smallvec::SmallVec;

use super::{Groups, OpDefinition, Part, find};
use crate::dialect::{Arity, Few};
use crate::{
    Attribute, BlockId, DenseArrayAttr, Error, Identifier, Ir, LazyLocation, NamedAttribute, NewOp, OpId, Position,
    RegionId, Result, Type, ValueId,
};

/// Builds an op from named groups and attributes. It fills in segment sizes, defaults, the result
/// types that can be built or inferred, and empty regions.
///
/// The first mistake is kept until the op is to be made, and returned then.
pub struct OpBuilder<'c> {
    definition: &'c OpDefinition<'c>,
    location: LazyLocation<'c>,
    operands: Grouped<ValueId>,
    results: Grouped<Type<'c>>,
    /// Whether `results.items` is every result, in order.
    has_all_results: bool,
    attributes: SmallVec<[NamedAttribute<'c>; 4]>,
    successors: SmallVec<[BlockId; 2]>,
    regions: SmallVec<[RegionId; 2]>,
    variadic_regions: usize,
    mistake: Option<Error>,
}

/// Values that were given group by group, in any order.
struct Grouped<T> {
    items: SmallVec<[T; 4]>,
    groups: SmallVec<[(u32, Range<u32>); 4]>,
}

impl<T: Copy> Grouped<T> {
    #[inline]
    fn new() -> Self {
        Self { items: SmallVec::new(), groups: SmallVec::new() }
    }

    #[inline]
    fn set(&mut self, group: usize, items: &[T]) {
        let start = self.items.len() as u32;
        items.iter().for_each(|&item| self.items.push(item));
        self.groups.push((group as u32, start..self.items.len() as u32));
    }

    /// Leaves in `items` just what was given last for each group, in the order of the groups.
    #[inline]
    fn sort(&mut self) {
        if !self.groups.is_sorted_by(|earlier, later| earlier.0 < later.0) {
            let given = std::mem::replace(self, Self::new());
            for group in 0..=given.groups.iter().map(|it| it.0 as usize).max().unwrap_or(0) {
                self.set(group, given.get(group).unwrap_or_default());
            }
        }
    }

    #[inline]
    fn get(&self, group: usize) -> Option<&[T]> {
        let (_, range) = self.groups.iter().rfind(|entry| entry.0 as usize == group)?;
        Some(&self.items[range.start as usize..range.end as usize])
    }
}

/// Fills in the regions that follow from the rest of an op, once a builder has made it. A dialect attaches one
/// with [`Hooks::op_interface`](crate::dialect::Hooks::op_interface).
pub struct Completion(pub fn(&mut Ir<'_>, OpId) -> Result<()>);

impl<'c> OpDefinition<'c> {
    /// Runs its [`Completion`] on an op that has just been made, and erases that if it fails.
    #[inline]
    fn complete(&self, ir: &mut Ir<'c>, op: OpId) -> Result<()> {
        let completion = (!self.description.regions.is_empty()).then(|| self.interface::<Completion>()).flatten();
        completion.map_or(Ok(()), |it| it.0(ir, op).or_else(|error| ir.erase_op(op).and(Err(error))))
    }

    /// Starts to build such an op.
    #[inline]
    pub fn builder(&'c self, location: impl Into<LazyLocation<'c>>) -> OpBuilder<'c> {
        OpBuilder {
            definition: self,
            location: location.into(),
            operands: Grouped::new(),
            results: Grouped::new(),
            has_all_results: false,
            attributes: SmallVec::new(),
            successors: SmallVec::new(),
            regions: SmallVec::new(),
            variadic_regions: 0,
            mistake: None,
        }
    }
}

impl<'c> OpBuilder<'c> {
    #[inline]
    fn attempt(&mut self, step: impl FnOnce(&mut Self) -> Result<()>) -> &mut Self {
        if let Err(error) = step(self) {
            self.mistake.get_or_insert(error);
        }
        self
    }

    /// Gives a group of operands. One that is not given is empty.
    #[inline]
    pub fn operands(&mut self, group: impl Part, values: &[ValueId]) -> &mut Self {
        self.attempt(|this| this.definition.operand_index(group).map(|index| this.operands.set(index, values)))
    }

    /// Gives a group of operands that is a list of lists.
    pub fn operand_lists(&mut self, group: impl Part, lists: &[impl AsRef<[ValueId]>]) -> &mut Self {
        self.attempt(|this| {
            let op = this.definition;
            let index = op.operand_index(group)?;
            let not_nested = || Error::invalid(format!("operand '{group}' of '{}' is not a list of lists", op.name));
            let attribute = op.operands()[index].inner_sizes.ok_or_else(not_nested)?;
            let sizes: Few<_> = lists.iter().map(|list| list.as_ref().len() as i32).collect();
            let values: Few<_> = lists.iter().flat_map(|list| list.as_ref()).copied().collect();
            this.operands.set(index, &values);
            this.inherent(attribute, DenseArrayAttr::i32(op.name.context(), &sizes));
            Ok(())
        })
    }

    /// Gives the types of a group of results.
    #[inline]
    pub fn results(&mut self, group: impl Part, types: &[Type<'c>]) -> &mut Self {
        if std::mem::take(&mut self.has_all_results) {
            self.results = Grouped::new();
        }
        self.attempt(|this| this.definition.result_index(group).map(|index| this.results.set(index, types)))
    }

    /// Gives the types of all results at once, in place of any given before.
    #[inline]
    pub fn result_types(&mut self, types: &[Type<'c>]) -> &mut Self {
        self.results = Grouped { items: SmallVec::from_slice(types), groups: SmallVec::new() };
        self.has_all_results = true;
        self
    }

    /// Sets an attribute of any name, inherent or discardable.
    pub fn attribute(&mut self, name: &str, value: impl Into<Attribute<'c>>) -> &mut Self {
        self.attempt(|this| {
            let name = match this.definition.attributes.iter().find(|it| it.name() == name) {
                Some(declared) => declared.key(),
                None => Identifier::new(this.definition.name.context(), name)?,
            };
            this.set(name, value.into());
            Ok(())
        })
    }

    /// Sets an attribute that the description declares.
    #[inline]
    pub fn inherent(&mut self, attribute: impl Part, value: impl Into<Attribute<'c>>) -> &mut Self {
        self.attempt(|this| {
            let index = this.definition.attribute_index(attribute)?;
            this.set(this.definition.attributes[index].key(), value.into());
            Ok(())
        })
    }

    /// Sets several attributes, inherent or discardable.
    pub fn attributes(&mut self, entries: &[NamedAttribute<'c>]) -> &mut Self {
        let earlier = |known: &mut NamedAttribute<'c>| find(entries, known.name).is_none();
        self.attributes.retain(earlier);
        entries.iter().for_each(|&entry| self.attributes.push(entry));
        self
    }

    #[inline]
    fn set(&mut self, name: Identifier<'c>, value: Attribute<'c>) {
        match self.attributes.iter_mut().find(|entry| entry.name == name) {
            Some(entry) => entry.value = value,
            None => self.attributes.push(NamedAttribute { name, value }),
        }
    }

    /// Appends successors.
    pub fn successors(&mut self, blocks: &[BlockId]) -> &mut Self {
        self.successors.extend_from_slice(blocks);
        self
    }

    /// Appends detached regions. Those that are not given are made, empty.
    pub fn regions(&mut self, regions: &[RegionId]) -> &mut Self {
        self.regions.extend_from_slice(regions);
        self
    }

    /// Asks for at least this many regions in the last, variadic group.
    pub fn variadic_regions(&mut self, count: usize) -> &mut Self {
        self.variadic_regions = count;
        self
    }

    /// Makes the op, detached and not yet verified.
    pub fn create(&mut self, ir: &mut Ir<'c>) -> Result<OpId> {
        self.build(ir, None)
    }

    /// Makes the op at `position`.
    pub fn insert(&mut self, ir: &mut Ir<'c>, position: Position) -> Result<OpId> {
        self.build(ir, Some(position))
    }

    fn build(&mut self, ir: &mut Ir<'c>, position: Option<Position>) -> Result<OpId> {
        if let Some(mistake) = &self.mistake {
            return Err(Error::new(mistake.kind(), mistake.message()));
        }
        let op = self.definition;
        self.operands.sort();
        let mut sizes = Few::new();
        for (index, group) in op.operands().iter().enumerate() {
            let values = self.operands.get(index).unwrap_or_default();
            if !group.admits(values.len()) {
                return Err(self.refusal(group.miscount("operand", values.len())));
            }
            sizes.push(values.len() as i32);
            if let Some(key) = group.inner_sizes.map(|index| op.attributes[index].key())
                && find(&self.attributes, key).is_none()
            {
                let lists: &[i32] = if values.is_empty() { &[] } else { &[values.len() as i32] };
                self.set(key, DenseArrayAttr::i32(ir.context(), lists).into());
            }
        }
        self.set_segments(&op.operands, &sizes)?;
        let mut results = Few::new();
        self.settle_results(ir, &mut results)?;
        let new = NewOp::new(op.name, self.location)
            .operands(&self.operands.items)
            .results(&results)
            .attribute_list(&self.attributes)
            .successors(&self.successors)
            .regions(&self.regions)
            .empty_regions(self.missing_regions()?);
        let id = match position {
            Some(position) => ir.insert_op(position, new),
            None => ir.create_op(new),
        }?;
        op.complete(ir, id).map(|()| id)
    }

    #[cold]
    fn refusal(&self, cause: String) -> Error {
        Error::invalid(format!("cannot build '{}': {cause}", self.definition.name))
    }

    #[inline]
    fn set_segments(&mut self, groups: &Groups<'c>, sizes: &[i32]) -> Result<()> {
        if let Some(name) = groups.segments {
            self.set(name, DenseArrayAttr::i32(name.context(), sizes).into());
        } else if let Some(cause) = groups.unequal(sizes) {
            return Err(self.refusal(cause));
        }
        Ok(())
    }

    fn settle_results(&mut self, ir: &Ir<'c>, types: &mut Few<Type<'c>>) -> Result<()> {
        let (op, operands) = (self.definition, &self.operands.items[..]);
        if self.has_all_results {
            types.extend_from_slice(&self.results.items);
            return Ok(());
        }
        let mut sizes = Few::new();
        if self.results.groups.is_empty() && op.infers_results() && !op.results().is_empty() {
            let mut operand_types = Few::new();
            for &operand in operands {
                operand_types.push(ir.value(operand)?.ty());
            }
            self.attributes.iter().try_for_each(|entry| entry.value.check_context(ir.context()))?;
            op.infer(&operand_types, &op.constants_for_inference(ir, operands), &self.attributes, types, &mut sizes)?;
        } else {
            for (index, group) in op.results().iter().enumerate() {
                let built = || group.constraint.concrete_type().filter(|_| group.arity == Arity::Single);
                let before = types.len();
                match self.results.get(index) {
                    Some(given) => given.iter().for_each(|&ty| types.push(ty)),
                    None => types.extend(built()),
                }
                let count = types.len() - before;
                if count == 0 && group.arity == Arity::Single {
                    let (name, summary) = (group.name(), group.constraint);
                    return Err(self.refusal(format!(
                        "result '{name}' needs a type, since '{summary}' can be neither built nor inferred"
                    )));
                }
                if !group.admits(count) {
                    return Err(self.refusal(group.miscount("result", count)));
                }
                sizes.push(count as i32);
            }
        }
        if sizes.len() == op.results().len() {
            self.set_segments(&op.results, &sizes)?;
        }
        Ok(())
    }

    fn missing_regions(&self) -> Result<usize> {
        let declared = &self.definition.description.regions;
        let wanted = match declared.last() {
            Some(last) if last.variadic => self.variadic_regions.saturating_add(declared.len() - 1),
            _ if self.variadic_regions > 0 => return Err(self.refusal("it has no variadic regions".to_owned())),
            _ => declared.len(),
        };
        Ok(wanted.saturating_sub(self.regions.len()))
    }
}

//! Checks an op against its description.

use super::relation::{Relation, Slot, Transform};
use super::{Bounds, Groups, OpDefinition, find, properties};
use crate::dialect::description::BlockCount;
use crate::dialect::{AcceptedTypes, Few, SymbolTables, Trait};
use crate::{Error, ErrorKind, NamedAttribute, Op, Result, Type, Values};

/// Why an op is wrong, to follow `'name' op`.
pub(super) type Verdict = Result<(), String>;

/// The types of an op's operands and then its results, and where its groups lie among them.
struct Signature<'c> {
    types: Few<Type<'c>>,
    operand_count: usize,
    operands: Bounds<'c>,
    results: Bounds<'c>,
}

impl<'c> OpDefinition<'c> {
    /// Checks all that does not depend on the ops in the regions.
    pub(crate) fn verify(&self, op: Op<'_, 'c>, accepted: &mut AcceptedTypes<'c>) -> Result<()> {
        self.check_description(op, accepted).map_err(|cause| op.error(cause))?;
        if self.has_trait(Trait::Symbol) {
            crate::symbols::verify_symbol(op, self)?;
        }
        self.hooks.verify.map_or(Ok(()), |hook| blame(op, hook.get()(op)))?;
        if self.hooks.infer.is_some() {
            blame(op, self.check_inferred(op))?;
        }
        match self.hooks.verify_regions {
            Some(hook) if !op.has_regions() => blame(op, hook.get()(op)),
            _ => Ok(()),
        }
    }

    /// The same, outside a verification of many ops.
    pub(crate) fn verify_alone(&self, op: Op<'_, 'c>) -> Result<()> {
        self.verify(op, &mut AcceptedTypes::for_one_op())
    }

    /// Checks the rest of an op that has regions, once the ops in them are verified.
    #[inline]
    pub(crate) fn verify_regions(&self, op: Op<'_, 'c>) -> Result<()> {
        if !self.terminators.is_empty() {
            self.check_terminators(op)?;
        }
        if self.has_trait(Trait::SymbolTable) {
            crate::symbols::verify_table(op)?;
        }
        self.hooks.verify_regions.map_or(Ok(()), |hook| blame(op, hook.get()(op)))
    }

    #[inline]
    pub(crate) fn verify_symbols(&self, op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
        self.hooks.verify_symbols.map_or(Ok(()), |hook| blame(op, hook.get()(op, tables)))
    }

    fn check_description(&self, op: Op<'_, 'c>, accepted: &mut AcceptedTypes<'c>) -> Verdict {
        let properties = properties(op);
        let (operands, results) = (op.operands(), op.results());
        let mut signature = Signature {
            types: Few::new(),
            operand_count: operands.len(),
            results: self.results.bounds(results.len(), properties)?,
            operands: self.operands.bounds(operands.len(), properties)?,
        };
        let mut add = |values: Values<'_, 'c>| values.for_each(|value| signature.types.push(value.ty()));
        add(operands);
        add(results);
        if op.regions().len() + self.description.regions.len() > 0 {
            self.check_regions(op)?;
        }
        if self.has_trait(Trait::Terminator) && op.next().is_some() {
            return Err("must be the last operation in the parent block".to_owned());
        }
        if !self.parents.is_empty() {
            self.check_parent(op)?;
        }
        self.check_attributes(properties)?;
        self.check_types(&signature, properties, accepted)?;
        if op.successors().len() + self.successor_operands.len() > 0 {
            self.check_successors(op, &signature.types)?;
        }
        let (operands, results) = signature.types.split_at(signature.operand_count);
        self.check_shape_traits(&signature.types, operands, results)?;
        self.function.map_or(Ok(()), |parts| self.check_function(op, parts))
    }

    /// A `verify` hook may allow other types than the inferred ones, if the syntax shows them.
    fn check_inferred(&self, op: Op<'_, 'c>) -> Result<()> {
        if self.hooks.verify.is_some() && !self.format.as_ref().is_some_and(|format| format.infers_results) {
            return Ok(());
        }
        let (operands, results): (Few<_>, Few<_>) = (op.operands().types().collect(), op.results().types().collect());
        let constants: Few<_> = op.operands().map(crate::Value::constant).collect();
        let inferred = self.infer_verified(&operands, &constants, properties(op))?;
        if inferred[..] == results[..] {
            return Ok(());
        }
        let (inferred, results) = (quoted(&inferred), quoted(&results));
        Err(op
            .error(format!("inferred type(s) {inferred} are incompatible with return type(s) of operation {results}")))
    }

    /// Checks what an `infer` hook is about to see.
    pub(super) fn check_inputs(
        &self,
        operands: &[Type<'c>],
        bounds: &Bounds<'c>,
        attributes: &[NamedAttribute<'c>],
    ) -> Verdict {
        self.check_attributes(attributes)?;
        let mut variables = Few::from_elem(None, self.types.arities.len() - self.types.first_variable);
        self.check_groups(
            &self.operands,
            bounds,
            operands,
            &mut variables,
            attributes,
            &mut AcceptedTypes::for_one_op(),
        )
    }

    fn check_attributes(&self, properties: &[NamedAttribute<'c>]) -> Verdict {
        for declared in &self.attributes {
            let (name, constraint) = (declared.key(), declared.constraint());
            match find(properties, name) {
                None if !declared.can_be_omitted() => return Err(format!("requires attribute '{name}'")),
                Some(value) if Some(value) != declared.default() && !constraint.accepts(value) => {
                    return Err(format!(
                        "attribute '{name}' failed to satisfy constraint: {constraint}, but got '{value}'"
                    ));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn check_types(
        &self,
        signature: &Signature<'c>,
        properties: &[NamedAttribute<'c>],
        accepted: &mut AcceptedTypes<'c>,
    ) -> Verdict {
        let (operands, results) = signature.types.split_at(signature.operand_count);
        let mut variables: Few<Option<Type<'c>>> = Few::new();
        variables.resize(self.types.arities.len() - self.types.first_variable, None);
        let mut sides =
            [(&self.operands, &signature.operands, operands), (&self.results, &signature.results, results)].into_iter();
        sides.try_for_each(|(groups, bounds, types)| {
            self.check_groups(groups, bounds, types, &mut variables, properties, accepted)
        })?;
        let types_of = |slot: Slot| -> Few<Type<'c>> {
            let (first_result, first_attribute) = (self.first_result_slot(), self.first_attribute_slot());
            match slot.checked_sub(self.types.first_variable) {
                Some(index) => variables[index].into_iter().collect(),
                None if slot < first_result => Few::from_slice(&operands[signature.operands.range(slot)]),
                None if slot < first_attribute => {
                    Few::from_slice(&results[signature.results.range(slot - first_result)])
                }
                None => self.attribute_type(slot - first_attribute, properties).into_iter().collect(),
            }
        };
        self.agreements.iter().try_for_each(|it| it.check(self, &types_of))?;
        self.types.checks.iter().try_for_each(|it| self.check_relation(it, &types_of(it.source), &types_of(it.target)))
    }

    #[inline]
    fn check_groups(
        &self,
        groups: &Groups<'c>,
        bounds: &Bounds<'c>,
        types: &[Type<'c>],
        variables: &mut [Option<Type<'c>>],
        properties: &[NamedAttribute<'c>],
        accepted: &mut AcceptedTypes<'c>,
    ) -> Verdict {
        for (index, group) in groups.groups.iter().enumerate() {
            let range = bounds.range(index);
            if group.inner_sizes.is_some() {
                self.inner_sizes(index, properties, range.len())?;
            }
            for position in range {
                let ty = types[position];
                let bound = group.variable.and_then(|variable| variables[variable]);
                // The first use of a variable has met the variable's constraint for all.
                let constraint = if bound == Some(ty) { group.own } else { group.constraint };
                let place = || format!("{} #{position}", groups.role);
                if !accepted.check(constraint, ty) {
                    return Err(format!(
                        "{} must be {}, but got '{ty}' (for '{}')",
                        place(),
                        group.constraint,
                        group.name()
                    ));
                }
                match (group.variable, bound) {
                    (Some(variable), None) => variables[variable] = Some(ty),
                    (Some(variable), Some(other)) if other != ty => {
                        return Err(format!(
                            "{}: {} ('{}') is '{ty}', not '{other}'",
                            self.same_types(variable),
                            place(),
                            group.name()
                        ));
                    }
                    _ => {}
                }
            }
        }
        Ok(())
    }

    #[cold]
    fn same_types(&self, variable: usize) -> String {
        let all = self.operands().iter().chain(self.results());
        let names: Vec<_> = all.filter(|it| it.variable == Some(variable)).map(|it| it.name()).collect();
        if names.len() == self.first_attribute_slot() && !self.results().is_empty() {
            return "requires the same type for all operands and results".to_owned();
        }
        format!("failed to verify that all of {{{}}} have same type", names.join(", "))
    }

    fn check_relation(&self, relation: &Relation<'c>, source: &[Type<'c>], target: &[Type<'c>]) -> Verdict {
        let mut expected = Few::new();
        let failure = |cause: &str| {
            let (target, source) = (self.slot_name(relation.target), self.slot_name(relation.source));
            let rule = match relation.transform {
                Transform::Element => format!("the element type of '{source}'"),
                Transform::WithElement(element) => format!("the shape of '{source}' with element type '{element}'"),
                Transform::Inputs => format!("the inputs of '{source}'"),
                Transform::Results => format!("the results of '{source}'"),
                Transform::Parameter(name) => format!("parameter '{name}' of '{source}'"),
                Transform::Wrapped(kind) => format!("'{kind}' of '{source}'"),
                Transform::Derive(_) => format!("what follows from '{source}'"),
                Transform::Same | Transform::Concrete(_) => format!("that of '{source}'"),
            };
            format!("failed to verify that the type of '{target}' matches {rule}: {cause}")
        };
        let certain = relation.apply(source, &mut expected).map_err(|error| failure(error.message()))?;
        let agrees = match relation.is_list {
            true => expected[..] == *target,
            false => expected.first().is_none_or(|first| target.iter().all(|ty| ty == first)),
        };
        if agrees || !certain {
            return Ok(());
        }
        Err(failure(&format!("expected {}, but got {}", quoted(&expected), quoted(target))))
    }

    fn slot_name(&self, slot: Slot) -> &str {
        let groups = self.operands().iter().chain(self.results()).map(|it| it.name());
        let mut names = groups.chain(self.attributes.iter().map(|it| it.name()));
        match slot.checked_sub(self.types.first_variable) {
            None => names.nth(slot),
            Some(variable) => {
                let mut groups = self.operands().iter().chain(self.results());
                let first_use = groups.find(|it| it.variable == Some(variable)).map(|it| it.name());
                first_use.or(self.description.variables.keys().nth(variable).map(String::as_str))
            }
        }
        .unwrap_or_default()
    }

    fn check_parent(&self, op: Op<'_, 'c>) -> Verdict {
        if op.parent_op().is_some_and(|parent| self.parents.contains(&parent.name())) {
            return Ok(());
        }
        let names: Vec<_> = self.parents.iter().map(|name| name.as_str()).collect();
        let choice = if names.len() == 1 { "" } else { "to be one of " };
        Err(format!("expects parent op {choice}'{}'", names.join(", ")))
    }

    fn check_regions(&self, op: Op<'_, 'c>) -> Verdict {
        let declared = &self.description.regions;
        check_count("region", declared.len(), declared.last().is_some_and(|it| it.variadic), op.regions().len())?;
        for (index, region) in op.regions().enumerate() {
            let rule = &declared[index.min(declared.len() - 1)];
            let blocks = region.blocks().len();
            let wanted = match rule.blocks {
                BlockCount::One if blocks != 1 => "region with 1 blocks",
                BlockCount::AtMostOne if blocks > 1 => "region with at most 1 blocks",
                BlockCount::AtLeastOne if blocks == 0 => "region with at least 1 blocks",
                _ if rule.terminator.is_some() && blocks > 1 => {
                    return Err(format!("expects region #{index} to have 0 or 1 blocks"));
                }
                _ if rule.no_arguments && region.entry_block().is_some_and(|entry| !entry.arguments().is_empty()) => {
                    return Err(format!("region #{index} should have no arguments"));
                }
                _ => continue,
            };
            return Err(format!("region #{index} ('{}') failed to verify constraint: {wanted}", rule.name));
        }
        Ok(())
    }

    fn check_terminators(&self, op: Op<'_, 'c>) -> Result<()> {
        for (index, region) in op.regions().enumerate() {
            let (Some(wanted), Some(block)) = (self.terminator(index), region.entry_block()) else { continue };
            let last = block.last_op().ok_or_else(|| op.error("expects a non-empty block"))?;
            if last.name() != wanted {
                let error = op.error(format!("expects regions to end with '{wanted}', found '{}'", last.name()));
                let note = format!("in custom textual format, the absence of terminator implies '{wanted}'");
                return Err(error.with_note(op.location(), note));
            }
        }
        Ok(())
    }

    fn check_successors(&self, op: Op<'_, 'c>, operands: &[Type<'c>]) -> Verdict {
        let declared = &self.description.successors;
        let variadic = declared.last().is_some_and(|it| it.variadic);
        check_count("successor", declared.len(), variadic, op.successors().len())?;
        let bounds = self.operands.bounds(op.operands().len(), properties(op))?;
        let mut blocks = op.successors().enumerate();
        for group in &self.successor_operands {
            let Some(group) = *group else {
                blocks.next();
                continue;
            };
            let mut passed = &operands[bounds.range(group)];
            let whole = [passed.len() as i32];
            let sizes = self.inner_sizes(group, properties(op), passed.len())?;
            if sizes.is_some_and(|sizes| sizes.len() != blocks.len()) {
                let (name, count) = (self.operands()[group].name(), blocks.len());
                return Err(format!("needs one list in operand '{name}' for each of its {count} successors"));
            }
            for (&size, (index, block)) in sizes.unwrap_or(&whole).iter().zip(&mut blocks) {
                let own;
                (own, passed) = passed.split_at(size as usize);
                let arguments = block.arguments();
                if own.len() != arguments.len() {
                    return Err(format!(
                        "branch has {size} operands for successor #{index}, but target block has {}",
                        arguments.len()
                    ));
                }
                if let Some(position) = arguments.zip(own).position(|(argument, &ty)| argument.ty() != ty) {
                    return Err(format!("type mismatch for bb argument #{position} of successor #{index}"));
                }
            }
        }
        Ok(())
    }
}

fn check_count(what: &str, declared: usize, variadic: bool, found: usize) -> Verdict {
    match declared - usize::from(variadic) {
        least if variadic && found < least => Err(format!("requires at least {least} {what}s but found {found}")),
        exact if variadic || found == exact => Ok(()),
        0 => Err(format!("requires zero {what}s")),
        1 => Err(format!("requires one {what} but found {found}")),
        exact => Err(format!("requires {exact} {what}s but found {found}")),
    }
}

fn quoted(types: &[Type<'_>]) -> String {
    let names: Vec<_> = types.iter().map(Type::to_string).collect();
    if types.is_empty() { "none".to_owned() } else { format!("'{}'", names.join(", ")) }
}

/// Makes a hook's failure one of verification, at `op` unless it has a place.
#[inline]
pub(in crate::dialect) fn blame(op: Op<'_, '_>, outcome: Result<()>) -> Result<()> {
    outcome.map_err(|error: Error| match error.kind() {
        ErrorKind::Callback | ErrorKind::Verify => error.or_at(op.location()),
        _ if error.diagnostics()[0].has_place() => error.with_kind(ErrorKind::Verify),
        _ => op.error(error.message()),
    })
}

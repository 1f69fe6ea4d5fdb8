//! Making an op from Python's arguments.

use ferrule_ir::{
    BlockId, DenseArrayAttr, Error, ErrorKind, Identifier, Ir, NamedAttribute, NewOp, OpId, Type, ValueId,
};
use pyo3::prelude::*;
use pyo3::types::PyDict;

use super::operation::only_result;
use super::slice::OpResultList;
use super::{Handle, OperationBase, ValueObject, insertion};
use crate::args::{Few, Int, collect, each, integers};
use crate::attributes::add_entries;
use crate::error::{Fault, Res};
use crate::location::{LocationArg, LocationObject, locate};
use crate::scope::Cx;

type Optional<'a, 'py> = Option<&'a Bound<'py, PyAny>>;

/// The arguments that every way of making an op takes.
pub struct Request<'a, 'py> {
    pub name: &'a str,
    pub results: Optional<'a, 'py>,
    pub operands: Optional<'a, 'py>,
    pub attributes: Option<&'a Bound<'py, PyDict>>,
    pub successors: Optional<'a, 'py>,
    pub loc: Option<&'a Bound<'py, LocationObject>>,
    pub ip: Optional<'a, 'py>,
}

/// What an `OpView` class says of its op: its `_ODS_` attributes.
pub struct Layout<'a, 'py> {
    pub regions: (Int<usize>, bool),
    pub operands: Optional<'a, 'py>,
    pub results: Optional<'a, 'py>,
}

/// The new op, and whether it is detached.
type Created = (Handle<OpId>, bool);

#[derive(Default)]
struct Parts<'a> {
    /// `None` if they are to be inferred.
    results: Option<Few<Type<'a>>>,
    operands: Few<ValueId>,
    attributes: Few<NamedAttribute<'a>>,
    regions: usize,
}

#[cold]
fn is_none(what: &str) -> Fault {
    Fault::value(format!("{what} cannot be None"))
}

/// A value, or an op or a list of results that stands for its one result.
#[inline]
fn operand(cx: Cx<'_>, item: &Bound<'_, PyAny>) -> Res<ValueId> {
    if let Ok(value) = item.cast::<ValueObject>() {
        Ok(value.get().handle()?.id)
    } else if let Ok(op) = item.cast::<OperationBase>() {
        op.get().handle()?.read(item.py(), |_, op| Ok(only_result(op)?.id()))
    } else if item.is_instance_of::<OpResultList>() && item.len()? == 1 {
        cx.take(&item.get_item(0)?)
    } else {
        Err(Fault::expected("a Value", item))
    }
}

impl<'py> Request<'_, 'py> {
    /// As `Operation.create`.
    #[inline]
    pub fn create(&self, py: Python<'py>, regions: i64, infer_type: bool) -> Res<Created> {
        let location = locate(py, self.loc)?;
        let location = LocationObject::view(&location)?;
        let (cx, mut parts) = (location.cx, Parts::default());
        parts.regions =
            usize::try_from(regions).map_err(|_| Fault::value("the number of regions cannot be negative"))?;
        if let Some(operands) = self.operands {
            parts.operands =
                collect(operands, |it| if it.is_none() { Err(is_none("an operand")) } else { cx.take(it) })?;
        }
        if !infer_type {
            let take = |it: &Bound<'py, PyAny>| if it.is_none() { Err(is_none("a result type")) } else { cx.take(it) };
            parts.results = Some(self.results.map_or_else(|| Ok(Few::new()), |results| collect(results, take))?);
        }
        self.finish(location, &mut parts)
    }

    /// As `OpView.build_generic`.
    pub fn build(&self, py: Python<'py>, layout: &Layout<'_, 'py>, regions: Option<i64>) -> Res<Created> {
        let location = locate(py, self.loc)?;
        let location = LocationObject::view(&location)?;
        let (cx, mut parts) = (location.cx, Parts::default());
        let (Int(least), is_exact) = layout.regions;
        let regions = regions.map_or(Some(least), |count| usize::try_from(count).ok());
        parts.regions = regions.filter(|&count| count == least || count > least && !is_exact).ok_or_else(|| {
            Fault::value(format!(
                "'{}' takes {} {least} regions",
                self.name,
                if is_exact { "exactly" } else { "at least" }
            ))
        })?;
        if let Some(sizes) = self.groups("operand", self.operands, layout.operands, &mut |item| {
            operand(cx, item).map(|value| parts.operands.push(value))
        })? {
            parts.attributes.push(NamedAttribute::new("operandSegmentSizes", DenseArrayAttr::i32(cx.core(), &sizes))?);
        }
        if self.results.is_some() {
            let results = parts.results.insert(Few::new());
            let mut add = |item: &Bound<'py, PyAny>| cx.take(item).map(|ty| results.push(ty));
            if let Some(sizes) = self.groups("result", self.results, layout.results, &mut add)? {
                parts
                    .attributes
                    .push(NamedAttribute::new("resultSegmentSizes", DenseArrayAttr::i32(cx.core(), &sizes))?);
            }
        }
        self.finish(location, &mut parts)
    }

    /// Calls `add` for each operand or result. With `arities` they come in groups, whose sizes are returned.
    fn groups(
        &self,
        role: &str,
        given: Optional<'_, 'py>,
        arities: Optional<'_, 'py>,
        add: &mut dyn FnMut(&Bound<'py, PyAny>) -> Res<()>,
    ) -> Res<Option<Few<i32>>> {
        let (arities, mut sizes, mut index) = (arities.map(integers::<i32>).transpose()?, Few::new(), 0);
        let miscounted = |count: usize| Fault::value(format!("'{}' takes {count} groups of {role}s", self.name));
        let mut visit = |group: &Bound<'py, PyAny>| {
            let arity =
                arities.as_ref().map_or(Ok(1), |all| all.get(index).copied().ok_or_else(|| miscounted(all.len())))?;
            let mut size = 0;
            let mut count = |item: &Bound<'py, PyAny>| add(item).map(|()| size += 1);
            let outcome = match arity {
                0 | -1 if group.is_none() => Ok(()),
                0 | 1 => count(group),
                -1 if group.is_instance_of::<OperationBase>() => each(&group.getattr("results")?, &mut count),
                -1 => each(group, &mut count),
                _ => Err(Fault::value(format!("a segment is 1, 0 or -1, not {arity}"))),
            };
            outcome.map_err(|fault| self.misplaced(group.py(), role, index, fault))?;
            sizes.push(size);
            index += 1;
            Ok(())
        };
        given.map_or(Ok(()), |given| each(given, &mut visit))?;
        match arities {
            Some(arities) if arities.len() != sizes.len() => Err(miscounted(arities.len())),
            arities => Ok(arities.map(|_| sizes)),
        }
    }

    /// A wrong kind of operand or result is a `ValueError` that says which, as upstream.
    #[cold]
    fn misplaced(&self, py: Python<'_>, role: &str, index: usize, fault: Fault) -> Fault {
        match fault {
            Fault::Python(error) if error.is_instance_of::<pyo3::exceptions::PyTypeError>(py) => {
                Fault::value(format!("{role} {index} of '{}': {}", self.name, error.value(py)))
            }
            other => other,
        }
    }

    fn finish<'a>(&self, location: LocationArg<'a>, parts: &mut Parts<'a>) -> Res<Created> {
        let (cx, _busy) = (location.cx, location.cx.busy());
        if let Some(attributes) = self.attributes {
            add_entries(cx, attributes, &mut parts.attributes)?;
        }
        let successors: Few<BlockId> = self.successors.map_or_else(|| Ok(Few::new()), |blocks| cx.take_all(blocks))?;
        let (name, position) = (Identifier::new(cx.core(), self.name)?, insertion::resolve(cx.py(), self.ip)?);
        let results = match &parts.results {
            Some(results) => results,
            None => &infer(location, name, parts)?,
        };
        let new = NewOp::new(name, location.value).operands(&parts.operands).results(results);
        let new = new.attribute_list(&parts.attributes).successors(&successors).empty_regions(parts.regions);
        let handle = cx.write(|ir| {
            position.map_or(Ok(()), |position| insertion::check_room(ir, position))?;
            let op = if let Some(position) = position { ir.insert_op(position, new) } else { ir.create_op(new) }?;
            Ok(cx.operation(ir.op(op)?))
        })?;
        Ok((handle, position.is_none()))
    }
}

/// The types of `operands`, and the values of the constants among them.
pub(super) fn inference_inputs<'a>(
    ir: &Ir<'a>,
    definition: &ferrule_ir::dialect::OpDefinition<'a>,
    operands: &[ValueId],
) -> Res<(Few<Type<'a>>, Vec<Option<ferrule_ir::Attribute<'a>>>)> {
    let types: Res<_> = operands.iter().map(|&value| Ok(ir.value(value)?.ty())).collect();
    Ok((types?, definition.constants_for_inference(ir, operands)))
}

fn infer<'a>(location: LocationArg<'a>, name: Identifier<'a>, parts: &Parts<'a>) -> Res<Few<Type<'a>>> {
    let inferred = match name.resolve_op()? {
        Some(definition) => {
            let (types, constants) = location.cx.read(|ir| inference_inputs(ir, definition, &parts.operands))?;
            definition.infer_with_constants(&types, &constants, &parts.attributes)
        }
        None => {
            Err(Error::new(ErrorKind::InvalidArgument, format!("'{name}' is not registered: give its result types")))
        }
    };
    Ok(inferred.map_err(|error| location.cx.report("Operation creation failed", error.or_at(location.value)))?.into())
}

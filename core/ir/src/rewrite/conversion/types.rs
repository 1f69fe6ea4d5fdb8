//! What each type becomes.

use std::fmt;
use std::sync::Arc;

use smallvec::SmallVec;

use super::convert_signature;
use crate::{Block, Error, ErrorKind, Ir, Location, Op, Position, RegionId, Result, Type, ValueId};

pub(super) type Types<'c> = SmallVec<[Type<'c>; 1]>;
type Conversion = dyn for<'c> Fn(Type<'c>) -> Result<Option<Types<'c>>> + Send + Sync;
type Materialization =
    dyn for<'c> Fn(&mut Ir<'c>, Position, Type<'c>, &[ValueId], Location<'c>) -> Result<Option<ValueId>> + Send + Sync;

/// Maps types to those that a conversion gives them, and makes the ops that carry values across.
///
/// Each list of functions is tried from the newest on, until one gives an answer. A clone has the
/// functions so far.
#[derive(Clone, Default)]
pub struct TypeConverter(Arc<Functions>);

#[derive(Clone, Default)]
struct Functions {
    conversions: Vec<Arc<Conversion>>,
    to_source: Vec<Arc<Materialization>>,
    to_target: Vec<Arc<Materialization>>,
}

/// Which way a cast goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Direction {
    /// From converted values back to the type that an unconverted op expects.
    ToSource,
    /// From an unconverted value to the type that a pattern expects.
    ToTarget,
}

impl TypeConverter {
    /// A converter that fails on every type.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a function that gives what a type becomes, which is the type itself if it is legal.
    pub fn add_conversion(
        &mut self,
        convert: impl for<'c> Fn(Type<'c>) -> Result<Option<Type<'c>>> + Send + Sync + 'static,
    ) -> &mut Self {
        Arc::make_mut(&mut self.0).conversions.push(Arc::new(move |ty| Ok(convert(ty)?.map(|new| [new].into()))));
        self
    }

    /// Adds a function that turns a type into any number of types. Patterns made by
    /// [`Pattern::expansion`](crate::rewrite::Pattern::expansion) get a value of each.
    pub fn add_expansion(
        &mut self,
        expand: impl for<'c> Fn(Type<'c>) -> Result<Option<Vec<Type<'c>>>> + Send + Sync + 'static,
    ) -> &mut Self {
        Arc::make_mut(&mut self.0).conversions.push(Arc::new(move |ty| Ok(expand(ty)?.map(Into::into))));
        self
    }

    /// Adds a function that makes, at a position, a value of an old type from converted values.
    pub fn add_source_materialization(
        &mut self,
        build: impl for<'c> Fn(&mut Ir<'c>, Position, Type<'c>, &[ValueId], Location<'c>) -> Result<Option<ValueId>>
        + Send
        + Sync
        + 'static,
    ) -> &mut Self {
        Arc::make_mut(&mut self.0).to_source.push(Arc::new(build));
        self
    }

    /// Adds a function that makes, at a position, a value of a new type from an unconverted one.
    pub fn add_target_materialization(
        &mut self,
        build: impl for<'c> Fn(&mut Ir<'c>, Position, Type<'c>, &[ValueId], Location<'c>) -> Result<Option<ValueId>>
        + Send
        + Sync
        + 'static,
    ) -> &mut Self {
        Arc::make_mut(&mut self.0).to_target.push(Arc::new(build));
        self
    }

    pub(super) fn lookup<'c>(&self, ty: Type<'c>) -> Result<Option<Types<'c>>> {
        for conversion in self.0.conversions.iter().rev() {
            if let Some(converted) = conversion(ty)? {
                converted.iter().try_for_each(|new| new.check_context(ty.context()))?;
                return Ok(Some(converted));
            }
        }
        Ok(None)
    }

    /// The types that `ty` becomes, unless no function knows.
    pub fn expand<'c>(&self, ty: Type<'c>) -> Result<Option<Vec<Type<'c>>>> {
        Ok(self.lookup(ty)?.map(SmallVec::into_vec))
    }

    /// What `ty` becomes, if that is one type.
    pub fn convert<'c>(&self, ty: Type<'c>) -> Result<Option<Type<'c>>> {
        Ok(self.lookup(ty)?.filter(|types| types.len() == 1).map(|types| types[0]))
    }

    /// What each of `types` becomes, unless one fails.
    pub fn convert_all<'c>(&self, types: impl IntoIterator<Item = Type<'c>>) -> Result<Option<Vec<Type<'c>>>> {
        types.into_iter().map(|ty| self.convert(ty)).collect()
    }

    /// Whether the types of an op's operands, results and blocks' arguments, and those in its
    /// signature if it is a function, all stay as they are.
    pub fn is_legal(&self, op: Op<'_, '_>) -> Result<bool> {
        let arguments = op.regions().flat_map(|region| region.blocks()).flat_map(Block::arguments);
        let signature =
            super::patterns::signature(op).into_iter().flat_map(|it| it.inputs().iter().chain(it.results()));
        for ty in op.operands().chain(op.results()).chain(arguments).map(|it| it.ty()).chain(signature.copied()) {
            if self.convert(ty)? != Some(ty) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Converts the arguments of each block of a region, as [`convert_signature`] does. If a type
    /// fails, nothing changes.
    pub fn convert_region_types(&self, ir: &mut Ir<'_>, region: RegionId) -> Result<()> {
        let blocks = ir.region(region)?.blocks();
        let blocks: Vec<(_, Vec<_>)> = blocks.map(|block| (block.id(), block.arguments().types().collect())).collect();
        let convert = |ty| {
            let unknown = || Error::new(ErrorKind::Transform, format!("no conversion is known for the type '{ty}'"));
            self.expand(ty)?.ok_or_else(unknown)
        };
        let mut signatures = Vec::new();
        for (block, types) in blocks {
            signatures.push((block, types.into_iter().map(convert).collect::<Result<Vec<_>>>()?));
        }
        signatures.into_iter().try_for_each(|(block, types)| convert_signature(ir, block, &types))
    }

    pub(super) fn materializations(&self, direction: Direction) -> impl Iterator<Item = &Materialization> {
        let all = if direction == Direction::ToSource { &self.0.to_source } else { &self.0.to_target };
        all.iter().rev().map(|build| &**build)
    }

    /// The same for clones that have not changed since.
    pub(super) fn identity(&self) -> usize {
        Arc::as_ptr(&self.0).addr()
    }
}

impl fmt::Debug for TypeConverter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "TypeConverter({} conversions)", self.0.conversions.len())
    }
}

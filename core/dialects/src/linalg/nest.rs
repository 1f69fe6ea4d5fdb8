//! What every structured op comes to: loops, and the element that each operand gives at each point.

use std::borrow::Cow;
use std::sync::OnceLock;

use ferrule_ir::dialect::OpDefinition;
use ferrule_ir::{
    AffineExpr, AffineExprData, AffineMap, ArrayAttr, Attribute, Block, Context, MemRefType, Op, RankedTensorType,
    Result, Type, Value,
};

use super::body::{Body, arity, keyword};
use super::formula::{Attributes, Recipe, mistake};
use crate::shared::{Few, integers};

/// Spares this dialect's own ops the reading of their recipe at each use.
pub(super) type CachedRecipe = OnceLock<Option<Recipe>>;

pub(crate) struct Nest<'c> {
    /// How many operands are inputs. The others are outputs.
    pub inputs: usize,
    pub maps: Few<AffineMap<'c>>,
    /// For each loop, whether its rounds combine into one element.
    pub reductions: Few<bool>,
}

pub(crate) fn is_structured(op: Op<'_, '_>) -> bool {
    op.definition().is_some_and(|it| !it.description().structured.body.is_empty() || it.implements("linalg.structured"))
}

/// The dimensions of a tensor or memref. Anything else is one element.
pub(crate) fn shape<'c>(ty: Type<'c>) -> &'c [i64] {
    let of_memref = || ty.dyn_cast().map(MemRefType::shape);
    ty.dyn_cast().map(RankedTensorType::shape).or_else(of_memref).unwrap_or_default()
}

/// The type that the body sees of an operand.
pub(crate) fn element(ty: Type<'_>) -> Type<'_> {
    if ty.isa::<(RankedTensorType, MemRefType)>() { ty.element_or_self() } else { ty }
}

/// The loop that an index is, if it is just one.
pub(crate) fn loop_of(index: AffineExpr<'_>) -> Option<usize> {
    if let AffineExprData::Dimension(position) = index.data() { Some(position as usize) } else { None }
}

/// The map that picks some of `count` loops.
pub(crate) fn picking(
    context: &Context,
    count: usize,
    loops: impl IntoIterator<Item = usize>,
) -> Result<AffineMap<'_>> {
    let results: Few<_> =
        loops.into_iter().map(|it| AffineExpr::dimension(context, it as u32)).collect::<Result<_>>()?;
    AffineMap::new(context, count as u32, 0, &results)
}

pub(super) fn maps_in(list: Attribute<'_>) -> Result<Few<AffineMap<'_>>> {
    list.cast::<ArrayAttr>()?.items().iter().map(|it| it.cast()).collect()
}

pub(super) fn list_of<'c>(context: &'c Context, maps: &[AffineMap<'c>]) -> Result<Attribute<'c>> {
    Ok(ArrayAttr::new(context, &maps.iter().map(|&it| it.into()).collect::<Few<_>>())?.into())
}

/// The block of the op's own body, if it has one.
pub(crate) fn own_body<'i, 'c>(op: Op<'i, 'c>) -> Option<Block<'i, 'c>> {
    op.regions().next()?.entry_block()
}

/// The recipe of such an op with these attributes, if it has one.
pub(super) fn recipe<'c>(
    definition: &'c OpDefinition<'c>,
    attributes: Attributes<'_, 'c>,
) -> Result<Option<Cow<'c, Recipe>>> {
    let description = &definition.description().structured;
    if definition.name().as_str() == "linalg.elementwise" {
        let kind = attributes("kind").and_then(|it| keyword(it, "ElementwiseKind"));
        let kind = kind.ok_or_else(|| mistake("expected an elementwise kind"))?;
        return Ok(Some(Cow::Owned(Recipe::applying(kind, arity(kind)))));
    }
    if description.body.is_empty() {
        return Ok(None);
    }
    let cached = definition.interface::<CachedRecipe>();
    match cached.and_then(|it| it.get_or_init(|| Recipe::read(description).ok()).as_ref()) {
        Some(recipe) => Ok(Some(Cow::Borrowed(recipe))),
        None => Recipe::read(description).map(|it| Some(Cow::Owned(it))),
    }
}

/// Finds the attributes of `op`, and the defaults of those that it lacks.
pub(super) fn attributes_of<'c>(op: Op<'_, 'c>) -> impl Fn(&str) -> Option<Attribute<'c>> {
    move |name| op.attribute(name).or_else(|| default_of(op.definition()?, name))
}

pub(super) fn default_of<'c>(definition: &OpDefinition<'c>, name: &str) -> Option<Attribute<'c>> {
    definition.attributes().iter().find(|it| it.name() == name)?.default()
}

/// The body that the recipe of `op` stands for, if it has a recipe.
pub(super) fn stated_body<'c>(op: Op<'_, 'c>) -> Result<Option<Body<'c>>> {
    let (attributes, Some(definition)) = (attributes_of(op), op.definition()) else { return Ok(None) };
    let elements: Few<_> = op.operands().types().map(element).collect();
    recipe(definition, &attributes)?.map(|it| Body::new(op.context(), &it, &elements, &attributes)).transpose()
}

/// The maps of an op that works element by element, in the shape of its last operand.
pub(super) fn elementwise_maps<'c>(context: &'c Context, types: &[Type<'c>]) -> Result<Few<AffineMap<'c>>> {
    let rank = types.last().map_or(0, |&ty| shape(ty).len());
    let identity = AffineMap::identity(context, rank as u32)?;
    types.iter().map(|&ty| if shape(ty).is_empty() { picking(context, rank, []) } else { Ok(identity) }).collect()
}

impl<'c> Nest<'c> {
    /// That of a structured op. It is not yet checked against the operands.
    pub fn of(op: Op<'_, 'c>) -> Result<Self> {
        let (context, count) = (op.context(), op.operands().len());
        let rank = |operand: Value<'_, 'c>| shape(operand.ty()).len();
        let listed = |name| integers(op, name).map(|list| list.iter().map(|&it| it as usize));
        let without =
            |rank: usize, dropped: Few<usize>| picking(context, rank, (0..rank).filter(|it| !dropped.contains(it)));
        match op.name().as_str() {
            "linalg.generic" => {
                let kinds = op.inherent_as::<ArrayAttr>("iterator_types")?.items().iter();
                Ok(Self {
                    inputs: op.operand_range("inputs")?.len(),
                    maps: maps_in(op.inherent_as::<ArrayAttr>("indexing_maps")?.into())?,
                    reductions: kinds.map(|&it| keyword(it, "IteratorType") == Some("reduction")).collect(),
                })
            }
            "linalg.map" => {
                let identity = AffineMap::identity(context, rank(op.operand_named("init")?) as u32)?;
                Ok(Self::with_maps(count - 1, Few::from_elem(identity, count)))
            }
            "linalg.reduce" => {
                let rank = rank(op.operand(0)?);
                let mut maps = Few::from_elem(picking(context, rank, 0..rank)?, count / 2);
                maps.resize(count, without(rank, listed("dimensions")?.collect())?);
                Ok(Self::with_maps(count / 2, maps))
            }
            "linalg.transpose" => {
                let (rank, order) = (rank(op.operand(1)?), listed("permutation")?);
                let inverse = (0..rank).filter_map(|axis| order.clone().position(|it| it == axis));
                Ok(Self::with_maps(
                    1,
                    Few::from_slice(&[picking(context, rank, inverse)?, picking(context, rank, 0..rank)?]),
                ))
            }
            "linalg.broadcast" => {
                let rank = rank(op.operand(1)?);
                let maps = [without(rank, listed("dimensions")?.collect())?, picking(context, rank, 0..rank)?];
                Ok(Self::with_maps(1, Few::from_slice(&maps)))
            }
            _ => Self::stated(op),
        }
    }

    fn stated(op: Op<'_, 'c>) -> Result<Self> {
        let attributes = attributes_of(op);
        let Some(recipe) = op.definition().map(|it| recipe(it, &attributes)).transpose()?.flatten() else {
            return Self::asked(op);
        };
        let maps = match attributes("indexing_maps").map(maps_in).transpose()? {
            Some(maps) if !maps.is_empty() => maps,
            _ if recipe.maps.is_empty() => elementwise_maps(op.context(), &op.operands().types().collect::<Few<_>>())?,
            _ => recipe.indexing_maps(op.context(), &attributes)?,
        };
        Ok(Self::with_maps(recipe.operands - recipe.outputs, maps))
    }

    fn asked(op: Op<'_, 'c>) -> Result<Self> {
        let model = op.implementation::<dyn super::Structured>().filter(|_| op.name().prefix() != Some("linalg"));
        let model = model.ok_or_else(|| mistake("has no implementation of 'linalg.structured'"))?;
        let maps = model.indexing_maps(op)?.into_iter().map(Attribute::cast).collect::<Result<_>>()?;
        Ok(Self::with_maps(model.input_count(op)?, maps))
    }

    /// The loops that no output uses are the reductions.
    pub fn with_maps(inputs: usize, maps: Few<AffineMap<'c>>) -> Self {
        let is_used = |axis| maps.iter().skip(inputs).flat_map(|map| map.results()).any(|it| it.uses_dimension(axis));
        let reductions = (0..maps.first().map_or(0, |map| map.dimension_count())).map(|axis| !is_used(axis)).collect();
        Self { inputs, maps, reductions }
    }

    /// For each loop, the first operand and dimension that give its extent. `None` if one has none.
    pub fn extents(&self) -> Option<Few<(usize, usize)>> {
        let mut found = Few::from_elem(None, self.reductions.len());
        for (operand, map) in self.maps.iter().enumerate() {
            for (axis, &index) in map.results().iter().enumerate() {
                if let Some(slot) = loop_of(index).and_then(|it| found.get_mut(it)) {
                    slot.get_or_insert((operand, axis));
                }
            }
        }
        found.into_iter().collect()
    }
}

//! Checks shardings against their meshes and their values.

use std::collections::{HashMap, HashSet};

use ferrule_ir::dialect::{Hooks, Lookup, SymbolTables};
use ferrule_ir::{Attribute, DYNAMIC, Error, NamedAttribute, Op, Result, ShapedType, SymbolRefAttr, Type, UnitAttr};

use super::{items, kind_of, number, numbers, text};
use crate::shared::{Few, require};

pub(super) fn add_hooks(hooks: &mut Hooks) {
    hooks.verify_parameters("mesh", |_, parameters| verify_mesh(items(parameters[0]), numbers(parameters[1])));
    hooks.verify_attribute("attribute", verify_attribute);
    hooks.verify_symbols("sharded", |op, tables| {
        let Some(sharding) = op.attribute("out_sharding").or_else(|| op.attribute("sharding")) else { return Ok(()) };
        check_sharding(op, Some(tables), sharding, op.result(0)?.ty()).map(drop)
    });
    hooks.verify_symbols("computation", verify_computation);
}

fn verify_mesh(axes: &[Attribute<'_>], ids: &[i64]) -> Result<()> {
    let mut names = HashSet::new();
    let axes = axes.iter().filter_map(|axis| axis.parameters().first_chunk());
    if let Some([name, _]) = axes.clone().find(|[name, _]| !names.insert(*name)) {
        return Err(Error::invalid(format!("duplicate axis name: {name}")));
    }
    let devices = axes.fold(1i64, |count, &[_, size]| count.saturating_mul(number(size)));
    let mut sorted = ids.to_vec();
    sorted.sort_unstable();
    let fault = match ids.len() as i64 {
        0 => return Ok(()),
        count if count != devices => format!("the axes make {devices} devices, but there are {count} device ids"),
        _ if names.is_empty() => return Ok(()),
        _ if !sorted.iter().copied().eq(0..devices) => {
            format!("the device ids must be 0 to {}, each once", devices - 1)
        }
        _ if sorted == ids => "device ids that are in order must be left out".to_owned(),
        _ => return Ok(()),
    };
    Err(Error::invalid(fault))
}

/// The size of each axis of a mesh.
type Sizes<'c> = HashMap<&'c [u8], i64>;

/// Checks a sharding of a value of type `ty`, and gives its mesh unless that cannot be known.
fn check_sharding<'c>(
    op: Op<'_, 'c>,
    tables: Option<&mut SymbolTables<'c>>,
    sharding: Attribute<'c>,
    ty: Type<'c>,
) -> Result<Option<Sizes<'c>>> {
    let ("sharding", &[mesh, dimensions, replicated, unreduced, _]) = (kind_of(sharding), sharding.parameters()) else {
        return Ok(None);
    };
    let mesh = match (mesh.dyn_cast::<SymbolRefAttr>(), tables) {
        (None, _) => Some(mesh),
        (Some(_), None) => None,
        (Some(name), Some(tables)) => match tables.lookup(op, name) {
            Lookup::Found(found) if found.name().as_str() == "sdy.mesh" => found.attribute("mesh"),
            Lookup::Unknown => None,
            _ => return Err(op.error(format_args!("unknown mesh: {mesh}"))),
        },
    };
    // A value on one device has no dimensions to split.
    let (dimensions, rank) = (items(dimensions), ty.dyn_cast().and_then(ShapedType::shape).map_or(0, <[i64]>::len));
    let axes = mesh.and_then(|mesh| mesh.parameters().first()).map(|&axes| items(axes));
    let may_be_whole = dimensions.is_empty() && axes.is_none_or(<[_]>::is_empty);
    require!(
        op,
        dimensions.len() == rank || may_be_whole,
        "sharding doesn't match tensor rank: {} != {rank}",
        dimensions.len()
    );
    let sizes = axes.map(|axes| -> Sizes<'c> {
        axes.iter()
            .filter_map(|axis| axis.parameters().first_chunk())
            .map(|&[name, size]| (text(name), number(size)))
            .collect()
    });
    let lists = dimensions.iter().filter_map(|it| it.parameters().first().copied()).chain([replicated, unreduced]);
    check_axes(op, lists.flat_map(items).copied(), sizes.as_ref()).map(|()| sizes)
}

/// Each axis, or factor of one, is in the mesh and is used once.
fn check_axes<'c>(op: Op<'_, 'c>, axes: impl Iterator<Item = Attribute<'c>>, sizes: Option<&Sizes<'c>>) -> Result<()> {
    let mut spans = Few::new();
    for &[name, part] in axes.filter_map(|axis| axis.parameters().first_chunk()) {
        let size =
            sizes.map(|sizes| sizes.get(text(name)).ok_or_else(|| op.error(format_args!("unknown axis name: {name}"))));
        let (size, mut span) = (size.transpose()?, (1, i64::MAX));
        if let &[before, own] = part.parameters() {
            span = (number(before), number(before).saturating_mul(number(own)));
            let fits =
                span.0 >= 1 && span.1 > span.0 && size.is_none_or(|&size| size % span.1 == 0 && span != (1, size));
            require!(op, fits, "{part} is not a proper factor of axis {name}");
        }
        spans.push((text(name), span, name));
    }
    spans.sort_by_key(|&(name, span, _)| (name, span));
    for pair in spans.windows(2) {
        require!(op, pair[0].0 != pair[1].0 || pair[0].1.1 <= pair[1].1.0, "uses axis {} more than once", pair[0].2);
    }
    Ok(())
}

/// The items of the list that is the first parameter.
fn contents(attribute: Attribute<'_>) -> &[Attribute<'_>] {
    attribute.parameters().first().map_or(&[], |&array| items(array))
}

fn verify_attribute<'c>(op: Op<'_, 'c>, NamedAttribute { name, value }: NamedAttribute<'c>) -> Result<()> {
    match (name.as_str(), kind_of(value), value.parameters()) {
        ("sdy.sharding", "sharding_per_value", _) => {
            let (count, results) = (contents(value).len(), op.results().len());
            // An op with no results may still say which device runs it.
            require!(op, count == results || (count, results) == (1, 0), "has {count} shardings for {results} results");
            let mut pairs = contents(value).iter().zip(op.results().types());
            pairs.try_for_each(|(&sharding, ty)| check_sharding(op, None, sharding, ty).map(drop))
        }
        ("sdy.sharding_rule", "op_sharding_rule", &[sizes, operands, results, ..]) => {
            check_mappings(op, "operand", items(operands), op.operands().types().collect(), numbers(sizes).len())?;
            check_mappings(op, "result", items(results), op.results().types().collect(), numbers(sizes).len())
        }
        ("sdy.sharding", ..) => Err(op.error("'sdy.sharding' must be a #sdy.sharding_per_value")),
        ("sdy.sharding_rule", ..) => Err(op.error("'sdy.sharding_rule' must be a #sdy.op_sharding_rule")),
        _ => Ok(()),
    }
}

fn check_mappings<'c>(
    op: Op<'_, 'c>,
    what: &str,
    mappings: &[Attribute<'c>],
    types: Few<Type<'c>>,
    count: usize,
) -> Result<()> {
    require!(op, mappings.len() == types.len(), "has {} {what}s, but its rule has {}", types.len(), mappings.len());
    for (index, (&mapping, ty)) in mappings.iter().zip(types).enumerate() {
        let (dimensions, rank) = (contents(mapping), ty.dyn_cast().and_then(ShapedType::shape).map_or(0, <[i64]>::len));
        require!(op, dimensions.len() == rank, "{what} #{index} has rank {rank}, but {} in its rule", dimensions.len());
        let mut seen = HashSet::new();
        for &factor in dimensions.iter().flat_map(|it| it.parameters()).flat_map(|&it| numbers(it)) {
            require!(op, (factor as usize) < count, "{what} #{index} has a factor with no size");
            require!(op, seen.insert(factor), "{what} #{index} has a factor twice");
        }
    }
    Ok(())
}

fn verify_computation<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let Some(body) = op.region(0)?.entry_block() else { return Ok(()) };
    let end = body.last_op().filter(|last| last.name().as_str() == "sdy.return");
    let end = end.ok_or_else(|| op.error("expects its body to end with 'sdy.return'"))?;
    let manual = op.attribute("manual_axes").filter(|_| op.name().as_str() == "sdy.manual_computation");
    let manual: HashSet<_> = manual.map_or(&[][..], contents).iter().map(|&name| text(name)).collect();
    let sides: [(_, _, Few<_>, Few<_>); 2] = [
        ("operand", "in_shardings", op.operands().types().collect(), body.arguments().types().collect()),
        ("result", "out_shardings", op.results().types().collect(), end.operands().types().collect()),
    ];
    for (what, key, outer, inner) in sides {
        let (count, given) = (outer.len(), op.attribute(key).map(contents));
        require!(op, inner.len() == count, "has {count} {what}s, but its body has {}", inner.len());
        require!(op, given.is_none_or(|it| it.len() == count), "needs a sharding for each of its {count} {what}s");
        for (index, (outer, inner)) in outer.into_iter().zip(inner).enumerate() {
            let sharding = given.map_or_else(|| UnitAttr::new(op.context()).into(), |given| given[index]);
            let sizes = check_sharding(op, Some(&mut *tables), sharding, outer)?;
            if manual.is_empty() {
                require!(op, outer == inner, "{what} #{index} is '{outer}', but '{inner}' in the body");
            } else if let Some(sizes) = sizes {
                require!(
                    op,
                    manual.iter().all(|name| sizes.contains_key(name)),
                    "has a manual axis that its mesh lacks"
                );
                let fits = is_shard(outer, inner, sharding, &manual, &sizes);
                require!(op, fits, "{what} #{index} is '{outer}', whose shard along the manual axes is not '{inner}'");
            }
        }
    }
    Ok(())
}

fn is_shard<'c>(
    whole: Type<'c>,
    shard: Type<'c>,
    sharding: Attribute<'c>,
    manual: &HashSet<&[u8]>,
    sizes: &Sizes<'c>,
) -> bool {
    let (Some(outer), Some(inner)) = (whole.dyn_cast::<ShapedType>(), shard.dyn_cast::<ShapedType>()) else {
        return whole == shard;
    };
    let parts = |dimension: &Attribute<'c>| {
        let axes = contents(*dimension).iter().filter_map(|axis| axis.parameters().first_chunk());
        axes.filter(|[name, _]| manual.contains(text(*name))).fold(1i64, |parts, &[name, part]| {
            let size = part.parameters().get(1).map(|&size| number(size)).or_else(|| sizes.get(text(name)).copied());
            parts.saturating_mul(size.unwrap_or(1))
        })
    };
    let dimensions = sharding.parameters().get(1).map_or(&[][..], |&it| items(it));
    let local = |(&size, dimension)| match parts(dimension) {
        _ if size == DYNAMIC => Some(size),
        parts => (size % parts == 0).then(|| size / parts),
    };
    let expected: Option<Few<i64>> = outer.shape().unwrap_or_default().iter().zip(dimensions).map(local).collect();
    outer.element_type() == inner.element_type() && expected.as_deref() == inner.shape()
}

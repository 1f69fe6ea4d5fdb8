//! Ops by which processes exchange tensors, with each other or with the host.

use ferrule_ir::dialect::{Lookup, SymbolTables};
use ferrule_ir::{ArrayAttr, DenseElementsAttr, IntegerAttr, Op, RankedTensorType, Result, SymbolRefAttr, Type};

use super::reduction::check_reducer;
use super::window::pairs;
use crate::ops::stablehlo::{ChannelHandle, ReplicaGroupMeshAxesAttr, TokenType};
use crate::shared::require;
use crate::stablehlo::site::{Rule, Site, ensure, failure};
use crate::stablehlo::tensor::{Dim, Dims, Tensor, build, elements_agree};

pub(super) const RULES: &[(&str, Rule)] = &[
    ("all_gather", all_gather),
    ("all_reduce", |site| check_groups(site, Sizes::Any).and_then(|_| give_reduced(site, site.operands))),
    ("all_to_all", all_to_all),
    ("collective_broadcast", |site| site.give_all(rooted_operands(site, Sizes::Partial)?.iter().copied())),
    ("collective_permute", collective_permute),
    ("collective_reduce", |site| give_reduced(site, rooted_operands(site, Sizes::Any)?)),
    ("infeed", infeed),
    ("recv", recv),
    ("reduce_scatter", reduce_scatter),
    ("send", |site| check_channel(site, DEVICE_TO_HOST)),
];

#[derive(PartialEq)]
enum Sizes {
    /// Groups may be shorter than the table, which -1 then fills.
    Any,
    Equal,
    /// As `Any`, and some processes may be in no group.
    Partial,
}

/// Checks `replica_groups`, and gives the size of a group if they say it.
fn check_groups(site: &Site<'_, '_, '_>, sizes: Sizes) -> Result<Option<i64>> {
    let is_global = site.flag("use_global_device_ids");
    let channel = site.optional::<ChannelHandle>("channel_handle")?.map_or(Ok(0), ChannelHandle::handle)?;
    // The specification asks `all_gather` too for a positive channel, but jaxlib takes 0 there.
    let least = i64::from(site.attribute("all_gather_dim").is_none());
    ensure!(!is_global || channel >= least, "needs a positive channel for 'use_global_device_ids', but got {channel}");
    let Some(groups) = site.attribute("replica_groups").and_then(|it| it.dyn_cast::<DenseElementsAttr>()) else {
        return Ok(None);
    };
    let &[_, size] = groups.ty().ranked_shape()? else {
        return Err(failure(format_args!("needs 'replica_groups' to have rank 2, but got '{}'", groups.ty())));
    };
    let count = groups.element_count();
    ensure!(!is_global || count > 0, "needs 'replica_groups' for 'use_global_device_ids'");
    // Two of a splat's elements tell all that there is to know.
    let listed = 0..if groups.is_splat() { count.min(2) } else { count };
    let ids = listed.filter_map(|index| groups.integer(index)).filter(|&id| id != -1 || sizes == Sizes::Equal);
    let ids = distinct("replica_groups", ids.collect())?;
    let missing = ids.iter().zip(0..).find(|&(&id, expected)| id != expected).filter(|_| sizes != Sizes::Partial);
    ensure!(missing.is_none(), "has no group for process {}", missing.map_or(0, |(_, expected)| expected));
    Ok((size > 0).then_some(size))
}

/// Sorts the numbers of processes, none of which may be negative or repeated.
fn distinct(name: &str, mut ids: Vec<i64>) -> Result<Vec<i64>> {
    ids.sort_unstable();
    ensure!(ids.first().is_none_or(|&least| least >= 0), "has the negative process {} in '{name}'", ids[0]);
    let repeated = ids.windows(2).find(|pair| pair[0] == pair[1]);
    ensure!(repeated.is_none(), "has process {} twice in '{name}'", repeated.map_or(0, |pair| pair[0]));
    Ok(ids)
}

pub(super) fn check_mesh<'c>(op: Op<'_, 'c>, tables: &mut SymbolTables<'c>) -> Result<()> {
    let groups = op.inherent("replica_groups").and_then(|groups| groups.dyn_cast::<ReplicaGroupMeshAxesAttr>());
    if let Some(mesh) = groups.and_then(|groups| groups.mesh().ok()?.dyn_cast::<SymbolRefAttr>()) {
        let exists = matches!(tables.lookup(op, mesh), Lookup::Found(_) | Lookup::Unknown);
        require!(op, exists, "refers to the mesh {mesh}, which is not defined");
    }
    Ok(())
}

/// Checks that `whole` is some `part`s side by side along `axis`.
fn check_parts(whole: Tensor<'_>, part: Tensor<'_>, axis: usize) -> Result<()> {
    let fits = |(index, (whole, part)): (usize, (Dim, Dim))| match part.known() {
        _ if index != axis => whole.agrees(part),
        size => whole.size != 0 && size.is_none_or(|size| whole.is_multiple_of(size)),
    };
    let fits = whole.rank() == part.rank() && whole.dims().zip(part.dims()).enumerate().all(fits);
    ensure!(fits, "needs {whole} to be made of several {part} along dimension {axis}");
    Ok(())
}

fn all_gather(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_groups(site, Sizes::Equal)?;
    site.expect_results(site.operands.len())?;
    for index in 0..site.operands.len() {
        let (part, whole) = (site.operand(index)?, site.result(index)?);
        ensure!(elements_agree(part.element, whole.element), "cannot gather {part} into {whole}");
        check_parts(whole, part, site.axis("all_gather_dim", part.rank())?)?;
    }
    Ok(())
}

/// The element type in which the op's region combines the elements of `operand`.
fn accumulated<'c>(site: &Site<'_, '_, 'c>, operand: Tensor<'c>) -> Result<Type<'c>> {
    Ok(check_reducer(site, 0, &[operand.ty], &[build(&[], operand.element)?], &[])?[0])
}

fn give_reduced<'c>(site: &mut Site<'_, '_, 'c>, operands: &[Type<'c>]) -> Result<()> {
    site.expect_results(operands.len())?;
    for &ty in operands {
        let operand = Tensor::of(ty)?;
        site.give(operand.with_element(accumulated(site, operand)?)?)?;
    }
    Ok(())
}

fn reduce_scatter(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let (whole, part) = (site.operand(0)?, site.result(0)?);
    check_groups(site, Sizes::Equal)?;
    check_parts(whole, part, site.axis("scatter_dimension", whole.rank())?)?;
    site.give(part.with_element(accumulated(site, whole)?)?)
}

fn all_to_all(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let count = site.integer("split_count")?;
    let size = check_groups(site, Sizes::Equal)?.unwrap_or(count);
    ensure!(count > 0 && size == count, "needs groups of 'split_count' = {count} processes, but they have {size}");
    site.expect_results(site.operands.len())?;
    for index in 0..site.operands.len() {
        let operand = site.operand(index)?;
        let (split, joined) =
            (site.axis("split_dimension", operand.rank())?, site.axis("concat_dimension", operand.rank())?);
        let mut dims: Dims = operand.dims().collect();
        ensure!(dims[split].is_multiple_of(count), "cannot split dimension {split} of {operand} in {count}");
        if split != joined {
            dims[split] = dims[split].map(|size| size / i128::from(count))?;
            dims[joined] = dims[joined].map(|size| size * i128::from(count))?;
        }
        site.give_tensor(&dims, operand.element)?;
    }
    Ok(())
}

/// The operands that hold data. With `has_dynamic_root`, one more lists the process that each comes from or goes to.
fn rooted_operands<'a, 'c>(site: &Site<'a, '_, 'c>, sizes: Sizes) -> Result<&'a [Type<'c>]> {
    check_groups(site, sizes)?;
    let count = site.operands.len().saturating_sub(usize::from(site.flag("has_dynamic_root")));
    ensure!(count > 0, "needs an operand with data");
    if count < site.operands.len() {
        let roots = site.operand(count)?;
        let fits = roots.element.is_signless_integer(32) && roots.has_dims([Dim::of(count as i64)].into_iter());
        ensure!(fits, "needs its roots as 'tensor<{count}xi32>', but got {roots}");
    }
    Ok(&site.operands[..count])
}

fn check_pairs(table: DenseElementsAttr<'_>) -> Result<()> {
    let rows = pairs(table, "source_target_pairs")?.take(if table.is_splat() { 2 } else { usize::MAX });
    let (sources, targets) = rows.map(|[source, target]| (source, target)).unzip();
    distinct("sources", sources).and(distinct("targets", targets)).map(drop)
}

fn collective_permute(site: &mut Site<'_, '_, '_>) -> Result<()> {
    check_pairs(site.get("source_target_pairs")?)?;
    site.give(site.operand(0)?.ty)
}

const DEVICE_TO_DEVICE: i64 = 1;
const DEVICE_TO_HOST: i64 = 2;
const HOST_TO_DEVICE: i64 = 3;

fn check_channel(site: &mut Site<'_, '_, '_>, with_host: i64) -> Result<()> {
    let wanted = if site.flag("is_host_transfer") { with_host } else { DEVICE_TO_DEVICE };
    let found = site.get::<ChannelHandle>("channel_handle")?.r#type()?;
    ensure!(found == wanted, "needs a channel of type {wanted} for this 'is_host_transfer', but got {found}");
    let pairs = site.optional::<DenseElementsAttr>("source_target_pairs")?;
    pairs.filter(|pairs| pairs.element_count() > 0).map_or(Ok(()), check_pairs)
}

/// How many tensors come before the token that ends the results.
fn received(site: &Site<'_, '_, '_>) -> Result<usize> {
    let is_sound = site.results.split_last().is_some_and(|(last, tensors)| {
        last.isa::<TokenType>() && tensors.iter().all(|ty| ty.isa::<RankedTensorType>())
    });
    ensure!(is_sound, "needs tensors and then one token as its results");
    Ok(site.results.len() - 1)
}

fn recv(site: &mut Site<'_, '_, '_>) -> Result<()> {
    received(site)?;
    check_channel(site, HOST_TO_DEVICE)
}

fn infeed(site: &mut Site<'_, '_, '_>) -> Result<()> {
    let count = received(site)?;
    let Some(layouts) = site.optional("layout")?.map(ArrayAttr::items) else { return Ok(()) };
    let is_layout = |it: ArrayAttr<'_>| it.items().iter().all(|axis| axis.isa::<IntegerAttr>());
    let is_sound = layouts.len() == count && layouts.iter().all(|layout| layout.dyn_cast().is_some_and(is_layout));
    ensure!(is_sound, "needs a list of integers in 'layout' for each of its {count} tensors");
    Ok(())
}

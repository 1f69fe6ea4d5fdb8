//! How values cross a call. As in MLIR, a memref is passed as the members of its descriptor, or as
//! one bare pointer, and several results are returned as one struct.

use ferrule_ir::{
    ArrayAttr, Attribute, BaseMemRefType, DYNAMIC, DictionaryAttr, MemRefType, NamedAttribute, Result, Type, TypeAttr,
    ValueId,
};

use crate::llvm::lower::{Builder, member_positions};
use crate::llvm::types::{self, Signature, member_at};
use crate::shared::Few;

pub(super) const BARE: &str = "llvm.bareptr";

/// Promises about a value that only an optimiser reads.
const HINTS: [&str; 9] = [
    "align",
    "dereferenceable",
    "dereferenceable_or_null",
    "noalias",
    "nonnull",
    "noundef",
    "range",
    "readonly",
    "writeonly",
];

#[derive(Clone, Copy)]
enum Passing<'c> {
    Whole,
    Members(BaseMemRefType<'c>),
    Bare(MemRefType<'c>),
}

/// One argument or result.
pub(super) struct Parameter<'c> {
    passing: Passing<'c>,
    /// Its type inside a function, and those of the arguments that stand for it.
    pub whole: Type<'c>,
    pub pieces: Few<Type<'c>>,
}

impl<'c> Parameter<'c> {
    fn new(builder: &mut Builder<'_, 'c>, ty: Type<'c>, is_bare: bool) -> Result<Option<Self>> {
        let Some(whole) = builder.step.convert(ty)? else { return Ok(None) };
        let (passing, pieces) = match ty.dyn_cast::<BaseMemRefType>() {
            None => (Passing::Whole, Few::from_slice(&[whole])),
            Some(memref) if is_bare => {
                let is_static = |it: &MemRefType<'c>| {
                    let is_fixed =
                        |(strides, offset): (Vec<i64>, i64)| offset != DYNAMIC && !strides.contains(&DYNAMIC);
                    it.has_static_shape() && it.strides_and_offset().is_ok_and(is_fixed)
                };
                let unfit =
                    || builder.refusal(format_args!("a bare pointer cannot stand for '{ty}', which is not static"));
                let ranked = memref.dyn_cast().filter(is_static).ok_or_else(unfit)?;
                (Passing::Bare(ranked), Few::from_slice(&[builder.data_pointer_type(memref)?]))
            }
            Some(memref) => (
                Passing::Members(memref),
                member_positions(memref).map(|at| member_at(whole, &at)).collect::<Result<_>>()?,
            ),
        };
        Ok(Some(Self { passing, whole, pieces }))
    }

    pub fn is_descriptor(&self) -> bool {
        matches!(self.passing, Passing::Members(_))
    }

    pub fn split(&self, builder: &mut Builder<'_, 'c>, value: ValueId) -> Result<Few<ValueId>> {
        match self.passing {
            Passing::Whole => Ok(Few::from_slice(&[value])),
            Passing::Members(ty) => member_positions(ty).map(|at| builder.extract(value, &at)).collect(),
            Passing::Bare(ty) => Ok(Few::from_slice(&[builder.view(value, *ty)?.aligned])),
        }
    }

    pub fn join(&self, builder: &mut Builder<'_, 'c>, pieces: &[ValueId]) -> Result<ValueId> {
        match self.passing {
            Passing::Whole => Ok(pieces[0]),
            Passing::Members(ty) => builder.aggregate(self.whole, member_positions(ty).zip(pieces.iter().copied())),
            Passing::Bare(ty) => builder.static_descriptor(pieces[0], ty),
        }
    }

    /// Its type as a result, where a descriptor stays whole.
    fn returned(&self) -> Type<'c> {
        if self.is_descriptor() { self.whole } else { self.pieces[0] }
    }

    /// An unranked descriptor points into a frame, so it crosses a return on the heap.
    fn cross_return(&self, builder: &mut Builder<'_, 'c>, value: ValueId, is_leaving: bool) -> Result<ValueId> {
        let ty = match self.passing {
            Passing::Members(ty) if ty.shape().is_none() => ty,
            Passing::Bare(_) if is_leaving => return Ok(self.split(builder, value)?[0]),
            Passing::Bare(_) => return self.join(builder, &[value]),
            _ => return Ok(value),
        };
        let (rank, old) = (builder.extract(value, &[0])?, builder.extract(value, &[1])?);
        let size = builder.descriptor_size(ty, rank)?;
        let new = if is_leaving { builder.allocate(size)? } else { builder.descriptor_room(ty, rank)? };
        builder.move_bytes(old, new, size)?;
        if !is_leaving {
            builder.free(old)?;
        }
        builder.pack(&[rank, new])
    }
}

pub(super) struct Convention<'c> {
    pub inputs: Vec<Parameter<'c>>,
    results: Vec<Parameter<'c>>,
    pub result: Option<Type<'c>>,
}

impl<'c> Convention<'c> {
    /// There is none unless each type has an LLVM type.
    pub fn new(
        builder: &mut Builder<'_, 'c>,
        inputs: &[Type<'c>],
        results: &[Type<'c>],
        is_bare: bool,
    ) -> Result<Option<Self>> {
        let is_bare = is_bare || builder.options.bare_pointers;
        let mut list = |types: &[Type<'c>]| -> Result<Option<Vec<_>>> {
            types.iter().map(|&ty| Parameter::new(builder, ty, is_bare)).collect()
        };
        let Some((inputs, results)) = list(inputs)?.zip(list(results)?) else { return Ok(None) };
        let returned: Few<_> = results.iter().map(Parameter::returned).collect();
        let result = if returned.len() > 1 {
            Some(types::structure(builder.context, &returned)?)
        } else {
            returned.first().copied()
        };
        Ok(Some(Self { inputs, results, result }))
    }

    pub fn has_descriptors(&self) -> bool {
        self.inputs.iter().chain(&self.results).any(Parameter::is_descriptor)
    }

    pub fn signature(&self, builder: &Builder<'_, 'c>, is_variadic: bool) -> Result<Type<'c>> {
        let inputs = self.inputs.iter().flat_map(|input| input.pieces.iter().copied()).collect();
        Signature { result: self.result, inputs, is_variadic }.to_type(builder.context)
    }

    /// The one value that a function returns for these.
    pub fn give_results(&self, builder: &mut Builder<'_, 'c>, values: &[ValueId]) -> Result<Option<ValueId>> {
        let given = self.results.iter().zip(values).map(|(result, &value)| result.cross_return(builder, value, true));
        let given = given.collect::<Result<Few<_>>>()?;
        if given.len() > 1 { builder.pack(&given).map(Some) } else { Ok(given.first().copied()) }
    }

    /// The reverse of [`Self::give_results`].
    pub fn take_results(&self, builder: &mut Builder<'_, 'c>, returned: ValueId) -> Result<Few<ValueId>> {
        let take = |(result, at): (&Parameter<'c>, i64)| {
            let value = if self.results.len() > 1 { builder.extract(returned, &[at])? } else { returned };
            result.cross_return(builder, value, false)
        };
        self.results.iter().zip(0..).map(take).collect()
    }

    /// What the list `name`, which is `arg_attrs` or `res_attrs`, becomes.
    pub fn attributes(
        &self,
        builder: &mut Builder<'_, 'c>,
        name: &str,
        list: Attribute<'c>,
    ) -> Result<Option<Attribute<'c>>> {
        let (context, mut spread) = (builder.context, Vec::new());
        let (is_result, nothing) = (name == "res_attrs", DictionaryAttr::empty(context));
        let parameters = if is_result { &self.results } else { &self.inputs };
        for (item, parameter) in list.cast::<ArrayAttr>()?.items().iter().zip(parameters) {
            let own = convert_types(builder, item.cast()?)?;
            match parameter.passing {
                _ if is_result && self.results.len() > 1 => _ = without_hints(builder, own)?,
                Passing::Members(_) if is_result => spread.push(without_hints(builder, own)?),
                Passing::Members(ty) if ty.shape().is_none() => spread.extend([nothing, without_hints(builder, own)?]),
                // They go to the two pointers, but only the second is aligned.
                Passing::Members(_) => {
                    spread.extend([own.without("llvm.align")?, own]);
                    spread.extend(std::iter::repeat_n(nothing, parameter.pieces.len() - 2));
                }
                _ => spread.push(own),
            }
        }
        let spread: Vec<Attribute<'c>> = spread.into_iter().map(Into::into).collect();
        (!spread.is_empty()).then(|| ArrayAttr::new(context, &spread).map(Into::into)).transpose()
    }
}

/// Converts the types in attributes such as `llvm.byval`.
fn convert_types<'c>(builder: &mut Builder<'_, 'c>, mut all: DictionaryAttr<'c>) -> Result<DictionaryAttr<'c>> {
    for entry in all.entries().iter().filter(|entry| entry.name.prefix() == Some("llvm")) {
        if let Some(ty) = entry.value.dyn_cast::<TypeAttr>() {
            all = all.with(NamedAttribute {
                name: entry.name,
                value: TypeAttr::new(builder.convert(ty.value())?)?.into(),
            })?;
        }
    }
    Ok(all)
}

/// LLVM's attributes would say something else of a struct around the value.
fn without_hints<'c>(builder: &Builder<'_, 'c>, all: DictionaryAttr<'c>) -> Result<DictionaryAttr<'c>> {
    all.entries().iter().try_fold(all, |kept, entry| match entry.name.as_str().strip_prefix("llvm.") {
        None => Ok(kept),
        Some(name) if HINTS.contains(&name) => kept.without(entry.name),
        Some(name) => Err(builder.refusal(format_args!(
            "the attribute 'llvm.{name}' is not supported on a value that is passed in a struct"
        ))),
    })
}

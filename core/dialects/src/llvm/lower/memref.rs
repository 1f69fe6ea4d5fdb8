//! Descriptors of memrefs, laid out as MLIR does it. A ranked one is a struct: the pointer to free, the
//! aligned pointer, the offset, the sizes and the strides. An unranked one is the rank and the address of such a struct.

use ferrule_ir::{BaseMemRefType, DYNAMIC, IntegerAttr, MemRefType, Result, Type, ValueId};

use super::Builder;
use crate::llvm::{DYNAMIC_INDEX, types};
use crate::ops::llvm;
use crate::shared::Few;
use crate::shared::indices::Index;

const ALLOCATED: i64 = 0;
const ALIGNED: i64 = 1;
const OFFSET: i64 = 2;
const SIZES: i64 = 3;
const STRIDES: i64 = 4;

/// The members of a descriptor.
#[derive(Clone)]
pub(crate) struct View {
    pub allocated: ValueId,
    pub aligned: ValueId,
    pub offset: Index,
    pub sizes: Few<Index>,
    pub strides: Few<Index>,
}

/// The address space of a memref's pointers, if LLVM has one for its memory space.
pub(crate) fn address_space(ty: BaseMemRefType<'_>) -> Option<u32> {
    ty.memory_space().map_or(Some(0), |space| space.dyn_cast::<IntegerAttr>()?.to_i64()?.try_into().ok())
}

/// The position of each pointer and number in the descriptor.
pub(crate) fn member_positions(ty: BaseMemRefType<'_>) -> impl Iterator<Item = Few<i64>> + use<> {
    let (fixed, rank) = ty.shape().map_or((2, 0), |shape| (SIZES, shape.len() as i64));
    let lists =
        [SIZES, STRIDES].into_iter().flat_map(move |list| (0..rank).map(move |at| Few::from_slice(&[list, at])));
    (0..fixed).map(|member| Few::from_slice(&[member])).chain(lists)
}

impl<'c> Builder<'_, 'c> {
    pub fn index_value(&mut self, index: Index) -> Result<ValueId> {
        match index {
            Index::Known(number) => self.index(number),
            Index::Value(value) => Ok(value),
        }
    }

    fn combine(&mut self, name: &str, left: Index, right: Index) -> Result<Index> {
        let (left, right) = (self.index_value(left)?, self.index_value(right)?);
        self.binary(name, left, right).map(Index::Value)
    }

    pub fn sum(&mut self, left: Index, right: Index) -> Result<Index> {
        left.plain_sum(right).map_or_else(|| self.combine(llvm::AddOp::NAME, left, right), Ok)
    }

    pub fn product(&mut self, left: Index, right: Index) -> Result<Index> {
        left.plain_product(right).map_or_else(|| self.combine(llvm::MulOp::NAME, left, right), Ok)
    }

    /// `start`, plus each index times its stride.
    pub fn linearize(&mut self, start: Index, indices: &[Index], strides: &[Index]) -> Result<Index> {
        indices.iter().zip(strides).try_fold(start, |sum, (&index, &stride)| {
            let term = self.product(index, stride)?;
            self.sum(sum, term)
        })
    }

    /// The strides of adjacent rows with these sizes, and the number of elements.
    pub fn dense_strides(&mut self, sizes: &[Index]) -> Result<(Few<Index>, Index)> {
        let (mut strides, mut count) = (Few::from_elem(Index::Known(1), sizes.len()), Index::Known(1));
        for (stride, &size) in strides.iter_mut().zip(sizes).rev() {
            *stride = count;
            count = self.product(count, size)?;
        }
        Ok((strides, count))
    }

    fn member(&mut self, descriptor: ValueId, stated: i64, position: &[i64]) -> Result<Index> {
        if stated == DYNAMIC { self.extract(descriptor, position).map(Index::Value) } else { Ok(Index::Known(stated)) }
    }

    fn members(&mut self, descriptor: ValueId, stated: &[i64], list: i64) -> Result<Few<Index>> {
        stated.iter().zip(0..).map(|(&stated, axis)| self.member(descriptor, stated, &[list, axis])).collect()
    }

    /// The size of one dimension of a memref of type `ty`.
    pub fn size(&mut self, descriptor: ValueId, ty: MemRefType<'c>, axis: usize) -> Result<Index> {
        self.member(descriptor, ty.dimension(axis)?, &[SIZES, axis as i64])
    }

    /// Takes a descriptor apart. An unranked one gives no sizes and strides.
    pub fn view(&mut self, descriptor: ValueId, ty: BaseMemRefType<'c>) -> Result<View> {
        let (descriptor, sizes, (strides, offset)) = match ty.dyn_cast::<MemRefType>() {
            Some(ranked) => (descriptor, ranked.shape(), ranked.strides_and_offset()?),
            None => {
                let (address, head) = (self.extract(descriptor, &[1])?, self.head_type(ty, false)?);
                (self.load(address, head)?, &[][..], (Vec::new(), DYNAMIC))
            }
        };
        Ok(View {
            allocated: self.extract(descriptor, &[ALLOCATED])?,
            aligned: self.extract(descriptor, &[ALIGNED])?,
            offset: self.member(descriptor, offset, &[OFFSET])?,
            sizes: self.members(descriptor, sizes, SIZES)?,
            strides: self.members(descriptor, &strides, STRIDES)?,
        })
    }

    /// The descriptor of a memref of type `ty`. What the type states overrides the view.
    pub fn descriptor(&mut self, view: &View, ty: MemRefType<'c>) -> Result<ValueId> {
        let (strides, offset) = ty.strides_and_offset()?;
        let stated = [offset].into_iter().chain(ty.shape().iter().copied()).chain(strides);
        let mut members = Few::from_slice(&[view.allocated, view.aligned]);
        for (stated, &given) in stated.zip([view.offset].iter().chain(&view.sizes).chain(&view.strides)) {
            members.push(self.index_value(given.unless_stated(stated))?);
        }
        let whole = self.convert(ty.into())?;
        self.aggregate(whole, member_positions(*ty).zip(members))
    }

    /// The descriptor of a memref whose type states all but where it is.
    pub fn static_descriptor(&mut self, pointer: ValueId, ty: MemRefType<'c>) -> Result<ValueId> {
        let stated = Few::from_elem(Index::Known(0), ty.shape().len());
        let (offset, sizes, strides) = (Index::Known(0), stated.clone(), stated);
        self.descriptor(&View { allocated: pointer, aligned: pointer, offset, sizes, strides }, ty)
    }

    /// The address of an element of a memref of type `ty`. Indices that are left out are zero.
    pub fn element_address(&mut self, descriptor: ValueId, ty: MemRefType<'c>, indices: &[ValueId]) -> Result<ValueId> {
        let (strides, offset) = ty.strides_and_offset()?;
        let offset = self.member(descriptor, offset, &[OFFSET])?;
        let strides = self.members(descriptor, &strides[..indices.len().min(strides.len())], STRIDES)?;
        let offset =
            self.linearize(offset, &indices.iter().copied().map(Index::Value).collect::<Few<_>>(), &strides)?;
        let (base, element) = (self.extract(descriptor, &[ALIGNED])?, self.convert(ty.element_type())?);
        self.shifted(base, offset, element)
    }

    /// As [`Self::advance`], which a known zero does not need.
    pub fn shifted(&mut self, pointer: ValueId, count: Index, element: Type<'c>) -> Result<ValueId> {
        if count == Index::Known(0) {
            return Ok(pointer);
        }
        let count = self.index_value(count)?;
        self.advance(pointer, count, element)
    }

    /// The type of the pointers of a memref of type `ty`.
    pub fn data_pointer_type(&self, ty: BaseMemRefType<'c>) -> Result<Type<'c>> {
        let unknown = || self.refusal(format_args!("LLVM has no address space for '{ty}'"));
        types::pointer(self.context, address_space(ty).ok_or_else(unknown)?)
    }

    /// The members that a descriptor of any rank starts with, and perhaps a list for the rest.
    fn head_type(&self, ty: BaseMemRefType<'c>, has_list: bool) -> Result<Type<'c>> {
        let pointer = self.data_pointer_type(ty)?;
        let members = [pointer, pointer, self.index_type, types::array(0, self.index_type)?];
        types::structure(self.context, &members[..3 + usize::from(has_list)])
    }

    /// In the ranked descriptor at `address`, the address of the size or stride at `position`. The
    /// strides follow the sizes.
    pub fn list_address(&mut self, address: ValueId, ty: BaseMemRefType<'c>, position: ValueId) -> Result<ValueId> {
        let (head, indices) = (self.head_type(ty, true)?, [0, SIZES as i32, DYNAMIC_INDEX]);
        self.make(llvm::GEPOp::build(self.location, self.ty(address)?, address, &[position], &indices, head))
    }

    /// The number of bytes in a ranked descriptor.
    pub fn descriptor_size(&mut self, ty: BaseMemRefType<'c>, rank: ValueId) -> Result<ValueId> {
        let (null, count) = (self.zero(self.pointer_type()?)?, self.binary(llvm::AddOp::NAME, rank, rank)?);
        let end = self.list_address(null, ty, count)?;
        self.cast(llvm::PtrToIntOp::NAME, end, self.index_type)
    }

    /// Room on the stack for a ranked descriptor.
    pub fn descriptor_room(&mut self, ty: BaseMemRefType<'c>, rank: ValueId) -> Result<ValueId> {
        let (size, byte) = (self.descriptor_size(ty, rank)?, self.integer_type(8)?);
        self.make(llvm::AllocaOp::build(self.location, self.pointer_type()?, size, byte).alignment(16))
    }

    /// The name of C's `alloc`, `aligned_alloc` or `free`, or of the user's own.
    pub fn allocator(&self, role: &str) -> String {
        match (self.options.generic_functions, role) {
            (true, _) => format!("_mlir_memref_to_llvm_{role}"),
            (false, "alloc") => "malloc".to_owned(),
            (false, _) => role.to_owned(),
        }
    }

    /// Room on the heap.
    pub fn allocate(&mut self, bytes: ValueId) -> Result<ValueId> {
        let call = self.call_library(&self.allocator("alloc"), &[bytes], Some(self.pointer_type()?))?;
        self.result(call)
    }

    pub fn free(&mut self, pointer: ValueId) -> Result<()> {
        let pointer = self.cast(llvm::AddrSpaceCastOp::NAME, pointer, self.pointer_type()?)?;
        self.call_library(&self.allocator("free"), &[pointer], None).map(drop)
    }

    /// Copies bytes, which may overlap.
    pub fn move_bytes(&mut self, from: ValueId, to: ValueId, size: ValueId) -> Result<()> {
        ["memcpy", "memmove"].into_iter().try_for_each(|name| self.reserve(name))?;
        let volatile = ("isVolatile", ferrule_ir::BoolAttr::new(self.context, false).into());
        self.op(llvm::MemmoveOp::NAME, &[to, from, size], &[], &[volatile]).map(drop)
    }
}

//! Values as compiled code has them: one pointer to each lowered parameter, and one to the results.
#![allow(unsafe_code)]

use std::ffi::c_void;
use std::ptr::NonNull;
use std::sync::Arc;

use ferrule_ir::{DYNAMIC, Error, ErrorKind, Result};
use smallvec::SmallVec;

use crate::array::{Allocation, COPY_ALIGNMENT, dense_strides};
use crate::runtime::Allocations;
use crate::signature::{ArrayType, Fitted, Misfit};
use crate::{Array, Few, HostFunction, Parameter, Signature, Value, failure};

type Words = SmallVec<[i64; 32]>;

/// Two pointers and an offset come before the sizes and the strides.
const HEADER: usize = 3;

impl Parameter {
    /// How many parameters it is lowered to. For an array, each is one word.
    pub(crate) fn member_count(&self) -> usize {
        self.array.as_ref().map_or(1, |ty| ty.layout.as_ref().map_or(2, |it| HEADER + 2 * it.sizes.len()))
    }

    fn size_and_alignment(&self) -> (usize, usize) {
        if self.is_array() { (8 * self.member_count(), 8) } else { (self.element.size(), self.element.alignment()) }
    }

    fn refusal(&self, what: std::fmt::Arguments<'_>, misfit: Misfit) -> Error {
        let (kind, cause) = match misfit {
            Misfit::Kind(cause) => (ErrorKind::WrongKind, cause),
            Misfit::Value(cause) | Misfit::Placement(cause) => (ErrorKind::InvalidArgument, cause),
        };
        Error::new(kind, format!("{what} must be {self}, but {cause}"))
    }

    fn descriptor(&self, ty: &ArrayType, start: *mut u8, data: *mut u8, fitted: Fitted) -> Words {
        let offset = ty.layout.as_ref().map(|it| it.offset).filter(|&it| it != DYNAMIC).unwrap_or(0);
        let aligned = (data as i64).wrapping_sub(offset.wrapping_mul(self.unit(ty).0));
        [start as i64, aligned, offset].into_iter().chain(fitted.sizes).chain(fitted.strides).collect()
    }

    /// The array that `members` describe, and the start of its allocation.
    ///
    /// # Safety
    /// They are those of a memref of this type that lives for `'a`.
    unsafe fn view<'a>(&self, ty: &ArrayType, members: &[i64], is_writable: bool) -> (Array<'a>, usize) {
        let words = match ty.layout {
            Some(_) => members,
            // SAFETY: an unranked memref is a rank, and a pointer to a descriptor of that rank.
            None => unsafe { std::slice::from_raw_parts(members[1] as *const i64, HEADER + 2 * members[0] as usize) },
        };
        let (unit, (sizes, strides)) = (self.unit(ty).0, words[HEADER..].split_at((words.len() - HEADER) / 2));
        let shape: Few<_> = sizes.iter().chain(&ty.lanes).copied().collect();
        let inner = dense_strides(&ty.lanes, self.element.size() as i64);
        let strides: Few<_> = strides.iter().map(|it| it.wrapping_mul(unit)).chain(inner).collect();
        let data = words[1].wrapping_add(words[2].wrapping_mul(unit)) as *mut u8;
        // SAFETY: the caller vouches for the memory.
        (unsafe { Array::from_raw(data, self.element, &shape, Some(&strides), is_writable) }, words[0] as usize)
    }

    /// # Safety
    /// `place` holds a number of this type.
    unsafe fn number(&self, place: *const u8) -> Value<'static> {
        let mut bytes = [0; 16];
        // SAFETY: no number is larger than `bytes`.
        unsafe { place.copy_to_nonoverlapping(bytes.as_mut_ptr(), self.element.size()) };
        self.element.decode(u128::from_le_bytes(bytes))
    }
}

impl Signature {
    /// The offset of each result in the struct that holds them, and the end of the last.
    fn result_offsets(&self) -> (Few<usize>, usize) {
        let mut end = 0usize;
        let place = |(size, alignment): (usize, usize)| {
            end = end.next_multiple_of(alignment) + size;
            end - size
        };
        (self.results.iter().map(Parameter::size_and_alignment).map(place).collect(), end)
    }
}

/// The arguments of one call, and the room for its results.
pub(crate) struct Packed<'s> {
    signature: &'s Signature,
    words: Words,
    /// The word at which each lowered parameter starts, and then the results.
    starts: SmallVec<[usize; 32]>,
    /// What unranked arguments point to.
    descriptors: Vec<Box<[i64]>>,
    /// Tensors that did not lie in memory as the code expects.
    copies: Vec<Array<'static>>,
}

impl<'s> Packed<'s> {
    pub fn new(name: &str, signature: &'s Signature, arguments: &[Value<'_>]) -> Result<Self> {
        let (wanted, given) = (signature.inputs.len(), arguments.len());
        if wanted != given {
            let plural = if wanted == 1 { "" } else { "s" };
            return Err(Error::new(
                ErrorKind::WrongKind,
                format!("'{name}' takes {wanted} argument{plural}, but was given {given}"),
            ));
        }
        let mut packed = Self {
            signature,
            words: Words::new(),
            starts: SmallVec::new(),
            descriptors: Vec::new(),
            copies: Vec::new(),
        };
        for (position, (parameter, value)) in signature.inputs.iter().zip(arguments).enumerate() {
            packed
                .add(parameter, value)
                .map_err(|it| parameter.refusal(format_args!("argument {position} of '{name}'"), it))?;
        }
        packed.starts.push(packed.words.len());
        packed.words.resize(packed.words.len() + signature.result_offsets().1.div_ceil(8), 0);
        Ok(packed)
    }

    fn add(&mut self, parameter: &Parameter, value: &Value<'_>) -> Result<(), Misfit> {
        let Some(ty) = &parameter.array else {
            let bits = parameter.encode(value)?;
            self.starts.push(self.words.len());
            self.words.extend([bits as i64, (bits >> 64) as i64]);
            return Ok(());
        };
        let Value::Array(array) = value else { return Err(Misfit::Kind(format!("is {value}"))) };
        let (data, fitted) = match parameter.fit(ty, array) {
            Err(Misfit::Placement(_)) if ty.is_tensor => {
                let copy = array
                    .copy_aligned(parameter.unit(ty).1)
                    .map_err(|error| Misfit::Value(format!("there is {}", error.message())))?;
                let placed = (copy.data(), parameter.fit(ty, &copy)?);
                self.copies.push(copy);
                placed
            }
            other => (array.data(), other?),
        };
        let (rank, mut members) = (fitted.sizes.len(), parameter.descriptor(ty, data, data, fitted));
        if ty.layout.is_none() {
            let descriptor = members.into_boxed_slice();
            members = Words::from_slice(&[rank as i64, descriptor.as_ptr() as i64]);
            self.descriptors.push(descriptor);
        }
        self.starts.extend(self.words.len()..self.words.len() + members.len());
        self.words.extend(members);
        Ok(())
    }

    /// They hold until `self` is moved or used.
    pub fn pointers(&mut self) -> SmallVec<[*mut c_void; 32]> {
        let first = self.words.as_mut_ptr();
        self.starts.iter().map(|&start| first.wrapping_add(start).cast()).collect()
    }

    /// An array owns what the call allocated, or else is copied.
    ///
    /// # Safety
    /// The function has returned from a call with these arguments, in which it made `allocations`.
    pub unsafe fn results(&self, allocations: &mut Allocations) -> Result<Vec<Value<'static>>> {
        let (area, mut adopted) =
            (&self.words[self.starts.last().copied().unwrap_or(0)..], Few::<(usize, Arc<Allocation>)>::new());
        let mut results = Vec::with_capacity(self.signature.results.len());
        for (parameter, offset) in self.signature.results.iter().zip(self.signature.result_offsets().0) {
            let Some(ty) = &parameter.array else {
                // SAFETY: the function wrote it there.
                results.push(unsafe { parameter.number(area.as_ptr().cast::<u8>().add(offset)) });
                continue;
            };
            let members = &area[offset / 8..][..parameter.member_count()];
            // SAFETY: the function returned it, and it is copied below unless something keeps it alive.
            let (mut array, start) = unsafe { parameter.view(ty, members, true) };
            let mut adopt = |start: usize| {
                // SAFETY: the set has what came from `malloc` and was not freed.
                NonNull::new(start as *mut u8)
                    .filter(|_| allocations.remove(&start))
                    .map(|it| unsafe { Allocation::adopt(it) })
            };
            drop(ty.layout.is_none().then(|| adopt(members[1] as usize)));
            adopted.extend(adopt(start).map(|it| (start, Arc::new(it))));
            array.owner = adopted.iter().find(|it| it.0 == start).map(|it| it.1.clone());
            results.push(Value::Array(array.into_owned()?));
        }
        Ok(results)
    }
}

/// Answers a call from compiled code. Arrays among the results are copied into new `allocations`.
///
/// # Safety
/// `pointers` are the lowered parameters of `signature`, and then the place for its results.
pub(crate) unsafe fn serve(
    name: &str,
    signature: &Signature,
    function: &HostFunction,
    mut pointers: *const *mut u8,
    mut note_allocation: impl FnMut(usize),
) -> Result<()> {
    let mut next = || {
        pointers = pointers.wrapping_add(1);
        // SAFETY: it is asked once for each pointer that the caller gave.
        unsafe { *pointers.sub(1) }
    };
    // SAFETY: each pointer is to what the signature says, which lives until the call returns.
    let receive = |parameter: &Parameter| unsafe {
        let Some(ty) = &parameter.array else { return parameter.number(next()) };
        let members: Words = (0..parameter.member_count()).map(|_| *next().cast::<i64>()).collect();
        Value::Array(parameter.view(ty, &members, !ty.is_tensor).0)
    };
    let arguments: Vec<_> = signature.inputs.iter().map(receive).collect();
    let (results, area) = (function(&arguments)?, next());
    if results.len() != signature.results.len() {
        let (wanted, given) = (signature.results.len(), results.len());
        return Err(failure(format!("the host function '{name}' must give {wanted} results, but gave {given}")));
    }
    let places = signature.results.iter().zip(signature.result_offsets().0);
    for (position, (value, (parameter, offset))) in results.iter().zip(places).enumerate() {
        let refuse =
            |misfit| parameter.refusal(format_args!("result {position} of the host function '{name}'"), misfit);
        let words = match (&parameter.array, value) {
            (None, _) => parameter
                .encode(value)
                .map(|bits| Words::from_slice(&[bits as i64, (bits >> 64) as i64]))
                .map_err(refuse)?,
            (Some(ty), Value::Array(array)) if ty.layout.is_some() => {
                let copy = array.copy_aligned(parameter.unit(ty).1.clamp(64, COPY_ALIGNMENT))?;
                let (fitted, data) = (parameter.fit(ty, &copy).map_err(refuse)?, copy.data());
                let owner = copy.owner.and_then(Arc::into_inner);
                let start = owner.map_or(data, Allocation::into_raw);
                note_allocation(start as usize);
                parameter.descriptor(ty, start, data, fitted)
            }
            (Some(ty), _) if ty.layout.is_none() => {
                return Err(refuse(Misfit::Kind("a host function cannot give an unranked one".to_owned())));
            }
            _ => return Err(refuse(Misfit::Kind(format!("is {value}")))),
        };
        // SAFETY: the area has room for each result at its offset, and `words` has at least that much.
        unsafe { area.add(offset).copy_from_nonoverlapping(words.as_ptr().cast(), parameter.size_and_alignment().0) };
    }
    Ok(())
}

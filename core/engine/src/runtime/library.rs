//! The functions that programs written for `mlir-runner` expect, and those that LLVM calls for narrow floats.

use std::time::{Instant, SystemTime};

use half::f16;

use super::addresses;
use super::printing::{self, Index, Item};
use crate::array::copy_strided;
use crate::{Element, Few};

/// An unranked memref, as a C function is given one.
#[repr(C)]
#[derive(Clone, Copy)]
pub(super) struct Unranked {
    pub rank: i64,
    pub descriptor: *const i64,
}

/// The parts of a descriptor.
pub(super) struct Strided<'a> {
    pub base: *mut u8,
    pub offset: i64,
    pub sizes: &'a [i64],
    pub strides: &'a [i64],
}

impl Unranked {
    /// # Safety
    /// It points to a descriptor of its rank, which lives for `'a`.
    pub unsafe fn parts<'a>(self) -> Strided<'a> {
        // SAFETY: the caller vouches for it.
        let words = unsafe { std::slice::from_raw_parts(self.descriptor, 3 + 2 * self.rank as usize) };
        let (sizes, strides) = words[3..].split_at(self.rank as usize);
        Strided { base: words[1] as *mut u8, offset: words[2], sizes, strides }
    }
}

unsafe extern "C" fn copy(item: i64, from: *const Unranked, to: *const Unranked) {
    let in_bytes = |side: &Strided<'_>| {
        let strides: Few<_> = side.strides.iter().map(|stride| stride.wrapping_mul(item)).collect();
        (side.base.wrapping_offset((side.offset * item) as isize), strides)
    };
    // SAFETY: the code passes two memrefs whose elements have this size.
    let (from, to) = unsafe { ((*from).parts(), (*to).parts()) };
    if from.sizes != to.sizes {
        return super::stop(crate::failure(format!(
            "cannot copy a buffer of shape {:?} to one of shape {:?}",
            from.sizes, to.sizes
        )));
    }
    let (source, target) = (in_bytes(&from), in_bytes(&to));
    // SAFETY: both have this shape.
    unsafe { copy_strided(item as usize, from.sizes, (source.0, &source.1), (target.0, &target.1)) }
}

extern "C" fn clock() -> f64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs_f64())
}

extern "C" fn nanoseconds() -> i64 {
    static START: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    START.elapsed().as_nanos() as i64
}

/// A 16-bit float travels in the low bits of a float register, which an `f32` stands for here.
fn narrow(element: Element, number: f64) -> f32 {
    f32::from_bits(element.encode(number, 0.0).unwrap_or(0) as u32)
}

extern "C" fn single_to_half(number: f32) -> f32 {
    narrow(Element::F16, number.into())
}

extern "C" fn double_to_half(number: f64) -> f32 {
    narrow(Element::F16, number)
}

extern "C" fn single_to_brain(number: f32) -> f32 {
    narrow(Element::BF16, number.into())
}

extern "C" fn double_to_brain(number: f64) -> f32 {
    narrow(Element::BF16, number)
}

extern "C" fn half_to_single(bits: f32) -> f32 {
    f16::from_bits(bits.to_bits() as u16).to_f32()
}

/// The functions for memrefs whose elements are `T`, by their names without the element's.
fn for_memrefs<T: Item>(name: &str) -> Option<usize> {
    addresses! { name;
        "printMemref" => printing::unpacked_memref::<T>,
        "_mlir_ciface_printMemref" => printing::memref::<T>,
        "printMemrefShape" => printing::unpacked_shape,
        "_mlir_ciface_printMemrefShape" => printing::shape,
        "_mlir_ciface_printMemref0d" => printing::ranked::<T, 0>,
        "_mlir_ciface_printMemref1d" => printing::ranked::<T, 1>,
        "_mlir_ciface_printMemref2d" => printing::ranked::<T, 2>,
        "_mlir_ciface_printMemref3d" => printing::ranked::<T, 3>,
        "_mlir_ciface_printMemref4d" => printing::ranked::<T, 4>,
        "verifyMemRef" => printing::unpacked_differences::<T>,
        "_mlir_ciface_verifyMemRef" => printing::differences::<T>,
    }
}

type Family = fn(&str) -> Option<usize>;

const ELEMENTS: [(&str, Family); 11] = [
    ("BF16", for_memrefs::<half::bf16>),
    ("F16", for_memrefs::<f16>),
    ("F32", for_memrefs::<f32>),
    ("F64", for_memrefs::<f64>),
    ("I8", for_memrefs::<i8>),
    ("I16", for_memrefs::<i16>),
    ("I32", for_memrefs::<i32>),
    ("I64", for_memrefs::<i64>),
    ("Ind", for_memrefs::<Index>),
    ("C32", for_memrefs::<[f32; 2]>),
    ("C64", for_memrefs::<[f64; 2]>),
];

pub(crate) fn built_in(name: &str) -> Option<usize> {
    let plain = addresses! { name;
        "printI64" => printing::number::<i64>,
        "printU64" => printing::number::<Index>,
        "printF32" => printing::number::<f32>,
        "printF64" => printing::number::<f64>,
        "printF16" => printing::half,
        "printBF16" => printing::brain,
        "printString" => printing::string,
        "printOpen" => printing::open,
        "printClose" => printing::close,
        "printComma" => printing::comma,
        "printNewline" => printing::newline,
        "printFlops" => printing::flops,
        "memrefCopy" => copy,
        "rtclock" => clock,
        "nanoTime" | "_mlir_ciface_nanoTime" => nanoseconds,
        "mlirAlloc" | "_mlir_memref_to_llvm_alloc" => super::malloc,
        #[cfg(unix)]
        "mlirAlignedAlloc" | "_mlir_memref_to_llvm_aligned_alloc" => super::aligned_alloc,
        "mlirFree" | "mlirAlignedFree" | "_mlir_memref_to_llvm_free" => super::free,
        "__truncsfhf2" => single_to_half,
        "__truncdfhf2" => double_to_half,
        "__truncsfbf2" => single_to_brain,
        "__truncdfbf2" => double_to_brain,
        "__extendhfsf2" => half_to_single,
    };
    plain.or_else(|| ELEMENTS.iter().find_map(|(suffix, family)| family(name.strip_suffix(suffix)?)))
}

/// Whether a function of this name may leave something in the buffer of standard output.
pub(crate) fn may_print(name: &str) -> bool {
    ["print", "put", "write"].iter().any(|part| name.contains(part))
}

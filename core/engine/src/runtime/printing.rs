//! Prints as `mlir-runner`'s libraries do. It goes through the C library, to stay in order with `printf` and `puts`.

use std::ffi::{CStr, c_char, c_int};

use half::{bf16, f16};

use super::library::{Strided, Unranked};

#[cfg_attr(windows, link(name = "legacy_stdio_definitions"))]
unsafe extern "C" {
    fn printf(format: *const c_char, ...) -> c_int;
}

pub(crate) fn flush() {
    // SAFETY: null stands for every stream.
    unsafe { libc::fflush(std::ptr::null_mut()) };
}

fn write(text: &str) {
    // SAFETY: the precision keeps it within the text.
    unsafe { printf(c"%.*s".as_ptr(), text.len() as c_int, text.as_ptr()) };
}

/// An element of a memref.
pub(super) trait Item: Copy {
    fn print(self);
    fn is_close_to(self, expected: Self) -> bool;
}

#[repr(transparent)]
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Index(u64);

macro_rules! items {
    ($($ty:ty: |$this:ident| $print:expr, |$other:ident| $close:expr;)*) => {$(
        impl Item for $ty {
            fn print(self) {
                let $this = self;
                $print;
            }

            fn is_close_to(self, $other: Self) -> bool {
                let $this = self;
                $close
            }
        }
    )*};
}

fn float(number: f64) {
    // SAFETY: the format takes one double.
    unsafe { printf(c"%g".as_ptr(), number) };
}

fn pair(real: f64, imaginary: f64) {
    // SAFETY: the format takes two doubles.
    unsafe { printf(c"(%g,%g)".as_ptr(), real, imaginary) };
}

fn is_within(found: f64, expected: f64, tolerance: f64) -> bool {
    expected.is_finite() && (found - expected).abs() <= tolerance * expected.abs()
}

items! {
    i8: |it| write(&it.to_string()), |other| it == other;
    i16: |it| write(&it.to_string()), |other| it == other;
    i32: |it| write(&it.to_string()), |other| it == other;
    i64: |it| write(&it.to_string()), |other| it == other;
    Index: |it| write(&it.0.to_string()), |other| it == other;
    f16: |it| float(it.into()), |other| it == other;
    bf16: |it| float(it.into()), |other| it == other;
    f32: |it| float(it.into()), |other| is_within(it.into(), other.into(), 1e-6);
    f64: |it| float(it), |other| is_within(it, other, 1e-12);
    [f32; 2]: |it| pair(it[0].into(), it[1].into()), |other| it == other;
    [f64; 2]: |it| pair(it[0], it[1]), |other| it == other;
}

pub(super) extern "C" fn number<T: Item>(number: T) {
    number.print();
}

pub(super) extern "C" fn half(bits: u32) {
    f16::from_bits(bits as u16).print();
}

pub(super) extern "C" fn brain(bits: u32) {
    bf16::from_bits(bits as u16).print();
}

pub(super) unsafe extern "C" fn string(text: *const c_char) {
    const FORMAT: &CStr = c"%s";
    // SAFETY: the code passes a C string.
    unsafe { printf(FORMAT.as_ptr(), text) };
}

macro_rules! marks {
    ($($name:ident = $text:literal),*) => {$(
        pub(super) extern "C" fn $name() {
            write($text);
        }
    )*};
}

marks!(open = "( ", close = " )", comma = ", ", newline = "\n");

pub(super) extern "C" fn flops(count: f64) {
    eprintln!("{:.6} GFLOPS", count / 1e9);
}

impl Strided<'_> {
    fn print_heading(&self, title: &str) {
        let Self { base, offset, sizes, strides } = self;
        let (base, rank) = (*base as usize, sizes.len());
        write(&format!(
            "{title} base@ = {base:#x} rank = {rank} offset = {offset} sizes = {sizes:?} strides = {strides:?}"
        ));
    }

    /// # Safety
    /// `position` is that of an element, which is a `T`.
    unsafe fn at<T: Item>(&self, position: i64) -> T {
        // SAFETY: the caller vouches for it.
        unsafe { self.base.cast::<T>().offset(position as isize).read_unaligned() }
    }

    /// # Safety
    /// The elements are `T`, and `position` is the first of a slice whose first `axis` indices are fixed.
    unsafe fn print_slice<T: Item>(&self, axis: usize, position: i64) {
        let Some((&size, &stride)) = self.sizes.get(axis).zip(self.strides.get(axis)) else {
            // SAFETY: all indices are fixed.
            return unsafe { self.at::<T>(position) }.print();
        };
        let separator = format!(", {}{}", if axis + 1 < self.sizes.len() { "\n" } else { "" }, " ".repeat(axis + 1));
        write("[");
        for index in 0..size {
            write(if index > 0 { &separator } else { "" });
            // SAFETY: the index is within its dimension.
            unsafe { self.print_slice::<T>(axis + 1, position + index * stride) };
        }
        write("]");
    }

    /// # Safety
    /// The elements are `T`.
    unsafe fn print<T: Item>(&self, title: &str) {
        self.print_heading(title);
        write(if self.sizes.is_empty() { " data = \n[" } else { " data = \n" });
        // SAFETY: the first element is at the offset.
        unsafe { self.print_slice::<T>(0, self.offset) };
        write(if self.sizes.is_empty() { "]\n" } else { "\n" });
        flush();
    }

    fn positions(&self) -> impl Iterator<Item = i64> {
        let step = |(position, rest): (i64, i64), (&size, &stride): (&i64, &i64)| {
            (position + rest % size * stride, rest / size)
        };
        (0..self.sizes.iter().product())
            .map(move |index| self.sizes.iter().zip(self.strides).rev().fold((self.offset, index), step).0)
    }
}

pub(super) unsafe extern "C" fn unpacked_memref<T: Item>(rank: i64, descriptor: *const i64) {
    // SAFETY: the code passes a memref of `T`.
    unsafe { Unranked { rank, descriptor }.parts().print::<T>("Unranked Memref") }
}

pub(super) unsafe extern "C" fn memref<T: Item>(memref: *const Unranked) {
    // SAFETY: the code passes a memref of `T`.
    unsafe { (*memref).parts().print::<T>("Unranked Memref") }
}

pub(super) unsafe extern "C" fn ranked<T: Item, const RANK: i64>(descriptor: *const i64) {
    // SAFETY: the code passes a memref of `T` with this rank.
    unsafe { Unranked { rank: RANK, descriptor }.parts().print::<T>("Memref") }
}

pub(super) unsafe extern "C" fn unpacked_shape(rank: i64, descriptor: *const i64) {
    // SAFETY: the code passes a memref.
    unsafe { Unranked { rank, descriptor }.parts() }.print_heading("Unranked Memref");
    write("\n");
}

pub(super) unsafe extern "C" fn shape(memref: *const Unranked) {
    // SAFETY: the code passes a memref.
    unsafe { unpacked_shape((*memref).rank, (*memref).descriptor) }
}

/// How many elements differ, or -1 if the shapes do.
pub(super) unsafe extern "C" fn unpacked_differences<T: Item>(
    rank: i64,
    found: *const i64,
    expected: *const i64,
) -> i64 {
    // SAFETY: the code passes two memrefs of `T`.
    unsafe { differences::<T>(&Unranked { rank, descriptor: found }, &Unranked { rank, descriptor: expected }) }
}

pub(super) unsafe extern "C" fn differences<T: Item>(found: *const Unranked, expected: *const Unranked) -> i64 {
    // SAFETY: the code passes two memrefs of `T`, and each position is of an element of its own.
    unsafe {
        let (found, expected) = ((*found).parts(), (*expected).parts());
        let differs = |&(one, other): &(i64, i64)| !found.at::<T>(one).is_close_to(expected.at(other));
        if found.sizes == expected.sizes {
            found.positions().zip(expected.positions()).filter(differs).count() as i64
        } else {
            -1
        }
    }
}

//! Numbers stored as raw bytes: dense arrays and dense elements.
//!
//! Each number takes a whole number of bytes, little-endian, with its spare bits zero. So an
//! `i1` takes a byte, an `index` eight and an `f80` ten. A complex element is two numbers.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::elements::static_count;
use crate::cast::field;
use crate::number::{ApFloat, ApInt};
use crate::{
    ArrayAttr, Attribute, AttributeData, ComplexType, Context, DenseBytes, DenseData, ElementsAttr, Error, FloatAttr,
    FloatType, IndexType, IntegerAttr, IntegerLikeType, IntegerType, Result, Signedness, Type, TypeId,
};

crate::view! {
    /// `array<i32: 1, 2, 3>`.
    pub struct DenseArrayAttr(Attribute): Attribute if |it| it.type_id() == TypeId::DENSE_ARRAY_ATTR;

    /// `dense<[1, 2]> : tensor<2xi32>`, of integers, floats or complex numbers.
    pub struct DenseElementsAttr(ElementsAttr): Attribute
        if |it| it.type_id() == TypeId::DENSE_ELEMENTS_ATTR;
}

/// How the elements of one type are stored.
#[derive(Clone, Copy)]
struct Layout<'c> {
    number: Type<'c>,
    bits: u32,
    numbers: usize,
}

impl<'c> Layout<'c> {
    fn of(element: Type<'c>) -> Result<Self> {
        let complex = element.dyn_cast::<ComplexType>();
        let number = complex.map_or(element, ComplexType::element_type);
        let integer_bits = number.dyn_cast().map(IntegerLikeType::width);
        let bits = integer_bits
            .or_else(|| number.dyn_cast().map(FloatType::width))
            .ok_or_else(|| Error::invalid(format!("'{element}' is not an integer, float or complex type")))?;
        Ok(Self { number, bits, numbers: if complex.is_some() { 2 } else { 1 } })
    }

    fn of_checked(element: Type<'c>) -> Self {
        Self::of(element).expect("the type was checked when the attribute was made")
    }

    fn is_boolean(self) -> bool {
        self.bits == 1 && self.numbers == 1
    }

    fn number_size(self) -> usize {
        self.bits.div_ceil(8) as usize
    }

    fn element_size(self) -> usize {
        self.number_size() * self.numbers
    }

    /// Clears the spare bits, so that equal values have equal bytes. Any non-zero `i1` is true.
    fn normalize(self, bytes: &[u8]) -> Result<Cow<'_, [u8]>> {
        let size = self.number_size();
        let mask = (1u8 << (self.bits % 8)) - 1;
        if mask == 0 || bytes.chunks_exact(size).all(|number| number[size - 1] <= mask) {
            return Ok(Cow::Borrowed(bytes));
        }
        let mut clean = crate::limits::copy_of(bytes)?;
        for top in clean.iter_mut().skip(size - 1).step_by(size) {
            *top = if self.bits == 1 { u8::from(*top != 0) } else { *top & mask };
        }
        Ok(Cow::Owned(clean))
    }

    fn bits_at(self, bytes: &[u8], index: usize) -> ApInt {
        ApInt::from_le_bytes(self.bits, &bytes[index * self.number_size()..][..self.number_size()])
    }

    fn number_at(self, bytes: &[u8], index: usize) -> Result<Attribute<'c>> {
        let bits = self.bits_at(bytes, index);
        Ok(match self.number.dyn_cast::<FloatType>() {
            Some(float) => FloatAttr::new(*float, &ApFloat::from_bits(float.format(), bits))?.into(),
            None => IntegerAttr::from_bits(self.number, &bits)?.into(),
        })
    }

    fn element_at(self, bytes: &[u8], index: usize) -> Result<Attribute<'c>> {
        if self.numbers == 1 {
            return self.number_at(bytes, index);
        }
        let parts = [self.number_at(bytes, 2 * index)?, self.number_at(bytes, 2 * index + 1)?];
        Ok(ArrayAttr::new(self.number.context(), &parts)?.into())
    }

    fn push_number(self, bytes: &mut Vec<u8>, number: Attribute<'c>) -> Result<()> {
        number.check_context(self.number.context())?;
        let words = match *number.data() {
            AttributeData::Integer { ty, words } | AttributeData::Float { ty, words } if ty == self.number => words,
            _ => return Err(Error::invalid(format!("{number} is not of type '{}'", self.number))),
        };
        let start = bytes.len();
        bytes.resize(start + self.number_size(), 0);
        ApInt::from_words(self.bits, words).write_le_bytes(&mut bytes[start..]);
        Ok(())
    }

    fn encode(self, elements: &[Attribute<'c>]) -> Result<Vec<u8>> {
        crate::limits::check_dense_size(elements.len(), self.element_size())?;
        let mut bytes = Vec::new();
        crate::limits::make_room(&mut bytes, elements.len() * self.element_size())?;
        for element in elements {
            let numbers = match element.dyn_cast::<ArrayAttr>() {
                Some(pair) if self.numbers == 2 => pair.items(),
                _ => std::slice::from_ref(element),
            };
            if numbers.len() != self.numbers {
                return Err(Error::invalid(format!("{element} is not a real and an imaginary part")));
            }
            numbers.iter().try_for_each(|&number| self.push_number(&mut bytes, number))?;
        }
        Ok(bytes)
    }
}

/// The bytes that one `element` takes in dense data, or an error if it is not a number.
pub fn element_size(element: Type<'_>) -> Result<usize> {
    Layout::of(element).map(Layout::element_size)
}

impl<'c> DenseArrayAttr<'c> {
    /// An array from raw bytes. `element` is `i1`, or an integer or a float of whole bytes.
    pub fn from_bytes(element: Type<'c>, bytes: &[u8]) -> Result<Self> {
        let layout = Layout::of(element)?;
        let whole_bytes = layout.bits == 1 || (layout.bits > 0 && layout.bits % 8 == 0);
        if !whole_bytes || element.isa::<(ComplexType, IndexType)>() {
            let message = "the elements of a dense array must be i1, or integers or floats of whole bytes";
            return Err(Error::invalid(format!("{message}, not '{element}'")));
        }
        if !bytes.len().is_multiple_of(layout.element_size()) {
            let length = bytes.len();
            return Err(Error::invalid(format!("{length} bytes are not a whole number of '{element}'")));
        }
        let data = AttributeData::DenseArray { element, bytes: &layout.normalize(bytes)? };
        Attribute::intern(element.context(), data).map(Self)
    }

    /// An array of integer or float attributes, each of type `element`.
    pub fn from_attributes(element: Type<'c>, items: &[Attribute<'c>]) -> Result<Self> {
        Self::from_bytes(element, &Layout::of(element)?.encode(items)?)
    }

    /// `array<i32: ...>`.
    pub fn i32(context: &'c Context, values: &[i32]) -> Self {
        Self::of_integers(IntegerType::i32(context), values.iter().flat_map(|it| it.to_le_bytes()))
    }

    /// `array<i64: ...>`.
    pub fn i64(context: &'c Context, values: &[i64]) -> Self {
        Self::of_integers(IntegerType::i64(context), values.iter().flat_map(|it| it.to_le_bytes()))
    }

    fn of_integers(element: IntegerType<'c>, bytes: impl Iterator<Item = u8>) -> Self {
        let bytes: SmallVec<[u8; 64]> = bytes.collect();
        let data = AttributeData::DenseArray { element: element.into(), bytes: &bytes };
        Self(Attribute::intern_valid(element.context(), data))
    }

    /// The type of each item.
    pub fn element_type(self) -> Type<'c> {
        field!(self, AttributeData::DenseArray { element, .. } => element)
    }

    /// The raw data, aligned to eight bytes.
    pub fn bytes(self) -> &'c [u8] {
        field!(self, AttributeData::DenseArray { bytes, .. } => bytes)
    }

    /// The number of items.
    pub fn len(self) -> usize {
        self.bytes().len() / Layout::of_checked(self.element_type()).element_size()
    }

    /// Whether it has no item.
    pub fn is_empty(self) -> bool {
        self.bytes().is_empty()
    }

    /// One item, as an integer or a float attribute.
    pub fn item(self, index: usize) -> Result<Attribute<'c>> {
        if index >= self.len() {
            return Err(Error::out_of_range("array", index, self.len()));
        }
        Layout::of_checked(self.element_type()).element_at(self.bytes(), index)
    }

    /// The bits of each item.
    pub fn bits(self) -> impl ExactSizeIterator<Item = ApInt> + Clone + 'c {
        let layout = Layout::of_checked(self.element_type());
        (0..self.len()).map(move |index| layout.bits_at(self.bytes(), index))
    }

    /// The items, if they are `i32`.
    #[inline]
    pub fn as_i32(self) -> Option<&'c [i32]> {
        self.as_integers()
    }

    /// The items, if they are `i64`.
    #[inline]
    pub fn as_i64(self) -> Option<&'c [i64]> {
        self.as_integers()
    }

    #[inline]
    fn as_integers<T: bytemuck::Pod>(self) -> Option<&'c [T]> {
        const { assert!(cfg!(target_endian = "little"), "dense data is read in place") };
        let matches = self.element_type().is_signless_integer(8 * size_of::<T>() as u32);
        matches.then(|| bytemuck::cast_slice(self.bytes()))
    }
}

impl<'c> DenseElementsAttr<'c> {
    /// Elements from raw bytes: all of them in row-major order, or one for a splat.
    ///
    /// `ty` is shaped-like and static.
    pub fn from_bytes(ty: Type<'c>, bytes: &[u8]) -> Result<Self> {
        let (shaped, count) = static_count(ty)?;
        let layout = Layout::of(shaped.element_type())?;
        let size = layout.element_size();
        if bytes.len() != size && Some(bytes.len() as u64) != count.checked_mul(size as u64) {
            return Err(Error::invalid(format!(
                "{} bytes of data do not fit '{ty}', which has {count} elements of {size} bytes",
                bytes.len()
            )));
        }
        let bytes = layout.normalize(bytes)?;
        // Comparing the data with itself, shifted by an element, finds a splat in one pass.
        let splat = bytes.len() >= size && bytes[size..] == bytes[..bytes.len() - size];
        let bytes = DenseData::new(ty.context(), if splat { &bytes[..size] } else { &bytes })?;
        Attribute::intern(ty.context(), AttributeData::DenseElements { ty, bytes, splat })?.cast()
    }

    /// Elements from attributes: all of them, or one for a splat. A complex one is an array of two.
    pub fn from_attributes(ty: Type<'c>, elements: &[Attribute<'c>]) -> Result<Self> {
        let (shaped, count) = static_count(ty)?;
        super::elements::check_count(ty, elements.len(), count)?;
        Self::from_bytes(ty, &Layout::of(shaped.element_type())?.encode(elements)?)
    }

    /// As [`Self::from_bytes`], for data from a file. MLIR 22 packs booleans into bits and later
    /// versions do not; the size tells which.
    #[doc(hidden)]
    pub fn from_stored(ty: Type<'c>, bytes: &[u8]) -> Result<Self> {
        let (shaped, count) = static_count(ty)?;
        if Layout::of(shaped.element_type())?.is_boolean() && count > 1 && bytes.len() as u64 == count.div_ceil(8) {
            let mut unpacked = Vec::new();
            crate::limits::make_room(&mut unpacked, count as usize)?;
            unpacked.extend((0..count as usize).map(|index| (bytes[index / 8] >> (index % 8)) & 1));
            return Self::from_bytes(ty, &unpacked);
        }
        Self::from_bytes(ty, bytes)
    }

    /// Its data as MLIR 22 stores it.
    pub(crate) fn to_stored(self) -> DenseBytes<'c> {
        let bytes = self.shared_bytes();
        if !self.layout().is_boolean() {
            return bytes;
        }
        DenseBytes::owning(match &*bytes {
            [splat] => vec![splat.wrapping_neg()],
            bytes => bytes.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect(),
        })
    }

    fn layout(self) -> Layout<'c> {
        Layout::of_checked(self.ty().element_type())
    }

    /// The raw data, aligned to eight bytes. A splat has one element's.
    ///
    /// Large data that has been borrowed so stays until [`Context::free_weights`]. Code that may run under Python or
    /// C, such as a dialect's hook, should use [`Self::shared_bytes`], which lets them free it.
    pub fn bytes(self) -> &'c [u8] {
        field!(self, AttributeData::DenseElements { bytes, .. } => bytes).borrow()
    }

    /// As [`Self::bytes`], but the data is kept only while the result lives. It is not copied.
    #[inline]
    pub fn shared_bytes(self) -> DenseBytes<'c> {
        field!(self, AttributeData::DenseElements { bytes, .. } => bytes).share()
    }

    /// Whether all elements are the same.
    pub fn is_splat(self) -> bool {
        field!(self, AttributeData::DenseElements { splat, .. } => splat)
    }

    /// The one value of a splat.
    pub fn splat_value(self) -> Option<Attribute<'c>> {
        self.is_splat().then(|| self.layout().element_at(&self.shared_bytes(), 0).ok()).flatten()
    }

    /// One element, by its row-major position. A complex one is an array of two.
    pub fn element(self, index: u64) -> Result<Attribute<'c>> {
        if index >= self.element_count() {
            return Err(Error::out_of_range("element", index, self.element_count()));
        }
        self.layout().element_at(&self.shared_bytes(), if self.is_splat() { 0 } else { index as usize })
    }

    /// The bits of each stored number: one element's for a splat, and two for a complex element.
    pub fn stored_bits(self) -> impl ExactSizeIterator<Item = ApInt> + Clone + 'c {
        let (layout, bytes) = (self.layout(), self.shared_bytes());
        let elements = if self.is_splat() { 1 } else { self.element_count() as usize };
        (0..elements * layout.numbers).map(move |index| layout.bits_at(&bytes, index))
    }

    /// One element as a number, if the elements are integers and this one fits.
    pub fn integer(self, index: u64) -> Option<i64> {
        let integer = self.ty().element_type().dyn_cast::<IntegerLikeType>()?;
        let position = if self.is_splat() { 0 } else { index as usize };
        let bits = (index < self.element_count()).then(|| self.layout().bits_at(&self.shared_bytes(), position))?;
        match integer.signedness() {
            Signedness::Unsigned => bits.to_u64()?.try_into().ok(),
            _ => bits.to_i64(),
        }
    }
}

//! Reads dense arrays, and dense and sparse elements.
//!
//! The type of elements comes after them. So a first, quick pass only finds their end, and a second
//! one, which knows the type, writes each number straight to its bytes.

use std::borrow::Cow;

use smallvec::SmallVec;

use super::numbers::IntegerRange;
use crate::limits::{self, MAX_DENSE_PADDING};
use crate::number::{ApInt, FloatFormat};
use crate::text::{Delimiter, Parser, Position, Punct, TokenKind, lexer};
use crate::{
    Attribute, ComplexType, DenseArrayAttr, DenseElementsAttr, DenseStringElementsAttr, ElementsAttr, Error, FloatType,
    IntegerLikeType, IntegerType, RankedTensorType, Result, ShapedType, Signedness, SparseElementsAttr, Type,
};

type Shape = SmallVec<[i64; 4]>;

#[derive(Clone, Copy)]
enum Scalar {
    Integer { range: IntegerRange, unsigned: bool },
    Float(FloatFormat),
    String,
}

/// The values of one literal.
struct Values<'s> {
    scalar: Scalar,
    /// The bytes of one number.
    size: usize,
    is_complex: bool,
    bytes: Vec<u8>,
    strings: Vec<Cow<'s, [u8]>>,
}

impl Values<'_> {
    fn new(element: Type<'_>) -> Self {
        let complex = element.dyn_cast::<ComplexType>();
        let number = complex.map_or(element, ComplexType::element_type);
        let (scalar, width) = match (number.dyn_cast::<IntegerLikeType>(), number.dyn_cast::<FloatType>()) {
            (Some(integer), _) => {
                let unsigned = integer.signedness() == Signedness::Unsigned;
                (Scalar::Integer { range: IntegerRange::of(integer), unsigned }, integer.width())
            }
            (_, Some(float)) => (Scalar::Float(float.format()), float.width()),
            _ => (Scalar::String, 0),
        };
        let size = width.div_ceil(8) as usize;
        Self { scalar, size, is_complex: complex.is_some(), bytes: Vec::new(), strings: Vec::new() }
    }

    /// For one more element. A long literal may be interrupted here.
    #[inline]
    fn make_room(&mut self) -> Result<()> {
        crate::interrupt::check()?;
        limits::make_room(&mut self.bytes, 2 * self.size + size_of::<u64>())
    }

    #[inline]
    fn push(&mut self, bits: &ApInt) {
        let start = self.bytes.len();
        if self.size <= 8 {
            self.bytes.extend_from_slice(&bits.unsigned_word(0).to_le_bytes());
            self.bytes.truncate(start + self.size);
        } else {
            self.bytes.resize(start + self.size, 0);
            bits.write_le_bytes(&mut self.bytes[start..]);
        }
    }

    fn into_attribute(self, ty: Type<'_>) -> Result<ElementsAttr<'_>> {
        if let Scalar::String = self.scalar {
            let strings: Vec<&[u8]> = self.strings.iter().map(|string| &**string).collect();
            return DenseStringElementsAttr::new(ty, &strings).map(|it| *it);
        }
        DenseElementsAttr::from_bytes(ty, &self.bytes).map(|it| *it)
    }
}

/// How a literal was written.
enum Form {
    /// One value for all elements.
    Splat,
    /// The raw data, in a string.
    Hex,
    /// Nested lists.
    Lists(Shape),
}

impl<'s, 'c> Parser<'s, 'c> {
    /// Reads what follows `array`.
    pub(super) fn dense_array(&mut self) -> Result<Attribute<'c>> {
        self.expect_for(Punct::Less, " after 'array'")?;
        let (position, element) = (self.position(), self.ty()?);
        let mut values = Values::new(element);
        if values.is_complex || matches!(values.scalar, Scalar::String) {
            return Err(self.error_at(position, format!("expected integer or float type, got: '{element}'")));
        }
        if !self.at(Punct::Greater) {
            self.expect_for(Punct::Colon, " after dense array type")?;
            if let Scalar::Integer { unsigned, .. } = &mut values.scalar {
                // Upstream writes the items of every integer array as signed.
                *unsigned = false;
            }
            self.list(Delimiter::None, |parser| parser.element(&mut values))?;
        }
        self.expect_for(Punct::Greater, " to close an array attribute")?;
        self.made(position, DenseArrayAttr::from_bytes(element, &values.bytes))
    }

    /// Reads what follows `dense`.
    pub(super) fn dense_elements(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        self.with_elements_type(ty, |parser, ty| {
            let mut values = Values::new(ty.element_type());
            if parser.at(Punct::LSquare) {
                limits::check_dense_size(ty.element_count().unwrap_or(0) as usize, values.size)?;
            }
            if !parser.at(Punct::Greater) {
                let form = parser.elements_literal(&mut values)?;
                return values_of_type(values, form, ty).map(Into::into);
            }
            if ty.element_count() != Some(0) {
                return Err(Error::invalid(format!("parsed zero elements, but type ('{ty}') expected at least 1")));
            }
            values.into_attribute(*ty).map(Into::into)
        })
    }

    /// Reads what follows `sparse`.
    pub(super) fn sparse_elements(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        self.with_elements_type(ty, |parser, ty| {
            let (index_type, rank) = (IntegerType::i64(parser.context()).into(), ty.ranked_shape()?.len() as i64);
            let (mut indices, mut values) = (Values::new(index_type), Values::new(ty.element_type()));
            let (index_form, value_form) = if parser.at(Punct::Greater) {
                (Form::Lists([0, rank][..].into()), Form::Lists([0][..].into()))
            } else {
                let index_form = parser.elements_literal(&mut indices)?;
                parser.expect(Punct::Comma)?;
                (index_form, parser.elements_literal(&mut values)?)
            };
            let index_shape = match &index_form {
                Form::Lists(shape) => shape.clone(),
                Form::Splat => [1, rank][..].into(),
                Form::Hex => return Err(Error::invalid("expected the indices as numbers, not as a string")),
            };
            let value_shape = match &value_form {
                Form::Lists(shape) => shape.clone(),
                _ => index_shape[..1].into(),
            };
            let tensor = |shape: &[i64], element| RankedTensorType::new(shape, element, None).map(|it| **it);
            let indices = values_of_type(indices, index_form, tensor(&index_shape, index_type)?)?;
            let values = values_of_type(values, value_form, tensor(&value_shape, ty.element_type())?)?;
            SparseElementsAttr::new(*ty, indices.cast()?, values).map(Into::into)
        })
    }

    /// Reads `<...> : type`, where `read` reads the inside once the type is known.
    fn with_elements_type(
        &mut self,
        ty: Option<Type<'c>>,
        read: fn(&mut Self, ShapedType<'c>) -> Result<Attribute<'c>>,
    ) -> Result<Attribute<'c>> {
        if !self.at(Punct::Less) {
            return Err(self.expected("'<' before the elements"));
        }
        let inside = self.token.end;
        let end = self.elements_end(inside)?;
        self.seek(end);
        let ty = self.elements_type(ty)?;
        if !ty.has_static_shape() {
            return Err(Error::invalid("elements literal type must have static shape"));
        }
        let after = self.checkpoint();
        self.seek(inside);
        let attribute = read(self, ty)?;
        self.expect(Punct::Greater)?;
        self.rewind(after);
        Ok(attribute)
    }

    pub(super) fn elements_type(&mut self, given: Option<Type<'c>>) -> Result<ShapedType<'c>> {
        let position = self.position();
        let ty = given.map_or_else(|| self.colon_type(), Ok)?;
        ty.dyn_cast()
            .ok_or_else(|| self.error_at(position, format!("elements literal must be a shaped type, not '{ty}'")))
    }

    /// Finds the end of the `>` that closes a literal.
    fn elements_end(&mut self, mut at: usize) -> Result<usize> {
        let bytes = self.text.as_bytes();
        loop {
            at = memchr::memchr3(b'>', b'"', b'/', &bytes[at..]).map_or(bytes.len(), |offset| at + offset);
            let token = lexer::lex(bytes, at);
            at = match token.kind {
                TokenKind::Punct(Punct::Greater) => return Ok(token.end),
                TokenKind::End | TokenKind::Invalid => {
                    self.seek(at);
                    return Err(self.expected("'>' to close the elements"));
                }
                _ => token.end,
            };
        }
    }

    fn elements_literal(&mut self, values: &mut Values<'s>) -> Result<Form> {
        if self.at(Punct::LSquare) {
            return self.element_lists(values).map(Form::Lists);
        }
        if self.peek() == TokenKind::String && !matches!(values.scalar, Scalar::String) {
            values.bytes = self.hex_string()?;
            return Ok(Form::Hex);
        }
        self.element(values).map(|()| Form::Splat)
    }

    /// Reads `"0x..."`.
    pub(super) fn hex_string(&mut self) -> Result<Vec<u8>> {
        let position = self.position();
        let token = self.take(TokenKind::String).unwrap_or_default();
        let digits = token.strip_prefix("\"0x").and_then(|rest| rest.strip_suffix('"'));
        let (digits, mut bytes) = (digits.filter(|it| !it.starts_with("0x") && !it.starts_with("0X")), Vec::new());
        let length = digits.map_or(0, str::len) / 2;
        bytes.try_reserve_exact(length).map_err(|_| limits::out_of_memory(length))?;
        bytes.resize(length, 0);
        let decoded = digits.and_then(|it| const_hex::decode_to_slice(it, &mut bytes).ok()).map(|()| bytes);
        decoded.ok_or_else(|| self.error_at(position, "expected string containing hex digits starting with `0x`"))
    }

    /// Reads nested lists, and returns their shape.
    fn element_lists(&mut self, values: &mut Values<'s>) -> Result<Shape> {
        const UNEVEN: &str = "tensor literal is invalid; ranks are not consistent between elements";
        // The items so far in each open list, and the size of the first list closed at each depth.
        let mut open = Shape::new();
        let mut shape = Shape::new();
        loop {
            let position = self.position();
            while self.eat(Punct::LSquare) {
                open.push(0);
            }
            if shape.is_empty() {
                shape.resize(open.len(), -1);
            }
            if open.len() != shape.len() {
                return Err(self.error_at(position, UNEVEN));
            }
            let mut count = 0;
            let mut more = !self.at(Punct::RSquare);
            while more {
                self.element(values)?;
                count += 1;
                more = self.eat(Punct::Comma);
            }
            loop {
                let size = &mut shape[open.len() - 1];
                if *size != -1 && *size != count {
                    return Err(self.error(UNEVEN));
                }
                *size = count;
                if !self.eat(Punct::RSquare) {
                    return Err(self.expected("',' or ']'"));
                }
                open.pop();
                let Some(outer) = open.last_mut() else { return Ok(shape) };
                *outer += 1;
                count = *outer;
                if self.eat(Punct::Comma) {
                    break;
                }
            }
        }
    }

    #[inline]
    fn element(&mut self, values: &mut Values<'s>) -> Result<()> {
        values.make_room()?;
        if !values.is_complex {
            return self.scalar(values);
        }
        self.expect_for(Punct::LParen, " before a complex element")?;
        self.scalar(values)?;
        self.expect_for(Punct::Comma, " between complex elements")?;
        self.scalar(values)?;
        self.expect_for(Punct::RParen, " after complex elements")
    }

    fn scalar(&mut self, values: &mut Values<'s>) -> Result<()> {
        let position = self.position();
        if values.size > 16 {
            self.pad(position, values.size - 16)?;
        }
        match values.scalar {
            Scalar::String => values.strings.push(self.string()?),
            Scalar::Float(format) => values.push(self.float(format)?.bits()),
            Scalar::Integer { range, unsigned } => values.push(&self.integer_element(range, unsigned)?),
        }
        Ok(())
    }

    /// Accounts for bytes of data that a few characters stand for.
    fn pad(&mut self, position: Position, bytes: usize) -> Result<()> {
        self.padding += bytes;
        if self.padding > MAX_DENSE_PADDING + self.text.len() {
            let what = "the size in bytes that wide elements expand to";
            return Err(self.locate(position, limits::exceeded(what, MAX_DENSE_PADDING)));
        }
        Ok(())
    }

    #[inline]
    fn integer_element(&mut self, range: IntegerRange, unsigned: bool) -> Result<ApInt> {
        if let Some(word @ ("true" | "false")) = self.peek_keyword() {
            if range.width != 1 {
                return Err(self.error("expected i1 type for 'true' or 'false' values"));
            }
            self.advance();
            return Ok(ApInt::from_bool(word == "true"));
        }
        let literal = self.literal()?;
        let fault = if literal.is_float {
            "expected integer elements, but parsed floating-point"
        } else if literal.negative && unsigned {
            "expected unsigned integer elements, but parsed negative value"
        } else if let Some(bits) = literal.to_integer(range) {
            return Ok(bits);
        } else {
            "integer constant out of range for type"
        };
        Err(self.error_at(literal.position, fault))
    }
}

fn values_of_type<'c>(values: Values<'_>, form: Form, ty: ShapedType<'c>) -> Result<ElementsAttr<'c>> {
    match form {
        Form::Lists(shape) if ty.shape() != Some(&shape) => {
            let expected = ty.ranked_shape()?;
            let message = format!("inferred shape of elements literal ({shape:?}) does not match type ({expected:?})");
            return Err(Error::invalid(message));
        }
        Form::Hex => return DenseElementsAttr::from_stored(*ty, &values.bytes).map(|it| *it),
        _ => {}
    }
    values.into_attribute(*ty)
}

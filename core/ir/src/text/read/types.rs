//! Reads types.

use smallvec::SmallVec;

use crate::limits::{self, MAX_INTEGER_WIDTH};
use crate::text::{Delimiter, List, Parser, Punct, TokenKind};
use crate::{
    Attribute, ComplexType, DYNAMIC, Element, FloatKind, FloatType, FunctionType, IndexType, IntegerType, MemRefType,
    NoneType, OpaqueAttr, RankedTensorType, Result, Signedness, TupleType, Type, TypeId, UnrankedMemRefType,
    UnrankedTensorType, VectorType,
};

/// A list of types that is usually short.
pub type Types<'c> = List<Type<'c>>;

type Shape = SmallVec<[i64; 6]>;

/// The signedness and the digits of a word such as `si32`.
#[inline]
fn integer_keyword(word: &str) -> Option<(Signedness, &[u8])> {
    let (signedness, digits) = match word.as_bytes() {
        [b'i', digits @ ..] => (Signedness::Signless, digits),
        [b's', b'i', digits @ ..] => (Signedness::Signed, digits),
        [b'u', b'i', digits @ ..] => (Signedness::Unsigned, digits),
        _ => return None,
    };
    (!digits.is_empty() && digits.iter().all(u8::is_ascii_digit)).then_some((signedness, digits))
}

#[inline]
fn is_container(word: &str) -> bool {
    matches!(word, "tensor" | "memref" | "vector" | "complex" | "tuple")
}

impl<'c> Parser<'_, 'c> {
    /// Whether a type is next.
    pub fn at_type(&self) -> bool {
        match self.peek_keyword() {
            Some("index" | "none") => true,
            Some(word) => {
                is_container(word) || integer_keyword(word).is_some() || FloatKind::from_keyword(word).is_some()
            }
            None => self.at(Punct::LParen) || self.peek() == TokenKind::Bang,
        }
    }

    /// Reads a type.
    #[inline]
    pub fn ty(&mut self) -> Result<Type<'c>> {
        if self.at(Punct::LParen) { self.function_type().map(Into::into) } else { self.plain_type() }
    }

    /// Reads `: type`.
    #[inline]
    pub fn colon_type(&mut self) -> Result<Type<'c>> {
        self.expect(Punct::Colon)?;
        self.ty()
    }

    /// Reads one or more types, parted by commas.
    pub fn types(&mut self) -> Result<Types<'c>> {
        let mut types = Types::new();
        self.extend_types(Delimiter::None, &mut types)?;
        Ok(types)
    }

    fn extend_types(&mut self, delimiter: Delimiter, types: &mut Types<'c>) -> Result<()> {
        self.list(delimiter, |parser| parser.ty().map(|ty| types.push(ty)))
    }

    /// Reads what follows the arrow of a function type: one type, or any number in parentheses.
    pub fn result_types(&mut self) -> Result<Types<'c>> {
        let mut types = Types::new();
        if self.at(Punct::LParen) {
            self.extend_types(Delimiter::Paren, &mut types)?;
        } else {
            types.push(self.plain_type()?);
        }
        Ok(types)
    }

    /// Reads an arrow and [`Parser::result_types`], if an arrow is next.
    pub fn optional_arrow_types(&mut self) -> Result<Types<'c>> {
        if self.eat(Punct::Arrow) { self.result_types() } else { Ok(Types::new()) }
    }

    /// Reads a function type, and returns its inputs and results without making the type.
    pub fn signature(&mut self) -> Result<(Types<'c>, Types<'c>)> {
        if !self.at(Punct::LParen) {
            let position = self.position();
            let function = self.plain_type()?.dyn_cast::<FunctionType>();
            let function = function.ok_or_else(|| self.error_at(position, "expected function type"))?;
            return Ok((Types::from_slice(function.inputs()), Types::from_slice(function.results())));
        }
        let mut inputs = Types::new();
        self.extend_types(Delimiter::Paren, &mut inputs)?;
        self.expect_for(Punct::Arrow, " in function type")?;
        Ok((inputs, self.result_types()?))
    }

    /// Reads a function type.
    pub fn function_type(&mut self) -> Result<FunctionType<'c>> {
        let position = self.position();
        let (inputs, results) = self.nested(Self::signature)?;
        self.made(position, FunctionType::new(self.context(), &inputs, &results))
    }

    /// Reads any type that is not written as a function type.
    fn plain_type(&mut self) -> Result<Type<'c>> {
        let context = self.context();
        let ty = match self.peek_keyword() {
            Some("index") => IndexType::new(context).into(),
            Some("none") => NoneType::new(context).into(),
            Some(word) if is_container(word) => return self.remembered_type(Self::container_type),
            Some(word) => match (integer_keyword(word), word) {
                (Some((signedness, digits)), _) => self.integer_type(signedness, digits)?,
                (None, word) => {
                    let kind = FloatKind::from_keyword(word).ok_or_else(|| self.expected("non-function type"))?;
                    FloatType::new(context, kind).into()
                }
            },
            None if self.peek() == TokenKind::Bang => {
                return self.remembered_type(|parser| parser.extended(None));
            }
            None => return Err(self.expected("non-function type")),
        };
        self.advance();
        Ok(ty)
    }

    #[inline]
    fn remembered_type(&mut self, read: fn(&mut Self) -> Result<Element<'c>>) -> Result<Type<'c>> {
        let position = self.position();
        match self.remembered(self.token.end, (b'<', b'>'), read)? {
            Element::Type(ty) => Ok(ty),
            Element::Attribute(_) => Err(self.error_at(position, "expected a type")),
        }
    }

    #[inline]
    fn integer_type(&self, signedness: Signedness, digits: &[u8]) -> Result<Type<'c>> {
        let append =
            |width: u32, digit: &u8| Some(width * 10 + u32::from(digit - b'0')).filter(|&it| it <= MAX_INTEGER_WIDTH);
        let width =
            digits.iter().try_fold(0, append).ok_or_else(|| limits::exceeded("integer bitwidth", MAX_INTEGER_WIDTH));
        self.made(self.position(), width.and_then(|width| IntegerType::new(self.context(), width, signedness)))
    }

    fn container_type(&mut self) -> Result<Element<'c>> {
        let (position, word) = (self.position(), self.keyword()?);
        if word == "tuple" {
            let mut types = Types::new();
            self.extend_types(Delimiter::Angle, &mut types)?;
            return self.made(position, TupleType::new(self.context(), &types)).map(Element::Type);
        }
        self.expect(Punct::Less)?;
        let ty = match word {
            "tensor" => self.tensor_type(),
            "memref" => self.memref_type(),
            "vector" => self.vector_type(),
            _ => self.ty().and_then(ComplexType::new).map(Into::into),
        };
        let ty = self.made(position, ty)?;
        if !self.eat(Punct::Greater) {
            return Err(self.expected(&format!("'>' in {word} type")));
        }
        Ok(Element::Type(ty))
    }

    /// Reads sizes that each end in `x`, such as `4x?x`. There may be none.
    pub fn dimensions(&mut self, allow_dynamic: bool) -> Result<Vec<i64>> {
        self.shape(allow_dynamic).map(Shape::into_vec)
    }

    /// Reads sizes with an `x` between them, such as `4x?`, or `[]` for none.
    pub(crate) fn dimension_list(&mut self) -> Result<Vec<i64>> {
        let mut sizes = Vec::new();
        if self.eat(Punct::LSquare) {
            return self.expect(Punct::RSquare).map(|()| sizes);
        }
        loop {
            let (size, end) = if self.at(Punct::Question) { (DYNAMIC, self.token.end) } else { self.dimension()? };
            sizes.push(size);
            let next = self.text[end..].trim_start().strip_prefix('x').map(str::trim_start);
            if !next.is_some_and(|next| next.starts_with(|it: char| it == '?' || it.is_ascii_digit())) {
                self.seek(end);
                return Ok(sizes);
            }
            self.dimension_separator(end)?;
        }
    }

    fn shape(&mut self, allow_dynamic: bool) -> Result<Shape> {
        let mut shape = Shape::new();
        loop {
            if self.at(Punct::Question) {
                if !allow_dynamic {
                    return Err(self.error("expected static shape"));
                }
                shape.push(DYNAMIC);
                self.dimension_separator(self.token.end)?;
            } else if self.peek() == TokenKind::Integer {
                let (size, end) = self.dimension()?;
                shape.push(size);
                self.dimension_separator(end)?;
            } else {
                return Ok(shape);
            }
        }
    }

    /// The size that is next, and where it ends. In `0xf32` it is 0.
    fn dimension(&self) -> Result<(i64, usize)> {
        let text = self.token_text();
        let digits = if text.starts_with("0x") { "0" } else { text };
        let size = digits.parse().ok().filter(|_| self.peek() == TokenKind::Integer);
        Ok((size.ok_or_else(|| self.error("invalid dimension"))?, self.token.start + digits.len()))
    }

    /// Reads the `x` after `end`, which the lexer would join to all that follows.
    fn dimension_separator(&mut self, mut end: usize) -> Result<()> {
        let bytes = self.text.as_bytes();
        if bytes.get(end) != Some(&b'x') {
            self.seek(end);
            if !self.token_text().starts_with('x') {
                return Err(self.expected("'x' in dimension list"));
            }
            end = self.token.start;
        }
        self.seek(end + 1);
        Ok(())
    }

    /// Reads the sizes of a tensor or a memref, or `*x`.
    fn optional_shape(&mut self) -> Result<Option<Shape>> {
        if self.at(Punct::Star) {
            return self.dimension_separator(self.token.end).map(|()| None);
        }
        self.shape(true).map(Some)
    }

    fn tensor_type(&mut self) -> Result<Type<'c>> {
        let (shape, element) = (self.optional_shape()?, self.ty()?);
        let has_encoding = self.eat(Punct::Comma) && self.at_attribute();
        let position = self.position();
        match (shape, has_encoding.then(|| self.attribute()).transpose()?) {
            (Some(shape), encoding) => RankedTensorType::new(&shape, element, encoding).map(Into::into),
            (None, None) => UnrankedTensorType::new(element).map(Into::into),
            (None, Some(_)) => Err(self.error_at(position, "cannot apply encoding to unranked tensor")),
        }
    }

    fn memref_type(&mut self) -> Result<Type<'c>> {
        let (shape, element) = (self.optional_shape()?, self.ty()?);
        let (mut layout, mut space): (Option<Attribute>, Option<Attribute>) = (None, None);
        while self.eat(Punct::Comma) {
            let (position, attribute) = (self.position(), self.attribute()?);
            // An attribute of an unloaded dialect is taken for the layout only if it is not last.
            let is_layout =
                attribute.is_kind(TypeId::MEMREF_LAYOUT) || (attribute.isa::<OpaqueAttr>() && self.at(Punct::Comma));
            let fault = match (is_layout, space) {
                (false, Some(_)) => "multiple memory spaces specified in memref type",
                (true, Some(_)) => "expected memory space to be last in memref type",
                (true, None) if shape.is_none() => "cannot have affine map for unranked memref type",
                (true, None) if layout.is_some() => "multiple layouts specified in memref type",
                _ => {
                    *(if is_layout { &mut layout } else { &mut space }) = Some(attribute);
                    continue;
                }
            };
            return Err(self.error_at(position, fault));
        }
        match shape {
            Some(shape) => MemRefType::new(&shape, element, layout, space).map(Into::into),
            None => UnrankedMemRefType::new(element, space).map(Into::into),
        }
    }

    fn vector_type(&mut self) -> Result<Type<'c>> {
        let (mut shape, mut scalable) = (Shape::new(), SmallVec::<[bool; 8]>::new());
        while self.peek() == TokenKind::Integer || self.at(Punct::LSquare) {
            let is_scalable = self.eat(Punct::LSquare);
            let (size, mut end) = self.dimension()?;
            if is_scalable {
                self.seek(end);
                if !self.at(Punct::RSquare) {
                    return Err(self.expected("']' to close the scalable dimension"));
                }
                end = self.token.end;
            }
            self.dimension_separator(end)?;
            shape.push(size);
            scalable.push(is_scalable);
        }
        VectorType::new_scalable(&shape, &scalable, self.ty()?).map(Into::into)
    }
}

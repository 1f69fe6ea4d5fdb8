//! Reads attributes.

use foldhash::HashSet;
use smallvec::SmallVec;

use crate::text::{Delimiter, Parser, Position, Punct, TokenKind};
use crate::{
    ArrayAttr, Attribute, BoolAttr, DYNAMIC, DictionaryAttr, DistinctAttr, Element, Identifier, NamedAttribute, Result,
    StridedLayoutAttr, StringAttr, SymbolRefAttr, Type, TypeAttr, UnitAttr,
};

impl<'c> Parser<'_, 'c> {
    /// Whether an attribute is next.
    pub fn at_attribute(&self) -> bool {
        use TokenKind::{Float, Hash, Integer, String, Symbol};
        matches!(self.peek(), Float | Hash | Integer | String | Symbol)
            || matches!(self.peek(), TokenKind::Punct(Punct::Minus | Punct::LSquare | Punct::LBrace))
            || matches!(
                self.peek_keyword(),
                Some(
                    "true"
                        | "false"
                        | "unit"
                        | "loc"
                        | "dense"
                        | "dense_resource"
                        | "sparse"
                        | "array"
                        | "affine_map"
                        | "affine_set"
                        | "strided"
                        | "distinct"
                )
            )
            || self.at_type()
    }

    /// Reads an attribute.
    #[inline]
    pub fn attribute(&mut self) -> Result<Attribute<'c>> {
        self.attribute_of(None)
    }

    /// Reads an attribute. If `ty` is given, one that would end in `: type` has that type instead.
    pub fn attribute_of(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        match self.peek() {
            TokenKind::Punct(Punct::LBrace) => self.dictionary().map(Into::into),
            _ => self.nested(|parser| parser.any_attribute(ty)),
        }
    }

    fn any_attribute(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let (context, position) = (self.context(), self.position());
        match self.peek() {
            TokenKind::Integer | TokenKind::Float | TokenKind::Punct(Punct::Minus) => self.number_attribute(ty),
            TokenKind::String => {
                let bytes = self.string()?;
                match self.given_or_optional_type(ty)? {
                    Some(ty) => self.made(position, StringAttr::with_type(bytes, ty)),
                    None => StringAttr::try_new(context, bytes).map(Into::into),
                }
            }
            TokenKind::Symbol => self.symbol_reference(),
            TokenKind::Hash => match self.extended(ty)? {
                Element::Attribute(attribute) => Ok(attribute),
                Element::Type(_) => Err(self.error_at(position, "expected an attribute")),
            },
            TokenKind::Punct(Punct::LSquare) => {
                let mut items = SmallVec::<[Attribute; 8]>::new();
                self.list(Delimiter::Square, |parser| parser.attribute().map(|item| items.push(item)))?;
                self.made(position, ArrayAttr::new(context, &items))
            }
            _ if self.at_type() => {
                let ty = self.ty()?;
                self.made(position, TypeAttr::new(ty))
            }
            _ => self.keyword_attribute(ty).map_err(|error| self.locate(position, error)),
        }
    }

    fn keyword_attribute(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        let (context, before) = (self.context(), self.checkpoint());
        match self.optional_keyword().unwrap_or_default() {
            "true" => Ok(BoolAttr::new(context, true).into()),
            "false" => Ok(BoolAttr::new(context, false).into()),
            "unit" => Ok(UnitAttr::new(context).into()),
            "loc" => self.location_in_parentheses().map(Into::into),
            "dense" => self.dense_elements(ty),
            "dense_resource" => self.dense_resource(ty),
            "sparse" => self.sparse_elements(ty),
            "array" => self.dense_array(),
            "affine_map" => self.in_angles(Self::affine_map).map(Into::into),
            "affine_set" => self.in_angles(Self::integer_set).map(Into::into),
            "strided" => self.in_angles(Self::strided_layout),
            "distinct" => self.distinct(ty),
            _ => {
                self.rewind(before);
                Err(self.expected("attribute value"))
            }
        }
    }

    pub(super) fn in_angles<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.expect(Punct::Less)?;
        let value = read(self)?;
        self.expect(Punct::Greater)?;
        Ok(value)
    }

    pub(super) fn given_or_optional_type(&mut self, given: Option<Type<'c>>) -> Result<Option<Type<'c>>> {
        if given.is_none() && self.eat(Punct::Colon) { self.ty().map(Some) } else { Ok(given) }
    }

    /// Reads `{a = 1, b}`.
    pub fn dictionary(&mut self) -> Result<DictionaryAttr<'c>> {
        match self.remembered(self.token.start, (b'{', b'}'), Self::new_dictionary)? {
            Element::Attribute(dictionary) => dictionary.cast(),
            Element::Type(_) => Err(self.expected("a dictionary")),
        }
    }

    /// Reads a dictionary, if one is next.
    #[inline]
    pub fn optional_dictionary(&mut self) -> Result<Option<DictionaryAttr<'c>>> {
        if self.at(Punct::LBrace) { self.dictionary().map(Some) } else { Ok(None) }
    }

    fn new_dictionary(&mut self) -> Result<Element<'c>> {
        let (context, start) = (self.context(), self.position());
        let mut entries = SmallVec::<[NamedAttribute; 8]>::new();
        let mut positions = SmallVec::<[Position; 8]>::new();
        self.list(Delimiter::Brace, |parser| {
            let position = parser.position();
            if !matches!(parser.peek(), TokenKind::Keyword | TokenKind::String) {
                return Err(parser.expected("attribute name"));
            }
            let name = parser.keyword_or_string()?;
            let name = parser.made(position, Identifier::new(context, &name))?;
            let value = if parser.eat(Punct::Equal) { parser.attribute()? } else { UnitAttr::new(context).into() };
            entries.push(NamedAttribute { name, value });
            positions.push(position);
            Ok(())
        })?;
        let dictionary = DictionaryAttr::new(context, &entries).map_err(|error| {
            let mut seen = HashSet::default();
            let repeated = entries.iter().position(|entry| !seen.insert(entry.name));
            self.locate(repeated.map_or(start, |index| positions[index]), error)
        })?;
        Ok(Element::Attribute(dictionary.into()))
    }

    fn symbol_reference(&mut self) -> Result<Attribute<'c>> {
        let (position, root) = (self.position(), self.symbol_name()?);
        let mut nested = SmallVec::<[StringAttr; 2]>::new();
        while self.at(Punct::Colon) {
            let before = self.checkpoint();
            self.advance();
            if !self.eat(Punct::Colon) {
                self.rewind(before);
                break;
            }
            nested.push(self.symbol_name()?);
        }
        self.made(position, SymbolRefAttr::new(root, &nested))
    }

    fn strided_layout(&mut self) -> Result<Attribute<'c>> {
        let mut strides = SmallVec::<[i64; 6]>::new();
        self.list(Delimiter::Square, |parser| parser.stride().map(|stride| strides.push(stride)))?;
        let mut offset = 0;
        if self.eat(Punct::Comma) {
            self.expect_keyword("offset")?;
            self.expect(Punct::Colon)?;
            offset = self.stride()?;
        }
        Ok(StridedLayoutAttr::new(self.context(), offset, &strides).into())
    }

    fn stride(&mut self) -> Result<i64> {
        if self.eat(Punct::Question) {
            return Ok(DYNAMIC);
        }
        let position = self.position();
        let stride = self.integer().ok().filter(|&stride| stride != DYNAMIC);
        stride.ok_or_else(|| self.error_at(position, "expected a 64-bit signed integer or '?'"))
    }

    fn distinct(&mut self, ty: Option<Type<'c>>) -> Result<Attribute<'c>> {
        self.expect_for(Punct::LSquare, " after 'distinct'")?;
        let (position, number) = (self.position(), self.integer::<u64>()?);
        self.expect_for(Punct::RSquare, " to close distinct ID")?;
        let referenced = self.in_angles(|parser| match parser.at(Punct::Greater) {
            true => Ok(UnitAttr::new(parser.context()).into()),
            false => parser.attribute_of(ty),
        })?;
        let distinct = match self.distinct_table(number).get(&number) {
            Some(&known) => known,
            None => DistinctAttr::new(referenced)?,
        };
        if distinct.referenced() != referenced {
            let message = format!("referenced attribute does not match previous definition: {}", distinct.referenced());
            return Err(self.error_at(position, message));
        }
        self.distinct_table(number).insert(number, distinct);
        Ok(distinct.into())
    }
}

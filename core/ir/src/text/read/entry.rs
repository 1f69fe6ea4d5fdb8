//! Where reading starts.

use std::path::Path;

use bytes::Bytes;

use crate::text::{OpParser, Parser, Source, TokenKind};
use crate::{Attribute, Context, Ir, Location, OpId, Result, Type, bytecode};

/// How a file is read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseOptions {
    /// Whether to verify what was read. It is on by default.
    pub verify: bool,
    /// Whether to put the ops in a module, unless they are one module. It is on by default;
    /// without it there must be exactly one op.
    pub implicit_module: bool,
}

impl Default for ParseOptions {
    fn default() -> Self {
        Self { verify: true, implicit_module: true }
    }
}

impl ParseOptions {
    /// The same options, with verification on or off.
    pub fn verify(self, verify: bool) -> Self {
        Self { verify, ..self }
    }

    /// The same options, with the implicit module on or off.
    pub fn implicit_module(self, implicit_module: bool) -> Self {
        Self { implicit_module, ..self }
    }
}

impl<'c> Ir<'c> {
    /// Reads text into a new op that is in no block. After an error the `Ir` is as it was.
    pub fn parse(&mut self, source: Source<'_>, options: ParseOptions) -> Result<OpId> {
        let top = OpParser::new(self, source).file(options.implicit_module);
        top.and_then(|top| self.verified(top, options)).map_err(|error| source.annotate(error))
    }

    /// As [`Ir::parse`], for the contents of the file called `name`: UTF-8 text, or bytecode.
    pub fn read(&mut self, name: &str, bytes: impl Into<Bytes>, options: ParseOptions) -> Result<OpId> {
        let bytes = bytes.into();
        if bytecode::is_bytecode(&bytes) {
            let top = bytecode::read(self, name, &bytes, options.implicit_module)?;
            return self.verified(top, options);
        }
        self.parse(Source::from_bytes(name, &bytes)?, options)
    }

    /// As [`Ir::read`], for a file.
    pub fn read_file(&mut self, path: impl AsRef<Path>, options: ParseOptions) -> Result<OpId> {
        let name = path.as_ref().to_string_lossy();
        let bytes = std::fs::read(&path)
            .map_err(|error| std::io::Error::new(error.kind(), format!("cannot open input file '{name}': {error}")))?;
        self.read(&name, bytes, options)
    }

    /// `top`, unless it is to be verified and is invalid. It is then erased.
    fn verified(&mut self, top: OpId, options: ParseOptions) -> Result<OpId> {
        if options.verify
            && let Err(error) = self.op(top)?.verify()
        {
            self.erase_op(top)?;
            return Err(error);
        }
        Ok(top)
    }
}

/// Reads `text`, which must hold one thing and nothing else.
pub(super) fn parse_all<'s, 'c: 's, T>(
    context: &'c Context,
    text: &'s str,
    read: impl FnOnce(&mut Parser<'s, 'c>) -> Result<T>,
) -> Result<T> {
    let source = Source::new("-", text);
    let mut parser = Parser::new(context, source);
    let outcome = read(&mut parser).and_then(|value| match parser.peek() {
        TokenKind::End => Ok(value),
        _ => Err(parser.error("found trailing characters")),
    });
    outcome.map_err(|error| source.annotate(error))
}

impl<'c> Type<'c> {
    /// Reads a type, such as `tensor<4xf32>`.
    pub fn parse(context: &'c Context, text: &str) -> Result<Self> {
        parse_all(context, text, Parser::ty)
    }
}

impl<'c> Attribute<'c> {
    /// Reads an attribute, such as `42 : i32`.
    pub fn parse(context: &'c Context, text: &str) -> Result<Self> {
        parse_all(context, text, Parser::attribute)
    }

    /// Reads an attribute whose type is `ty` and is not written, such as `42`.
    pub fn parse_as(ty: Type<'c>, text: &str) -> Result<Self> {
        parse_all(ty.context(), text, |parser| parser.attribute_of(Some(ty)))
    }
}

impl<'c> Location<'c> {
    /// Reads a location, such as `loc("a.py":3:7)`.
    pub fn parse(context: &'c Context, text: &str) -> Result<Self> {
        parse_all(context, text, Parser::location)
    }
}

//! The words of the textual form.

use std::fmt;

/// A place in the text that a [`Parser`](super::Parser) reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Position(pub(super) usize);

/// What a token is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TokenKind {
    /// The end of the text.
    End,
    /// Text that is no token. [`Parser::expected`](super::Parser::expected) says why.
    Invalid,
    /// A bare word, such as `to`, `i32` or `arith.addi`.
    Keyword,
    /// `42` or `0x2A`, without a sign.
    Integer,
    /// `1.5e-3`, without a sign.
    Float,
    /// `"text"`.
    String,
    /// `@name` or `@"name"`.
    Symbol,
    /// `%name`.
    Value,
    /// `^name`.
    Block,
    /// `#name`: an attribute alias or a dialect's attribute.
    Hash,
    /// `!name`: a type alias or a dialect's type.
    Bang,
    /// Punctuation.
    Punct(Punct),
    /// `{-#`.
    #[doc(hidden)]
    MetadataStart,
    /// `#-}`.
    #[doc(hidden)]
    MetadataEnd,
}

macro_rules! punctuation {
    ($($name:ident $text:literal)*) => {
        /// A punctuation token.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Punct {
            $(#[doc = concat!("`", $text, "`.")] $name,)*
        }

        impl Punct {
            /// How it is written.
            pub fn text(self) -> &'static str {
                match self { $(Self::$name => $text,)* }
            }

            /// The punctuation that is written as `text`.
            pub fn from_text(text: &str) -> Option<Self> {
                match text {
                    $($text => Some(Self::$name),)*
                    _ => None,
                }
            }
        }
    };
}

punctuation! {
    Arrow "->" Bar "|" Colon ":" Comma "," Ellipsis "..." Equal "=" Greater ">" LBrace "{"
    LParen "(" LSquare "[" Less "<" Minus "-" Plus "+" Question "?" RBrace "}" RParen ")"
    RSquare "]" Slash "/" Star "*"
}

impl fmt::Display for Punct {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text())
    }
}

/// What surrounds a list whose items are parted by commas.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Delimiter {
    /// Nothing.
    None,
    /// `(a, b)`.
    Paren,
    /// `[a, b]`.
    Square,
    /// `<a, b>`.
    Angle,
    /// `{a, b}`.
    Brace,
    /// `(a, b)`, or no list at all.
    OptionalParen,
    /// `[a, b]`, or no list at all.
    OptionalSquare,
    /// `<a, b>`, or no list at all.
    OptionalAngle,
    /// `{a, b}`, or no list at all.
    OptionalBrace,
}

impl Delimiter {
    #[inline]
    pub(super) fn brackets(self) -> Option<(Punct, Punct)> {
        match self {
            Self::None => None,
            Self::Paren | Self::OptionalParen => Some((Punct::LParen, Punct::RParen)),
            Self::Square | Self::OptionalSquare => Some((Punct::LSquare, Punct::RSquare)),
            Self::Angle | Self::OptionalAngle => Some((Punct::Less, Punct::Greater)),
            Self::Brace | Self::OptionalBrace => Some((Punct::LBrace, Punct::RBrace)),
        }
    }

    #[inline]
    pub(super) fn is_optional(self) -> bool {
        matches!(self, Self::OptionalParen | Self::OptionalSquare | Self::OptionalAngle | Self::OptionalBrace)
    }
}

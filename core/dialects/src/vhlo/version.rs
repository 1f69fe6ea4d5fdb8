//! StableHLO's version numbers.

use std::fmt;
use std::str::FromStr;

use ferrule_ir::{Error, Result};

/// What comes before the version in an artifact's header.
pub(super) const PRODUCER: &str = "StableHLO_v";

/// A version of StableHLO, such as `1.16.2`. Later ones compare as greater.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Version {
    major: u32,
    minor: u32,
    patch: u32,
}

/// How old a reader of an artifact may be, counted back from [`Version::CURRENT`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Compatibility {
    /// No older.
    None,
    /// Four weeks, which is what `jax.export` asks for.
    Week4,
    /// Twelve weeks.
    Week12,
    /// Of any age.
    Max,
}

impl Compatibility {
    /// The newest version that such a reader has.
    pub fn version(self) -> Version {
        match self {
            Self::None => Version::CURRENT,
            Self::Week4 => Version::new(1, 22, 0),
            Self::Week12 => Version::new(1, 19, 0),
            Self::Max => Version::MINIMUM,
        }
    }
}

impl Version {
    /// The oldest that is read and written.
    pub const MINIMUM: Self = Self::new(0, 9, 0);
    /// The newest that is read and written.
    pub const CURRENT: Self = Self::new(1, 25, 3);

    /// The version with these numbers.
    pub const fn new(major: u32, minor: u32, patch: u32) -> Self {
        Self { major, minor, patch }
    }

    /// The version that `bytes` were written for, if they are an artifact.
    pub fn of_artifact(bytes: &[u8]) -> Option<Self> {
        Self::of_producer(ferrule_ir::bytecode::producer(bytes)?)
    }

    pub(super) fn of_producer(producer: &[u8]) -> Option<Self> {
        str::from_utf8(producer).ok()?.strip_prefix(PRODUCER)?.parse().ok()
    }

    /// A patch changes no op.
    pub(super) fn without_patch(self) -> Self {
        Self { patch: 0, ..self }
    }

    /// The newest version of MLIR's bytecode that it reads.
    pub(super) fn bytecode(self) -> u32 {
        match (self.major, self.minor) {
            (0, ..10) => 0,
            (0, 10 | 11) => 1,
            (0, 12 | 13) => 3,
            (0, 14) => 4,
            _ => 6,
        }
    }
}

pub(super) const fn v(major: u32, minor: u32) -> Version {
    Version::new(major, minor, 0)
}

impl FromStr for Version {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let number = |part: &str| part.parse().ok().filter(|_| !part.starts_with('+'));
        match text.split('.').map(number).collect::<Option<Vec<u32>>>().as_deref() {
            Some(&[major, minor, patch]) => Ok(Self::new(major, minor, patch)),
            _ => Err(Error::invalid(format!(
                "invalid StableHLO version {text:?}: expected three numbers, as in \"1.0.0\""
            ))),
        }
    }
}

impl fmt::Display for Version {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}.{}.{}", self.major, self.minor, self.patch)
    }
}

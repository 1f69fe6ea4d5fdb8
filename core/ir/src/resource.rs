//! Large data kept beside the IR: the resource section of a file.

use std::collections::HashMap;
use std::fmt;
use std::hash::{Hash, Hasher};

use bytes::Bytes;
use parking_lot::Mutex;

use crate::{Context, Error, Result, Weight};

/// Bytes, with the alignment that their reader needs. Cloning one shares the bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Blob {
    bytes: Bytes,
    alignment: u32,
}

impl Blob {
    /// A blob of `bytes`, which are not copied. `alignment` must be a power of two.
    pub fn new(bytes: impl Into<Bytes>, alignment: u32) -> Result<Self> {
        if !alignment.is_power_of_two() {
            return Err(Error::invalid(format!("alignment {alignment} is not a power of two")));
        }
        Ok(Self { bytes: bytes.into(), alignment })
    }

    /// The data.
    pub fn bytes(&self) -> &Bytes {
        &self.bytes
    }

    /// The alignment that is recorded in files. The bytes in memory need not have it.
    pub fn alignment(&self) -> u32 {
        self.alignment
    }
}

struct ResourceData<'c> {
    context: u64,
    name: String,
    weight: &'c Weight,
}

/// A named blob of the builtin dialect, as `dense_resource<name>` refers to it.
#[derive(Clone, Copy)]
pub struct Resource<'c>(&'c ResourceData<'c>);

/// Each name in use, with the last suffix tried for it.
#[derive(Default)]
pub(crate) struct Resources<'c> {
    by_name: Mutex<HashMap<&'c str, u64>>,
}

impl<'c> Resource<'c> {
    /// A new resource. If `name` is taken in `context`, it gets a suffix such as `_1`.
    pub fn new(context: &'c Context, name: &str, blob: Option<Blob>) -> Self {
        let mut by_name = context.state().resources.by_name.lock();
        let mut unique = name.to_owned();
        while by_name.contains_key(unique.as_str()) {
            let suffix = by_name.get_mut(name).map_or(0, |suffix| {
                *suffix += 1;
                *suffix
            });
            unique = format!("{name}_{suffix}");
        }
        let data = ResourceData { context: context.number(), name: unique, weight: context.new_resource_weight(blob) };
        let data = context.keep(data);
        by_name.insert(&data.name, 0);
        Self(data)
    }

    /// Its name, which is unique in its context.
    pub fn name(self) -> &'c str {
        &self.0.name
    }

    /// Its data, unless the file left that out.
    pub fn blob(self) -> Option<Blob> {
        self.0.weight.blob()
    }

    /// Sets its data.
    pub fn set_blob(self, blob: Blob) {
        self.0.weight.set_blob(blob);
    }

    pub(crate) fn weight(self) -> &'c Weight {
        self.0.weight
    }

    pub(crate) fn check_context(self, context: &Context) -> Result<()> {
        if self.0.context == context.number() { Ok(()) } else { Err(Error::foreign("resource")) }
    }
}

impl PartialEq for Resource<'_> {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Resource<'_> {}

impl Hash for Resource<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl fmt::Debug for Resource<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Resource({:?})", self.name())
    }
}

/// What a file held for dialects and tools that Ferrule does not know.
///
/// It is attached to the file's top op, and written again with it.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FileMetadata {
    pub dialect_resources: Vec<ResourceGroup>,
    pub external_resources: Vec<ResourceGroup>,
    /// The bytecode version entry of each dialect that had one.
    pub dialect_versions: Vec<(String, Bytes)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ResourceGroup {
    pub name: String,
    pub entries: Vec<(String, ResourceValue)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum ResourceValue {
    Bool(bool),
    String(Vec<u8>),
    Blob(Blob),
}

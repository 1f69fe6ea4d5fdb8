//! The code that a dialect can add to the format, for what its description cannot say.

use super::{Decoder, Encoder, Entry};
use crate::dialect::Hooks;
use crate::{Attribute, Context, Identifier, NamedAttribute, Op, Result, Type};

/// A dialect's own encoding of its types and attributes. Each entry starts with a code.
///
/// It is asked about the codes that no form in the description has, and may write a value before a form does.
pub trait Encoding: Send + Sync + 'static {
    /// The type whose entry goes on in `entry`, unless `code` is not known.
    fn read_type<'c>(&self, _code: u64, _entry: &mut Decoder<'_, '_, 'c>) -> Result<Option<Type<'c>>> {
        Ok(None)
    }

    /// The same for an attribute.
    fn read_attribute<'c>(&self, _code: u64, _entry: &mut Decoder<'_, '_, 'c>) -> Result<Option<Attribute<'c>>> {
        Ok(None)
    }

    /// Writes the code of a type and all that follows, or returns `false` to have it stored as text.
    fn write_type<'c>(&self, _ty: Type<'c>, _entry: &mut Encoder<'_, '_, 'c>) -> Result<bool> {
        Ok(false)
    }

    /// The same for an attribute.
    fn write_attribute<'c>(&self, _attribute: Attribute<'c>, _entry: &mut Encoder<'_, '_, 'c>) -> Result<bool> {
        Ok(false)
    }
}

/// Turns the ops of a dialect that exists only in files, as `vhlo` does, into those that they stand for.
///
/// It applies to a file that uses the dialect's [`Encoding`]. Casts that then change no type are removed.
pub trait Upgrade: Send + Sync + 'static {
    /// The sorted names of the properties of the stored op `name`, unless it is not known.
    fn property_names(&self, name: &str) -> Option<Vec<&'static str>>;

    /// Refuses a file because of the text in its header. An op that is not known is reported first.
    fn check_producer(&self, producer: &[u8]) -> Result<()>;

    /// The name of the op that is made. `attributes` has the stored properties too, and is edited to suit.
    fn upgrade<'c>(
        &self,
        context: &'c Context,
        name: &str,
        is_in_function: bool,
        attributes: &mut Vec<NamedAttribute<'c>>,
    ) -> Result<Identifier<'c>>;
}

/// The opposite of an [`Upgrade`], for [`Op::write_downgraded`].
///
/// Its [`Encoding`] and its dialect's forms write the types and attributes of the ops that it covers; the
/// rest are stored as usual. A cast is stored wherever a value passes between those ops and others.
pub trait Downgrade: Encoding {
    /// What the file says of itself.
    fn target(&self) -> Target<'_>;

    /// Whether ops of this name are stored as others.
    fn covers(&self, name: Identifier<'_>) -> bool;

    /// How `op` is stored, and so every op with its name, properties and attributes.
    fn downgrade<'c>(&self, op: Op<'_, 'c>, entries: &mut Encoder<'_, '_, 'c>) -> Result<StoredOp<'c>>;

    /// Refuses an op that it covers because of its operands, results or regions.
    fn check(&self, op: Op<'_, '_>) -> Result<()>;
}

/// The file that a [`Downgrade`] makes.
#[derive(Clone, Copy)]
pub struct Target<'t> {
    /// The dialect of the stored ops, types and attributes.
    pub dialect: &'static str,
    /// The text in the header.
    pub producer: &'t str,
    /// The version of the format.
    pub version: u32,
    /// Whether a location may be a range. If not, its start is stored.
    pub has_ranges: bool,
    /// Whether values may pass between covered ops and others.
    pub has_casts: bool,
}

/// What a [`Downgrade`] stores in place of an op.
pub struct StoredOp<'c> {
    /// Its name.
    pub name: Identifier<'c>,
    /// All its properties, in any order.
    pub properties: Vec<(Identifier<'c>, Entry)>,
    /// Its other attributes.
    pub attributes: Vec<(Identifier<'c>, Entry)>,
}

impl Hooks {
    /// Gives the dialect an encoding of its types and attributes in bytecode.
    pub fn encoding(&mut self, encoding: impl Encoding) -> &mut Self {
        self.dialect_interface::<Box<dyn Encoding>>(Box::new(encoding))
    }

    /// Makes the dialect one that exists only in bytecode.
    pub fn upgrade(&mut self, upgrade: impl Upgrade) -> &mut Self {
        self.dialect_interface::<Box<dyn Upgrade>>(Box::new(upgrade))
    }
}

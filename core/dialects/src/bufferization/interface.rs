//! What bufferization asks of an op.

use ferrule_ir::interface::{Datum, Sort, Transfer};
use ferrule_ir::{Attribute, Error, Ir, Op, OpId, Position, Result, ValueId};

ferrule_ir::interface! {
    /// Lets `one-shot-bufferize` give buffers to the tensors of an op.
    ///
    /// The operands whose use gives a result are paired, in order, with the results that are tensors.
    pub trait Bufferizable: "bufferization.bufferizable" on Op {
        /// What the op does with an operand that is a tensor.
        fn operand_use(&self, op: Op<'_, '_>, operand: usize) -> Result<TensorUse>;

        /// Where a tensor result that is paired with no operand comes from.
        fn result_source(&self, _op: Op<'_, '_>, _result: usize) -> Result<TensorSource> {
            Ok(TensorSource::New)
        }

        /// Operands with equal patterns may be one buffer: each element is read before it is written, and not after.
        fn access_pattern<'c>(&self, _op: Op<'_, 'c>, _operand: usize) -> Result<Option<Attribute<'c>>> {
            Ok(None)
        }

        /// Builds what takes the place of the op, whose operands are buffers by now, and gives a value for each result.
        /// If it gives nothing, the op stays without its tensor results.
        fn bufferize(&self, _ir: &mut Ir<'_>, _op: OpId, _at: Position) -> Result<Option<Vec<ValueId>>> {
            Ok(None)
        }
    }
}

/// Declares an enum that other languages know by strings.
macro_rules! keywords {
    ($(#[$meta:meta])* $name:ident { $($(#[$case_meta:meta])* $case:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[non_exhaustive]
        pub enum $name {
            $($(#[$case_meta])* $case,)*
        }

        impl<'c> Transfer<'c> for $name {
            fn sort() -> Sort {
                Sort::String
            }

            fn into_datum(self) -> Datum<'c> {
                Datum::String(match self { $(Self::$case => $word,)* }.to_owned())
            }

            fn from_datum(datum: Datum<'c>) -> Result<Self> {
                match String::from_datum(datum)?.as_str() {
                    $($word => Ok(Self::$case),)*
                    other => Err(Error::invalid(format!("'{other}' is not one of: {}", [$($word),*].join(", ")))),
                }
            }
        }
    };
}

keywords! {
    /// What an op does with a tensor.
    TensorUse {
        /// It asks only for the sizes.
        Shape = "shape",
        /// It reads elements.
        Read = "read",
        /// A result is the same buffer under another type, with the same indices.
        Cast = "cast",
        /// A result is some view of the buffer.
        View = "view",
        /// A result is the part that the op's offsets, sizes and strides give.
        Slice = "slice",
        /// The first result is one of the operands with this use.
        Choice = "choice",
        /// A result is the buffer with some elements changed.
        Update = "update",
        /// A result is the buffer with a slice replaced.
        UpdateSlice = "update_slice",
        /// A result is the buffer with every element replaced, and none read.
        Overwrite = "overwrite",
        /// The same, and it is an error if that cannot happen in place.
        Destination = "destination",
        /// Something else may read the buffer from now on.
        Share = "share",
        /// Something else may read and write the buffer from now on.
        GiveAway = "give_away",
    }
}

keywords! {
    /// Where the buffer of a new tensor comes from.
    TensorSource {
        /// Nothing else uses it.
        New = "new",
        /// Nothing else uses it, and its elements are unspecified.
        Undefined = "undefined",
        /// It must not be written.
        ReadOnly = "read_only",
    }
}

impl TensorUse {
    pub(super) fn reads(self) -> bool {
        !matches!(self, Self::Shape | Self::Overwrite | Self::Destination)
    }

    pub(super) fn writes(self) -> bool {
        matches!(self, Self::Update | Self::UpdateSlice | Self::Overwrite | Self::Destination | Self::GiveAway)
    }

    pub(super) fn gives_result(self) -> bool {
        !matches!(self, Self::Shape | Self::Read | Self::Share | Self::GiveAway | Self::Choice)
    }
}

/// How values pass through the regions of an op, as its `interfaces` say.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Control {
    /// One region runs once, and what ends it gives the results.
    Branch,
    /// Its operands and what ends each region become the arguments of a region, or the results.
    Loop,
    /// Rounds run in any order and write parts of the operands, which are the results.
    SharedOutputs,
    /// The regions may run any number of times, and at once.
    Unknown,
}

impl Control {
    pub fn of(op: Op<'_, '_>) -> Self {
        let marks =
            [("region_branch", Self::Branch), ("region_loop", Self::Loop), ("shared_outputs", Self::SharedOutputs)];
        marks.into_iter().find(|mark| is_marked(op, mark.0)).map_or(Self::Unknown, |mark| mark.1)
    }
}

pub(super) fn is_marked(op: Op<'_, '_>, interface: &str) -> bool {
    op.definition().is_some_and(|it| it.implements(interface))
}

/// The ops that hand values out of the regions of `op`.
pub(super) fn exits<'i, 'c>(op: Op<'i, 'c>) -> impl Iterator<Item = Op<'i, 'c>> {
    op.regions().flat_map(|it| it.blocks()).filter_map(|it| it.terminator()).filter(|it| it.successors().len() == 0)
}

/// Where the ops that serve `op` go: before it, or before the op around it if that may hold no others.
pub(super) fn place_before(op: Op<'_, '_>) -> Position {
    Position::Before(op.parent_op().filter(|&parent| is_marked(parent, "wrapper")).unwrap_or(op).id())
}

//! Comparing and hashing whole ops, with a choice of what counts.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::HashMap;
use foldhash::fast::FixedState;
use smallvec::SmallVec;

use crate::dialect::Trait;
use crate::{Block, Op, Region, Value};

bitflags::bitflags! {
    /// What [`Op::is_equivalent`] and [`Op::structural_hash`] leave out.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct Ignored: u8 {
        /// The locations of ops and block arguments.
        const LOCATIONS = 1;
        /// Attributes that are not properties.
        const DISCARDABLE_ATTRIBUTES = 2;
        /// Properties.
        const PROPERTIES = 4;
        /// That the operands of a commutative op may come in any order.
        const COMMUTATIVITY = 8;
    }
}

impl<'i, 'c> Op<'i, 'c> {
    /// Whether it and `other` have the same structure, and use the same values from outside.
    pub fn is_equivalent(self, other: Self, ignored: Ignored) -> bool {
        let (mut values, mut blocks) = (HashMap::default(), HashMap::default());
        let pairs = || self.descendants().zip(other.descendants());
        // All definitions are paired first, since a use may come before its definition.
        let same_shape = pairs().all(|(left, right)| {
            values.extend(left.results().zip(right.results()));
            left.header(ignored) == right.header(ignored)
                && left.results().types().eq(right.results().types())
                && left.regions().map(|it| it.blocks().len()).eq(right.regions().map(|it| it.blocks().len()))
                && left.own_blocks().zip(right.own_blocks()).all(|(left, right)| {
                    blocks.insert(left, right);
                    values.extend(left.arguments().zip(right.arguments()));
                    let argument =
                        |it: Value<'i, 'c>| (it.ty(), counted(ignored, Ignored::LOCATIONS, || it.location()));
                    left.ops().len() == right.ops().len()
                        && left.arguments().map(argument).eq(right.arguments().map(argument))
                })
        });
        same_shape
            && pairs().all(|(left, right)| {
                let successors = left.successors().map(|block| blocks.get(&block).copied().unwrap_or(block));
                left.operand_keys(ignored, |value| values.get(&value).copied().unwrap_or(value))
                    == right.operand_keys(ignored, |value| value)
                    && successors.eq(right.successors())
            })
    }

    /// A hash that equivalent ops share. It does not look into regions.
    pub fn structural_hash(self, ignored: Ignored) -> u64 {
        let mut hasher = FixedState::default().build_hasher();
        (self.header(ignored), self.operand_keys(ignored, |value| value)).hash(&mut hasher);
        self.results().types().for_each(|ty| ty.hash(&mut hasher));
        hasher.finish()
    }

    fn header(self, ignored: Ignored) -> impl Eq + Hash + use<'c> {
        (
            self.name(),
            counted(ignored, Ignored::LOCATIONS, || self.location()),
            counted(ignored, Ignored::DISCARDABLE_ATTRIBUTES, || self.discardable_dictionary()),
            counted(ignored, Ignored::PROPERTIES, || self.properties()),
        )
    }

    fn own_blocks(self) -> impl Iterator<Item = Block<'i, 'c>> {
        self.regions().flat_map(Region::blocks)
    }

    fn operand_keys(self, ignored: Ignored, map: impl Fn(Value<'i, 'c>) -> Value<'i, 'c>) -> SmallVec<[usize; 4]> {
        let mut keys: SmallVec<_> = self.operands().map(|value| map(value).index()).collect();
        if self.has_trait(Trait::Commutative) && !ignored.contains(Ignored::COMMUTATIVITY) {
            keys.sort_unstable();
        }
        keys
    }
}

fn counted<T>(ignored: Ignored, part: Ignored, get: impl FnOnce() -> T) -> Option<T> {
    (!ignored.contains(part)).then(get)
}

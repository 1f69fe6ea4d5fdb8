//! Flags that say who owns an allocation, and the ops that act on them.

use ferrule_ir::{BoolAttr, Result, ValueId};

use crate::ops::{arith, memref};
use crate::shared::Few;
use crate::shared::emitter::Emitter;

/// A truth value that is often known before the program runs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Flag {
    Never,
    Always,
    When(ValueId),
}

impl Emitter<'_, '_> {
    pub(super) fn flag_value(&mut self, flag: Flag) -> Result<ValueId> {
        match flag {
            Flag::When(value) => Ok(value),
            known => self.constant(BoolAttr::new(self.ir.context(), known == Flag::Always)),
        }
    }

    pub(super) fn both(&mut self, a: Flag, b: Flag) -> Result<Flag> {
        Ok(match (a, b) {
            (Flag::When(a), Flag::When(b)) => Flag::When(self.value(arith::AndIOp::build(self.location, a, b))?),
            (Flag::Always, other) | (other, Flag::Always) => other,
            _ => Flag::Never,
        })
    }

    pub(super) fn either(&mut self, a: Flag, b: Flag) -> Result<Flag> {
        Ok(match (a, b) {
            (Flag::When(a), Flag::When(b)) => Flag::When(self.value(arith::OrIOp::build(self.location, a, b))?),
            (Flag::Never, other) | (other, Flag::Never) => other,
            _ => Flag::Always,
        })
    }

    /// `flag`, unless `exception` holds.
    pub(super) fn unless(&mut self, flag: Flag, exception: Flag) -> Result<Flag> {
        match exception {
            Flag::Never => Ok(flag),
            Flag::Always => Ok(Flag::Never),
            Flag::When(value) => {
                let truth = self.flag_value(Flag::Always)?;
                let opposite = self.value(arith::XOrIOp::build(self.location, value, truth))?;
                self.both(flag, Flag::When(opposite))
            }
        }
    }

    /// Whether two buffers are parts of one allocation.
    pub(super) fn share_allocation(&mut self, a: ValueId, b: ValueId) -> Result<Flag> {
        if a == b {
            return Ok(Flag::Always);
        }
        let mut address = |buffer| self.value(memref::ExtractAlignedPointerAsIndexOp::build(self.location, buffer));
        let (a, b) = (address(a)?, address(b)?);
        self.value(arith::CmpIOp::build(self.location, arith::CmpIPredicate::Eq, a, b)).map(Flag::When)
    }

    pub(super) fn free_if(&mut self, flag: Flag, buffer: ValueId) -> Result<()> {
        match flag {
            Flag::Never => Ok(()),
            Flag::Always => self.op(memref::DeallocOp::build(self.location, buffer)).map(drop),
            Flag::When(condition) => self
                .branch(condition, &[], |inner, _| inner.free_if(Flag::Always, buffer).map(|()| Few::new()))
                .map(drop),
        }
    }

    /// `buffer` if it is owned, and otherwise a copy.
    pub(super) fn owned_buffer(&mut self, flag: Flag, buffer: ValueId) -> Result<ValueId> {
        let ty = self.ty(buffer)?;
        let pick = |out: &mut Emitter<'_, '_>, is_owned| {
            if is_owned { Ok(buffer) } else { out.copy_as(buffer, out.ty(buffer)?) }
        };
        match flag {
            Flag::When(condition) => {
                Ok(self.branch(condition, &[ty], |out, is_owned| Ok(Few::from_elem(pick(out, is_owned)?, 1)))?[0])
            }
            known => pick(self, known == Flag::Always),
        }
    }
}

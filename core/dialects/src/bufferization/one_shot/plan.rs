//! What the analysis decides, and the rewriting carries out.

use ferrule_ir::{BlockId, OpId, Type};

use crate::bufferization::interface::{Bufferizable, TensorUse};
use crate::shared::Few;

/// What an operand gets in place of its tensor's buffer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Fresh {
    Copy,
    Blank,
}

#[derive(Clone, Copy)]
pub(super) struct TensorOperand<'c> {
    pub index: usize,
    pub ty: Type<'c>,
    pub usage: TensorUse,
    pub fresh: Option<Fresh>,
}

pub(super) type TensorOperands<'c> = smallvec::SmallVec<[TensorOperand<'c>; 3]>;

#[derive(Clone)]
pub(super) enum Action<'c> {
    Model(&'c dyn Bufferizable),
    Constant,
    /// The op keeps its tensors.
    Foreign,
    /// A call, with the function that it calls if that is known.
    Call(Option<OpId>),
    Return,
    /// A branch to other blocks.
    Jump,
    /// It hands its operands to the op around it.
    Yield,
    EnterBranch,
    LeaveBranch,
    /// For each tensor that it carries, whether that stays in the buffer that it starts in.
    EnterLoop(Few<bool>),
    LeaveLoop,
    /// Jumps give this block its tensors.
    JumpArguments(BlockId),
    /// An op that keeps its tensors gives them to this block.
    ForeignArguments(BlockId),
}

pub(super) struct Step<'c> {
    pub op: OpId,
    pub action: Action<'c>,
    pub operands: TensorOperands<'c>,
}

/// What a caller must know of one tensor that a function takes or gives.
#[derive(Clone, Copy, Default)]
pub(super) struct Passed {
    /// Equal for those that may overlap.
    pub family: usize,
    pub is_written: bool,
    pub is_frozen: bool,
    /// For a result, which of the tensor arguments it is.
    pub argument: Option<usize>,
}

#[derive(Default)]
pub(super) struct Summary {
    pub arguments: Few<Passed>,
    pub results: Few<Passed>,
}

"""The enumerations that the compiled module takes and returns."""

import enum

from .._native import IntegerType


class _Enum(enum.Enum):
    """The base of the package's plain enums, whose members show as upstream's do."""

    def __repr__(self) -> str:
        return str(self)


class WalkOrder(_Enum):
    """Whether `walk` visits an op before or after the ops inside it."""

    PRE_ORDER = 0
    POST_ORDER = 1


class WalkResult(_Enum):
    """What `walk` does after a callback. `SKIP` leaves out the ops inside, in pre-order."""

    ADVANCE = 0
    INTERRUPT = 1
    SKIP = 2


class OperationEquivalenceFlags(enum.IntFlag):
    """What `is_structurally_equivalent` and `structural_hash` leave out."""

    NONE = 0
    IGNORE_LOCATIONS = 1
    IGNORE_DISCARDABLE_ATTRS = 2
    IGNORE_PROPERTIES = 4
    IGNORE_COMMUTATIVITY = 8


class Signedness(_Enum):
    """How the bits of an integer type are read."""

    SIGNLESS = 0
    SIGNED = 1
    UNSIGNED = 2


for _name, _member in {"Signedness": Signedness, **Signedness.__members__}.items():
    setattr(IntegerType, _name, _member)

# The compiled module knows the members by their positions here.
WALK_MEMBERS = (*WalkOrder, *WalkResult)
SIGNEDNESSES = tuple(Signedness)

import pytest

from ferrule import ir


@pytest.fixture
def context():
    """A current context that takes any dialect, with a current location."""
    with ir.Context() as context, ir.Location.unknown():
        context.allow_unregistered_dialects = True
        yield context

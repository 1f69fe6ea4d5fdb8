"""`contextlib.contextmanager`, with that module imported only when a scope is first entered."""

import functools

TYPE_CHECKING = False
if TYPE_CHECKING:
    from contextlib import contextmanager as contextmanager
else:

    def contextmanager(generator: object) -> object:
        @functools.wraps(generator)
        def scope(*arguments: object, **keywords: object) -> object:
            import contextlib

            return contextlib.contextmanager(generator)(*arguments, **keywords)

        return scope

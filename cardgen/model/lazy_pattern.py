"""Regular expressions that are compiled when first used, since most runs need few of them."""

import re
from typing import AnyStr, cast


class _LazyPattern:
    def __init__(self, source: str | bytes, flags: int) -> None:
        self.pattern, self._flags = source, flags

    def __getattr__(self, name: str) -> object:
        found = getattr(re.compile(self.pattern, self._flags), name)
        setattr(self, name, found)  # So that the next use doesn't come here.
        return found


def lazy_pattern(source: AnyStr, flags: int = 0) -> re.Pattern[AnyStr]:
    """Like `re.compile`, but it costs start-up nothing. Use its methods, not `re`'s functions."""
    return cast("re.Pattern[AnyStr]", _LazyPattern(source, flags))

"""The names that a template reads, and formulas cached by the values that they read."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import replace
from operator import itemgetter
from typing import Any

from cardgen.layout.values import Parser
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.model.english import quoted
from cardgen.sandbox.script import Script

# ("card", "name") for one key of the card; else one name, such as ("types",).
Read = tuple[str, ...]
# The cache key of each value that is read, under its `key_name`.
Keys = dict[Hashable, Hashable]
FACE_CONTEXT = None  # Part of every cache key: all that the faces of one deck share.
SHARED = frozenset({"game", "deck", "palette", "low_ink", "width", "height", "literal", "icon_for"})
GIVEN = SHARED | {"card", "types", "fields", "token"}  # The names that cardgen sets.
_OWN_KEYS = frozenset({str, int, type(None)})  # Values of these types are their own cache keys.
_TRUE, _FALSE = object(), object()


class Scope:
    """The names of one face: the value of each in `names`, and its cache key in `keys`."""

    __slots__ = ("keys", "names", "vars")

    def __init__(self, keys: Keys, names: dict[str, Any], vars: Mapping[str, "Formula"]) -> None:
        self.keys, self.names, self.vars = keys, names, vars

    def given(self, names: dict[str, object]) -> "Scope":
        keys: Keys = {name: frozen(value) for name, value in names.items()}
        return Scope(self.keys | keys, self.names | names, self.vars)

    def evaluate(self, vars: Iterable["Formula"]) -> None:
        """Add the values of vars, of which each comes after those that it reads."""
        keys, names = self.keys, self.names
        for var in vars:
            try:
                names[var.name], keys[var.name] = var.result(self)
            except InputError as problem:
                keys[var.name] = problem  # Raised only by what uses it, which may have a condition.


class InputKeys:
    """Makes the cache keys of what a section reads from a face, as opposed to from its vars."""

    def __init__(self, reads: Iterable[Read]) -> None:
        # The last value of each, which the next face often has too, with its cache key.
        self._last: dict[str | Read, tuple[object, Hashable]]
        self._last = dict.fromkeys(map(key_name, reads), (None, None))

    def add_keys(self, keys: Keys, names: Mapping[str, Any]) -> None:
        """Add the cache key of each one that `keys` lacks."""
        card = names.get("card", {})
        for name, (last, key) in self._last.items():
            if name not in keys:
                value = names.get(name) if isinstance(name, str) else card.get(name[1])
                if value is not last:
                    self._last[name] = value, (key := frozen(value))
                keys[name] = key


class Formula:
    """One value of a template: a constant, or a script whose results are remembered."""

    __slots__ = ("_key", "_parse", "_results", "_script", "constant", "name", "reads", "span")

    def __init__(self, name: str, source: Script | object, parse: Parser, span: Span) -> None:
        self.name, self.span, self._parse = name, span, parse
        self._script = source if isinstance(source, Script) else None
        paths = self._script.reads if self._script else ()
        self.reads = frozenset(p[: 2 if p[0] == "card" else 1] for p in paths if p[0] not in SHARED)
        self._key = key_of(self.reads)
        self._results: dict[Hashable, tuple[Any, Hashable]] = {}
        self.constant = None if self._script else self._parsed(source)  # As `result` gives it.

    def __call__(self, scope: Scope) -> Any:
        return self.result(scope)[0]

    def result(self, scope: Scope) -> tuple[Any, Hashable]:
        """Evaluate it, giving the value and its cache key."""
        key = self._key(scope.keys)
        found = self.constant or self._results.get(key)
        if found is None and self._script:
            for read_key in key if type(key) is tuple else ():
                if isinstance(read_key, InputError):
                    raise read_key
            try:
                found = self._results[key] = self._parsed(self._script.run(scope.names))
            except InputError as problem:
                clarified = [self._clarified(d, scope) for d in problem.diagnostics]
                raise InputError(*clarified) from None
        assert found
        return found

    def _clarified(self, problem: Diagnostic, scope: Scope) -> Diagnostic:
        for name, *_ in sorted(self.reads):
            var = scope.vars.get(name)
            if var and var.constant and var.span.file != self.span.file:
                return replace(problem, span=var.span)  # Set by a template that extends this one.
            if name not in scope.names and name in scope.names.get("card", ()):
                return replace(problem, hint=f'did you mean "card.{name}"?')
        return problem

    def _parsed(self, raw: object) -> tuple[Any, Hashable]:
        try:
            value = self._parse(raw)
        except ValueError as hint:
            message = f"{quoted(self.name)} can't be {quoted(str(raw))}"
            raise InputError(error("bad-value", message, self.span, str(hint))) from None
        return value, frozen(value)


def key_name(read: Read) -> str | Read:
    """The entry of `Keys` for a read: its name alone where it can be, which is much the quicker."""
    return read[0] if len(read) == 1 else read


def key_of(reads: Iterable[Read]) -> Callable[[Keys], Hashable]:
    """Make the function that gives the cache key of something with these reads, on one face."""
    return itemgetter(FACE_CONTEXT, *map(key_name, sorted(reads)))


def frozen(value: object) -> Hashable:
    """Make a cache key of a value. Keys are equal only if values print alike: not 1 and True."""
    if type(value) in _OWN_KEYS:
        return value
    if isinstance(value, bool):
        return _TRUE if value else _FALSE
    if isinstance(value, (float, range)):
        return type(value).__name__, value
    if isinstance(value, (list, tuple)):
        return (list, *map(frozen, value)) if value else list
    if isinstance(value, (dict, Mapping)):  # The first is much the quicker to tell.
        return (dict, *value, *[v if type(v) in _OWN_KEYS else frozen(v) for v in value.values()])
    return type(value), object()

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
FACE_CONTEXT: Read = ()  # Part of every cache key: all that the faces of one deck share.
SHARED = frozenset({"game", "deck", "palette", "low_ink", "width", "height", "literal", "icon_for"})
GIVEN = SHARED | {"card", "types", "fields", "token"}  # The names that cardgen sets.
_OWN_KEYS = frozenset({str, int, type(None)})  # Values of these types are their own cache keys.


class Scope(dict[Read, Hashable]):
    """The names of one face. It maps each read to a cache key; `names` holds the values."""

    __slots__ = ("names", "vars")

    def __init__(
        self, keys: Mapping[Read, Hashable], names: dict[str, Any], vars: Mapping[str, "Formula"]
    ) -> None:
        """It adds the values of vars to `names`."""
        self.update(keys)
        self.names = names
        self.vars = vars

    def __missing__(self, read: Read) -> Hashable:
        root = read[0]
        key: Hashable
        if root in self.vars:
            try:
                self.names[root], key = self.vars[root].result(self)
            except InputError as problem:
                key = problem  # Raised only by what uses it, which a condition may yet prevent.
        elif len(read) == 2:
            key = frozen(self.names.get("card", {}).get(read[1]))
        else:
            key = frozen(self.names.get(root))
        self[read] = key
        return key

    def given(self, names: Mapping[str, object]) -> "Scope":
        keys: dict[Read, Hashable] = {(name,): frozen(value) for name, value in names.items()}
        return Scope(self | keys, {**self.names, **names}, self.vars)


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
        key = self._key(scope)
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


class CommonVars:
    """The vars that follow from a card's types and places alone, which many cards share.

    One look-up gives a face all that an earlier one worked out, in place of one for each var.
    """

    def __init__(self, vars: Mapping[str, Formula]) -> None:
        sources = {("types",), ("places",)} - {(name,) for name in vars}
        common = set(sources)
        for name, formula in vars.items():  # Each comes after those that it reads.
            if formula.reads <= common:
                common.add((name,))
        self._reads = common - sources
        self._key = key_of(sources)
        self._known: dict[Hashable, tuple[dict[Read, Hashable], dict[str, Any]]] = {}

    def recall(self, scope: Scope) -> bool:
        """Give `scope` those that are known for its card, if any are."""
        known = self._known.get(self._key(scope))
        if known:
            scope.update(known[0])
            scope.names.update(known[1])
        return bool(known)

    def remember(self, scope: Scope) -> None:
        found = [r for r in self._reads if r in scope and not isinstance(scope[r], InputError)]
        keys: dict[Read, Hashable] = {read: scope[read] for read in found}
        self._known[self._key(scope)] = keys, {name: scope.names[name] for (name,) in found}


def key_of(reads: Iterable[Read]) -> Callable[[Scope], Hashable]:
    return itemgetter(FACE_CONTEXT, *sorted(reads))


def frozen(value: object) -> Hashable:
    """Make a cache key of a value. Keys are equal only if values print alike: not 1 and True."""
    if type(value) in _OWN_KEYS:
        return value
    if isinstance(value, (bool, float, range)):
        return type(value).__name__, value
    if isinstance(value, (list, tuple)):
        return (list, *map(frozen, value)) if value else list
    if isinstance(value, (dict, Mapping)):  # The first is much the quicker to tell.
        return (dict, *value, *[v if type(v) in _OWN_KEYS else frozen(v) for v in value.values()])
    return type(value), object()

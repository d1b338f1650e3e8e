"""Work out the vars of one of a template's `layouts` for a face."""

from collections.abc import Hashable, Mapping, Set
from typing import Any

from cardgen.layout.scope import Formula, Keys, Read, Scope, key_of


class Layout:
    """One entry of `layouts`: the vars that a front may use, and when.

    Most vars follow from a card's types and places alone, which many cards share. One look-up
    gives a face all of those that an earlier face worked out, in place of one for each var.
    """

    def __init__(
        self, condition: Formula | None, vars: Mapping[str, Formula], reads: Set[Read]
    ) -> None:
        """Each of `vars` comes after those that it reads. `reads` are those of the elements."""
        self.condition, self.vars = condition, vars
        own = {(name,) for name in vars}
        sources = {("types",), ("places",)} - own
        common = set(sources)
        for name, var in vars.items():
            if var.reads <= common:
                common.add((name,))
        deciding = set(condition.reads if condition else ())
        for name in reversed(list(vars)):
            if (name,) in deciding:
                deciding |= vars[name].reads
        # What a face must give it.
        self.inputs = sources.union(reads, deciding, *[var.reads for var in vars.values()]) - own
        self._common = [var for name, var in vars.items() if (name,) in common]
        others = [var for name, var in vars.items() if (name,) not in common]
        self._deciding = [var for var in others if (var.name,) in deciding]
        self._rest = [var for var in others if (var.name,) not in deciding]
        self._key = key_of(sources)
        self._known: dict[Hashable, tuple[Keys, dict[str, Any]]] = {}

    def begin(self, keys: Keys, names: dict[str, Any]) -> Scope:
        """A face's scope, with the shared vars and those that the condition needs."""
        key = self._key(keys)
        if known := self._known.get(key):
            scope = Scope(keys | known[0], names | known[1], self.vars)
        else:
            scope = Scope(keys.copy(), names.copy(), self.vars)
            scope.evaluate(self._common)
            self._known[key] = (
                {var.name: scope.keys[var.name] for var in self._common},
                {var.name: scope.names.get(var.name) for var in self._common},
            )
        if self._deciding:
            scope.evaluate(self._deciding)
        return scope

    def complete(self, scope: Scope) -> None:
        """Add the other vars to a scope from `begin`."""
        scope.evaluate(self._rest)

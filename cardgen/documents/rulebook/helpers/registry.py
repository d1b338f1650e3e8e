"""The names that a rules file may use. A helper that fails is reported, and the file runs on."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from cardgen.documents.flow.blocks import Mark
from cardgen.documents.rulebook.game_data import Facts, as_list, fault
from cardgen.documents.rulebook.helpers import listings, melds, pictures
from cardgen.documents.rulebook.helpers.credits import credits
from cardgen.documents.rulebook.helpers.odds import Chances
from cardgen.documents.rulebook.placeholders import Figure
from cardgen.layout.face_builder import Typesetter
from cardgen.model.diagnostic import Diagnostic, InputError, choose_from
from cardgen.model.english import quoted
from cardgen.sandbox.script import current_span
from cardgen.sandbox.values import as_text

Helper = Callable[..., object]


class _Blank(int):
    """What a failed helper gives. It bears most uses, so that later faults are found too."""

    def __getattr__(self, name: str) -> "_Blank":
        if name.startswith(("_", "jinja")):
            raise AttributeError(name)
        return self

    def __getitem__(self, key: object) -> "_Blank":
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __len__(self) -> int:
        return 0


def names_for(
    facts: Facts, typesetter: Typesetter, chances: Chances, failures: list[Diagnostic]
) -> dict[str, object]:
    def require(test: object, message: object) -> None:
        # Stand-in odds prove nothing, and failing calls for true ones. After another failure,
        # the test may fail for no fault of its own.
        if (not test or chances.deferred) and not failures:
            raise fault("bad-example", as_text(message), "change the text to suit the cards")

    helpers: dict[str, Helper] = {
        "card": facts.card,
        "token": facts.token,
        "cards": facts.cards,
        "count": facts.count,
        "total": facts.total,
        "odds": chances.odds,
        "require": require,
        "components": partial(pictures.components, facts, typesetter),
        "legend": partial(listings.legend, facts),
        "show": partial(pictures.show, facts, typesetter),
        "anatomy": partial(pictures.anatomy, facts, typesetter),
        "example": partial(melds.example, facts, typesetter),
        "meld_rules": partial(melds.meld_rules, facts),
        "odds_table": chances.odds_table,
        "card_list": partial(listings.card_list, facts),
        "credits": partial(credits, facts.game),
        "page_break": lambda: Figure(Mark("page")),
        "summary": lambda: Figure(Mark("summary")),
    }
    return facts.data() | {name: _guarded(name, f, failures) for name, f in helpers.items()}


def _guarded(name: str, helper: Helper, failures: list[Diagnostic]) -> Helper:
    def call(*args: Any, **keys: Any) -> object:
        if any(isinstance(value, _Blank) for value in as_list([args, list(keys.values())])):
            return _Blank()
        try:
            _check_arguments(name, helper, args, keys)
            return helper(*args, **keys)
        except InputError as problem:
            if any(d.code == "past-limit" for d in problem.diagnostics):
                raise
            failures.extend(replace(d, span=current_span()) for d in problem.diagnostics)
            return _Blank()

    return call


def _check_arguments(
    name: str, helper: Helper, args: tuple[Any, ...], keys: dict[str, Any]
) -> None:
    signature = inspect.signature(helper)
    try:
        signature.bind(*args, **keys)
    except TypeError as problem:
        known = signature.parameters
        open_ended = any(parameter.kind == parameter.VAR_KEYWORD for parameter in known.values())
        if not open_ended and (odd := next((key for key in keys if key not in known), None)):
            message = f"{name}() takes no {quoted(odd)}"
            raise fault("unknown-key", message, choose_from(odd, known)) from None
        hint = f"call it as {name}({', '.join(map(_usage, known.values()))})"
        raise fault("template-error", f"{name}(): {problem}", hint) from None


def _usage(parameter: inspect.Parameter) -> str:
    if parameter.kind == parameter.VAR_KEYWORD:
        return "key=…"
    return parameter.name + "=…" * (parameter.kind == parameter.KEYWORD_ONLY)

"""The names that a rules file may use. A helper that fails is reported, and the file runs on."""

import inspect
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from typing import Any

from cardgen.documents.flow.blocks import Mark
from cardgen.documents.rulebook.game_data import GameData, as_list, fault
from cardgen.documents.rulebook.helpers import listings, melds, pictures
from cardgen.documents.rulebook.helpers.credits import credits
from cardgen.documents.rulebook.helpers.glossary import glossary
from cardgen.documents.rulebook.helpers.meld_rules import meld_rules
from cardgen.documents.rulebook.helpers.odds import OddsHelpers
from cardgen.documents.rulebook.helpers.playtest import PlaytestHelper
from cardgen.documents.rulebook.helpers.setup import setup
from cardgen.documents.rulebook.links import CrossReferences
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.context import value_names
from cardgen.model.diagnostic import Diagnostic, InputError, choose_from
from cardgen.model.english import quoted
from cardgen.sandbox.script import current_span
from cardgen.sandbox.values import as_text

Helper = Callable[..., object]
_AFTER_VALUES = (
    "see",
    "setup",
    "glossary",
    "word",
)  # A game's own value of such a name comes first.


class _FailedResult(int):
    """The result of a failed helper. It allows most uses, so that later faults are found too."""

    def __getattr__(self, name: str) -> "_FailedResult":
        if name.startswith(("_", "jinja")):
            raise AttributeError(name)
        return self

    def __getitem__(self, key: object) -> "_FailedResult":
        return self

    def __iter__(self) -> Iterator[object]:
        return iter(())

    def __len__(self) -> int:
        return 0


def rulebook_context(
    game_data: GameData,
    face_builder: FaceBuilder,
    odds: OddsHelpers,
    playtests: PlaytestHelper,
    references: CrossReferences,
    failures: list[Diagnostic],
) -> dict[str, object]:
    """Every name that a rules file sees. Helpers add their errors to `failures`."""

    def require(test: object, message: object) -> None:
        # Stand-in odds prove nothing, and failing calls for true ones. After another failure,
        # the test may fail for no fault of its own.
        if (not test or odds.deferred) and not failures:
            raise fault("bad-example", as_text(message), "change the text to suit the cards")

    helpers: dict[str, Helper] = {
        "card": game_data.card,
        "token": game_data.token,
        "cards": game_data.cards,
        "count": game_data.count,
        "total": game_data.total,
        "odds": odds.odds,
        "playtest": playtests.playtest,
        "require": require,
        "word": game_data.word,
        "see": references.see,
        "setup": partial(setup, game_data, face_builder),
        "glossary": partial(glossary, game_data),
        "components": partial(pictures.components, game_data, face_builder),
        "legend": partial(listings.legend, game_data),
        "show": partial(pictures.show, game_data, face_builder),
        "anatomy": partial(pictures.anatomy, game_data, face_builder),
        "example": partial(melds.example, game_data, face_builder),
        "meld_rules": partial(meld_rules, game_data),
        "odds_table": odds.odds_table,
        "card_list": partial(listings.card_list, game_data, face_builder),
        "credits": partial(credits, game_data.game),
        "page_break": lambda: HelperOutput(Mark("page")),
        "summary": lambda: HelperOutput(Mark("summary")),
    }
    guarded = {name: _guarded(name, helper, failures) for name, helper in helpers.items()}
    values = value_names(game_data.game)
    own = {name: values[name] for name in _AFTER_VALUES if name in values}
    return values | game_data.data() | guarded | own


def _guarded(name: str, helper: Helper, failures: list[Diagnostic]) -> Helper:
    signature = cache(lambda: inspect.signature(helper))

    def call(*args: Any, **keys: Any) -> object:
        if any(isinstance(value, _FailedResult) for value in as_list([args, list(keys.values())])):
            return _FailedResult()
        try:
            _check_call(name, signature(), args, keys)
            return helper(*args, **keys)
        except InputError as problem:
            if any(d.code == "past-limit" for d in problem.diagnostics):
                raise
            failures.extend(replace(d, span=current_span()) for d in problem.diagnostics)
            return _FailedResult()

    return call


def _check_call(
    name: str, signature: inspect.Signature, args: tuple[Any, ...], keys: dict[str, Any]
) -> None:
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

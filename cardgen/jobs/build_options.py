"""The options of a build, and the checks that they agree with each other and with the game."""

from collections.abc import Mapping, Sequence
from dataclasses import field, replace
from typing import Any

from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic, choose_from, error
from cardgen.model.english import quoted
from cardgen.model.frozen_dataclass import frozen_dataclass
from cardgen.model.game import Game
from cardgen.model.print_settings import PrintSettings

PARTS = ("cards", "tokens", "boards", "box", "rulebook")


@frozen_dataclass
class BuildOptions:
    only: tuple[str, ...] = ()
    decks: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    changed_since: str | None = None
    draft: bool = False
    overrides: Mapping[str, Any] = field(default_factory=dict)  # Of the game's PrintSettings.

    @property
    def picks_cards(self) -> bool:
        return bool(self.decks or self.cards or self.changed_since)

    @property
    def parts(self) -> tuple[str, ...]:
        return self.only or (("cards",) if self.picks_cards else PARTS)

    @property
    def complete(self) -> bool:
        return not (self.only or self.picks_cards)

    def printing(self, game: Game) -> PrintSettings:
        return replace(game.printing, **self.overrides)

    def selected(self, game: Game) -> list[Card]:
        names = {name.casefold() for name in self.cards}
        return [
            card
            for card in game.cards()
            if (not self.decks or card.deck in self.decks)
            and (not names or card.name.casefold() in names)
        ]


def conflict(options: BuildOptions, printing: PrintSettings) -> str | None:
    """Why the options that were asked for can't go together, if they can't."""
    asked = options.overrides
    if options.picks_cards and "cards" not in options.parts:
        return "--deck, --card and --changed-since choose cards, but --only leaves the cards out"
    if asked.get("booklet") and "rulebook" not in options.parts:
        return "--booklet folds the rulebook, which this build leaves out; add --only rulebook"
    if printing.backs in ("fold", "none"):
        does = "prints no backs" if printing.backs == "none" else "prints on one side only"
        why = f"--backs {printing.backs} {does}"
        if any(asked.get("offset", ())):
            return f"--offset moves the backs of two-sided sheets, but {why}"
        if asked.get("flip") == "short" and not printing.booklet:
            return f"--flip says how two-sided sheets turn over, but {why}"
    return None


def unmatched(options: BuildOptions, games: Sequence[Game]) -> list[Diagnostic]:
    """The decks and cards asked for that none of the games has."""
    decks = dict.fromkeys(deck for game in games for deck in game.decks)
    found = [
        error("unknown-deck", f"there is no deck {quoted(deck)}", None, choose_from(deck, decks))
        for deck in options.decks
        if deck not in decks
    ]
    if options.cards and not found:
        in_decks = replace(options, cards=())
        names = {c.name.casefold(): c.name for game in games for c in in_decks.selected(game)}
        place = " in those decks" if options.decks else ""
        for name in options.cards:
            if name.casefold() not in names:
                message = f"there is no card {quoted(name)}{place}"
                hint = choose_from(name, names.values())
                found.append(error("unknown-card", message, None, hint))
    return found

"""A digest of all that a run's play depends on, to tell when its saved figures are out of date."""

from collections.abc import Mapping, Set
from dataclasses import fields, is_dataclass, replace
from hashlib import sha256

from cardgen.model.game import Game
from cardgen.model.lazy_pattern import lazy_pattern
from cardgen.simulation.script import PlayScript

_VERSION = 1  # Raise it when a seed comes to give other games.
_NEVER_PLAYED = frozenset({"folder", "rulebook", "rulebook_size", "playtest", "expect"})
# Attributes for printing. An edit to one keeps the figures, unless the script or a meld
# names it.
_PRINTED = frozenset(
    {"text", "flavor", "icon", "art", "crop", "back", "color", "template", "theme", "printing"}
    | {"title", "designer", "notice", "version", "time", "ages", "symbols", "keywords", "bare"}
    | {"tokens", "box", "boards", "words", "language", "source"}
)
# With one of these a script can read an attribute that it doesn't name, so all of them count.
_READS_ANY = lazy_pattern(
    r"\b(getattr|attrgetter|asdict|astuple|vars|eval|columns|components|component_groups)\("
)
# As in card.text, Card(text=…) in a pattern, and "text".
_NAME = lazy_pattern(r"""(?<=[."'])\w+|\b\w+(?==)""")


def play_digest(game: Game, script: PlayScript, players: int) -> str:
    """`game` has the run's values. Its folder's name and the script's line ends don't count."""
    source = script.source.replace("\r\n", "\n")
    melds = ascii(_plain(game.melds, _NEVER_PLAYED | _PRINTED))  # One may match on icon, say.
    named = _PRINTED if _READS_ANY.search(source) else set(_NAME.findall(f"{source}\n{melds}"))
    skipped = _NEVER_PLAYED | (_PRINTED - named)
    played = _plain(replace(game, id=""), skipped)
    whole = _VERSION, source, game.playtest.seat_names(players), played
    return sha256(ascii(whole).encode()).hexdigest()


def _plain(value: object, skipped: Set[str]) -> object:
    """A model's value as plain lists. Defaults are left out, so a new key outdates no figures."""
    if is_dataclass(value):
        stated = ((key, getattr(value, key.name)) for key in fields(value) if key.compare)
        return sorted(
            (key.name, _plain(part, skipped))
            for key, part in stated
            if key.name not in skipped and part != key.default and part != {}
        )
    if isinstance(value, Mapping):
        return [(key, _plain(part, skipped)) for key, part in value.items()]
    if isinstance(value, tuple | list):
        return [_plain(part, skipped) for part in value]
    return sorted(map(repr, value)) if isinstance(value, Set) else value

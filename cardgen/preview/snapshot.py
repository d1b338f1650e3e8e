"""One save of a game as the preview shows it. Only enough is laid out to tell if it is broken."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice

from cardgen.layout.draft_marks import DRAFT_CODES
from cardgen.layout.face_builder import FaceBuilder
from cardgen.model.diagnostic import Diagnostic, has_errors
from cardgen.model.face import Face
from cardgen.model.game import Component, Game, LoadResult
from cardgen.preview.components import art_owners, keyed_components
from cardgen.preview.edits import Edits, find_edits

_EDITS_TRIED = 12
_numbers = count(1)


@dataclass(frozen=True, eq=False)
class Snapshot:
    number: int
    game: Game
    face_builder: FaceBuilder  # Used only while the render lock is held.
    components: tuple[Component, ...]
    keys: tuple[str, ...]
    edits: Edits
    sideways: Mapping[str, bool]  # By deck, whether its fronts lie on their sides.
    diagnostics: tuple[Diagnostic, ...]  # Those met so far.
    broken: bool  # Its cards may be missing or blank. A fault on one card is only marked on it.

    def face(self, index: int, back: bool) -> Face:
        side = self.face_builder.back if back else self.face_builder.front
        return side(self.components[index])

    def with_edits(self, edits: Edits) -> "Snapshot":
        return replace(self, number=next(_numbers), edits=edits)


def make_snapshot(
    loaded: LoadResult, last: Snapshot | None, seen: Iterable[str], same_theme_files: bool
) -> Snapshot | None:
    """Make a snapshot, and try its theme on a few components, with those whose keys were `seen`.

    A save that changes no card or rule, as of the rulebook, keeps the marks of the `last`. One that
    changes only cards, with `same_theme_files`, keeps its face builder and its cached faces.
    """
    game = loaded.game
    if game is None:
        return None
    edits = Edits()
    if last and not last.broken and not has_errors(loaded.diagnostics):
        edits = last.edits if game == last.game else find_edits(last.game, game)
    reusable = last and same_theme_files and not last.face_builder.diagnostics
    reusable = last and reusable and _shared_inputs(game) == _shared_inputs(last.game)
    if last and reusable and last.face_builder.has_same_places(game):
        face_builder = last.face_builder
    else:
        face_builder = FaceBuilder(game, game.printing.ink, draft=True)
    keyed = keyed_components(game)
    likely = [keyed[key] for key in (*islice(edits.marked, _EDITS_TRIED), *seen) if key in keyed]
    firsts = [group.components[0] for group in game.component_groups() if group.components]
    face_builder.faces([*firsts, *likely])
    return Snapshot(
        next(_numbers),
        game,
        face_builder,
        tuple(keyed.values()),
        tuple(keyed),
        edits,
        {id: bool(face_builder.front(d.cards[0]).turn) for id, d in game.decks.items() if d.cards},
        (*loaded.diagnostics, *face_builder.diagnostics),
        has_errors(loaded.diagnostics) or theme_is_broken(face_builder, game),
    )


def _shared_inputs(game: Game) -> object:
    """All that a face may depend on, but for its own card. The order of things counts too."""
    decks = [
        (replace(deck, cards=()), {key for card in deck.cards for key in card.fields})
        for deck in game.decks.values()
    ]
    counts = [(deck.count, len(deck.cards)) for deck in game.decks.values()]
    orders = list(game.fields), list(game.types), list(game.melds)
    return replace(game, decks={}), decks, counts, orders, game.folder.pictures


def theme_is_broken(face_builder: FaceBuilder, game: Game) -> bool:
    """Whether it met a fault of a template or font, rather than of one card's text or art."""
    problems = face_builder.diagnostics
    places = {d.span for d in problems if d.severity == "error" and d.code not in DRAFT_CODES}
    if not places:
        return False
    return bool(places - {owner.spans.get("art") for owner in art_owners(game) if owner.art})

"""One save of a game, made ready to show with as little work as will tell if it is broken."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import count, islice

from cardgen.layout.draft_marks import DRAFT_CODES
from cardgen.layout.face_builder import Typesetter
from cardgen.model.card import Card
from cardgen.model.diagnostic import Diagnostic, has_errors
from cardgen.model.face import Face
from cardgen.model.game import Game, Reading, Token
from cardgen.preview.components import art_owners, faces_of, pieces_of
from cardgen.preview.edits import Edits, find_edits

_EDITS_TRIED = 12
_numbers = count(1)


@dataclass(frozen=True, eq=False)
class Edition:
    number: int
    game: Game
    typesetter: Typesetter  # Used only during a turn at the press.
    pieces: tuple[Card | Token, ...]
    keys: tuple[str, ...]
    edits: Edits
    sideways: Mapping[str, bool]  # By deck, whether its fronts lie on their sides.
    diagnostics: tuple[Diagnostic, ...]  # Those met so far.
    broken: bool  # Its cards may be missing or blank. A fault on one card is only marked on it.

    def face(self, index: int, back: bool) -> Face:
        piece = self.pieces[index]
        if isinstance(piece, Token):
            return self.typesetter.token(piece)
        return self.typesetter.back(piece) if back else self.typesetter.front(piece)

    def with_edits(self, edits: Edits) -> "Edition":
        return replace(self, number=next(_numbers), edits=edits)


def make_edition(
    reading: Reading, last: Edition | None, seen: Iterable[str], same_look_files: bool
) -> Edition | None:
    """Its look is tried on a few cards, among them those `seen` lately, by their keys.

    A save that changes no card or rule, as of the rulebook, keeps the marks of the `last`. One that
    changes only cards, with `same_look_files`, keeps its typesetter and all that it has laid out.
    """
    game = reading.game
    if game is None:
        return None
    edits = Edits()
    if last and not last.broken and not has_errors(reading.diagnostics):
        edits = last.edits if game == last.game else find_edits(last.game, game)
    if (
        last
        and same_look_files
        and not last.typesetter.diagnostics
        and _setting(game) == _setting(last.game)
    ):
        typesetter = last.typesetter
    else:
        typesetter = Typesetter(game, game.printing.ink, draft=True)
    pieces = pieces_of(game)
    firsts = [deck.cards[0] for deck in game.decks.values() if deck.cards]
    likely = [pieces[key] for key in (*islice(edits.marked, _EDITS_TRIED), *seen) if key in pieces]
    tried: list[Card | Token] = [*firsts, *game.tokens[:1], *likely]
    for piece in tried:
        faces_of(piece, typesetter)
    return Edition(
        next(_numbers),
        game,
        typesetter,
        tuple(pieces.values()),
        tuple(pieces),
        edits,
        {card.deck: bool(typesetter.front(card).turn) for card in firsts},
        (*reading.diagnostics, *typesetter.diagnostics),
        has_errors(reading.diagnostics) or look_is_spoilt(typesetter, game),
    )


def _setting(game: Game) -> object:
    """All that a face may depend on, but for its own card. The order of things counts too."""
    decks = [
        (replace(deck, cards=()), {key for card in deck.cards for key in card.fields})
        for deck in game.decks.values()
    ]
    return replace(game, decks={}), decks, list(game.fields), list(game.types), list(game.melds)


def look_is_spoilt(typesetter: Typesetter, game: Game) -> bool:
    """Whether it met a fault of a template or font, rather than of one card's text or art."""
    problems = typesetter.diagnostics
    places = {d.span for d in problems if d.severity == "error" and d.code not in DRAFT_CODES}
    if not places:
        return False
    return bool(places - {owner.spans.get("art") for owner in art_owners(game) if owner.art})

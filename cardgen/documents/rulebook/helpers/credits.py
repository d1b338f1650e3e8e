"""Who made the game, its icons and its fonts."""

from collections.abc import Iterable

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.placeholders import Figure
from cardgen.layout.face_builder import Typesetter
from cardgen.layout.icon_credits import full_credit, icons_on
from cardgen.model.english import listed
from cardgen.model.face import Face
from cardgen.model.game import Game

THANKS = b.Mark("thanks")


def credits(game: Game, /) -> Figure:
    blocks = []
    if game.designer:
        blocks.append(b.Paragraph(b.plain("Game design: ", bold=True) + b.plain(game.designer)))
    if game.notice:
        blocks.append(b.Paragraph(b.plain(game.notice)))
    return Figure(*blocks, THANKS)


def thanks(
    game: Game, typesetter: Typesetter, cover: Face, blocks: Iterable[b.Block], *, small: bool
) -> list[b.Block]:
    """The credit for every icon on the cards, the tokens and the book, and for the fonts."""
    faces = [side(card) for card in game.cards() for side in (typesetter.front, typesetter.back)]
    faces += [cover, *map(typesetter.token, game.tokens)]
    icons = icons_on(faces)
    icons.update(name for block in b.every_block(blocks) for name in b.icons_of(block))
    credit = full_credit(icons)
    lines = {"Icons: ": credit} if credit else {}
    fonts = typesetter.fonts
    families = sorted(
        {*fonts.families_used, *(fonts.first(r).family for r in ("title", "body", "label"))}
    )
    lines["Fonts: "] = f"{listed(families, most=len(families))}. Made with cardgen."
    return [b.Paragraph(b.plain(k, bold=True) + b.plain(v), small) for k, v in lines.items()]

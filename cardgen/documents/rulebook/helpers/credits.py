"""The rulebook's credits: who made the game, its icons and its fonts."""

from collections.abc import Iterable

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.icon_credits import EMOJI, full_credit, icons_on
from cardgen.model.face import Face
from cardgen.model.game import Game
from cardgen.text.fonts import EMOJI_FAMILY

THANKS = b.Mark("thanks")


def credits(game: Game, /) -> HelperOutput:
    blocks = []
    if game.designer:
        label = b.plain(game.words("game_design") + " ", bold=True)
        blocks.append(b.Paragraph(label + b.plain(game.designer)))
    if game.notice:
        blocks.append(b.Paragraph(b.plain(game.notice)))
    return HelperOutput(*blocks, THANKS)


def thanks(
    game: Game, face_builder: FaceBuilder, cover: Face, blocks: Iterable[b.Block], *, small: bool
) -> list[b.Block]:
    """The credit for every icon on the components and in the book, and for the fonts."""
    icons = icons_on([cover, *face_builder.faces(game.components())])
    in_book = (name for block in b.every_block(blocks) for name in b.icons_of(block))
    icons |= face_builder.symbols.shipped(in_book)
    if EMOJI_FAMILY in face_builder.fonts.families_used:
        icons.add(EMOJI)
    words = game.words
    credit = full_credit(icons, words)
    lines = {words("icons") + " ": credit} if credit else {}
    fonts = face_builder.fonts
    own = (fonts.first(role).family for role in ("title", "body", "label"))
    families = sorted({*fonts.families_used, *own})
    lines[words("fonts") + " "] = f"{words.listed(families)}. {words('made_with')}"
    return [b.Paragraph(b.plain(k, bold=True) + b.plain(v), small) for k, v in lines.items()]

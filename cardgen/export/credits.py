"""The credit that goes with every export."""

from collections.abc import Iterable

from cardgen.model.face import Face, Icon, leaves
from cardgen.model.game import Game
from cardgen.model.words import listed
from cardgen.sources.icons import icon_authors

CREDITS = "CREDITS.txt"


def credits_text(game: Game, faces: Iterable[Face]) -> str:
    parts = {id(part): part for face in faces for part in face.parts}
    authors = icon_authors({item.name for item in leaves(parts.values()) if isinstance(item, Icon)})
    lines = [game.title, game.designer and f"Game design: {game.designer}", game.notice]
    if authors:
        lines += [
            f"Icons by {listed(authors, most=len(authors))}, from https://game-icons.net, "
            "recoloured, under CC BY 3.0: https://creativecommons.org/licenses/by/3.0/",
            "Keep this credit with every copy that you share or sell.",
        ]
    return "\n".join(filter(None, lines))

"""The credit that goes with every export."""

from collections.abc import Iterable

from cardgen.layout.icon_credits import full_credit, icons_on
from cardgen.model.face import Face
from cardgen.model.game import Game

CREDITS = "CREDITS.txt"


def credits_text(game: Game, faces: Iterable[Face]) -> str:
    lines = [game.title, game.designer and f"Game design: {game.designer}", game.notice]
    if credit := full_credit(icons_on(faces)):
        lines += [f"Icons {credit}", "Keep this credit with every copy that you share or sell."]
    return "\n".join(filter(None, lines))

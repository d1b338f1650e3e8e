"""What a template sees of the box, as `game.box`."""

from typing import Any

from cardgen.loader.context import CROP, play_facts
from cardgen.model.box import Box
from cardgen.model.game import Game
from cardgen.model.length import MM


def box_data(
    box: Box, game: Game, icon: str | None, art: str | None, accent: str
) -> dict[str, Any]:
    return {
        "icon": icon,
        "art": art,
        **({CROP: box.crop} if box.crop else {}),
        "color": box.color or accent,
        "text": box.text,
        "depth": round(box.size.depth / MM, 1),
        "facts": [fact.replace("-", "–") for fact in play_facts(game)],
        "contents": game.words("cards", box.cards),
    }

"""What a template sees of the box, as `game.box`."""

from typing import Any

from cardgen.model.box import Box
from cardgen.model.english import counted
from cardgen.model.game import Game
from cardgen.model.length import MM


def box_data(box: Box, game: Game, icon: str | None, art: str | None) -> dict[str, Any]:
    players = "1 player" if game.players == "1" else f"{game.players} players"
    facts = (game.players and players, game.time, game.ages and f"ages {game.ages}")
    return {
        "icon": icon,
        "art": art,
        "text": box.text,
        "depth": round(box.size.depth / MM, 1),
        "facts": [fact.replace("-", "–") for fact in facts if fact],
        "contents": counted(box.cards, "card"),
        "byline": game.designer and f"A game by {game.designer}",
    }

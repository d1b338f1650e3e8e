"""A game's `boards`: their schema, and the model that they make."""

from cardgen.loader.art_schema import UNCROPPED_ART
from cardgen.loader.card_schema import COUNT
from cardgen.model import limits
from cardgen.model.board import Board
from cardgen.model.diagnostic import InputError
from cardgen.model.length import parse_size
from cardgen.model.print_settings import PAGE_SIZES
from cardgen.parsing.scalars import COLOR, NAME, TEXT, parsed
from cardgen.parsing.schema import Key, Record, list_of, record

_SIZE = parsed(
    "a board's size",
    lambda text: parse_size(text, PAGE_SIZES, example="400x400mm"),
    {"type": ["string", "number"], "examples": ["400x400mm", *PAGE_SIZES]},
)
_BOARD = record(
    {
        "name": Key(NAME, "Every board has a name.", required=True),
        "size": Key(_SIZE, "Its width and height, or a paper's name.", required=True),
        "count": Key(COUNT, "How many: 1 if not given."),
        "art": Key(UNCROPPED_ART, "A picture's path, from the game's folder. It is shown whole."),
        "text": Key(TEXT, "Words to print on it."),
        "icon": Key(TEXT, "The emblem of a mat with no art."),
        "color": Key(COLOR, "The colour of a mat's frame, or that behind the art."),
        "template": Key(TEXT, "A template for this board, in place of the theme's."),
    },
    subject="name",
)
BOARDS_KEY = Key(list_of(_BOARD), "Boards and mats, which may be larger than the paper.")


def make_boards(game: Record) -> tuple[Board, ...]:
    """Raises InputError for too many, so that nothing goes on to lay them out."""
    boards = tuple(
        Board(**values, span=values.span, spans=values.spans)
        for values in game.get("boards", [])
        if "name" in values and "size" in values and values.get("count") != 0
    )
    if (total := sum(board.count for board in boards)) > limits.BOARDS:
        what, span = f"the game has {total:,} boards", game.key_spans["boards"]
        hint = "use fewer, or make small ones a deck of that size"
        raise InputError(limits.past_limit(what, str(limits.BOARDS), span, hint))
    return boards

"""The limits on input. docs/limits.md explains each."""

from cardgen.model.diagnostic import Diagnostic, Span, error

MB = 1_000_000

FILE_BYTES = 20 * MB  # A game file, card list, template or rulebook.
ASSET_BYTES = 100 * MB  # A picture or a font.
IMAGE_PIXELS = 80_000_000
SVG_BYTES = 50 * MB  # An SVG file, with its entities written out and the pictures that it links to.
SVG_ELEMENTS = 200_000  # Counting each time that a clone repeats them.
SVG_NESTING = 100  # Elements, and clones, inside one another.
SVG_FILE_NESTING = 3  # SVG files inside one another, as pictures.
SVG_SECONDS = 30  # To draw one SVG as pixels.
SVG_MEMORY = 2000 * MB  # For the same.
CARDS = 50_000  # Distinct cards in a game.
COPIES = 100_000  # Copies of all cards in a game.
BOARDS = 100  # Copies of all boards in a game.
BOARD_TILES = 200  # Sheets of paper for one board.
BOX_DEPTH_MM = 300  # Of a tuck box, from its front to its back.
TEXT_LENGTH = 10_000  # Characters in one value, such as a card's text.
DEFINITIONS = 500  # Values, decks, types, melds, rolls, kinds of token and the like, each.
SUM_LENGTH = 200  # Characters in one sum, such as 2 * goal - 1.
LIST_CELLS = 1_000_000  # Rows times columns, in a card list or in all sheets of a workbook.
WORKBOOK_BYTES = 50 * MB  # A workbook once unpacked, without its pictures.
PADDED_WORKBOOK_BYTES = 150 * MB  # The same with its empty rows, which a spreadsheet may write out.
DOWNLOAD_SECONDS = 60  # For one list, with all its redirects.
DOWNLOAD_REDIRECTS = 10
SEARCHED_FILES = 20_000  # Looked at, to find the pictures that aren't where a list says.
HANDS_TO_WIN = 100  # A contest's `first_to`.
TURNS = 100  # A chance's `turns`.
MULLIGANS = 20  # A mulligan's `times`.
DICE = 100  # In one roll.
DIE_SIDES = 1_000
VARIED_VALUES = 50  # What one `--vary` tries.
GROUP_NESTING = 10  # Melds inside one another, as groups.
ERRORS = 50_000  # Reading stops after this many.
NESTING = 40  # Lists and tables inside one another.
YAML_VALUES = 400_000  # Values in one YAML file, counting each time that an alias repeats them.
WORDINGS_TEXT = 200_000  # Characters in all of a game's effect wordings.
SCRIPT_TOKENS = 20_000  # Names, numbers and signs in one piece of Jinja.
SCRIPT_SECONDS = 1  # Processor time for one piece of Jinja, over its slow runs.
SCRIPT_STEPS = 10_000  # Loop turns, calls and filters in one run.
SCRIPT_TEXT = 50_000  # Characters in what one run gives, or in any value on the way.
DOCUMENT_STEPS = 500_000  # The same two, for a rulebook.
DOCUMENT_TEXT = 2_000_000
BOOK_WORK = 5_000_000  # What a rulebook's helpers do; a card looked at or a letter printed is 1.
TABLE_COLUMNS = 16  # In a rulebook.
FACE_ITEMS = 20_000  # Shapes, icons and pieces of text on one face.
GAME_DRAWING = 1_500_000  # Steps of drawing in a game, beyond each face's allowance.
FACE_DRAWING = 2_000  # That allowance.
GAME_OUTLINES = 1_500_000  # The same two for steps of paths and patterns, which fill memory.
FACE_OUTLINES = 40
GAME_SCRIPT = 4_000_000  # Steps of Jinja in a game's wordings, and again in its templates.
CARD_SCRIPT = 1_500  # The allowance of each card or face.
GAME_ODDS = 14_000_000  # Steps of searching, counting and sampling in a game.
CHECK_ODDS = 9_500_000  # The same in a check: room for one guard that is counted, then sampled.
CARD_ODDS = 300  # What each different card adds to that.
PLAYTEST_GAMES = 1_000_000  # In one run.
PLAYTEST_PLAYERS = 100
PLAYTEST_TURNS = 1_000  # A game that passes this counts as unfinished.
PLAYTEST_SECONDS = 10  # For one game.
TEMPLATE_DEPTH = 10  # Templates that extend one another.
CACHE_BYTES = 1000 * MB  # The user's cache folder.
EXPORT_DPI = (10, 2400)  # The least and the most.
EXPORT_PIXELS = 64_000_000  # In one exported image.
SHOWCASE_CARDS = 12


def past_limit(what: str, limit: str, span: Span | None, hint: str) -> Diagnostic:
    """The error for input past a limit, as of "the game has 120,000 copies", "100,000 copies"."""
    return error("past-limit", f"{what}, past the limit of {limit}", span, hint)

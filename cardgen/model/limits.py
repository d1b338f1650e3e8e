"""The most that cardgen takes in. docs/limits.md explains each."""

from cardgen.model.diagnostic import Diagnostic, Span, error

MB = 1_000_000

FILE_BYTES = 20 * MB  # A game file, card list, template or rulebook.
ASSET_BYTES = 100 * MB  # A picture or a font.
IMAGE_PIXELS = 80_000_000
CARDS = 50_000  # Distinct cards in a game.
COPIES = 100_000  # Copies of all cards in a game.
FACE_ITEMS = 20_000  # Shapes, icons and pieces of text on one face.
TEMPLATE_DEPTH = 10  # Templates that extend one another.


def past_limit(what: str, limit: str, span: Span | None, hint: str) -> Diagnostic:
    """For example: "the game has 120,000 copies", "100,000 copies"."""
    return error("past-limit", f"{what}, past the limit of {limit}", span, hint)

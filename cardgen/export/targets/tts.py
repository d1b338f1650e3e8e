"""Tabletop Simulator: sheets of cards, and a saved object that holds every component."""

import hashlib
from collections.abc import Sequence
from itertools import count
from pathlib import Path
from urllib.parse import quote

from cardgen.export.card_sides import CardSides, distinct_backs
from cardgen.export.file_names import FileNames, slug
from cardgen.export.image_grids import MOST_CELLS, grid_dpi, sharpest_grid, upright_sides
from cardgen.export.plan import ExportPlan, ExportRequest, write_json
from cardgen.export.tts_object import TtsSheet, saved_object
from cardgen.export.tts_tiles import TileImages
from cardgen.model.board import Board
from cardgen.model.english import counted
from cardgen.model.face import Face
from cardgen.model.length import INCH
from cardgen.render.raster import RasterSpec, pixels_of, raster_spec

# The last slot is the face that hides a card in another player's hand.
_SHEET_CARDS = MOST_CELLS - 1
_TOKEN_PIXELS = 512


def plan(request: ExportRequest) -> ExportPlan:
    export, numbers = ExportPlan(), count(1)
    stems, token_stems = FileNames(ascii_only=True), FileNames(ascii_only=True)
    images = TileImages(export, request.face_builder)
    decks, bags = [], []
    for deck in request.decks:
        stem = stems.new(deck.id, "deck")
        if deck.shape != "rectangle":
            bags.append((deck.name, images.deck_tiles(deck, stem)))
            export.contents.append(f"{stem}: {counted(deck.count, 'tile')} in a bag")
            continue
        sides, hidden = upright_sides(deck, request.face_builder)
        sheets = [
            _sheet(export, sides[at : at + _SHEET_CARDS], hidden, stem, next(numbers))
            for at in range(0, len(sides), _SHEET_CARDS)
        ]
        decks.append((deck, sheets))
        held = f"{counted(deck.count, 'card')} on {counted(len(sheets), 'sheet')}"
        export.contents.append(f"{stem}: {held}")
    tokens = []
    for token in request.tokens:
        stem = f"{token_stems.new(token.name, 'token')}.token"
        if token.two_sided:  # The game's tokens have one picture, and its tiles have two.
            bags.append((token.name, [images.tile(token, token.shape, stem)]))
        else:
            dpi = _TOKEN_PIXELS * INCH / max(token.face_size)
            spec = raster_spec(request.face_builder.front(token), dpi)
            tokens.append((token, export.add_image(spec, f"{stem}.png")))
    if request.tokens:
        export.contents.append(f"tokens: {sum(t.count for t in request.tokens):,}, in a bag a kind")
    boards = _boards(export, request)
    saved = f"{slug(request.game.id) or 'game'}.json"

    def finish(folder: Path) -> None:
        addresses = {name: _address(request, folder / name) for _, (name,), _ in export.image_jobs}
        title, notation = request.game.title, request.face_builder.symbols.notation
        document = saved_object(
            title, request.credits, decks, bags, tokens, boards, addresses, notation
        )
        write_json(folder / saved, document)

    export.steps.append(finish)
    export.advice += [
        f"Upload the PNG files to {request.base_url}"
        if request.base_url
        else "Leave the PNG files where they are. Only you will see them: for an online game, "
        "export with --base-url.",
        f"Copy {saved} into the folder Tabletop Simulator/Saves/Saved Objects.",
        "In a game, take it from Objects > Saved Objects.",
    ]
    return export


def _sheet(
    export: ExportPlan, sides: Sequence[CardSides], hidden: Face, stem: str, number: int
) -> TtsSheet:
    size, backs = hidden.size, distinct_backs(sides)
    columns, rows = sharpest_grid(size, len(sides) + 1, least=2)
    dpi = grid_dpi(size, columns, rows)
    blanks = (None,) * (columns * rows - len(sides) - 1)

    def add_image(faces: Sequence[Face], kind: str) -> str:
        spec = RasterSpec((*faces, *blanks, hidden), dpi, pixels_of(size, dpi), columns)
        return export.add_image(spec, f"{stem}.{kind}-{number}.png")

    fronts = add_image([side.front for side in sides], "faces")
    if len(backs) > 1:
        behind = add_image([side.back for side in sides], "backs")
    else:
        spec = raster_spec(backs[0], grid_dpi(size, 1, 1))
        earlier = next((job.names[0] for job in export.image_jobs if job.spec == spec), None)
        behind = earlier or export.add_image(spec, f"{stem}.back-{number}.png")
    cards = [side.card for side in sides]
    return TtsSheet(number, cards, fronts, behind, columns, rows, len(backs) > 1, size.height)


def _boards(export: ExportPlan, request: ExportRequest) -> list[tuple[Board, str]]:
    """Each board with the name of its image, which is no larger than a sheet of cards."""
    boards, stems = [], FileNames(ascii_only=True)
    for board in request.boards:
        spec = raster_spec(request.face_builder.front(board), grid_dpi(board.size, 1, 1))
        boards.append(
            (board, export.add_image(spec, f"{stems.new(board.name, 'board')}.board.png"))
        )
    if boards:
        export.contents.append(f"boards: {sum(board.count for board in request.boards)}")
    return boards


def _address(request: ExportRequest, image: Path) -> str:
    """Where the game will find an image. One for the web is renamed after its content."""
    if not request.base_url:
        # As the game writes local files itself: it fails on %20 for a space.
        return "file:///" + str(request.folder.resolve() / image.name).removeprefix("/")
    # The game never fetches an address twice, so a changed image needs a new one.
    name = f"{image.stem}.{hashlib.sha256(image.read_bytes()).hexdigest()[:8]}.png"
    image.rename(image.with_name(name))
    return quote(request.base_url.rstrip("/"), safe="%/:@[]!$&'()*+,;=") + "/" + name

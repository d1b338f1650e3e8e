"""Draw the manual's pictures from real output, into docs/pictures/.

Name some drawings, as in `make_pictures.py box values`, to redraw only those.
"""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from PIL import Image, ImageOps

import cardgen
from cardgen.layout.face_builder import FaceBuilder
from cardgen.layout.rotation import upright
from cardgen.loader.template_file import shipped_templates
from cardgen.model.face import Face
from cardgen.render.raster import page_images, rasterize

PICTURES = Path(__file__).resolve().parent.parent / "docs" / "pictures"
TRADING_CARDS = PICTURES.parent.parent / "examples" / "trading-cards"
GAP = 14
BACKGROUND = "#e4e0d8"
# A palette makes a file about a third as large, but would show bands in these pictures' gradients.
FULL_COLOR = ("crops.png", "gradients.png", "stack.png", "symbols.png", "trading-cards.png")
SHOWN = {
    "princess-bride": ("Inigo the Spaniard", "Prepare to Die"),
    "prince-valiant": ("Morgan Le Fay", "Camelot"),
    "labyrinth-quest": ("Ludo", "Bog of Eternal Stench"),
}
SAMPLE = """
format: 1
title: Harbour
theme: {template: %s}
types: {crew: {color: "#2a6f97", icon: plain-person}}
fields: {cost: {kind: integer}}
decks:
  main:
    cards:
      - name: Pilot
        type: crew
        cost: 3
        icon: pirate-captain
        text: Draw **2** cards, then discard one of them.
        flavor: She knows every shoal.
"""
HARBOUR = """
format: 1
title: Harbour
theme: {template: own.yaml}
fields: {cost: {kind: integer}}
decks:
  main:
    cards:
      - {name: Calm, icon: sailboat}
      - {name: Anchor, cost: 2, icon: anchor, text: Stay in port.}
      - name: Gale
        cost: 3
        icon: tornado
        text: Every ship returns to the port that it last left. Its owner then throws one crate
          overboard, or pays two coins to keep it. A ship with a pilot may sail on instead, but
          takes no new cargo until the end of its next turn.
"""
GRADIENTS = (
    "linear-gradient(gold, darkred)",
    "linear-gradient(to right, gold, white 30%, teal)",
    "linear-gradient(transparent, #000000cc)",
    "radial-gradient(white, navy)",
    "radial-gradient(circle 60% at 50% 30%, white, navy)",
)
CROPS = (
    "art/coast.svg",
    "{file: art/coast.svg, focus: [24%, 50%]}",
    "{file: art/coast.svg, focus: [76%, 50%]}",
    "{file: art/coast.svg, focus: [24%, 40%], zoom: 2.5}",
)


def row(images: Sequence[Image.Image]) -> Image.Image:
    height = max(image.height for image in images)
    whole = Image.new(
        "RGB", (sum(i.width + GAP for i in images) + GAP, height + 2 * GAP), BACKGROUND
    )
    x = GAP
    for image in images:
        whole.paste(image, (x, GAP + (height - image.height) // 2))
        x += image.width + GAP
    return whole


def save(name: str, *rows: Image.Image) -> None:
    whole = Image.new(
        "RGB", (max(r.width for r in rows), sum(r.height - GAP for r in rows) + GAP), BACKGROUND
    )
    y = 0
    for image in rows:
        whole.paste(image, ((whole.width - image.width) // 2, y))
        y += image.height - GAP
    if name not in FULL_COLOR:
        whole = whole.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2)
    whole.save(PICTURES / name, optimize=True)


def picture(face: Face, dpi: int) -> Image.Image:
    return rasterize(upright(face), dpi)


def first_page(path: Path, dpi: float) -> Image.Image:
    return next(page_images(path.read_bytes(), dpi))


def top_of(page: Image.Image, share: float) -> Image.Image:
    return page.crop((0, 0, page.width, round(page.height * share)))


def rulebook_pages(path: Path, dpi: float) -> list[Image.Image]:
    [book] = cardgen.build(path, path.parent / "output", only="rulebook").files
    return list(page_images(book.read_bytes(), dpi))


def run_cardgen(*arguments: str | Path) -> None:
    command = [sys.executable, "-m", "cardgen", *arguments]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)


def draw_games(scratch: Path) -> None:
    fronts, others = [], []
    for name, card_names in SHOWN.items():
        game = cardgen.load(name)
        face_builder = FaceBuilder(game)
        cards = [next(card for card in game.cards() if card.name == n) for n in card_names]
        fronts += [picture(face_builder.front(card), 96) for card in cards]
        [book] = cardgen.build(game, scratch, only="rulebook").files
        page = list(page_images(book.read_bytes(), 61))[2].resize(
            (240, 311), Image.Resampling.LANCZOS
        )
        others += [picture(face_builder.back(cards[0]), 96), page]
    save("games.png", row(fronts), row(others))


def draw_templates(scratch: Path) -> None:
    images = []
    for name in (name for name in shipped_templates() if name != "picture"):  # It has no look.
        (scratch / "sample.yaml").write_text(SAMPLE % name, encoding="utf-8")
        game = cardgen.load(scratch / "sample.yaml")
        images.append(picture(FaceBuilder(game).front(next(game.cards())), 90))
    save("templates.png", row(images))


def write_example(scratch: Path, page: str, file: str, number: int = 0) -> Path:
    """Save a file as a page of the manual gives it, so that its picture shows just that example."""
    guide = (PICTURES.parent / page).read_text(encoding="utf-8")

    def fences(action: str) -> list[str]:
        return re.findall(rf"```\w+ {action}={re.escape(file)}\n(.*?)```", guide, re.DOTALL)

    path = scratch / file
    path.parent.mkdir(exist_ok=True)
    path.write_text(fences("file")[number] + "".join(fences("append")), encoding="utf-8")
    return path


def fronts_of(path: Path, dpi: int, *names: str, **values: int) -> list[Image.Image]:
    """Pictures of a game's cards, or of those named."""
    game = cardgen.load(path, values=values)
    face_builder = FaceBuilder(game)
    cards = [card for card in game.cards() if not names or card.name in names]
    return [picture(face_builder.front(card), dpi) for card in cards]


def draw_card_list(scratch: Path) -> None:
    path = write_example(scratch, "card-lists.md", "dungeon.csv")
    game = cardgen.load(path)
    back = picture(FaceBuilder(game).back(next(game.cards())), 90)
    save("card-list.png", row([*fronts_of(path, 90), back]))


def draw_extends(scratch: Path) -> None:
    for file in "mine.yaml", "storm.yaml":
        write_example(scratch, "templates.md", file)
    path = write_example(scratch, "templates.md", "game.yaml")
    before = fronts_of(path, 80, "Pilot", "Anchor")
    text = path.read_text(encoding="utf-8")
    path.write_text(text.replace("template: default", "template: mine.yaml"), encoding="utf-8")
    save("extends.png", row([*before, *fronts_of(path, 80)]))


def draw_own_templates(scratch: Path) -> None:
    (scratch / "sample.yaml").write_text(HARBOUR, encoding="utf-8")
    for number, name in enumerate(("own-template.png", "layouts.png", "stack.png")):
        write_example(scratch, "templates.md", "own.yaml", number)
        save(name, row(fronts_of(scratch / "sample.yaml", 80)))


def draw_values(scratch: Path) -> None:
    path = write_example(scratch, "values.md", "race/game.yaml")
    summaries = [fronts_of(path, 80, "Summary", goal=goal)[0] for goal in (10, 12)]
    save("values.png", row(summaries))
    names = ("1 of Coins", "2 of Coins", "7 of Cups", "Knave of Coins", "King of Cups")
    save("for-each.png", row(fronts_of(path, 64, *names)))


def draw_tutorial(scratch: Path) -> None:
    for file in "cards.csv", "rules.md":
        write_example(scratch, "tutorial.md", file)
    path = write_example(scratch, "tutorial.md", "game.yaml")
    game = cardgen.load(path)
    back = picture(FaceBuilder(game).back(next(game.cards())), 80)
    cards = [*fronts_of(path, 80, "Octopus", "Seahorse", "Oyster"), back]
    save("tutorial.png", row(cards), row(rulebook_pages(path, 48)[:2]))


def draw_rulebook(scratch: Path) -> None:
    path = write_example(scratch, "rulebook.md", "game.yaml")
    write_example(scratch, "rulebook.md", "rules.md")
    save("rulebook.png", row(rulebook_pages(path, 46)[:3]))
    write_example(scratch, "rulebook.md", "rules.md", 1)
    save("setup.png", row([top_of(rulebook_pages(path, 76)[1], 0.625)]))


def draw_playtest(scratch: Path) -> None:
    write_example(scratch, "playtesting.md", "hill/play.py")
    path = write_example(scratch, "playtesting.md", "hill/game.yaml")
    # As the game stands before the page gives it runs and guards.
    text = path.read_text(encoding="utf-8")
    path.write_text(text.partition("playtest:")[0], encoding="utf-8")
    run_cardgen("playtest", path, "--trust", "--report", scratch / "report.pdf")
    save("playtest.png", row([top_of(first_page(scratch / "report.pdf", 76), 0.78)]))


def draw_languages(scratch: Path) -> None:
    pages = rulebook_pages(write_example(scratch, "languages.md", "game.yaml"), 48)
    save("languages.png", row(pages))


def draw_google_sheets(scratch: Path) -> None:
    path = write_example(scratch, "google-sheets.md", "dungeon.csv")
    save("google-sheets.png", row(fronts_of(path, 80)))


def draw_lettering(scratch: Path) -> None:
    faces = fronts_of(Path(__file__).parent / "samples" / "lettering.yaml", 110)
    save("lettering.png", row([face.crop((0, 0, face.width, 280)) for face in faces]))


def sample_fronts(scratch: Path, front: str, cards: Sequence[str]) -> list[Image.Image]:
    """Small pictures of `cards` under a template whose `front` is given, all as YAML."""
    (scratch / "look.yaml").write_text(f"format: 1\nfront: {front}", encoding="utf-8")
    listed = ", ".join(f"{{name: Card {n}, {keys}}}" for n, keys in enumerate(cards))
    deck = f"{{template: look.yaml, cards: [{listed}]}}"
    text = f"format: 1\ntitle: Sample\ndecks: {{main: {deck}}}"
    (scratch / "sample.yaml").write_text(text, encoding="utf-8")
    return fronts_of(scratch / "sample.yaml", 56)


def draw_gradients(scratch: Path) -> None:
    front = '{under: {pattern: checks, color: tan, spacing: 8u}, over: {fill: "{{ card.text }}"}}'
    cards = [f'text: "{gradient}"' for gradient in GRADIENTS]
    save("gradients.png", row(sample_fronts(scratch, front, cards)))


def draw_crops(scratch: Path) -> None:
    shutil.copytree(TRADING_CARDS / "art", scratch / "art")
    front = '{art: {image: "{{ card.art }}"}}'
    save("crops.png", row(sample_fronts(scratch, front, [f"art: {art}" for art in CROPS])))


def draw_trading_cards(scratch: Path) -> None:
    game = cardgen.load(TRADING_CARDS)
    face_builder = FaceBuilder(game)
    faces = {card.name: face_builder.front(card) for card in game.cards()}
    shown = [picture(faces[name], 110) for name in ("Sunset Drake", "Deep Elder", "Dawn Stag")]
    save("trading-cards.png", row(shown))
    texts = [picture(faces[name], 130) for name in ("Sunset Drake", "The Last Light")]
    save("symbols.png", row([face.crop((0, 290, face.width, face.height)) for face in texts]))


def draw_printing(scratch: Path) -> None:
    def pages(backs: str, ink: str = "color") -> list[Image.Image]:
        names = ["Merlin", "Camelot", "Morgan Le Fay", "Trickery", "Stamina"]
        built = cardgen.build("prince-valiant", scratch, cards=names, backs=backs, ink=ink)
        return [first_page(file, 36) for file in built.files]

    save("printing.png", row([*pages("separate"), *pages("fold"), *pages("none", "low")]))


def draw_tiles(scratch: Path) -> None:
    game = cardgen.load(Path(__file__).parent / "samples" / "tiles.yaml")
    for name, part in ("tiles.png", "cards"), ("tokens.png", "tokens"):
        files = cardgen.build(game, scratch, only=part).files
        save(name, row([first_page(file, 140).reduce(2) for file in files]))


def draw_boards(scratch: Path) -> None:
    game = cardgen.load(Path(__file__).parent / "samples" / "boards.yaml")
    [pdf] = cardgen.build(game, scratch).files
    *tiles, mats = page_images(pdf.read_bytes(), 110)
    small = [page.reduce(3) for page in (*tiles, mats)]
    save("boards.png", row([*small[:2], small[4]]), row([*small[2:4], _corner(tiles[0], small[0])]))


def _corner(page: Image.Image, like: Image.Image) -> Image.Image:
    """A close-up of a page's bottom right."""
    return page.crop((page.width - like.width, page.height - like.height, *page.size))


def draw_box(scratch: Path) -> None:
    files = [
        cardgen.build(game, scratch, only="box", paper=paper).files[0]
        for game, paper in (("labyrinth-quest", "a3"), ("princess-bride", "letter"))
    ]
    pages = [page for file in files for page in page_images(file.read_bytes(), 60)]
    # Each net, without the words in its sheet's margins.
    middles = [page.crop((0, 50, page.width, page.height - 30)) for page in pages]
    boxes = [ImageOps.invert(page).getbbox() for page in middles]
    nets = [page.crop(box) for page, box in zip(middles, boxes, strict=True)]
    save("box.png", row([ImageOps.expand(net, GAP, "white") for net in nets]))


def draw_showcase(scratch: Path) -> None:
    run_cardgen("export", "labyrinth-quest", "--to", "showcase", "--deck", "sarah", "-o", scratch)
    with Image.open(scratch / "labyrinth-quest" / "showcase" / "sarah.png") as hand:
        hand.reduce(3).quantize(256).save(PICTURES / "showcase.png", optimize=True)


def main() -> None:
    drawings = {
        name.removeprefix("draw_"): draw
        for name, draw in globals().items()
        if name.startswith("draw_")
    }
    if unknown := [name for name in sys.argv[1:] if name not in drawings]:
        sys.exit(f"no drawing is called {unknown[0]}; choose from {', '.join(drawings)}")
    for name in sys.argv[1:] or drawings:
        with tempfile.TemporaryDirectory() as scratch:
            drawings[name](Path(scratch))


if __name__ == "__main__":
    main()

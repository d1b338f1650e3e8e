"""Each kind of component reaches the check, the preview, the rulebook, diff and the PNG export."""

import json
from typing import NamedTuple, get_args

import pypdfium2
import pytest
from PIL import Image, ImageStat

from cardgen.model.game import Component

ONE_CARD = "decks: {main: {cards: [{name: Salt}]}}\n"
# By kind, a game that holds a component named Relic, with room for more of its keys.
GAMES = {
    "card": "decks: {main: {name: Relic, cards: [{name: Relic, count: 3, KEYS}]}}\n",
    "token": ONE_CARD + "tokens: [{name: Relic, count: 3, KEYS}]\n",
    "board": ONE_CARD + "boards: [{name: Relic, size: 300x200mm, count: 3, KEYS}]\n",
    "box": ONE_CARD + "box: {name: Relic, KEYS}\n",
}


class Kind(NamedTuple):
    """How a kind is named and counted. A game has one box at most."""

    count: int
    counted: str
    plural: str
    part: str  # For --only, and the name of its PDF.


def named(kind):
    if kind == "box":
        return Kind(1, "1 box", "boxes", "box")
    return Kind(3, f"3 {kind}s", f"{kind}s", f"{kind}s")


@pytest.fixture(params=[component.kind for component in get_args(Component)])
def kind(request):
    return request.param


def game(kind, keys="icon: anchor"):
    return "format: 1\ntitle: Harbour\n" + GAMES[kind].replace("KEYS", keys)


def test_the_check_lays_it_out(kind, write, run):
    write("game.yaml", game(kind, "art: gone.png"))
    assert "gone.png" in run("check", "game.yaml", status=1).output


def test_the_preview_lists_draws_and_marks_it(kind, preview, write):
    page = preview(game(kind))
    state = page.settled()
    listed = page.cards(state)
    assert listed["groups"][-1]["note"].startswith(named(kind).counted)
    assert listed["components"][-1]["group"] == listed["groups"][-1]["id"]
    for side in "fb":
        picture = page.picture(page.addresses(state, side)["Relic"]).convert("L")
        assert ImageStat.Stat(picture).stddev[0] > 5
    write("game.yaml", game(kind, "icon: crown"))
    edited = page.cards(page.settled(state))["components"][-1]
    assert edited["edits"] == {"icon": ["anchor", "crown"]}


def test_the_rulebook_lists_it(kind, write, run, here):
    write("harbour/game.yaml", game(kind))
    write("harbour/rules.md", "# In the box\n\n{{ components() }}\n")
    run("build", "harbour", "--only", "rulebook")
    with pypdfium2.PdfDocument(here / "output/harbour/rulebook.pdf") as pdf:
        text = " ".join(page.get_textpage().get_text_range() for page in pdf)
    assert f"Relic {named(kind).counted}" in " ".join(text.split())


def test_the_rulebook_shows_the_front_of_the_box_and_not_its_net(write, run, here):
    write("harbour/game.yaml", game("box", "text: Blurb") + "time: 45 min\n")
    write("harbour/rules.md", "# In the box\n\n{{ components() }}\n")
    run("build", "harbour", "--only", "rulebook")
    with pypdfium2.PdfDocument(here / "output/harbour/rulebook.pdf") as pdf:
        pages = [page.get_textpage().get_text_range() for page in pdf]
    listing = next(text for text in pages if "Relic" in text).partition("In the box")[2]
    assert listing.count("45 min") == 1
    assert "glue" not in listing and "Blurb" not in listing


def test_diff_reports_its_change(kind, write, run):
    write("old/game.yaml", game(kind))
    write("new/game.yaml", game(kind, "icon: crown"))
    output = run("diff", "old", "new", status=None).output
    assert all(word in output for word in ("Relic", "anchor", "crown"))


def test_low_ink_lightens_it(kind, write, run, here):
    def lightness(ink):
        run("build", "harbour", "--only", named(kind).part, "--ink", ink, "-o", ink)
        with pypdfium2.PdfDocument(here / ink / "harbour" / f"{named(kind).part}.pdf") as pdf:
            return ImageStat.Stat(pdf[0].render().to_pil().convert("L")).mean[0]

    write("harbour/game.yaml", game(kind))
    assert lightness("low") > lightness("color")


def test_the_png_export_has_its_image(kind, write, run, here):
    write("harbour/game.yaml", game(kind))
    run("export", "harbour", "--to", "png", "--dpi", "72")
    folder = here / "output/harbour/png"
    [entry] = json.loads((folder / "manifest.json").read_text())[named(kind).plural]
    assert (entry["name"], entry["count"]) == ("Relic", named(kind).count)
    with Image.open(folder / entry["file"]) as image:
        assert ImageStat.Stat(image.convert("L")).stddev[0] > 5

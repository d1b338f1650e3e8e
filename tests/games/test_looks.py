"""The shipped games' looks are legible, stand clear of the cut, and spare ink when asked."""

import math
import shutil
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest
from PIL import ImageStat

from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.load_game import read_game
from cardgen.model.color import contrast
from cardgen.model.face import Group, Icon, TextRun, leaves
from cardgen.model.length import INCH, PAPERS
from cardgen.render.raster import face_pages, page_images
from tests.conftest import ROOT

GAMES = ["princess-bride", "prince-valiant", "labyrinth-quest"]
SAFE = INCH / 8

each_game = pytest.mark.parametrize("name", GAMES)
each_ink = pytest.mark.parametrize("ink", ["color", "low"])


@cache
def typeset(name, ink):
    game = read_game(ROOT / "cards" / name).game
    return game, FaceBuilder(game, ink)


def lettering(face):
    """Each run of text, with its box from descender to ascender."""
    for run in leaves(face.parts):
        if isinstance(run, TextRun):
            yield run, (run.x, run.y - 0.7 * run.size, run.x + run.width, run.y + 0.15 * run.size)


def printed(face):
    return "".join(run.text for run, _ in lettering(face))


def unlettered(items):
    return tuple(
        replace(item, items=unlettered(item.items)) if isinstance(item, Group) else item
        for item in items
        if not isinstance(item, TextRun)
    )


def one_of_each_kind(game):
    """A card for each set of types and fields, since those choose a card's colours."""
    kinds = {
        (c.deck, c.types, c.fields.get("side"), c.fields.get("special")): c for c in game.cards()
    }
    return list(kinds.values())


def ink_on(pdf):
    """The mean share of cyan, magenta and yellow on every fourth page."""
    with pypdfium2.PdfDocument(pdf) as pages:
        chosen = (pages[number] for number in range(0, len(pages), 4))
        images = [page.render(scale=0.6).to_pil().convert("RGB") for page in chosen]
    return sum(1 - sum(ImageStat.Stat(image).mean) / 765 for image in images) / len(images)


@each_game
@each_ink
def test_text_is_large_enough_and_clear_of_the_cut(name, ink):
    game, face_builder = typeset(name, ink)
    for card in game.cards():
        for face in face_builder.front(card), face_builder.back(card):
            runs = list(lettering(face))
            assert runs, card.name
            for run, (left, top, right, bottom) in runs:
                margin = min(left, top, face.size.width - right, face.size.height - bottom)
                assert run.size >= 7 and margin >= SAFE, (card.name, run.text)


@each_game
@each_ink
def test_text_contrasts_with_every_pixel_behind_it(name, ink):
    game, face_builder = typeset(name, ink)
    faces = [face_builder.front(card) for card in one_of_each_kind(game)]
    faces += [face_builder.back(deck.cards[0]) for deck in game.decks.values()]
    faces += [*map(face_builder.front, game.tokens), face_builder.cover(PAPERS["letter"])]
    grounds = face_pages([replace(face, parts=unlettered(face.parts)) for face in faces], 2 * INCH)
    for face, ground in zip(faces, page_images(grounds, 2 * INCH), strict=True):
        for run, box in lettering(face):
            behind = ground.crop([math.floor(2 * side) for side in box]).getcolors(1 << 12)
            least = min(contrast(run.color, "#" + bytes(rgb).hex()) for _, rgb in behind)
            assert least >= 4.5, run.text


@each_game
def test_low_ink_takes_at_most_a_quarter(run, here, name):
    for ink in "color", "low":
        run("build", name, "--only", "cards", "--only", "tokens", "--ink", ink, "-o", ink)
    for part in "cards.pdf", "backs.pdf", "tokens.pdf":
        assert 0 < ink_on(here / "low" / name / part) <= ink_on(here / "color" / name / part) / 4


@each_game
def test_no_two_types_share_a_symbol(name):
    game, _ = typeset(name, "color")
    assert len({kind.icon for kind in game.types.values()}) == len(game.types)


@each_ink
def test_labyrinths_decks_have_different_backs(ink):
    game, face_builder = typeset("labyrinth-quest", ink)
    sarah, king = ({face_builder.back(c) for c in game.decks[d].cards} for d in game.melds)
    assert len(sarah) == len(king) == 1
    assert sarah != king


def test_labyrinths_cards_follow_an_edit_to_a_meld(here):
    folder = shutil.copytree(ROOT / "cards/labyrinth-quest", here / "edited")
    text = (folder / "game.yaml").read_text(encoding="utf-8")
    (folder / "game.yaml").write_text(text.replace("help: 2,", "help: 4,"), encoding="utf-8")
    game = read_game(folder).game
    face_builder, cards = FaceBuilder(game), {card.name: card for card in game.cards()}
    assert "up to 4 " in printed(face_builder.front(cards["Rope"]))
    assert "up to 2 " in printed(face_builder.front(cards["Ludo"]))
    assert "up to 1 " in printed(face_builder.front(cards["Tunnels"]))
    assert "4 Help cards" in printed(face_builder.back(cards["Each Turn"]))


def test_an_animal_does_not_wear_a_humans_symbol():
    game, face_builder = typeset("princess-bride", "color")
    for card in (card for card in game.cards() if card.types == ("character",)):
        icons = {i.name for i in leaves(face_builder.front(card).parts) if isinstance(i, Icon)}
        assert ("plain-person" in icons) == (card.fields["species"] == "human"), card.name


def test_each_bonus_stands_under_the_rolls_that_its_text_names():
    game, face_builder = typeset("princess-bride", "color")
    columns = ["Chase", "Escape", "Wits", "Strength", "Sword"]
    meant = {"Fight": columns[2:], "all": columns, "any one": columns} | {c: [c] for c in columns}
    places = set()
    for card in game.decks["main"].cards:
        if card.effects[0].id != "bonus":
            continue
        face = face_builder.front(card)
        strip = [
            (round((box[0] + box[2]) / 2), run.text)
            for run, box in lettering(face)
            if run.y > face.regions["bonuses"].y
        ]
        heads = {x: text for x, text in strip if text in columns}
        amount, *words = card.effects[0].text.split("**")[1::2]
        wanted = {column: amount for word in words for column in meant.get(word, [])}
        if "Obstacle" in card.text:  # Which never meets a Sword fight.
            del wanted["Sword"]
        assert {heads[x]: text for x, text in strip if text not in columns} == wanted, card.name
        places.add(tuple(heads.items()))
    assert len(places) == 1


@each_ink
def test_the_corner_names_a_bonuss_rolls_and_a_limited_bonus_stands_out(ink):
    game, face_builder = typeset("princess-bride", ink)
    corners, notes = {}, {}
    for card in game.decks["main"].cards:
        face = face_builder.front(card)
        ribbon = face.regions["ribbon"]
        runs = [run for run, _ in lettering(face)]
        inside = (r for r in runs if r.x < ribbon.x + ribbon.width and r.y < ribbon.height)
        corners[card.name] = " ".join(run.text for run in inside)
        if note := "".join(run.text for run in runs if run.text.startswith("* ")):
            notes[card.name] = note
    assert corners["Count Rugen"] == "+1 Escape Sword"
    assert (corners["Drunk"], corners["Disaster"], corners["Fate"]) == ("−1 All", "−3* Any", "")
    assert notes == {
        "Trap": "* NON-ACTIVE PLAYER ONLY",
        "Brilliant Plan": "* ACTIVE PLAYER ONLY",
        "Blood Frenzy": "* FOR AN ANIMAL ONLY",
        "Perilous": "* FOR AN OBSTACLE ONLY",
        "Rope or Vines": "* AGAINST AN OBSTACLE ONLY",
        "Know Beasts": "* AGAINST AN ANIMAL ONLY",
        "Disaster": "* YOUR OPPONENT’S ROLL",
    }
    assert {name for name, corner in corners.items() if "*" in corner} == set(notes)

"""Small pictures that guard the looks. After a change that you mean, delete one and run twice."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import cardgen
from cardgen.loader.template_file import shipped_templates
from tests.support.pdfs import game, picture_of

PICTURES = Path(__file__).with_name("pictures")
PILOT = "{name: Pilot, type: [crew, cargo], cost: 3, icon: anchor, text: 'Draw **2** cards.'}"
RULES = """
# Setup
Deal **three** cards to each player, and put the rest in a pile. Whoever last sailed goes first.

1. Draw a card.
2. Play a :anchor:, or pass.

> A pilot counts as *both* crew and cargo.

# Scoring
## Each round
| Meld | Points |
|---|--:|
| A pair | 2 |
| Three alike | 5 |

{{ show("Pilot") }}
"""
SHIPPED = {
    "princess-bride": "Prepare to Die",
    "prince-valiant": "Morgan Le Fay",
    "labyrinth-quest": "Ludo",
}


def assert_unchanged(drawn, name):
    kept = PICTURES / f"{name}.png"
    if not kept.exists():
        drawn.save(kept, optimize=True)
        pytest.fail(f"{kept} is new: look at it, then run again")
    with Image.open(kept) as before:
        far = ImageChops.difference(drawn, before).convert("L").histogram()[40:]
    assert sum(far) < 30


@pytest.mark.parametrize("name", [*shipped_templates(), *SHIPPED])
def test_a_card_and_its_back_look_as_they_did(write, name):
    top = f"theme: {{template: {name}}}\nfields: {{cost: {{kind: integer}}}}"
    source = name if name in SHIPPED else write("g.yaml", game([PILOT], top=top))
    built = cardgen.build(source, cards=SHIPPED.get(name, "Pilot"), paper="2.5x3.5in")
    drawn = Image.new("RGB", (200, 140))
    for side, file in enumerate(built.files):
        drawn.paste(
            picture_of(file, dpi=160).resize((100, 140), Image.Resampling.BOX), (100 * side, 0)
        )
    assert_unchanged(drawn, name)


def small_page(file, page):
    return picture_of(file, page).reduce(2)


def test_a_rulebook_page_looks_as_it_did(run, write, here):
    write("rules.md", RULES)
    write("g.yaml", game([PILOT], top="rulebook: rules.md\nfields: {cost: {kind: integer}}"))
    run("build", "g.yaml", "--only", "rulebook", "-o", "out")
    (book,) = here.glob("out/**/rulebook.pdf")
    assert_unchanged(small_page(book, 1), "rulebook-page")


def test_a_report_page_looks_as_it_did(run, write, here):
    cards = [
        PILOT,
        "{name: Mate, type: crew, cost: 1, count: 4}",
        "{name: Tea, type: cargo, cost: 2, count: 7}",
    ]
    meld = "melds: {crew: {hand: 2, size: 1, where: {type: crew}, expect: {chance: {min: 90%}}}}"
    write("g.yaml", game(cards, top=f"fields: {{cost: {{kind: integer}}}}\n{meld}"))
    run("odds", "g.yaml", "--report", "balance.pdf")
    assert_unchanged(small_page(here / "balance.pdf", 0), "report-page")

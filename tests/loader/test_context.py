"""The game file, effects, templates and rulebooks agree on a card's keys and on values."""

from pathlib import Path

import pytest

from tests.support.pdfs import characters, game, page_texts
from tests.support.rulebooks import GAME, book_text

ABOUT_CARD = "{{ card.type }}/{{ card.deck }}/{{ card.dual }}/{{ card.count }}/{{ card.flavor }}"
ABOUT_GAME = "{{ game.decks.main.count }} {{ game.tokens[0].count }} {{ game.melds.convoy.deck }}"


def build(run, text, element):
    Path("t.yaml").write_text(f"format: 1\nfront:\n  words: {element}\n", encoding="utf-8")
    Path("g.yaml").write_text(text + "theme: {template: t.yaml}\n")
    run("build", "g.yaml", "--paper", "2.5x3.5in")
    return Path("output/g/cards.pdf")


def test_effects_templates_and_rulebooks_see_one_card_and_game(run):
    text = GAME.replace("rare: true,", "rare: true, flavor: Ahoy, effects: about,")
    text += f'effects: {{about: {{text: "E {ABOUT_CARD}"}}}}\n'
    element = f'{{text: "T {ABOUT_CARD} {ABOUT_GAME} {{{{ card.text }}}}"}}'
    pilot = "Crew or Cargo/main/True/1/Ahoy"
    printed = " ".join(page_texts(build(run, text, element)))
    assert f"T {pilot} 10 20 main E {pilot}" in printed
    rules = f'{{% set card = card("Pilot") %}}R {ABOUT_CARD} {ABOUT_GAME}'
    assert f"R {pilot} 10 20 main" in book_text(run, rules, game=text)


def test_a_games_own_field_hides_a_built_in_name(run):
    text = game(["{name: Ace, dual: Mine}"], top="fields: {dual: {kind: text}}")
    assert "Mine" in page_texts(build(run, text, '{text: "{{ card.dual }}"}'))[0]


def test_a_rulebook_selects_by_effects_as_where_does(run):
    text = GAME.replace("count: 3,", "count: 3, effects: rest,")
    text = text.replace("cards:", "expect: [{where: {effects: rest}, count: 3}]\n    cards:")
    text += "effects: {rest: {text: Rest.}}\n"
    rules = 'Resting {{ count(effects="rest") }} {{ count(effect=["rest"]) }} of {{ count() }}.'
    assert "Resting 3 3 of 10." in book_text(run, rules, game=text)


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("left: 1.5mm, caps: true", "left: '1,5mm', caps: y"),
        ("left: 0.5in, caps: false", "left: '0,5\"', caps: N"),
        ("rotate: -90", "rotate: −90"),
    ],
)
def test_a_template_takes_the_game_files_spellings(run, usual, other):
    def drawn(keys):
        pdf = build(run, game(["{name: Ace}"]), f"{{text: Word, align: left, {keys}}}")
        return [(c["text"], c["x0"], c["top"]) for c in characters(pdf)]

    assert drawn(other) == drawn(usual) != drawn("top: 0")

"""Examples from a list that has a row for each copy, or for each version of a card."""

GAME = """
format: 1
title: Trolls
fields: {might: {kind: integer}}
decks:
  main:
    cards: [{name: Troll, might: 4}, {name: Troll, might: 5, count: 2}]
melds:
  band: {same: name, score: {sum: might}}
"""


def test_a_repeated_name_goes_on_to_the_next_card_of_that_name(write, run):
    write("game.yaml", GAME)
    example = '{% set band = example("band", ["Troll", "Troll", "Troll"]) %}'
    write("rules.md", f'# Rules\n\n{example}\n{{{{ require(band.score == 14, "wrong") }}}}\n')
    run("check", ".")


def test_all_of_them_count_towards_the_copies(write, run):
    write("game.yaml", GAME)
    write("rules.md", '# Rules\n\n{{ example("band", ["Troll", "Troll", "Troll", "Troll"]) }}\n')
    assert 'uses 4 copies of "Troll", but the deck has 3' in run("check", ".", status=1).stderr

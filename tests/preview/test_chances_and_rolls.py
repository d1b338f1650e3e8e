"""The preview's panels for chances and rolls."""

GAME = """
format: 1
title: Dice
decks:
  main: {cards: [{name: Land, type: land}, {name: Spell, type: spell, count: 3}]}
chances:
  land: {hand: 1, turns: 1, holds: {where: {type: land}, count: 1}}
rolls:
  chase: {roll: d4, against: 3}
"""


def test_an_edit_marks_what_it_moved(preview, write):
    page = preview(GAME)
    first = page.settled()
    write(
        "game.yaml", GAME.replace("d4", "d4 + 1").replace("hand: 1, turns: 1", "hand: 2, turns: 2")
    )
    land, chase = (
        {f["label"]: (f["was"], f["text"]) for c in panel["charts"] for f in c["figures"]}
        for panel in page.settled(first)["odds"]
    )
    assert (land["dealt"], land["2"]) == (("25.0%", "50.0%"), (None, "100%"))
    assert (chase["rolls higher"], chase["mean result"]) == (("25.0%", "50.0%"), ("2.50", "3.50"))

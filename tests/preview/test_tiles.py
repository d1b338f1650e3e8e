"""The preview shows both sides of a token, and a tile in its shape."""

GAME = """
format: 1
title: Isle
decks: {map: {shape: hexagon, size: 50mm, cards: [{name: Forest}]}}
tokens:
  - {name: Wound, size: 30x15mm, back: {text: Healed}}
  - {name: Coin}
"""


def test_it_lists_shapes_and_sides_and_marks_an_edit_to_a_back(preview, write):
    page = preview(GAME)
    state = page.settled()
    listed = [(c["shape"], c["two_sided"]) for c in page.cards(state)["components"]]
    assert listed == [("hexagon", True), ("rectangle", True), ("circle", False)]
    fronts, backs = (page.addresses(state, side) for side in "fb")
    assert [fronts[name] == backs[name] for name in ("Wound", "Coin")] == [False, True]
    write("game.yaml", GAME.replace("Healed", "Cured"))
    wound = page.cards(page.settled(state))["components"][1]
    assert wound["edits"] == {"back.text": ["Healed", "Cured"]}

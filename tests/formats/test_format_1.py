"""Format 1 stays readable, and the frozen games and the manual cover every key of it."""

import json
import re

import pytest
import yaml

from cardgen.loader.load_game import game_json_schema, read_game
from cardgen.model.diagnostic import has_errors
from cardgen.model.length import MM, PAPERS
from cardgen.model.meld import Contest, Meld, Range, Score
from tests.conftest import ROOT
from tests.support.frozen_games import FROZEN_1, frozen_texts


def schema_keys(schema, path=()):
    """Each key's path, with "*" for an id that the game picks."""
    for option in [*schema.get("anyOf", ()), *filter(None, [schema.get("items")])]:
        yield from schema_keys(option, path)
    if path[-1:] in (("where",), ("wild",)):
        return  # Its keys are a card's.
    for key, inner in schema.get("properties", {}).items():
        yield (*path, key)
        yield from schema_keys(inner, (*path, key))
    if isinstance(schema.get("additionalProperties"), dict):
        yield from schema_keys(schema["additionalProperties"], (*path, "*"))


def uses(value, path):
    if not path:
        return True
    if isinstance(value, list):
        return any(uses(item, path) for item in value)
    keys = value if isinstance(value, dict) else ()
    return any(uses(value[key], path[1:]) for key in keys if path[0] in ("*", key))


def test_the_frozen_games_use_every_key():
    games = [yaml.safe_load(text) for text in frozen_texts("game.yaml")]
    keys = set(schema_keys(game_json_schema(None)))
    assert ("melds", "*", "score", "by_size") in keys
    assert sorted(path for path in keys if not uses(games, path)) == []


def test_the_manual_has_every_key_under_its_own_heading():
    pages = (ROOT / "docs" / name for name in ("game-file.md", "symbols.md"))
    page = "".join(path.read_text(encoding="utf-8") for path in pages)
    sections = dict(re.findall(r"^## (.*)\n((?:(?!## ).*\n)*)", page, re.MULTILINE))
    headings = {"print": "Print settings", "cards": "Cards", "back": "Cards"}
    headings["symbols"] = "The keys of a symbol"
    missing = []
    for path in schema_keys(game_json_schema(None)):
        part = next((key for key in path[2:-1] if key in headings), path[0])
        heading = headings.get(part, part.title()) if path[1:] else "The top level"
        if f"`{path[-1]}`" not in sections[heading]:
            missing.append(path)
    assert missing == []


def test_its_cards(run):
    cards = json.loads(run("list", FROZEN_1, "--json").stdout)
    assert [(c["deck"], c["name"], c["types"], c["count"], c["value"]) for c in cards] == [
        ("main", "Salt", ["cargo"], 3, 2),
        ("main", "Wool", ["cargo"], 3, 3),
        ("main", "Pilot", ["crew", "cargo"], 1, 5),
        ("main", "Cook", ["crew"], 1, 1),
        ("weather", "Föhn", ["weather"], 1, 2),
        ("weather", "Fog", ["weather"], 1, 1),
        ("ports", "Quay", [], 1, 4),
    ]
    assert cards[3]["text"] == "Cook sails north or south for 1.\nGain :two-coins: **2**."


def test_the_rest_of_it():
    reading = read_game(FROZEN_1)
    assert not has_errors(reading.diagnostics)
    game = reading.game
    assert (game.title, game.players, game.rulebook.name) == ("River Traders", "2-4", "rules.md")
    assert game.theme.palette == {"ink": "#1d2430", "accent": "#008080"}
    assert game.theme.fonts["label"].bold_italic == "fonts/label.ttf"
    assert (game.printing.paper, game.printing.booklet) == (PAPERS["a4"], True)
    assert game.printing.offset == pytest.approx((0.5 * MM, -MM))
    assert game.fields["value"].name == "Worth"
    assert game.decks["main"].cards[3].back.text == "Skip a turn.\nWake at dawn."
    assert game.decks["weather"].back.name == "Weather"
    assert game.decks["main"].expect[3].where == {"value": Range(1, 3)}
    assert game.melds["convoy"] == Meld(
        "convoy",
        "Convoy",
        "main",
        hand=5,
        size=Range(3, 5),
        slots={"cargo": Range(None, 3), "crew": Range(1, 2)},
        score=Score("value", {4: 1, 5: 3}),
        redraw=1,
        expect={"chance": Range(0.25, 1), "mean_score": Range(1, 20)},
    )
    route = game.melds["route"]
    assert (route.same, route.run, route.wild) == ("port", "value", {"rare": (True,)})
    race = game.contests["race"]
    assert race == Contest("race", "The Race", ("convoy", "route"), "route", 3, race.expect)
    assert race.expect["tie"] == Range(0, 0.5)
    assert [(t.name, t.count, t.shape, round(t.size / MM, 1)) for t in game.tokens] == [
        ("Coin", 20, "circle", 20),
        ("Dock", 1, "square", 25.4),
        ("Buoy", 1, "hexagon", 20),
    ]


def test_no_part_of_its_pictures_is_taken_for_bleed(run):
    # Its 1 in token has a picture of 750 pixels a side, as one with a shop's bleed at 600 dpi has.
    assert "picture-bleed" not in run("check", FROZEN_1).stderr

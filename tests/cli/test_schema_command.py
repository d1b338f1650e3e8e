"""`cardgen schema`, judged by another implementation of JSON Schema."""

import json

import pytest
import yaml
from jsonschema import Draft7Validator

from tests.conftest import ROOT
from tests.support.inline_games import HEAD, with_cards

WORDS = """\
types: {crew: }
fields: {value: {kind: integer, max: 9, required: true}, rank: {kind: choice, of: [1, ace]}}
effects: {draw: {params: {cards: {kind: integer}}, text: Draw.}, rest: {text: Rest.}}
"""


def validator(run, *game):
    return Draft7Validator(json.loads(run("schema", *game).stdout))


@pytest.mark.parametrize("game", ["tests/formats/1", "tests/formats/1.1", "cards/princess-bride"])
def test_a_sound_game_fits_the_general_schema_and_its_own(run, game):
    document = yaml.safe_load((ROOT / game / "game.yaml").read_bytes())
    document = json.loads(json.dumps(document))
    for arguments in ([], [ROOT / game]):
        assert [e.message for e in validator(run, *arguments).iter_errors(document)] == []


def test_the_schema_is_one(run):
    Draft7Validator.check_schema(validator(run).schema)


@pytest.mark.parametrize(
    ("keys", "valid"),
    [
        ("value: 1, type: crew, rank: 1, effects: [rest, draw: {cards: 1}]", True),
        ("value: 10", False),
        ("rank: ace", False),
        ("value: 1, type: crow", False),
        ("value: 1, rank: king", False),
        ("value: 1, other: 1", False),
        ("value: 1, effects: [draw]", False),
        ("value: 1, effects: [draw: {cards: two}]", False),
    ],
)
def test_a_games_schema_agrees_with_the_loader(run, write, keys, valid):
    path = write("game.yaml", HEAD + with_cards(f"{{name: 007, {keys}}}", before=WORDS))
    run("list", path, status=0 if valid else 1)
    assert validator(run, path).is_valid(yaml.safe_load(path.read_bytes())) == valid

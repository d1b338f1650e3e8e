"""`frozen_dataclass` against the standard library's frozen dataclass."""

import pickle
from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace

import pytest

from cardgen.model.card import Card
from cardgen.model.frozen_dataclass import frozen_dataclass


def define(decorator):
    class Tile:
        name: str
        turn: int = field(default=0, kw_only=True)
        count: int = 1
        notes: list = field(default_factory=list, compare=False, repr=False)

    return decorator(Tile)


OURS, STANDARD = define(frozen_dataclass), define(dataclass(frozen=True))


@pytest.mark.parametrize(
    "make",
    [
        lambda tile: tile("a"),
        lambda tile: tile("a", 2, ["x"], turn=3),
        lambda tile: tile(count=2, name="a"),
        lambda tile: replace(tile("a", 2, turn=1), count=5),
    ],
)
def test_it_is_made_shown_and_compared_like_the_standard_one(make):
    ours, standard = make(OURS), make(STANDARD)
    assert (asdict(ours), repr(ours), hash(ours)) == (
        asdict(standard),
        repr(standard),
        hash(standard),
    )
    assert ours == replace(ours, notes=["other"])
    assert ours != replace(ours, turn=9) and ours != standard


@pytest.mark.parametrize("tile", [OURS, STANDARD])
def test_it_refuses_what_the_standard_one_refuses(tile):
    calls = [((), {}), (("a", 1, [], 2), {}), (("a",), {"size": 1}), (("a",), {"name": "b"})]
    for arguments, keywords in calls:
        with pytest.raises(TypeError):
            tile(*arguments, **keywords)
    with pytest.raises(FrozenInstanceError):
        tile("a").name = "b"
    with pytest.raises(FrozenInstanceError):
        del tile("a").name
    assert tile("a").notes is not tile("a").notes


def test_it_can_be_sent_to_a_worker():
    card = Card("Rope", fields={"cost": 2})
    assert pickle.loads(pickle.dumps(card)) == card

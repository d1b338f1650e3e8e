"""The figures that Valiant's and Labyrinth's books quote are their scripts', and are right."""

import json
import math
from statistics import fmean, stdev

import pytest

import cardgen
from benchmarks.peers import labyrinth_loop
from cardgen.files.shipped import GAMES
from tests.support import valiant_loop

VALIANT, LABYRINTH = "prince-valiant", "labyrinth-quest"


def saved_runs(game):
    return {r["id"]: r for r in json.loads((GAMES / game / "playtest.json").read_bytes())["runs"]}


def shares_of(run):
    return [seat["share"] for seat in run["wins"]]


@pytest.mark.parametrize("game", [VALIANT, LABYRINTH])
def test_playing_a_part_again_gives_the_saved_figures(game):
    saved, again = saved_runs(game), cardgen.playtest(game, games=125)
    assert again.ok
    assert [run.id for run in again.runs] == list(saved)
    for run in again.runs:
        assert (saved[run.id]["games"], saved[run.id]["unfinished"]) == (10_000, 0)
        assert run.turns.mean == pytest.approx(saved[run.id]["turns"]["mean"], abs=run.turns.margin)
        for seat, share in zip(run.wins, shares_of(saved[run.id]), strict=True):
            assert seat.share == pytest.approx(share, abs=seat.margin)


@pytest.mark.parametrize(
    ("game", "id", "settings"),
    [
        (LABYRINTH, "written", {}),
        (LABYRINTH, "fair", {"king_swaps": 1}),
        (VALIANT, "two", {"players": 2}),
        (VALIANT, "six", {"players": 6}),
        (VALIANT, "even-four", {"players": 4, "finish_round": True}),
    ],
)
def test_a_loop_written_separately_gives_the_saved_figures(game, id, settings):
    loop, games = labyrinth_loop if game == LABYRINTH else valiant_loop, 600
    shares, turns = loop.simulate(GAMES / game / "game.yaml", games, **settings)
    run, deviations = saved_runs(game)[id], 3.5 / math.sqrt(games)
    assert fmean(turns) == pytest.approx(run["turns"]["mean"], abs=deviations * stdev(turns))
    for found, share in zip(shares, shares_of(run), strict=True):
        assert found == pytest.approx(share, abs=deviations * math.sqrt(share * (1 - share)))


@pytest.mark.parametrize(
    ("game", "id", "shares"),
    [
        (LABYRINTH, "written", [0.08, 0.92]),
        (LABYRINTH, "fair", [0.48, 0.52]),
        (VALIANT, "two", [0.61, 0.39]),
        (VALIANT, "four", [0.35, 0.28, 0.21, 0.16]),
        (VALIANT, "even-two", [0.5, 0.5]),
    ],
)
def test_the_saved_figures_are_near_those_of_earlier_simulations(game, id, shares):
    assert shares_of(saved_runs(game)[id]) == pytest.approx(shares, abs=0.03)

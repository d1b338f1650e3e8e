"""Limits: each refusal names its limit, and the manual states them all."""

import re

import pytest

from cardgen.model import limits
from cardgen.sandbox.filters import FILTERS
from tests.conftest import ROOT
from tests.support.oversized_inputs import RUNAWAY_GAMES


@pytest.mark.parametrize("game", RUNAWAY_GAMES.values(), ids=RUNAWAY_GAMES)
def test_a_game_past_a_limit_is_refused(run, write, game):
    result = run("list", write("game.yaml", game.encode()), status=1)
    assert re.findall(r"^\w+\[(.*?)\]", result.stderr, re.MULTILINE) == ["past-limit"]
    assert re.search(r"past the limit of \d", result.stderr)


def test_a_large_file_is_refused_unread(run, here):
    with (here / "game.yaml").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    assert "limit of 20 MB" in run("list", ".", status=1).stderr


def test_the_manual_states_each_limit_once():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = re.findall(r"\| ([\d,]+)( MB)?[^|]*\| `(\w+)` \|$", page, re.MULTILINE)
    stated = [(name, int(n.replace(",", "")) * (limits.MB if mb else 1)) for n, mb, name in rows]
    defined = [(k, v) for k, v in vars(limits).items() if k.isupper() and k != "MB"]
    assert sorted(stated) == sorted((k, max(v) if type(v) is tuple else v) for k, v in defined)


def test_the_manual_lists_the_filters_that_there_are():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    rows = "".join(re.findall(r"^\| \S+ filters \|.*", page, re.MULTILINE))
    assert sorted(re.findall(r"`(\w+)`", rows)) == sorted(FILTERS)


def test_too_many_values_are_refused_before_they_are_built(run, write, monkeypatch):
    monkeypatch.setattr(limits, "YAML_VALUES", 2000)
    card = "- {name: A, a: 1, b: [2, 3]}\n"  # Six values. A document counts as 1,000 more.
    run("list", write("fits.yaml", card * 160 + "#" + "," * 2000))
    first = "- *absent\n"  # Building would stop here.
    assert "absent" in run("list", write("short.yaml", first + card), status=1).stderr
    refusal = run("list", write("long.yaml", first + card * 340), status=1).stderr
    assert "too many values" in refusal and "absent" not in refusal

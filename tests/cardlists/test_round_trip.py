"""Any table survives writing and reading, and no damage to a list gives a traceback."""

import csv
import io
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from tests.support.inline_games import listing

TRICKY = [
    *("007", "yes", "No", "3", "3.0", "1,234", "-", "n/a", "null", "Total", "name", "# x", "// x"),
    *("=1+1", "+2", "-1", "@a", "'=1", "''+", "'Tis", "#REF!", "a;=1", "--- x ---", "x.png"),
    *('"', 'a "b", c', "one\n\ntwo", "a\t=b", "é", "[x]", "sep=;", "a: b", "*a*", "{a}", "a #b"),
]
SCRIBBLES = st.text("ab1 ,;'\"=-#\n\\", min_size=1).map(str.strip).filter(bool)
TEXTS = st.sampled_from(TRICKY) | SCRIBBLES
TYPES = st.lists(st.sampled_from(["crew", "Big Cat", "a/b", "-"]), min_size=1, unique=True)
VALUES = {
    "text": TEXTS,
    "boolean": st.booleans(),
    "integer": st.integers(-(10**9), 10**9),
    "number": st.sampled_from([1.234, -0.5, 2.0, 1e-7, 1234.5]),
}
FIELD_IDS = ["title", "qty", "description", "image", "hit-points", "VP", "number", "Big Cost"]


@st.composite
def games(draw):
    kinds = draw(st.dictionaries(st.sampled_from(FIELD_IDS), st.sampled_from(list(VALUES))))
    card = st.fixed_dictionaries(
        {"name": TEXTS},
        optional={
            "count": st.integers(1, 9),
            "type": TYPES,
            "text": TEXTS,
            "flavor": TEXTS,
            **{id: VALUES[kind] for id, kind in kinds.items()},
        },
    )
    deck = st.fixed_dictionaries({"cards": st.lists(card, min_size=1, max_size=4)})
    decks = st.dictionaries(
        st.sampled_from(["main", "Side_Deck", "# total", "2"]), deck, min_size=1
    )
    fields = {id: {"kind": kind} for id, kind in kinds.items()}
    return {"format": 1, "title": "T", "fields": fields, "decks": draw(decks)}


def assert_reads_back(run, game):
    cards, _ = listing(run, game)
    written = run("list", game, "--csv").stdout_bytes
    Path("back.csv").write_bytes(written)
    assert listing(run, "back.csv")[0] == cards
    for row in csv.reader(io.StringIO(written.decode("utf-8-sig"))):
        for cell in row:
            assert not cell.startswith(tuple("=+-@\t\r")) or float(cell) < 0
    return cards


@pytest.mark.parametrize("game", ["princess-bride", "prince-valiant", "labyrinth-quest"])
def test_shipped_games_read_back(game, run):
    cards = assert_reads_back(run, game)
    Path("back.json").write_text(json.dumps(cards), encoding="utf-8")
    assert listing(run, "back.json")[0] == cards


EVERY_TRICK = {
    "format": 1,
    "title": "T",
    "fields": {"code": {"kind": "text"}},
    "decks": {"main": {"cards": [{"name": text, "text": text, "code": text} for text in TRICKY]}},
}


@given(game=games())
@example(game=EVERY_TRICK)
def test_any_table_reads_back_and_imports(game, run):
    Path("game.yaml").write_text(json.dumps(game), encoding="utf-8")
    cards = assert_reads_back(run, "game.yaml")
    given_cards = [card for deck in game["decks"].values() for card in deck["cards"]]
    for typed, card in zip(given_cards, cards, strict=True):
        assert all(card[key] == value for key, value in typed.items() if key != "type")
    shutil.rmtree("imported", ignore_errors=True)
    run("import", "back.csv", "-o", "imported")
    assert listing(run, "imported")[0] == cards


LISTS = {
    "a.csv": b'Deck\n#,Name,Qty,Type,Text,X\n1,Owl,2,a/b,"x\ny",1.5\nBats,\n2,Bat,1,,\n,Total,3\n',
    "a.txt": b"# x\nBirds (6)\n4x Owl (M10) 1\n2 Bat\nElk x3\n",
    "a.json": b'[{"name": "Owl", "qty": 2, "type": ["a"], "back": {"name": "x"}}, "Bat"]',
    "a.xls": Path(__file__).with_name("beasts.xls").read_bytes(),
}
SPLICES = st.sampled_from([b"", b'"', b",", b"\n", b"#", b"\t", b"9" * 30, b"\xff", "²".encode()])


@pytest.mark.parametrize("name", LISTS)
@given(data=st.data())
def test_no_mutation_gives_a_traceback(name, data, run):
    content = LISTS[name]
    for _ in range(data.draw(st.integers(1, 4))):
        at, splice = data.draw(st.integers(0, min(len(content), 2500))), data.draw(SPLICES)
        content = content[:at] + splice + content[at + data.draw(st.integers(0, 3)) :]
    Path(name).write_bytes(content)
    result = run("list", name, "--json", status=None)
    assert result.exit_code == 0 or "error[" in result.stderr

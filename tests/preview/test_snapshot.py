"""A save reuses the faces of the last one only where they would come out the same."""

import pytest

from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.load_game import read_game
from cardgen.preview.snapshot import make_snapshot

ROWS = "name,text,Home\nA,Go.,Forest\nB,Go.,{}\nC,Go.,{}\n"
GAME = "format: 1\ntitle: G\ntheme: {template: t.yaml}\ndecks: {main: {cards: [%s]}}"
COUNTS = 'format: 1\nfront: {t: {text: "{{ card.name }} {{ deck.count }} {{ deck.distinct }}"}}'


def saved(write, last, *cells):
    return make_snapshot(read_game(write("cards.csv", ROWS.format(*cells))), last, (), True)


def test_a_cell_that_moves_its_column_moves_it_on_the_other_cards(write):
    first = saved(write, None, "Far away over the hills.", "Deep down in the sea.")
    second = saved(write, first, "Far hills", "Deep sea")
    assert not first.face_builder.diagnostics and first.game.fields == second.game.fields
    fresh = FaceBuilder(second.game).front(second.components[0])
    assert first.face(0, False) != fresh
    assert second.face(0, False) == fresh


def test_a_cell_that_moves_nothing_keeps_the_faces(write):
    first = saved(write, None, "Far hills", "Deep sea")
    assert saved(write, first, "Low hills", "Deep sea").face_builder is first.face_builder


@pytest.mark.parametrize("cards", ["{name: A, count: 3}", "{name: A}, {name: B}"])
def test_a_face_that_prints_its_decks_counts_follows_them(write, cards):
    write("t.yaml", COUNTS)
    first = make_snapshot(read_game(write("g.yaml", GAME % "{name: A, count: 2}")), None, (), True)
    second = make_snapshot(read_game(write("g.yaml", GAME % cards)), first, (), True)
    assert second.face(0, False) == FaceBuilder(second.game).front(second.components[0])
    assert second.face(0, False) != first.face(0, False)

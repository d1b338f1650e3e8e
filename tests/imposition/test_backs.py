"""Each back lies behind its own front, upright. The answers come from turning a sheet in space."""

import itertools
import math

import pdfplumber
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from cardgen.imposition.card_sheets import FacePair, card_sheets
from cardgen.imposition.grid import best_grid
from cardgen.imposition.piece_packing import piece_of
from cardgen.imposition.piece_sheets import fits_paper, piece_sheets
from cardgen.model.face import Face
from cardgen.model.length import PAPERS, Size
from cardgen.model.piece_shape import cut_of, size_of
from cardgen.model.print_settings import PrintSettings
from tests.support.pdfs import MM, page_sizes

millimetres = st.integers(20, 180).map(lambda n: n * MM)
sizes = st.builds(Size, millimetres, millimetres)
printings = st.builds(
    PrintSettings,
    paper=st.sampled_from([*PAPERS.values(), Size(300 * MM, 200 * MM), Size(250 * MM, 250 * MM)]),
    backs=st.sampled_from(["separate", "duplex", "fold"]),
    flip=st.sampled_from(["long", "short"]),
    bleed=st.sampled_from([0, 0, 2 * MM, 9]),
    gap=st.sampled_from([0, 0, 3 * MM]),
)


def through(point, page, axis):
    """Where a point of the reverse lies, once the sheet has turned half round about that axis."""
    (x, y), (width, height) = point, page
    return (width - x, y) if axis == "y" else (x, height - y)


def turning_axis(page, flip):
    long_axis = "y" if page[1] >= page[0] else "x"
    return long_axis if flip == "long" else "xy".replace(long_axis, "")


def top_corners(slot):
    """The design's own top left and top right."""
    trim = slot.trim
    if slot.upside_down:
        return (trim.right, trim.bottom), (trim.x, trim.bottom)
    return (trim.x, trim.y), (trim.right, trim.y)


@settings(max_examples=200)
@given(st.lists(st.tuples(sizes, st.integers(1, 25)), min_size=1, max_size=3), printings)
def test_any_paper_size_and_count(decks, printing):
    assume(all(best_grid(size, printing) for size, _ in decks))
    pairs = [
        FacePair(Face(size, ()), Face(size, ())) for size, count in decks for _ in range(count)
    ]
    sheets = card_sheets(pairs, printing)
    assert_backs_lie_behind(pairs, sheets, printing)
    for sheet in sheets:
        for a, b in itertools.combinations([slot.trim for slot in sheet.front.layout.slots], 2):
            apart = max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom)
            assert apart >= min(2 * printing.bleed + printing.gap, 10 * MM) - 0.01


def piece(shape, size):
    size = size if shape == "rectangle" else size_of(shape, size.width)
    return Face(size, (), cut_of(shape, size))


def distance(a, b):
    """The widest strip of paper between two placed pieces, of those at 30° to one another."""

    def reach(slot, face, x, y):
        if any(step == "c" for step, _ in face.cut):
            return slot.trim.width / 2
        corners = (point for _, point in face.cut if point)
        width, height = face.size
        return max((px - width / 2) * x + (py - height / 2) * y for px, py in corners)

    (ax, ay), (bx, by) = a[0].trim.centre, b[0].trim.centre
    ways = [(math.cos(n * math.pi / 6), math.sin(n * math.pi / 6)) for n in range(6)]
    return max(
        abs((ax - bx) * x + (ay - by) * y) - reach(*a, x, y) - reach(*b, x, y) for x, y in ways
    )


shapes = st.sampled_from(["hexagon", "circle", "square", "rectangle"])
small = st.integers(8, 90).map(lambda n: n * MM)
kinds = st.tuples(shapes, sizes | st.builds(Size, small, small), st.integers(1, 12))


@settings(max_examples=60)
@given(st.lists(kinds, min_size=1, max_size=3), printings)
def test_any_tiles_and_tokens(kinds, printing):
    pairs = [FacePair(piece(*kind), piece(*kind)) for *kind, count in kinds for _ in range(count)]
    assume(all(fits_paper(piece_of(front), printing) for front, _ in pairs))
    sheets = piece_sheets(pairs, printing)
    assert_backs_lie_behind(pairs, sheets, printing)
    least = min(2 * max(printing.bleed, MM) + printing.gap, 10 * MM)
    for layout, faces in (sheet.front for sheet in sheets):
        for a, b in itertools.combinations(zip(layout.slots, faces, strict=True), 2):
            assert distance(a, b) >= least - 0.02


@pytest.mark.parametrize(("shape", "width", "in_rows"), [("hexagon", 30, 56), ("circle", 20, 108)])
def test_hexagons_interlock_and_circles_nest(shape, width, in_rows):
    """`in_rows` fit in plain rows on A4, either way up, with the same bleed and margins."""
    face = piece(shape, Size(width * MM, width * MM))
    [(layout, faces), _], *_ = piece_sheets(
        [FacePair(face, face)] * 200, PrintSettings(PAPERS["a4"])
    )
    assert len(faces) > in_rows
    middle, *others = sorted(layout.slots, key=lambda s: math.dist(s.trim.centre, (300, 400)))
    gaps = sorted(distance((middle, face), (other, face)) for other in others)
    assert gaps[:6] == pytest.approx([2 * MM] * 6, abs=0.01)


def assert_backs_lie_behind(pairs, sheets, printing):
    back_of = {id(front): back for front, back in pairs}
    for sheet in sheets:
        page = sheet.front.layout.page
        assert sorted(page) == sorted(printing.paper)
        placed = [
            pair
            for side in sheet
            if side
            for pair in zip(side.layout.slots, side.faces, strict=True)
        ]
        slot_of = {id(face): slot for slot, face in placed}
        axis = turning_axis(page, printing.flip)
        if printing.backs == "fold":
            (_, start), (_, end) = sheet.front.layout.fold
            axis = "y" if start[0] == end[0] else "x"
            across = "xy".index(axis) ^ 1
            assert start[across] == pytest.approx(page[across] / 2)
            for slot, _ in placed:
                assert (
                    abs(slot.trim.centre[across] - start[across])
                    >= slot.trim[2 + across] / 2 + 5 * MM - 0.01
                )
        for slot, face in placed:
            assert slot.trim[2:] == pytest.approx(face.size)
            assert min(slot.shown.x, slot.shown.y) >= 5 * MM - 0.01
            assert max(slot.shown.right - page[0], slot.shown.bottom - page[1]) <= 0.01 - 5 * MM
            if id(face) in back_of:
                left, right = top_corners(slot)
                back_left, back_right = top_corners(slot_of[id(back_of.pop(id(face)))])
                assert through(back_left, page, axis) == pytest.approx(right, abs=0.01)
                assert through(back_right, page, axis) == pytest.approx(left, abs=0.01)
    assert not back_of


MARKED = """
    format: 1
    front:
      title: {text: "{{ card.name }}", top: 10mm, height: 10mm, font: dejavu-sans}
"""
MIXED = """
    format: 1
    title: Mixed
    theme: {template: marked.yaml}
    decks:
      sun:
        back: {name: ♦}
        cards: [{name: ♢, count: 4}, {name: ♧, back: {name: ♣}}]
      moon:
        back: {name: ♠}
        cards: [{name: ♤, count: 6}]
      maps:
        size: 3.3x5in
        back: {name: ♥}
        cards: [{name: ♡, count: 5}]
      tarot:
        size: 70x120mm
        back: {name: ★}
        cards: [{name: ☆, count: 2}]
      wide:
        size: 88x63mm
        back: {name: ■}
        cards: [{name: □, count: 10}]
"""
BACKS = dict(zip("♢♧♤♡☆□", "♦♣♠♥★■", strict=True))


def marks_in(path):
    """For each page, its size and each mark with its centre and whether it is upside down."""
    with pdfplumber.open(path) as pdf:
        return [
            (
                (page.width, page.height),
                [
                    (
                        c["text"],
                        ((c["x0"] + c["x1"]) / 2, (c["top"] + c["bottom"]) / 2),
                        c["matrix"][3] < 0,
                    )
                    for c in page.chars
                    if c["text"] in [*BACKS, *BACKS.values()]
                ],
            )
            for page in pdf.pages
        ]


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("backs", ["separate", "duplex"])
def test_on_a_real_pdf(write, run, backs, flip):
    write("marked.yaml", MARKED), write("mixed.yaml", MIXED)
    run("build", "mixed.yaml", "--backs", backs, "--flip", flip)
    pages = marks_in("output/mixed/cards.pdf")
    sides = (
        (pages[::2], pages[1::2])
        if backs == "duplex"
        else (pages, marks_in("output/mixed/backs.pdf"))
    )
    assert {size[0] > size[1] for size, _ in pages} == {True, False}
    assert sum(len(fronts) for _, fronts in sides[0]) == 28
    for (page, fronts), (back_page, behind) in zip(*sides, strict=True):
        axis = turning_axis(page, flip)
        assert page == back_page and len(fronts) == len(behind)
        for mark, centre, _ in fronts:
            [found] = [
                b for b in behind if through(b[1], page, axis) == pytest.approx(centre, abs=0.1)
            ]
            assert (found[0], found[2]) == (BACKS[mark], axis == "x")


PIECES = """
    format: 1
    title: Pieces
    theme: {template: centred.yaml}
    decks:
      sun: {shape: hexagon, size: 50mm, back: {name: ♦}, cards: [{name: ♢, count: 30}]}
      moon: {shape: circle, size: 40mm, back: {name: ♠}, cards: [{name: ♤, count: 5}]}
    tokens:
      - {name: ♡, count: 9, size: 30x15mm, back: {text: ♥}}
      - {name: ☆, count: 7, shape: hexagon, back: {text: ★}}
"""
CENTRED = """
    format: 1
    front: {title: {text: "{{ card.name }}", font: dejavu-sans, size: 9pt}}
    token: {title: {text: "{{ token.text }}", font: dejavu-sans, size: 9pt}}
"""


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize("backs", ["separate", "duplex"])
def test_tiles_and_tokens_on_a_real_pdf(write, run, backs, flip):
    write("centred.yaml", CENTRED), write("pieces.yaml", PIECES)
    run("build", "pieces.yaml", "--backs", backs, "--flip", flip)
    for name, backs_name, count in ("cards", "backs", 35), ("tokens", "token-backs", 16):
        pages = marks_in(f"output/pieces/{name}.pdf")
        if backs == "duplex":
            pages, back_pages = pages[::2], pages[1::2]
        else:
            back_pages = marks_in(f"output/pieces/{backs_name}.pdf")
        assert sum(len(fronts) for _, fronts in pages) == count
        for (page, fronts), (_, behind) in zip(pages, back_pages, strict=True):
            axis = turning_axis(page, flip)
            for mark, centre, _ in fronts:
                [found] = [b for b in behind if math.dist(through(b[1], page, axis), centre) < 0.1]
                assert (found[0], found[2]) == (BACKS[mark], axis == "x")


def test_a_fold_holds_both_sides_on_one_page(write, run, here):
    write("marked.yaml", MARKED), write("mixed.yaml", MIXED)
    run("build", "mixed.yaml", "--backs", "fold")
    assert not (here / "output/mixed/backs.pdf").exists()
    for page, marks in marks_in("output/mixed/cards.pdf"):
        for mark, centre, _ in (m for m in marks if m[0] in BACKS):
            assert any(
                other == BACKS[mark]
                and through(at, page, "x" if turned else "y") == pytest.approx(centre, abs=0.1)
                for other, at, turned in marks
            )


def test_an_offset_moves_only_the_backs_right_and_up(write, run):
    write("marked.yaml", MARKED), write("mixed.yaml", MIXED)
    run("build", "mixed.yaml", "--deck", "moon", "-o", "plain")
    result = run("build", "mixed.yaml", "--deck", "moon", "--offset", "2mm,3mm")
    assert "warning[out-of-reach]" in result.stderr
    assert marks_in("output/mixed/cards.pdf") == marks_in("plain/mixed/cards.pdf")
    [(_, before)], [(_, after)] = (
        marks_in("plain/mixed/backs.pdf"),
        marks_in("output/mixed/backs.pdf"),
    )
    for (_, (x, y), _), (_, moved, _) in zip(before, after, strict=True):
        assert moved == pytest.approx((x + 2 * MM, y - 3 * MM), abs=0.01)
    assert page_sizes("output/mixed/backs.pdf") == [(612, 792)]
    assert not run("build", "mixed.yaml", "--deck", "moon", "--offset", "2mm,1mm").stderr

"""SVG paths, against fontTools' reading of them."""

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.pens.boundsPen import BoundsPen
from fontTools.svgLib.path import parse_path as fonttools_path
from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.model.svg_path import parse_path

numbers = st.integers(-900, 900).map(lambda n: f"{n / 10:g}".replace("0.", ".", abs(n) < 10))
radii, flags = st.integers(1, 90).map(str), st.sampled_from("01")
ARGUMENTS = {
    letter: [numbers] * count
    for letter, count in zip("LHVCSQT", (2, 1, 1, 6, 4, 4, 2), strict=True)
}
ARGUMENTS["A"] = [radii, radii, numbers, flags, flags, numbers, numbers]
commands = st.one_of(
    st.tuples(st.sampled_from([letter, letter.lower()]), *arguments * repeats).map(" ".join)
    for letter, arguments in ARGUMENTS.items()
    for repeats in (1, 2)
)


def draw(outline, pen):
    for verb, ns in outline:
        method = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo, "h": pen.closePath}[verb]
        method(*zip(ns[::2], ns[1::2], strict=True))


@settings(max_examples=150)
@given(st.lists(commands, min_size=1, max_size=5))
def test_any_path_has_the_same_area_and_bounds(parts):
    data = f"M1.25,2.25 3.25-4.25{''.join(parts)}z m5 5h1v1z"
    for make, measure in ((AreaPen, "value"), (lambda: BoundsPen(None), "bounds")):
        ours, theirs = make(), make()
        draw(parse_path(data), ours), fonttools_path(data, theirs)
        assert getattr(ours, measure) == pytest.approx(getattr(theirs, measure), rel=1e-3, abs=0.05)


def test_flags_need_no_spaces():
    assert parse_path("M0 0a5 5 0 1110 0") == parse_path("M0 0 a 5 5 0 1 1 10 0")


@pytest.mark.parametrize(
    "data", ["", "L1 1", "M1", "M1 1 X", "M0 0z 1", "M1e999 0", "M0 0A1e999 1 1e999 0 0 1 1"]
)
def test_what_is_no_path(data):
    with pytest.raises(ValueError):
        parse_path(data)

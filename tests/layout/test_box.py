"""The tuck box, proved by folding its net in three dimensions, and by reading its sheets."""

import ctypes
import math
import random
from collections import Counter

import pypdfium2
import pytest
from PIL import ImageStat

from cardgen.model.box import Box
from cardgen.model.box_net import MARGIN, ONE_PIECE, TWO_PARTS, piece
from cardgen.model.length import CARD_SIZES, MM, Size

X, Y, Z = (1, 0, 0), (0, 1, 0), (0, 0, 1)  # Right, down, and away from one who faces the front.


def add(a, b, times=1):
    return tuple(p + q * times for p, q in zip(a, b, strict=True))


def dot(a, b):
    return sum(p * q for p, q in zip(a, b, strict=True))


def minus(a):
    return tuple(-p for p in a)


def near(point):
    return tuple(round(p, 3) + 0.0 for p in point)


def edges(points):
    return list(zip(points, [*points[1:], points[0]], strict=True))


class Placed:
    """Where a panel lies in space: the page's origin, its two axes, and its unprinted side."""

    def __init__(self, origin, across, down, inward):
        self.origin, self.across, self.down, self.inward = origin, across, down, inward

    def direction(self, x, y):
        return add(add((0, 0, 0), self.across, x), self.down, y)

    def at(self, point):
        return add(self.origin, self.direction(*point))

    def folded(self, panel):
        """The place of a panel that hangs on this one, once turned in by a right angle."""
        (x, y), (other_x, _) = panel.hinge
        middle = panel.bounds.centre
        if math.isclose(x, other_x):
            sign = math.copysign(1, middle[0] - x)
            axes = add((0, 0, 0), self.inward, sign), self.down, add((0, 0, 0), self.across, -sign)
        else:
            sign = math.copysign(1, middle[1] - y)
            axes = self.across, add((0, 0, 0), self.inward, sign), add((0, 0, 0), self.down, -sign)
        turned = Placed((0, 0, 0), *axes)
        return Placed(add(self.at((x, y)), turned.at((x, y)), -1), *axes)


def fold(pieces):
    """Fold each hinge, and glue each piece's first wall onto the flap of the piece before."""
    found, seam = {}, None
    for one in pieces:
        first, *rest = one.panels
        place = Placed((0, 0, 0), minus(Z), Y, X)  # The left side runs from back to front.
        if seam:
            flap, under = seam
            place = Placed((0, 0, 0), under.across, under.down, under.inward)
            place.origin = add(under.at(min(flap.hinge)), place.at(first.outline[0]), -1)
        else:
            place.origin = minus(place.at(first.outline[1]))
        own = {first.name: (first, place)}
        for panel in rest:
            ends = set(map(near, panel.hinge))
            [base] = [at for other, at in own.values() if ends <= set(map(near, other.outline))]
            own[panel.name] = panel, base.folded(panel)
        found |= own
        seam = own[rest[-1].name]
    return found


def extent(panel, place):
    points = [place.at(point) for point in panel.outline]
    return near(map(min, *points)), near(map(max, *points))


def area(points):
    return sum(a[0] * b[1] - a[1] * b[0] for a, b in edges(points)) / 2


def boxes():
    dice = random.Random(17)
    sizes = [*CARD_SIZES.values(), Size(20 * MM, 30 * MM)]
    counts = [1, 54, 147, *(dice.randint(1, 300) for _ in range(15))]
    return [Box(n, dice.choice(sizes), sleeves=dice.random() < 0.5) for n in counts]


@pytest.mark.parametrize("split", [ONE_PIECE, TWO_PARTS], ids=["one piece", "two parts"])
def test_the_folded_net_is_a_shut_box_with_every_flap_inside(split):
    for box in boxes():
        folded = fold([piece(box.size, walls) for walls in split])
        w, h, d = near(box.size)
        sides = {
            "front": ((0, 0, 0), (w, h, 0)),
            "back": ((0, 0, d), (w, h, d)),
            "left": ((0, 0, 0), (0, h, d)),
            "right": ((w, 0, 0), (w, h, d)),
            "top": ((0, 0, 0), (w, 0, d)),
            "bottom": ((0, h, 0), (w, h, d)),
        }
        outside = {name: pair for name, pair in folded.items() if pair[0].kind == "outside"}
        assert {name: extent(*pair) for name, pair in outside.items()} == sides
        met = Counter()
        for panel, place in outside.values():
            x, y, width, height = panel.bounds
            corners = [(x, y), (x + width, y), (x + width, y + height), (x, y + height)]
            met.update(frozenset(near(place.at(end)) for end in edge) for edge in edges(corners))
            centre = add((w / 2, h / 2, d / 2), place.at(panel.bounds.centre), -1)
            assert dot(centre, place.inward) > 0, "its print faces out"
        assert sorted(met.values()) == [2] * 12
        lies_on = {"tuck": "back", "back seam": "left", "front seam": "right"}
        for name in folded.keys() - sides.keys():
            host = lies_on.get(name, "top" if name.endswith("dust") else "bottom")
            (low, high), (least, most) = extent(*folded[name]), sides[host]
            assert all(a <= b <= c <= e for a, b, c, e in zip(least, low, high, most, strict=True))
        assert extent(*folded["left dust"])[1][0] < extent(*folded["right dust"])[0][0]
        assert len(folded) == 12 + len(split)


@pytest.mark.parametrize("walls", [*ONE_PIECE, *TWO_PARTS])
def test_the_cut_goes_round_the_panels_and_no_two_overlap(walls):
    for box in boxes():
        one = piece(box.size, walls)
        assert area(one.cut) == pytest.approx(sum(area(panel.outline) for panel in one.panels))
        assert len(set(map(near, one.cut))) == len(one.cut)
        for n, panel in enumerate(one.panels):
            for a, b in ((panel.bounds, other.bounds) for other in one.panels[:n]):
                across = min(a.right, b.right) - max(a.x, b.x)
                assert min(across, min(a.bottom, b.bottom) - max(a.y, b.y)) < 1e-6


def game(count, box="true", more=""):
    decks = f"decks: {{main: {{cards: [{{name: Salt, count: {count}}}]}}{more}}}"
    about = "title: Harbour\nplayers: 2-4\ntime: 20 min\nages: 10+"
    return f"format: 1\n{about}\nbox: {box}\n{decks}\n"


def build(write, run, here, text, *options):
    write("harbour/game.yaml", text)
    output = run("build", "harbour", "--only", "box", *options).output
    return output, pypdfium2.PdfDocument(here / "output/harbour/box.pdf")


def origin(page, one):
    """Where the piece lies on its page, by the only path that is as large as its cut."""
    width, height = (side - 2 * MARGIN for side in one.size)
    paths = page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_PATH], max_depth=1)
    for left, bottom, right, top in (path.get_bounds() for path in paths):
        if 0 < right - left - width < 6 and 0 < top - bottom - height < 6:
            x, y = (left + right) / 2, page.get_height() - (top + bottom) / 2
            return x - one.size.width / 2, y - one.size.height / 2
    raise AssertionError("no cut of that size is printed")


def letters(page, corner):
    """Each letter, its place on the piece, and the direction in which it reads."""
    text = page.get_textpage()
    for n in range(text.count_chars()):
        left, bottom, right, top = text.get_charbox(n)
        matrix = pypdfium2.raw.FS_MATRIX()
        pypdfium2.raw.FPDFText_GetMatrix(text, n, ctypes.byref(matrix))
        x, y = (left + right) / 2 - corner[0], page.get_height() - (top + bottom) / 2 - corner[1]
        length = math.hypot(matrix.a, matrix.b)
        if (letter := text.get_text_range(n, 1)).strip():
            yield letter, x, y, (matrix.a / length, -matrix.b / length)


@pytest.mark.parametrize(
    ("count", "split", "side_reads"),
    [(54, ONE_PIECE, (Y, Y)), (147, TWO_PARTS, (minus(Z), Z))],
    ids=["one piece", "two parts"],
)
def test_each_printed_side_reads_upright_once_folded(count, split, side_reads, write, run, here):
    output, pdf = build(write, run, here, game(count))
    assert len(pdf) == len(split) and ("two parts" in output) == (split is TWO_PARTS)
    pieces = [piece(Box(count, CARD_SIZES["poker"]).size, walls) for walls in split]
    folded = fold(pieces)
    reads = {"front": X, "back": minus(X), "top": X, "bottom": X}
    reads |= dict(zip(("left", "right"), side_reads, strict=True))
    for page, one in zip(pdf, pieces, strict=True):
        words = page.get_textpage().get_text_range()
        assert all(word in words for word in ("Cut", "fold", "Glue"))
        found = list(letters(page, origin(page, one)))
        for panel in (panel for panel in one.panels if panel.kind == "outside"):
            box, place = panel.bounds, folded[panel.name][1]
            own = [f for f in found if box.x < f[1] < box.right and box.y < f[2] < box.bottom]
            text = "".join(letter for letter, *_ in own)
            assert all(fact in text for fact in ("Harbour", "2–4players", "20min", "ages10+"))
            assert {near(place.direction(*way)) for *_, way in own} == {reads.pop(panel.name)}
    assert not reads


def test_no_line_shows_on_the_box_and_its_colour_runs_past_the_cut(write, run, here):
    plain = "{ground: {fill: '#ff0000'}}"
    sections = "".join(f"{name}: {plain}\n" for name in ("box", "box_back", "box_side", "box_flap"))
    write("harbour/look.yaml", "format: 1\n" + sections)
    _, pdf = build(write, run, here, game(54) + "theme: {template: look.yaml}\n")
    one = piece(Box(54, CARD_SIZES["poker"]).size, ONE_PIECE[0])
    x, y = origin(pdf[0], one)
    image = pdf[0].render(scale=3).to_pil().convert("RGB")

    def colours(left, top, right, bottom):
        crop = image.crop([round(3 * n) for n in (left + x, top + y, right + x, bottom + y)])
        return {colour for _, colour in crop.getcolors(1 << 16)}

    left, front, top = (p.bounds for p in one.panels if p.name in ("left", "front", "top"))
    back = next(p.bounds for p in one.panels if p.name == "back")
    red = {(255, 0, 0)}
    assert colours(left.x + 0.7, left.y + 8 * MM, back.right - 0.7, back.bottom - 0.7) == red
    assert colours(top.x + 0.7, top.y - 2, top.right - 0.7, front.bottom - 0.7) == red
    assert colours(left.x - 3.5, left.y + 9, left.x - 2, left.bottom - 9) == red
    assert min(map(sum, colours(left.x - 1, left.y + 9, left.x, left.bottom - 9))) < 200  # The cut.
    dashes = colours(left.x - 12, left.y - 0.5, left.x - 6, left.y + 0.5)
    assert (255, 255, 255) in dashes and min(map(sum, dashes)) < 500


@pytest.mark.parametrize(
    ("box", "more", "stack"),
    [
        ("true", "", (63.5, 88.9, 60 * 0.32)),
        ("{sleeves: true}", "", (66, 93.9, 60 * 0.53)),
        ("{card_thickness: 0.5mm}", "", (63.5, 88.9, 30)),
        ("{}", ", wide: {size: 100x50mm, cards: [{name: Map, count: 5}]}", (63.5, 100, 65 * 0.32)),
    ],
)
def test_the_cards_fit_with_2_mm_to_spare(box, more, stack, write, run, here):
    output, _ = build(write, run, here, game(60, box, more))
    assert " × ".join(f"{round(side + 2, 1):g}" for side in stack) + " mm" in output


def test_larger_paper_takes_it_in_one_piece(write, run, here):
    assert len(build(write, run, here, game(147), "--paper", "a3")[1]) == 1


def test_a_template_with_no_box_gets_the_default_in_its_own_fonts_and_palette(write, run, here):
    look = "format: 1\nfonts: {title: cinzel}\npalette: {accent: '#00aa00'}\nvars: {box: 1}\n"
    write("harbour/look.yaml", look + "front: {name: {text: '{{ card.name }} {{ box }}'}}\n")
    _, pdf = build(write, run, here, game(54) + "theme: {template: look.yaml}\n")
    red, green, blue = ImageStat.Stat(pdf[0].render().to_pil().convert("RGB")).mean
    assert green > max(red, blue) + 20
    assert b"Cinzel" in (here / "output/harbour/box.pdf").read_bytes()


@pytest.mark.parametrize("count", [1, 25, 80, 110, 250])
def test_a_long_title_fits_a_box_of_any_depth(count, write, run):
    text = game(count).replace("Harbour", "The Lighthouse Keeper's Daughter")
    write("game.yaml", text.replace("{main: {", "{main: {size: mini, "))
    assert "the box" not in run("check", "game.yaml").output


@pytest.mark.parametrize(
    ("text", "says"),
    [
        (game(0), "the game has no cards"),
        ("format: 1\ntitle: Harbour\nbox: true\ntokens: [{name: Coin}]\n", "the game has no cards"),
        (game(500), "doesn't fit on Letter paper, even in two parts"),
        (game(5000), "would be 1,602 mm deep"),
        (game(9, "{card_thickness: 3cm}"), "from 0.05 to 5 mm"),
    ],
)
def test_a_box_that_cannot_be_made_is_refused_and_the_last_is_kept(text, says, write, run, here):
    kept = write("output/harbour/box.pdf", "the last one")
    write("harbour/game.yaml", text)
    output = " ".join(run("build", "harbour", "--only", "box", status=1).output.split())
    assert says in output and "game.yaml:" in output
    assert kept.read_text() == "the last one"


def test_the_box_and_its_sheet_are_in_the_games_language(write, run, here):
    _, pdf = build(write, run, here, game(54) + "language: de\nwords: {glue: Leim}\n")
    text = " ".join(pdf[0].get_textpage().get_text_range().split())
    assert all(word in text for word in ("2–4 Personen", "54 Karten", "Leim", "Lasche"))
    assert not any(word in text.lower() for word in ("glue", "players", "cards", "ages"))

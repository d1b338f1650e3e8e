"""An SVG that is drawn as shapes looks as resvg draws it, and any other is left to resvg."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageStat
from resvg_py import svg_to_bytes

from cardgen.files.artwork import artwork_item, read_artwork
from cardgen.model.face import Face, Group, Picture, leaves
from cardgen.model.game import Folder
from cardgen.model.length import Rect, Size
from cardgen.render.raster import rasterize

ROOT = 'viewBox="0 0 100 100"'
STAR = "M50 5 76 90 8 36H92L24 90Z"
STOPS = '<stop stop-color="red"/><stop offset=".5" style="stop-color:gold"/><stop offset="100%"/>'
ZIGZAG = '<path d="M15 80 35 25 55 80 85 30" fill="none" stroke="navy" stroke-width="12" {}/>'
SQUARE = '<rect x="20" y="20" width="60" height="60" {}/>'

PLAIN = {
    "shapes": '<rect x="5%" y="5" width="40" height="30" rx="12" fill="rgb(200,0,90)"/>'
    '<circle cx="70" cy="25" r="0.2in" fill="teal"/><ellipse cx="30" cy="70" rx="25" ry="10"/>'
    '<polygon points="60,60 95,60 80,95" fill="#0a0"/><polyline points="5,95 30,85 50,99"/>',
    "nonzero": f'<path d="{STAR}"/>',
    "even-odd": f'<g fill-rule="evenodd"><path d="{STAR}"/></g>',
    "fill with no area": '<path d="M5 5 95 95M5 95 95 5M5 50H95"/><line x2="90" y2="40"/>',
    "miter": ZIGZAG.format(""),
    "miter limit": ZIGZAG.format('stroke-miterlimit="2" stroke-linecap="square"'),
    "round": ZIGZAG.format('stroke-linejoin="round" stroke-linecap="round"'),
    "dashes": ZIGZAG.format('stroke-dasharray="30,8 5" stroke-dashoffset="-12"'),
    "start of a circle": '<circle cx="50" cy="50" r="35" fill="none" stroke="red" '
    'stroke-width="8" stroke-dasharray="30 300"/>',
    "stretched pen": '<g transform="translate(50 50) rotate(30) scale(2 .6) skewX(10)">'
    '<circle r="15" fill="gold" stroke="blue" stroke-width="10"/></g>',
    "turned about a point": SQUARE.format('transform="rotate(20 30 70) matrix(.8 0 0 .8 5 0)"'),
    "paint order": SQUARE.format('fill="gold" stroke="red" stroke-width="20" paint-order="stroke"'),
    "opacities": SQUARE.format('fill-opacity=".3" stroke="#ff000080" stroke-width="20"'),
    "one faint part": '<g opacity=".5">' + SQUARE.format('opacity=".8"') + "</g>",
    "classes": "<style>/* c */ .b{fill:red} rect,.a{fill:blue} #c{fill:lime}</style>"
    '<rect class="a b" width="50" height="50" fill="gold"/><rect x="50" width="50" height="50"/>'
    '<rect id="c" class="b" y="50" width="50" height="50"/>'
    '<rect id="d" class="b" x="50" y="50" width="50" height="50" style="fill:#888"/>',
    "hidden": '<g style="display:none"><text>Notes</text></g><g visibility="hidden">'
    f'<rect width="99" height="99"/><path d="{STAR}" visibility="visible"/></g>',
    "clones": '<defs><circle id="c" r="15"/></defs><use xlink:href="#c" x="30" y="30" fill="red"/>'
    '<use href="#c" x="30" y="40" transform="scale(2)" color="teal" fill="currentColor"/>',
    "clip": '<defs><circle id="c" cx="30" cy="30" r="30"/></defs><clipPath id="k">'
    f'<use href="#c"/></clipPath><g clip-path="url(#k)" transform="translate(9)">'
    f'<path d="{STAR}"/></g>',
    "gradient on a curve": f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient>'
    '<path d="M5 90C20-60 80 40 95 90Z" fill="url(#g)"/>',
    "inherited gradient": f'<linearGradient id="s">{STOPS}</linearGradient><radialGradient id="g" '
    'href="#s" gradientUnits="userSpaceOnUse" cx="50" cy="90" r="45" fx="30" '
    'gradientTransform="scale(1 .5)"/>' + SQUARE.format('fill="url(#g)" transform="skewY(8)"'),
    "fading stroke": '<linearGradient id="g"><stop stop-color="red"/><stop offset="1" '
    'stop-color="blue" stop-opacity="0"/></linearGradient>'
    + SQUARE.format('fill="none" stroke="url(#g)" stroke-width="20"'),
}
NOT_PLAIN = {
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="5"/></filter>'
    + SQUARE.format('filter="url(#f)"'),
    "mask": f'<mask id="m"><path d="{STAR}" fill="white"/></mask>'
    + SQUARE.format('mask="url(#m)"'),
    "faint group": f'<g opacity=".5">{SQUARE.format("")}<path d="{STAR}" fill="red"/></g>',
    "repeating gradient": f'<linearGradient id="g" x2=".3" spreadMethod="reflect">{STOPS}'
    "</linearGradient>" + SQUARE.format('fill="url(#g)"'),
    "descendant selector": f"<style>g rect{{fill:red}}</style><g>{SQUARE.format('')}</g>",
    "unknown colour": SQUARE.format('fill="hsl(120,100%,30%)"'),
    "unknown property": SQUARE.format('style="transform:rotate(10deg)"'),
}


def compare(write, body, root=ROOT, pixels=(200, 200)):
    """Whether the drawing stays shapes. It must look as resvg draws the file by itself."""
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    text = f"<svg {spaces} {root}>{body}</svg>"
    path = write("a.svg", text)
    item = artwork_item(read_artwork(Folder(path.parent), "a.svg", None), Rect(0, 0, *pixels))
    ours = rasterize(Face(Size(*pixels), (Group((item,)),)), 72)
    png = svg_to_bytes(text, background="white", width=pixels[0], dpi=96, skip_system_fonts=True)
    difference = ImageChops.difference(ours, Image.open(BytesIO(png)).convert("RGB"))
    assert max(ImageStat.Stat(difference).mean) < 2.5
    assert sum(difference.convert("L").histogram()[100:]) < 25
    return not any(isinstance(leaf, Picture) for leaf in leaves([item]))


@pytest.mark.parametrize("name", PLAIN)
def test_plain_drawings_stay_shapes(write, name):
    assert compare(write, PLAIN[name])


@pytest.mark.parametrize("name", NOT_PLAIN)
def test_others_become_pixels(write, name):
    assert not compare(write, NOT_PLAIN[name], pixels=(120, 120))


@pytest.mark.parametrize("fit", ["xMidYMid", "none", "xMaxYMin slice", "xMinYMax meet"])
def test_a_view_of_another_shape_than_the_page(write, fit):
    root = f'width="2in" height="25.4mm" viewBox="10 5 80 80" preserveAspectRatio="{fit}"'
    assert compare(write, f'<path d="{STAR}"/>', root, (192, 96))


@pytest.mark.parametrize(("side", "is_pixels"), [(50, True), (500, False)])
def test_lines_too_fine_for_a_pdf_at_that_size_become_pixels(write, side, is_pixels):
    path = write("a.svg", f'<svg {ROOT}><path d="M0 9H99" stroke="red" stroke-width=".1"/></svg>')
    item = artwork_item(read_artwork(Folder(path.parent), "a.svg", None), Rect(0, 0, side, side))
    assert isinstance(item, Picture) == is_pixels

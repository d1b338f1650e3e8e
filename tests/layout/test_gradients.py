import pytest

from tests.support.pdfs import is_near, picture_of

RED, BLUE, PURPLE, WHITE = (255, 0, 0), (0, 0, 255), (128, 0, 128), (255, 255, 255)
# A gradient over the whole card, and its colours at shares of the width and height.
GRADIENTS = {
    "linear-gradient(red, blue)": {(0.5, 0): RED, (0.1, 0.5): PURPLE, (0.5, 1): BLUE},
    "linear-gradient(90deg, red, white, blue)": {(0.25, 0.1): (255, 128, 128), (1, 0.5): BLUE},
    "linear-gradient(to top left, red, blue)": {(1, 1): RED, (0, 1): PURPLE, (1, 0): PURPLE},
    "linear-gradient(red 0% 40%, blue 40%)": {(0.5, 0.38): RED, (0.5, 0.42): BLUE},
    "linear-gradient(red, transparent)": {(0.5, 0.5): (255, 128, 128), (0.5, 1): WHITE},
    "linear-gradient(#00f8, rgba(255, 0, 0, .25))": {
        (0, 0): (119, 119, 255),
        (0, 1): (255, 191, 191),
    },
    "radial-gradient(red, blue)": {(0.5, 0.5): RED, (0.75, 0.75): PURPLE, (0, 0): BLUE},
    "radial-gradient(circle 100% at top left, red, blue)": {(0.5, 0): PURPLE, (0, 5 / 14): PURPLE},
    "radial-gradient(50% 25% at 50% 25%, red, blue)": {(0.75, 0.25): PURPLE, (0.5, 0.5): BLUE},
}


def color_at(image, x, y):
    return image.getpixel((round(x * (image.width - 1)), round(y * (image.height - 1))))


def test_gradients_have_the_colours_that_css_gives_them(card):
    cards = [f'{{name: "{typed}"}}' for typed in GRADIENTS]
    pdf = card(*cards, template='front: {ground: {fill: "{{ card.name }}"}}')
    for page, (typed, colors) in enumerate(GRADIENTS.items()):
        image = picture_of(pdf, page)
        for place, color in colors.items():
            assert is_near(color_at(image, *place), color, 6), (typed, place)


def test_strokes_and_patterns_take_gradients_on_every_copy(card):
    blend = '"linear-gradient(to right, red, blue)"'
    template = f"""front:
      rule: {{top: 10%, height: 0, stroke: {blend}, stroke_width: 4mm}}
      bars: {{top: 50%, pattern: stripes, weight: 6mm, color: {blend}}}
    """
    pdf = card("{name: A, count: 3}", template=template)
    for page in range(3):
        image = picture_of(pdf, page)
        for y in (0.1, 0.75):
            assert is_near(color_at(image, 0.02, y), RED) and is_near(
                color_at(image, 0.5, y), PURPLE
            )
        assert color_at(image, 0.5, 0.3) == WHITE


@pytest.mark.parametrize(
    "typed, hint",
    [
        ("linear-gradient(red)", "from 2 to 100 colours"),
        ("linear-gradient(red, blue", "in quotes"),
        ("conic-gradient(red, blue)", "a linear-gradient or a radial-gradient"),
        ("linear-gradient(to left right, red, blue)", "to top left"),
        ("linear-gradient(red blue, gold)", "commas between"),
        ("linear-gradient(red, bleu)", 'did you mean "blue"'),
        ("linear-gradient(red, blue 120%)", "from 0% to 100%"),
        ("radial-gradient(closest-side, red, blue)", "circle 60% at"),
    ],
)
def test_a_faulty_gradient_is_explained(card, typed, hint):
    messages = card("{name: A}", template=f'front: {{a: {{fill: "{typed}"}}}}', status=1)
    assert "t.yaml:2" in messages and hint in " ".join(messages.split())

"""Templates as designers write them, and those that cardgen ships."""

import random
import re
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image

from cardgen.files.shipped import TEMPLATES
from cardgen.layout import compile_elements, position
from cardgen.layout.elements import KINDS
from cardgen.loader.template_file import KEYS, shipped_templates
from tests.support.pdfs import characters, game, ink_on, is_near, page_texts, picture_of

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)
WORDED = [name for name in shipped_templates() if name != "picture"]  # It shows only art.
FIELDS = "fields: {cost: {kind: integer}, port: {kind: text}, rare: {kind: boolean}}"
LONG = "Draw two cards, then discard one of them unless you hold the harbour. " * 3
VARIED = (
    "{name: Ace}",
    f"{{name: Essay, text: '{LONG}'}}",
    "{name: Pilot, type: [crew, cargo], cost: 3, port: North, rare: true, icon: anchor,"
    " text: Sail., flavor: Ahoy.}",
)


def colors_at(pdf, *points, page=0):
    image = picture_of(pdf, page, dpi=25.4 * 4)
    return [image.getpixel((x * 4, y * 4)) for x, y in points]


def test_extends_changes_one_element_and_leaves_the_rest(card):
    before = picture_of(card(VARIED[2], top=FIELDS))
    pdf = card(VARIED[2], top=FIELDS, template="extends: default\nfront: {title: {color: red}}")
    after = picture_of(pdf)
    assert {
        c["non_stroking_color"] for c in characters(pdf) if c["text"] == "P" and c["top"] < 40
    } == {(1, 0, 0)}
    assert before.crop((0, 42, 180, 252)) == after.crop((0, 42, 180, 252))
    untitled = card(VARIED[2], top=FIELDS, template="extends: default\nfront: {title: off}")
    assert "Pilot" not in page_texts(untitled)[0]


def test_positions_conditions_repeats_and_order(card):
    template = """
vars: {step: 10}
front:
  pips: {each: range(card.cost), fill: red,
    left: "{{ index * step }}mm", top: 10mm, width: 5mm, height: 5mm}
  rare: {if: card.rare, fill: blue, right: 10mm, bottom: 10%, width: 50% - 10mm, height: 5u}
  under: {before: pips, fill: blue, left: 0, top: 0, width: 8mm, height: 20mm}
  turned: {rotate: 180, elements: {dot: {fill: red, left: 2mm, top: 2mm, width: 3mm, height: 3mm}}}
"""
    pdf = card(
        "{name: A, cost: 2, rare: true}", "{name: B, cost: 3}", top=FIELDS, template=template
    )
    points = (2, 12), (7, 12), (12, 12), (22, 12), (33, 78), (30, 78), (60, 85)
    assert colors_at(pdf, *points) == [RED, BLUE, RED, WHITE, BLUE, WHITE, RED]
    assert colors_at(pdf, *points, page=1) == [RED, BLUE, RED, RED, WHITE, WHITE, RED]


def test_cards_share_no_part_that_they_should_not(card):
    """Values that Python takes for equal, and values that reach an element only through a var."""
    template = """
vars: {value: "{{ true if card.rare else card.cost }}", said: "{{ value }} {{ card['port'] }}"}
front: {g: {elements: {t: {paragraphs: {p: {each: "[said]", text: "{{ item }}"}}}}}}
"""
    cards = (
        "{name: A, cost: 1, port: x}",
        "{name: B, rare: true, port: x}",
        "{name: C, cost: 1, port: y}",
    )
    assert page_texts(card(*cards, top=FIELDS, template=template)) == ["1 x", "True x", "1 y"]


def test_translucency_survives_being_drawn_often(card):
    stripes = "{pattern: stripes, spacing: 1mm, weight: 2mm, color: red, opacity: 0.5}"
    template = f"front: {{a: {{fill: blue}}, b: {stripes}}}"
    pdf = card("{name: A, count: 3}", template=template)
    assert all(is_near(colors_at(pdf, (30, 40), page=page)[0], (128, 0, 128)) for page in range(3))


@pytest.mark.parametrize(
    "pattern", ["rays", "stripes", "lattice", "rings", "dots", "checks", "maze"]
)
def test_a_pattern_covers_part_of_its_box_and_nothing_else(card, pattern):
    template = f"front: {{p: {{pattern: {pattern}, inset: 20pt, color: black}}}}"
    image = picture_of(card("{name: A}", template=template))
    inside = image.crop((20, 20, 160, 232))
    assert all(
        0.01 < ink_on(inside.crop((x, y, x + 70, y + 106))) < 0.6 for x in (0, 70) for y in (0, 106)
    )
    image.paste(WHITE, (19, 19, 161, 233))
    assert ink_on(image) == 0


@pytest.mark.parametrize(
    ("element", "said"),
    [
        ("{fil: red}", 'did you mean "fill"'),
        ("{fill: rde}", 'did you mean "red"'),
        ("{fill: red, left: 3}", "with its unit"),
        ("{fill: red, path: Q nonsense}", "SVG path data"),
        ("{text: '{{ card.nme }}'}", '"Ludo" meets a fault'),
        ("{fill: '{{ card.name }}'}", '"Ludo" meets a fault'),
        ("{text: '{{ card.name | }}'}", "template-error"),
        ("{text: {{ card.name }}}", "quotes"),
        ("{text: x, left: 70mm, width: 9mm}", "no room for its"),
        ("{text: '{{ card.name }}', left: 60mm, right: 60mm}", "no room for its"),
        ("{icon: ancor}", 'did you mean "anchor"'),
        ("{image: nope.png}", "there is no file"),
        ("{text: card.name}", "lacks its braces"),
        ("{text: '{{ name }}'}", 'did you mean "card.name"'),
        ("{text: x, color: accent}", "palette.accent"),
        ("{text: x, font: My.ttf}", 'under "fonts"'),
        ("{fill: red, if: card.icon > 1}", "or 0)"),
        ("{fill: red, if: card.count = 1}", "write =="),
        ("{fill: red, x: 5mm}", 'add "width"'),
        ("{color: red}", "extends: default"),
        ("{dot: {}, elements: {dot: {fill: red}}}", 'under "elements:"'),
        ("", "must be a table"),
        ("{text: x, font: titel}", 'did you mean "title"'),
        ("{text: '{{ a }}'}\nvars: {a: '{{ b }}', b: '{{ a }}'}", "in a circle"),
        ("{each: range(900), elements: {b: {each: range(900), fill: red}}}", "past-limit"),
        ("{each: range(900), paragraphs: {p: {each: range(900), text: ''}}}", "past-limit"),
        ("""{each: range(900), text: '{{ "\u200b" * 9000 }}'}""", "past-limit"),
        ("{each: range(3000), pattern: rings, spacing: 0.1mm}", "past-limit"),
        ("{each: '[{}]', as: card, fill: red}", 'an item can\'t be named "card"'),
        ("{each: [1, 2], as: width, text: '{{ width }}'}", 'an item can\'t be named "width"'),
        ("{text: '{{ width }}'}\nvars: {width: 3}", 'a var can\'t be named "width"'),
        ("{text: '{{ 9 ** (9 ** 9) }}'}", "past-limit"),
    ],
)
def test_a_mistake_is_told_once_with_its_file_and_line(card, element, said):
    messages = card("{name: Ludo}", "{name: Sir}", template=f"front:\n  thing: {element}", status=1)
    assert said in messages and messages.count("error[") == 1
    assert re.search(r"t\.yaml:[34]:", messages)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("extends: t.yaml", "extends itself"),
        ("extends: defualt", 'did you mean "default"'),
        ("extends: ../x.yaml", "outside"),
    ],
)
def test_a_template_that_cannot_be_extended(card, line, said):
    assert said in card("{name: A}", template=line, status=1)


def test_a_token_has_no_card(card):
    template = "token: {t: {text: '{{ card.name }}'}}"
    top = "theme: {template: t.yaml}\ntokens: [{name: Coin}]"
    messages = card("{name: A}", top=top, template=template, status=1)
    assert 'the token "Coin" meets a fault' in messages and "t.yaml:2" in messages


def test_a_newer_template_says_to_upgrade(card, write):
    write("new.yaml", "format: 2\nsparkle: true\n")
    assert "upgrade cardgen" in card("{name: A}", deck="template: new.yaml", status=1)


def test_what_a_template_never_shows_is_said(card):
    card("{name: A, type: b, text: C}", template="extends: default\nfront: {text: off}")
    assert 'the template of "A" never shows its text' in card.messages
    template = "extends: default\nfront: {text: off, title: off, corner: off}"
    card(VARIED[2], top=FIELDS, template=template)
    said = re.findall(r"(\w+)\[not-shown\].* its (\w+)", card.messages)
    assert [key for severity, key in said if severity == "warning"] == ["text", "flavor"]
    assert [key for severity, key in said if severity == "note"] == ["name", "cost", "port", "rare"]


def test_an_override_takes_effect_whatever_it_overrides(card):
    def top_of(letter, template):
        pdf = card("{name: Quay, text: Zed}", template="extends: default\n" + template)
        return next((c["top"], c["size"]) for c in characters(pdf) if c["text"] == letter)

    assert top_of("Q", "front: {title: {bottom: 5mm}}")[0] > 200
    assert top_of("Q", "front: {title: {size: 5pt}}")[1] == pytest.approx(5)
    assert top_of("Z", "vars: {art_share: 0.1}")[0] < top_of("Z", "")[0] - 30
    assert "t.yaml:3" in card(
        "{name: A, text: B}", template="extends: default\nvars: {text_size: 14}", status=1
    )


@pytest.mark.parametrize(
    ("top", "line", "meant"),
    [
        ("", "front: {titel: off}", "title"),
        ("", "vars: {corner_feild: cost}", "corner_field"),
        ("theme: {palette: {fram: red}}", "", "frame"),
        ("theme: {fonts: {titel: cinzel}}", "", "title"),
    ],
)
def test_a_misspelled_name_that_would_do_nothing_is_a_warning(card, top, line, meant):
    card("{name: A}", top=top, template="extends: default\n" + line)
    assert card.messages.count("warning[unknown-key]") == 1 and f'mean "{meant}"' in card.messages


@pytest.mark.parametrize("template", WORDED)
@pytest.mark.parametrize(
    ("ink", "palette"), [("color", "{paper: '#111'}"), ("low", "{paper: '#112', ink: white}")]
)
def test_words_and_pictures_show_in_any_colours(card, template, ink, palette):
    top = f"theme: {{template: {template}, palette: {palette}}}\ntypes: {{pale: {{color: ivory}}}}"
    pdf = card("{name: Quay, text: Zed, type: pale, icon: anchor}", top=top, options=["--ink", ink])
    image = picture_of(pdf, dpi=216).convert("L")
    for char in (c for c in characters(pdf) if c["text"] in "QZ"):
        darkest, lightest = image.crop(
            [3 * char[side] for side in ("x0", "top", "x1", "bottom")]
        ).getextrema()
        assert lightest - darkest > 100


def test_a_token_shows_its_text_over_its_picture_and_none_if_blank(card, here):
    Image.new("RGB", (300, 300), "red").save("a.png")
    tokens = "{name: Five, art: a.png, text: '5'}, {name: Map, art: a.png}, {name: Mute, text: ''}"
    card("{name: A}", top=f"tokens: [{tokens}, {{name: Damage, size: 12mm, icon: anchor}}]")
    assert page_texts(here / "output/g/tokens.pdf")[0].startswith("5 Damage Test")
    assert not card.messages


def test_a_second_face_is_drawn_as_a_front(card, here):
    card("{name: Day, back: {name: Night, text: Sleep.}}", "{name: Plain}", deck="name: Sky")
    assert page_texts(here / "output/g/backs.pdf") == ["Night Sleep.", "Test SKY"]
    card("{name: Day, back: {cost: 300}}", top=FIELDS)
    assert page_texts(here / "output/g/backs.pdf") == ["Cost: 300"]


@pytest.mark.parametrize("template", WORDED)
def test_a_shipped_template_shows_everything_at_every_size(write, run, template):
    sizes = ("poker", "bridge", "tarot", "mini", "square", "88x63mm", "44x67mm", "4x6in")
    decks = "".join(
        f"  d{n}: {{size: {size}, cards: [{', '.join(VARIED)}]}}\n" for n, size in enumerate(sizes)
    )
    write(
        "g.yaml", f"format: 1\ntitle: T\ntheme: {{template: {template}}}\n{FIELDS}\ndecks:\n{decks}"
    )
    assert "warning" not in run("build", "g.yaml", "--backs", "none").stderr
    with pdfplumber.open("output/g/cards.pdf") as pdf:
        chars = [char for page in pdf.pages for char in page.chars]
    text = "".join(char["text"] for char in chars).replace(" ", "")
    for wanted in ("Ace", LONG.replace(" ", ""), "Pilot", "North", "Rare", "Sail.", "Ahoy."):
        assert text.count(wanted) == len(sizes), wanted
    assert min(char["size"] for char in chars if char["upright"]) >= 6.99
    assert not run("build", "g.yaml", "--ink", "low", "--deck", "d0").stderr


def test_the_default_takes_a_quarter_of_the_ink_at_most_when_asked(card, here):
    def inks(ink):
        card(*VARIED, top=FIELDS, options=["--ink", ink])
        files = [here / "output/g" / name for name in ("cards.pdf", "backs.pdf")]
        return [sum(ink_on(picture_of(file, page)) for page in range(3)) for file in files]

    assert all(low <= color / 4 for color, low in zip(inks("color"), inks("low"), strict=True))


def test_the_guide_names_every_key_and_template():
    guide = (Path(__file__).parents[2] / "docs/templates.md").read_text(encoding="utf-8")
    keys = {
        *KEYS,
        *position.KEYS,
        *compile_elements.GROUP_KEYS,
        *compile_elements.FLOW_KEYS,
        *shipped_templates(),
    }
    keys.update(key for kind in KINDS for key in (*kind.keys, *kind.markers))
    assert [key for key in sorted(keys) if f"`{key}`" not in guide] == []


def test_no_mutation_of_a_template_or_of_text_gives_a_traceback(write, run):
    chance = random.Random(7)
    source = (TEMPLATES / "default.yaml").read_text(encoding="utf-8").split("\nback:")[0]
    values = [match.span(1) for match in re.finditer(r"\w: ([^\n{][^\n,}]*)", source)]
    odd = ["0", "-5u", "1e999", "99999in", "[]", "{}", "[[a]]", "{a: b}", "none", "off", "''"]
    odd += ["1pt", "true"]
    jinja = ["card", "types", "1 / 0", "none", "-1", "range(3)", "literal", "1e308 * 10", "nothing"]
    odd += [f'"{{{{ {expression} }}}}"' for expression in jinja]
    bits = ["*", "**", ":", "anchor", ":anchor:", r"\n", " ", r"\t", "é", r"\u0301", r"\u200b"]
    bits += ["-", "★", r"\u00a0", "中", "x" * 60]
    for _ in range(25):
        mutated = source
        for start, end in sorted(chance.sample(values, chance.choice([0, 1, 1, 2])), reverse=True):
            mutated = mutated[:start] + chance.choice(odd) + mutated[end:]
        noise = [
            '{{name: "n{}", text: "{}"}}'.format(
                *("".join(chance.choices(bits, k=k)) for k in (4, 12))
            )
            for _ in range(5)
        ]
        write("t.yaml", mutated)
        write("g.yaml", game([VARIED[2], *noise], top=FIELDS, deck="template: t.yaml"))
        assert run("build", "g.yaml", "--draft", "--backs", "none", status=None).exit_code in (0, 1)


@pytest.mark.parametrize("condition", ["fields", "priced", "places.corner"])
def test_a_layout_is_chosen_by_what_no_element_reads(condition, card):
    template = (
        'vars: {priced: "{{ fields | length }}"}\n'
        f"layouts: [{{if: {condition}, word: dear}}, {{word: free}}]\n"
        'front: {line: {text: "{{ card.name }} is {{ word }}", size: 10pt}}'
    )
    top = "fields: {cost: {kind: integer}}"
    pdf = card("{name: Owl, cost: 1}", "{name: Jay}", template=template, top=top)
    assert [text.strip() for text in page_texts(pdf)] == ["Owl is dear", "Jay is free"]

"""Markdown as other editors write it: no word is lost, and no syntax is printed."""

import base64
import json
import random
import re
import shutil
import subprocess
import sys
from itertools import count

import pdfplumber
import pytest
from PIL import Image

from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, book_text, build_book, save_game

# Each W becomes a word that must print, and each X one that must not.
INLINE = [
    *["W", "**W**", "*W W*", "`W`", "==W==", "~~X~~", "<del>X</del>", "%%X%%", "<!-- X -->"],
    *["{# X #} W", "<b>W</b>", "<u>W</u>", "W<br>W", "[W]{.underline}", '<span class="X">W</span>'],
    *["[W](#start)", "[[Start]]", '{{ see("Start", "W") }}', '{{ "W" }}', "![X](dot.png) W"],
]
BLOCKS = [
    *[
        "T",
        "T\nT",
        "![W](dot.png)",
        "## T {#X}",
        "W {#X}\n---",
        "- T\n  1. T",
        "- [x] T",
        "> [!tip] W\n> T",
    ],
    *[
        "| T | T |\n|-|-|\n| T | T |",
        "W\n: T",
        "T[^N]\n\n[^N]: T",
        "W^[W]",
        '<div id="X">\nT\n</div>',
    ],
    *["<!--\nX\n\nX\n-->", "%%\nX\n\nX\n%%", "<aside>\nT\n</aside>", "::: X\nT\n:::", "T\n{: .X}"],
    *[
        "<details><summary>W</summary>\nT\n</details>",
        "<h3>W</h3>",
        "<ul><li>T</li><li>T</li></ul>",
    ],
    *["<table><tr><th>W</th></tr>\n<tr><td>T</td></tr></table>", "![X](dot.png){align=right} W"],
    *["+---+---+\n| W | W |\n+===+===+\n| W | W |\n+---+---+", "{% if true %}\nT\n{% endif %}\n"],
]


def picture(here, name="dot.png"):
    save_game("")
    (here / "river" / name).parent.mkdir(exist_ok=True)
    Image.new("RGB", (600, 400), "teal").save(here / "river" / name)


def diagnostics(run, *options, status=0):
    found = json.loads(run("check", "river", "--json", *options, status=status).stdout)
    return [(d["code"], d["line"]) for d in found["diagnostics"]]


@pytest.mark.parametrize("seed", range(4))
def test_each_word_reaches_the_page_unless_it_is_a_comment_or_struck_out(run, here, seed):
    chance, numbers = random.Random(seed), count()
    blocks = [block.replace("N", str(n)) for n, block in enumerate(chance.sample(BLOCKS * 2, 40))]
    rules = "---\ntitle: X\n---\n\n# Start\n\n" + "\n\n".join(blocks)
    rules = re.sub("T", lambda _: " ".join(["W", *chance.choices(INLINE, k=3)]), rules)
    rules = re.sub("[WX]", lambda m: f"{m[0].lower()}{next(numbers)}", rules)
    picture(here)
    text = book_text(run, rules).split("Game design")[0]
    printed = re.findall(r"[wx][0-9]+", text)
    assert sorted(printed) == sorted(re.findall(r"w[0-9]+", rules))
    assert not re.findall(r"[][{}<>*=~%|#^:!`+]", text)


@pytest.mark.parametrize(
    ("name", "words", "widths"),
    [
        ("heading-ids", "Setup Deal 7 cards. Scoring Most cards wins. The end.", []),
        ("bracketed-lines", "[Tip]: Shuffle [Variant]: Solo (harder) A footnote¹. Write to us "
         "(me@example.com) or see the FAQ (https://www.example.com/faq). ¹ Optional.", []),
        ("obsidian", "2 Setup See Scoring (page 2) and the set-up (page 2). This is important, and "
         ". Remember Draw first. Scoring Most Salt wins.¹ ¹ Ties are shared.", [300]),
        ("google-docs", "see Scoring (page 2). A B one two x y Scoring Cards · 4 Salt", [1]),
        ("pandoc", "Underlined text. A table A coin Players Cards 2 7 3 6", [144, 300]),
        ("layout", "20 coins 1 table Take 2 each, and see Escape (page 2) and nothing. Piece Use "
         "Holds the cards. Escape Idea A resource", [60, 60, 25, 43]),
    ],
)  # fmt: skip
def test_the_samples(run, here, shared, name, words, widths):
    shutil.copytree(shared / "samples/markdown", here / "river", copy_function=shutil.copyfile)
    game = (here / "river/game.yaml").read_text().replace("heading-ids", name)
    book = build_book(run, None, game=game)
    assert words in " ".join(page_texts(book)[1].split())
    assert diagnostics(run) == [("broken-link", 6)] * (name == "layout")
    with pdfplumber.open(book) as document:
        images = document.pages[1].images
    assert all(image["width"] <= most + 0.1 for image, most in zip(images, widths, strict=True))


def test_a_warning_stands_at_its_true_line_after_jinja_and_comments(run):
    save_game("""
        {% if false %}
        See [it](#gone).
        {% endif %}
        {% for n in range(3) %}
        - {{ n }}
        {% endfor %}

        <!-- one
        two -->
        First,
        See [it](#gone).
    """)
    assert diagnostics(run, "--strict", status=1) == [("broken-link", 11)]


def test_jinja_comments_mean_what_they_did(run):
    rules = (
        "# A {#note#}\n\n{#todo} gone #}B {#\n# C {#c}\n#}D {% raw %}{#e}{{ f\\_g }}{% endraw %}"
    )
    assert re.match(r"A B D .*f_g", book_text(run, rules))


def test_what_only_resembles_markup_prints_as_it_did(run):
    rules = "---\nNote: shuffle\n---\n\nTitle\n-----\n" + "Pay 5%% or 9%% if a == b.\n" * 30
    text = book_text(run, rules + "\n`<!-- c -->` <your name> {x=2}")
    assert text.startswith("Contents Note: shuffle")
    assert text.count("9%%") == text.count("==") == 30
    assert "<!-- c --> <your name> {x=2}" in text


def test_a_long_book_of_one_chapter_lists_its_sections(run):
    text = book_text(run, "# All\n\n" + "".join(f"## S{n}\n\nPlay.\n\n" for n in range(8)))
    assert text.startswith("Contents All 2 S0 2 S1 2")


def test_links_can_be_clicked_and_name_their_true_page(run):
    rules = "[End](#last) and [site](https://example.org/é)\n\n{{ page_break() }}\n\n# Z {#last}"
    book = build_book(run, rules)
    assert "End (page 3)" in " ".join(page_texts(book)[1].split())
    with pdfplumber.open(book) as document:
        inner, web = document.pages[1].annots
        words = {word["text"]: word for word in document.pages[1].extract_words()}
        assert inner["data"]["Dest"][0].objid == document.pages[2].page_obj.pageid
    assert web["uri"] == "https://example.org/%C3%A9"
    for link, word in [(inner, words["End"]), (web, words["site"])]:
        assert (link["x0"], link["x1"]) == pytest.approx((word["x0"], word["x1"]), abs=1)
        assert link["top"] < (word["top"] + word["bottom"]) / 2 < link["bottom"]


def test_pictures_are_found_and_sized_and_text_stands_beside_one(run, here):
    picture(here, "docs/my map.png")
    data = base64.b64encode((here / "river/docs/my map.png").read_bytes()).decode()
    (here / "river/docs/book.md").write_text(
        f"![](my map.png){{width=1in align=left}} Beside\n\n![[my map.png|120]]\n\n"
        f'<img src="data:image/png;base64,{data}" height="40">'
    )
    with pdfplumber.open(build_book(run, None, game=GAME + "rulebook: docs/book.md")) as document:
        images, word = document.pages[1].images, document.pages[1].extract_words()[0]
    assert [round(image["width"]) for image in images] == [72, 90, 45]
    assert word["x0"] > images[0]["x1"]
    assert word["top"] < images[0]["bottom"]


def test_a_label_stays_with_its_picture_and_a_row_of_pictures_spans_the_page(run, here):
    picture(here)
    rules = "".join(f"**Piece** {n}\n\n![](dot.png){{width=5in}}\n\n" for n in range(4))
    with pdfplumber.open(build_book(run, rules + '<img src="dot.png" width="200">\n' * 3)) as book:
        images = [image for page in book.pages[1:] for image in page.images]
        for page in book.pages[1:]:
            assert page.extract_text().count("Piece") == sum(i["width"] > 300 for i in page.images)
    assert len({round(image["top"]) for image in images[4:]}) == 1


@pytest.mark.parametrize("rules", [None, "# Plain"])
def test_markdown_and_its_plugins_load_only_when_needed(here, rules):
    save_game(rules)
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "check", "river"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert ("markdown_it" in imports) == bool(rules)
    assert "mdit_py_plugins" not in imports


def test_a_warning_in_a_table_of_dashes_that_ends_the_file_has_its_line(run):
    save_game("{{ 1 }} card\n\n---- ----\nOne  two[^1]\n")
    assert diagnostics(run) == [("printed-as-typed", 4)]


def test_a_tag_that_strikes_out_and_is_never_closed_loses_no_words(run):
    text = book_text(run, "Draw the card<s> shown, <DEL>never</DEL> then <del> pass.")
    assert "Draw the card<s> shown, then <del> pass." in text


def test_a_minus_in_braces_is_a_mark_only_at_the_end_of_a_heading(run):
    text = book_text(run, "# Setup {-}\n\nPay {-} or take {-}\n\nScoring {-}\n---\n\nCount.")
    assert "Setup Pay {-} or take {-} Scoring Count." in text


def test_brackets_that_only_look_like_a_link_or_a_call_out_print(run):
    rules = "[Cost]: #1\n\n- [!x] Lose\n- Win\n\n  > [!tip] Early\n  > Hurry.\n"
    text = book_text(run, rules)
    assert all(words in text for words in ("[Cost]: #1", "[!x] Lose", "Early Hurry."))
    assert "[!tip]" not in text


def test_escaped_hyphens_make_no_dash(run):
    text = book_text(run, r"For 2--4, not 2\-\-4, 3-\-5, a \-- b or **c\-\-\-d**; well\-made.")
    assert "For 2–4, not 2--4, 3--5, a -- b or c---d; well-made." in text

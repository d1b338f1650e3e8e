"""The rulebook as a web page, read as HTML and used in Chromium."""

from html.parser import HTMLParser

import pytest
from PIL import Image

from tests.support.rulebooks import GAME, save_game

TRICK = "<img src=x onerror=alert(1)>"
CARD = f"      - {{name: 'Möwe {TRICK}', type: crew, text: '</p><script>alert(2)</script>'}}\n"
RULES = """
# Parts

{{ components() }}

{{ anatomy("Cook", title="Its name.") }}

![](table.png) and ![A flag](flag.svg) and :sun:

# Play

Read [the parts](#parts), [a site](https://example.com/?a="b") or [a trap](javascript:alert(3)).
<script>alert(4)</script> <b onclick="alert(5)">Bold</b> `<i>code</i>`

[A lost chapter](#gone)

- ![](table.png) 2 tables

![](flag.svg){align=right} Raise it.

{{ legend() }}

{{ odds_table("convoy") }}

A convoy comes {{ odds("convoy").probability | percent(1) }} of the time.
"""
FLAG = """<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">
<script>alert(6)</script><rect width="40" height="20" fill="red"/></svg>"""


@pytest.fixture
def index(run, write, here):
    save_game(RULES, GAME.replace("melds:", CARD + "melds:"))
    Image.new("RGB", (900, 300), "teal").save(here / "river/table.png")
    write("river/flag.svg", FLAG)
    run("export", "river", "--to", "web")
    return here / "output/river/web/index.html"


class Tags(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.text = [], ""
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.tags.append((tag, dict(attrs)))

    def handle_data(self, data):
        self.text += data

    def all(self, name):
        return [keys for tag, keys in self.tags if tag == name]


def test_it_holds_the_book_and_no_markup_of_the_users(index, run):
    page = Tags(index)
    assert page.all("script") == [{"src": "search.js"}]
    assert not [key for _, keys in page.tags for key in keys if key.startswith("on")]
    assert all(words in page.text for words in (TRICK, "alert(2)</script>", "<i>code</i>"))
    assert {path.suffix for path in index.parent.glob("*/*")} == {".png", ".ttf", ".txt"}

    ids = {keys["id"] for _, keys in page.tags if "id" in keys}
    links = [keys["href"] for keys in page.all("a") if "href" in keys]
    assert "#at-parts" in links
    for link in links:
        assert link[1:] in ids or link.startswith("https://") or (index.parent / link).exists()
    assert all((index.parent / keys["src"]).exists() and keys["alt"] for keys in page.all("img"))
    assert {"table", "A flag"} <= {keys["alt"] for keys in page.all("img")}

    [chance] = [line for line in run("odds", "river").stdout.splitlines() if "of a meld" in line]
    assert f"comes {chance.split()[4]} of the time" in page.text


def test_on_a_phone_it_fits_loads_its_fonts_and_finds_a_card(index, browser):
    width = 360
    page = browser.new_page(viewport={"width": width, "height": 640})
    asked, faults = [], []
    page.on("request", lambda request: asked.append(request.url))
    for event in ("pageerror", "dialog", "console", "requestfailed"):
        page.on(event, lambda fault: faults.append(fault))
    page.goto(index.as_uri())
    loaded = "document.fonts.ready.then(f => [...f].filter(x => x.status == 'loaded').length)"
    assert page.evaluate(loaded) >= 3
    assert page.evaluate("document.documentElement.scrollWidth") == width
    assert page.locator("li", has_text="2 tables").evaluate(
        "item => getComputedStyle(item).listStyleType == 'none'"
    )
    beside, below = (page.get_by_text(words).bounding_box() for words in ("Raise it", "A convoy c"))
    assert beside["x"] == below["x"]

    for words, names in {
        "DRAW card": ["Cook"],
        "mowe": [f"Möwe {TRICK}"],
        "cargo 5": ["Pilot"],
        "dragon": [],
    }.items():
        page.fill("#cards input", words)
        assert page.locator("#cards article:visible h4").all_inner_texts() == names
        assert page.locator("#no-match").is_visible() == (not names)
    assert faults == []
    assert all(url.startswith(index.parent.as_uri()) for url in asked)

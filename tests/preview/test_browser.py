"""The page in Chromium, used as a designer uses it."""

from itertools import pairwise

import pytest

from tests.support.preview_client import GAME, PATIENCE

api = pytest.importorskip("playwright.sync_api", reason="the browser tests need Playwright")
expect = api.expect
expect.set_options(timeout=PATIENCE * 1000)
LEGEND = """
format: 1
extends: default
front:
  legend: {text: "{{ types[0].text }}", left: 6u, right: 6u, top: 30u, height: 12u}
"""


@pytest.fixture(scope="module")
def window(browser):
    """One window for the tests' tabs, since a new one costs more than most of them."""
    size = {"width": 1100, "height": 640}
    with browser.new_context(viewport=size, reduced_motion="reduce") as context:
        context.new_page()  # A window closes with its last tab.
        yield context


@pytest.fixture
def visit(window, preview):
    """visit(text, name) opens a preview. Its page may meet no error, and ask no other server."""
    page = window.new_page()
    page.asked, faults, own = [], [], []
    page.on("request", lambda request: page.asked.append(request.url))
    page.on("pageerror", lambda problem: faults.append(problem.message))
    page.on("console", lambda line: "Policy" in line.text and faults.append(line.text))

    def visit(*game):
        own.append(preview(*game).address)
        page.goto(own[0])
        drawn(page)
        return page

    yield visit
    page.close()
    assert faults == []
    assert [url for url in page.asked if not url.removeprefix("blob:").startswith(own[0])] == []


def drawn(page):
    expect(page.locator("#gallery .tile").first).to_be_attached()
    expect(page.locator("#gallery img:not([src])")).to_have_count(0)
    page.evaluate("Promise.all([...document.images].map(image => image.decode().catch(() => 0)))")


def tile(page, name):
    return page.locator(".tile", has=page.get_by_text(name, exact=True))


def pictures(page):
    return {url for url in page.asked if "/picture" in url}


def test_edit_break_and_mend(visit, write):
    page = visit()
    expect(page.locator("#status")).to_have_text("No problems")
    silk = tile(page, "Silk").locator("img")
    old, before = silk.get_attribute("src"), pictures(page)

    write("game.yaml", GAME.replace("value: 5", "value: 4"))
    expect(silk).not_to_have_attribute("src", old)
    expect(page.locator(".tile .tag")).to_have_text(["changed"])
    expect(page.locator("#edits")).to_contain_text("value 5 → 4")
    expect(page.locator("#composition ins")).to_have_text(["12"])
    expect(page.locator("#odds ins")).to_have_text(["2.00"])  # (3 × 4 + 3 × 6) / 15 hands.
    assert len(pictures(page) - before) == 1

    write("game.yaml", GAME.replace("type: crew", "type: crw"))
    expect(page.locator("#problems mark")).to_have_text("crw")
    expect(page.locator("#problems .hint")).to_be_visible()
    expect(page.locator(".tile .name")).to_have_text(["Salt", "Silk", "Pilot"])
    expect(page.get_by_role("button", name="cards.pdf")).to_be_disabled()

    write("game.yaml", GAME)
    expect(page.locator("#problems")).to_be_hidden()
    expect(silk).to_have_attribute("src", old)
    with page.expect_download() as download:
        page.get_by_role("button", name="cards.pdf").click()
    assert download.value.suggested_filename == "cards.pdf"
    assert download.value.path().read_bytes().startswith(b"%PDF")

    page.get_by_role("button", name="Sheets").click()
    expect(page.locator("#sheets .heading span")).to_have_text(["Cards", "Backs"])
    assert page.locator("#sheets img").first.evaluate("i => i.decode().then(() => i.naturalWidth)")


def test_a_large_list_shows_what_is_in_view_and_keeps_its_place(visit, write):
    def rows(numbers):
        return "name,type\n" + "".join(f"Card {n},{('odd', 'even')[n % 2 == 0]}\n" for n in numbers)

    page = visit(rows(range(1600, 2000)), "cards.csv")
    assert len(pictures(page)) == page.locator(".tile").count() <= 20
    page.get_by_label("Type").select_option("odd")
    page.locator(".tile").first.focus()
    page.keyboard.press("End")
    expect(tile(page, "Card 1999")).to_be_focused()
    for key in ("ArrowLeft", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#card-dialog-name")).to_have_text("Card 1997")
    place = tile(page, "Card 1997").bounding_box()

    write("cards.csv", rows([*range(3000, 3040), *range(1600, 2000)]))
    expect(page.locator("#card-dialog")).to_contain_text("cards.csv:439")
    assert tile(page, "Card 1997").bounding_box() == place
    expect(page.get_by_label("Type")).to_have_value("odd")
    assert page.locator(".tile").count() <= 25
    page.keyboard.press("ArrowLeft")
    page.keyboard.press("Escape")
    expect(tile(page, "Card 1995")).to_be_focused()
    page.keyboard.press("/")
    page.keyboard.type("CARD 1834")
    expect(page.get_by_text("No card matches.")).to_be_visible()
    page.keyboard.press("Backspace")
    page.keyboard.type("5")
    expect(page.locator(".tile .name")).to_have_text(["Card 1835"])


def test_markup_stays_text_and_all_is_in_reach_in_a_narrow_window(visit):
    name = "<img src=x><b>R&D"
    page = visit(GAME.replace("Silk", name).replace("Harbour", name) + f"rulebok: {name}\n")
    page.set_viewport_size({"width": 360, "height": 700})
    expect(page.locator("h1")).to_have_text(name)
    expect(page.locator("#problems pre")).to_have_text(f"rulebok: {name}")
    page.locator("#problems summary").click()
    tile(page, name).click()
    expect(page.locator("#card-dialog-name")).to_have_text(name)
    page.locator("#card-dialog").get_by_label("Guides").check()
    expect(page.locator("#sides .safe").first).to_be_visible()
    page.locator("#card-dialog").get_by_label("Close").click()
    assert page.locator("img[src=x], h1 b, pre b, h2 b").count() == 0
    outside = "all => all.filter(e => e.getBoundingClientRect().right > innerWidth).length"
    assert page.locator("button, input, select").evaluate_all(outside) == 0

    page.get_by_role("button", name="Deal a hand").click()
    expect(page.locator("#hand-cards li")).to_have_count(2)
    page.get_by_label("Cards in the hand").click(click_count=3, position={"x": 12, "y": 12})
    page.keyboard.type("6")
    expect(page.locator("#hand-verdict")).to_have_text("The best meld scores 7, with 2 cards")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Figures").click()
    expect(page.get_by_text("total value")).to_be_visible()


def test_search_finds_what_cards_print_and_their_fields(visit, write):
    game = GAME.replace("pirate-captain", "pirate-captain, text: Steal a rival’s **ca**rd.")
    game = game.replace("fields:", "fields:\n  hull-size: {kind: integer}")
    game = game.replace("value: 2,", "value: 2, hull-size: 5, icon: anchor,")
    game = game.replace("value: 1,", "value: 50,")
    write("look.yaml", LEGEND)
    page = visit(game + "theme: {template: look.yaml}\n")
    for query, names in {
        "steal": ["Pilot"],
        "anchor": [],
        "rival's card": ["Pilot"],
        "Value: 5": ["Silk"],
        "hull size 5 cargo": ["Salt"],
        "(": [],
    }.items():
        page.get_by_label("Search").fill(query)
        expect(page.locator(".tile .name")).to_have_text(names)
    page.get_by_label("Search").fill("borrow")
    write("game.yaml", game.replace("Steal", "Borrow") + "theme: {template: look.yaml}\n")
    expect(page.locator(".tile .name")).to_have_text(["Pilot"])


def test_a_problem_leads_to_its_card_though_its_line_has_moved(visit, write):
    page = visit()
    write("game.yaml", "\n" + GAME.replace("type: crew", "type: crw"))
    page.get_by_role("button", name="Show Pilot").click()
    expect(page.locator("#card-dialog-name")).to_have_text("Pilot")
    page.keyboard.press("Escape")
    page.get_by_label("Problems").check()
    expect(page.locator(".tile .name")).to_have_text(["Pilot"])
    write("game.yaml", GAME)
    expect(page.get_by_text("No card has a problem.")).to_be_visible()


def test_the_reader_keeps_their_place_in_the_rulebook(visit, write, here):
    rules = "# Play\n\n" + "Deal.\n\n{{ page_break() }}\n\n" * 6
    write("rules.md", rules)
    page = visit()
    page.get_by_role("button", name="Rulebook", exact=True).click()
    book = page.locator("#rulebook .grid")
    expect(book.locator(".tile").first).to_be_visible()
    book.evaluate("grid => grid.scrollTop = 900")
    for cut_short in ((here / "rules.md").unlink, lambda: write("rules.md", b"")):
        cut_short()
        expect(book).not_to_have_js_property("scrollTop", 900)
        write("rules.md", rules)
        expect(book).to_have_js_property("scrollTop", 900)
        expect(book).to_be_visible()
    notice = page.get_by_text("This is the last rulebook that worked.")
    expect(notice).to_be_hidden()
    write("rules.md", rules + "{{ nope }}")
    expect(notice).to_be_visible()


def test_filter_focus_and_open_card_outlast_a_deleted_card(visit, write):
    def without(name):
        return "".join(line for line in GAME.splitlines(True) if name not in line)

    page = visit()
    tile(page, "Silk").focus()
    write("game.yaml", without("Silk"))
    expect(tile(page, "Pilot")).to_be_focused()

    page.get_by_label("Type").select_option("crew")
    tile(page, "Pilot").click()
    write("game.yaml", without("Pilot").replace("crew: 1", "cargo: 1"))
    expect(page.locator("#card-dialog")).to_contain_text("Pilot was deleted from the game.")
    expect(page.get_by_label("Type")).to_have_value("crew")
    page.keyboard.press("Escape")
    expect(page.locator("#gallery")).to_be_focused()
    write("game.yaml", GAME)
    expect(tile(page, "Pilot")).to_be_focused()
    expect(page.locator(".tile .name")).to_have_text(["Pilot"])


def test_the_hand_is_of_the_size_in_its_box(visit):
    page = visit()
    page.get_by_role("button", name="Deal a hand").click()
    box, cards = page.get_by_label("Cards in the hand"), page.locator("#hand-cards li:visible")
    for typed, dealt in (("0", 1), ("100", 6), ("2.6", 3)):
        box.fill(typed)
        box.press("Enter")
        expect(box).to_have_value(str(dealt))
        expect(cards).to_have_count(dealt)
    box.press_sequentially("00")
    expect(page.locator("#hand-verdict")).to_have_text("Type a whole number from 1 to 6")
    expect(cards).to_have_count(0)
    page.route("**/deal?*", lambda route: route.abort())
    page.get_by_role("button", name="Deal again").click()
    expect(page.locator("#hand-verdict")).to_contain_text("The preview has ended")


def test_labels_stay_apart_and_the_large_card_is_large_at_880_px(visit):
    rare = "".join(f"      - {{name: Gem {n}, type: cargo, value: {n}}}\n" for n in (2, 3))
    game = GAME.replace("value: 2, count: 3", "value: 1, count: 900").replace(": 5}", ": 4}")
    page = visit(game.replace("melds:", rare + "melds:"))  # Eight columns, some of "<0.001%".
    page.set_viewport_size({"width": 880, "height": 700})
    expect(page.locator("#odds .top:visible").first).to_be_visible()
    for labels in (".top:visible", ".axis span:visible"):
        shown = page.locator("#odds .columns").first.locator(labels).all()
        boxes = [label.bounding_box() for label in shown]
        assert len(boxes) > 1
        assert all(a["x"] + a["width"] + 4 < b["x"] for a, b in pairwise(boxes))
    small = tile(page, "Silk").locator(".face").bounding_box()
    tile(page, "Silk").click()
    assert page.locator("#sides .face").first.bounding_box()["width"] > 2 * small["width"]


def test_a_close_up_shows_the_back_of_a_tile_and_of_a_two_sided_token(visit):
    page = visit(
        "format: 1\ntitle: Isle\ndecks: {map: {shape: hexagon, cards: [{name: Forest}]}}\n"
        "tokens: [{name: Wound, size: 30x15mm, back: {text: Healed}}, {name: Coin}]\n"
    )
    for name, sides in ("Forest", 2), ("Wound", 2), ("Coin", 1):
        tile(page, name).click()
        expect(page.locator("#card-dialog-name")).to_have_text(name)
        expect(page.locator("#sides .face:visible")).to_have_count(sides)
        page.keyboard.press("Escape")

"""What the preview makes of each kind of save."""

import os
import shutil
from math import comb
from threading import Timer

import pytest

from cardgen.files.shipped import FONTS
from cardgen.preview import session
from tests.jobs.test_list_pictures import floating
from tests.support.preview_client import GAME, codes, png

THEMED = GAME + "theme: {template: looks/mine.yaml}\n"
LOOK = "format: 1\nextends: default\n"


def changed(before, after):
    return {name for name in after if after[name] != before.get(name)}


def marks(page, state):
    return {p["name"]: p["mark"] for p in page.cards(state)["components"] if "mark" in p}


def figures(panels):
    return {f["label"]: f for panel in panels for c in panel["charts"] for f in c["figures"]}


def test_an_edit_redraws_and_marks_that_card_alone(preview, write):
    page = preview()
    first = page.settled()
    before = page.addresses(first)
    write("game.yaml", GAME.replace("value: 5", "value: 4"))
    state = page.settled(first)
    assert changed(before, page.addresses(state)) == {"Silk"}
    assert marks(page, state) == {"Silk": "changed"}
    assert page.cards(state)["components"][1]["edits"] == {"value": [5, 4]}
    total = figures(state["composition"])["total value"]
    assert (total["was"], total["text"]) == ("13", "12")
    assert figures(state["composition"])["cards"]["was"] is None


def test_an_edit_of_the_game_file_beyond_its_cards_redraws_them(preview, write):
    page = preview()
    first = page.settled()
    before = page.addresses(first)
    write("game.yaml", GAME + "theme: {palette: {frame: red}}\n")
    assert {"Silk", "Salt"} <= changed(before, page.addresses(page.settled(first)))


def test_cards_and_tokens_that_come_go_or_are_renamed_are_told_apart(preview, write):
    page = preview(GAME + "tokens: [{name: Coin}, {name: Gem}]\n")
    first = page.settled()
    edited = GAME.replace("Salt", "Spice").replace("Silk, type: cargo", "Cook, type: crew")
    write("game.yaml", edited + "tokens: [{name: Coin, count: 4}]\n")
    state = page.settled(first)
    assert marks(page, state) == {"Spice": "renamed", "Cook": "new", "Coin": "changed"}
    assert page.cards(state)["removed"] == ["Silk", "Gem"]


def test_a_token_says_what_changed(preview, write):
    page = preview(GAME + "tokens: [{name: Coin, size: 20mm}, {name: Gem, count: 2}]\n")
    first = page.settled()
    write("game.yaml", GAME + "tokens: [{name: Coin, size: 1in}, {name: Ruby, count: 2}]\n")
    edits = [token["edits"] for token in page.cards(page.settled(first))["components"][3:]]
    assert edits == [{"size": ["20 mm", "25.4 mm"]}, {"name": ["Gem", "Ruby"]}]


def test_a_column_that_moved_a_little_shows_enough_places(preview, write):
    game = GAME.replace("count: 3", "count: 900").replace("hand: 2, size: 2", "hand: 1, size: 1")
    game = game.replace("cargo: 2", "cargo: 1")
    page = preview(game)
    first = page.settled()
    write("game.yaml", game.replace("count: 900", "count: 910"))
    silk = figures(page.settled(first)["odds"][:1])["5"]
    assert (silk["was"], silk["text"]) == (f"{1 / 903:.3%}", f"{1 / 913:.3%}")


def test_rules_that_are_cut_short_are_never_shown_if_the_rest_follows(preview, write, monkeypatch):
    write("rules.md", "# Play\n")
    page = preview(grace=30)
    first = page.settled()
    shown, make = [], session.make_snapshot

    def make_and_finish_the_save(*arguments):
        shown.append(make(*arguments))
        if len(shown) == 1:
            Timer(0.1, write, ("rules.md", "# Play on\n")).start()
        return shown[-1]

    monkeypatch.setattr(session, "make_snapshot", make_and_finish_the_save)
    write("rules.md", b"")
    state = page.settled(first)
    assert state["snapshot"] == shown[-1].number != shown[0].number


def test_a_broken_save_keeps_the_last_good_cards_until_it_is_mended(preview, write):
    page = preview()
    good = page.settled()
    write("game.yaml", GAME.replace("type: crew", "type: crw"))
    broken = page.settled(good)
    assert (broken["behind"], broken["snapshot"]) == (True, good["snapshot"])
    [problem] = broken["problems"]["shown"]
    assert (problem["place"], problem["source"][1]) == ("game.yaml:13", "crw")
    assert problem["hint"] == 'did you mean "crew"?'
    assert page.picture(page.addresses(broken)["Pilot"]).size == (100, 140)
    assert page.get("/download", name="cards.pdf").status == 409
    write("game.yaml", GAME.replace("Draw", "Take"))
    mended = page.settled(broken)
    assert (mended["behind"], codes(mended), mended["printable"]) == (False, [], True)
    assert marks(page, mended) == {"Pilot": "changed"}


def test_a_failed_guard_comes_with_the_new_cards_and_odds(preview, write):
    guarded = GAME.replace("score: {sum: value}", "expect: {chance: {min: 30%}}")
    page = preview(guarded)
    first = page.settled()
    write("game.yaml", guarded.replace("count: 2", "count: 4"))
    state = page.settled(first)
    assert (codes(state), state["behind"], state["printable"]) == (["balance"], False, False)
    assert page.cards(state)["components"][2]["count"] == 4
    chance = figures(state["odds"][:1])["chance of a meld"]
    assert chance["old"] == pytest.approx(comb(4, 2) / comb(6, 2))
    assert chance["value"] == pytest.approx(comb(4, 2) / comb(8, 2))
    assert page.json("/pages", name="cards.pdf")["pages"] == [[612, 792]]


@pytest.mark.parametrize(
    ("text", "code"),
    [("Draw and draw " * 200, "text-overflow"), ("A, art: no.png, flavor: ", "missing-file")],
    ids=["text", "art"],
)
def test_a_fault_on_one_card_is_shown_on_that_card(preview, write, text, code):
    page = preview()
    first = page.settled()
    write("game.yaml", GAME.replace("Draw **2**", text))
    state = page.settled(first)
    assert (codes(state), state["behind"]) == ([code], False)
    assert state["problems"]["flags"] == {page.cards(state)["components"][2]["key"]: "error"}


def test_a_game_that_starts_broken_is_followed(preview, write):
    page = preview("format: 1\ntitle: [")
    first = page.settled()
    assert first["snapshot"] is None and codes(first)
    write("game.yaml", GAME)
    assert list(page.addresses(page.settled(first))) == ["Salt", "Silk", "Pilot"]


def test_a_file_may_go_and_come_back_by_renaming_with_its_size_and_time(preview, write, here):
    page = preview()
    first = page.settled()
    status = (here / "game.yaml").stat()
    (here / "game.yaml").rename(here / "game.yaml~")
    gone = page.settled(first)
    assert (codes(gone), gone["snapshot"]) == (["missing-file"], first["snapshot"])
    state = gone
    for name in ("Wool", "Wine"):
        saved = write(".game.tmp", GAME.replace("Silk", name))
        os.utime(saved, ns=(status.st_atime_ns, status.st_mtime_ns))
        saved.replace(here / "game.yaml")
        state = page.settled(state)
        assert name in page.addresses(state)


def test_half_of_a_list_is_never_shown_if_the_rest_follows(preview, write, monkeypatch):
    rows = "name,text\nSalt,One\nSilk,Two\nWine,Three\n"
    page = preview(rows, "cards.csv", grace=30)
    first = page.settled()
    read = session.read_game

    def read_and_finish_the_save(*arguments):
        reading = read(*arguments)
        if len(list(reading.game.cards())) == 1:
            write("cards.csv", rows.replace("Three", "Four"))
        return reading

    monkeypatch.setattr(session, "read_game", read_and_finish_the_save)
    write("cards.csv", b"name,text\nSalt,One\n")
    cards = page.cards(page.settled(first))
    assert [component.get("mark") for component in cards["components"]] == [None, None, "changed"]


def test_a_template_edit_redraws_only_what_looks_different(preview, write):
    write("looks/base.yaml", LOOK)
    write("looks/mine.yaml", "format: 1\nextends: base.yaml\n")
    page = preview(THEMED)
    first = page.settled()
    fronts, backs = page.addresses(first), page.addresses(first, "b")
    write("looks/base.yaml", LOOK + "front:\n  veil: {if: card.value == 2, fill: red}\n")
    state = page.settled(first)
    assert codes(state) == []
    assert changed(fronts, page.addresses(state)) == {"Salt"}
    assert page.addresses(state, "b") == backs
    assert marks(page, state) == {"Salt": "redrawn"}


def test_the_marks_of_a_new_picture_replace_earlier_ones_and_last(preview, write):
    game = GAME.replace("value: 5", "value: 5, back: {art: a.png}")
    write("rules.md", "# Play")
    write("a.png", png("red"))
    page = preview(game)
    state = page.settled()
    write("game.yaml", game.replace("value: 2", "value: 3"))
    state = page.settled(state)
    assert marks(page, state) == {"Salt": "changed"}
    for name, content in [("a.png", png("blue")), ("rules.md", "# Play\n\nOn no card.")]:
        write(name, content)
        state = page.settled(state)
        assert marks(page, state) == {"Silk": "redrawn"}
        assert figures(state["composition"])["total value"]["was"] is None


@pytest.mark.parametrize(
    "fault", ["front: [", "front:\n  veil: {if: card.name == 'Pilot', fill: '{{ 1 / 0 }}'}"]
)
def test_a_broken_template_keeps_the_last_good_cards(preview, write, fault):
    write("looks/mine.yaml", LOOK)
    page = preview(THEMED)
    first = page.settled()
    state = first  # Pilot has never been in view, so only the full check meets its fault.
    for ending in ("", "\n# Saved again."):
        write("looks/mine.yaml", LOOK + fault + ending)
        state = page.settled(state)
        assert (state["behind"], state["snapshot"]) == (True, first["snapshot"])
        assert state["problems"]["shown"][0]["file"].endswith("mine.yaml")
    write("looks/mine.yaml", LOOK)
    state = page.settled(state)
    assert (state["behind"], state["printable"], marks(page, state)) == (False, True, {})


def test_art_beside_a_bare_list_may_arrive_late_and_change(preview, write):
    page = preview("name,art\nSalt,art/salt.png\n", "cards.csv")
    state = page.settled()
    assert "missing-file" in codes(state)
    for color in ((255, 0, 0), (0, 0, 255)):
        stale = page.addresses(state)["Salt"]
        write("art/salt.png", png(color))
        state = page.settled(state, lambda state: "missing-file" not in codes(state))
        assert page.picture(page.addresses(state)["Salt"]).getpixel((50, 60)) == color
    assert page.get("/picture", address=stale, pixels=99).status == 409


def test_a_picture_is_still_watched_after_saves_that_reuse_its_layout(preview, write):
    game = GAME.replace("value: 5", "value: 5, art: a.png")
    write("a.png", png("red"))
    page = preview(game)
    state = page.settled()
    for value in (3, 4):
        write("game.yaml", game.replace("value: 2", f"value: {value}"))
        state = page.settled(state)
    before = page.addresses(state)
    write("a.png", png("blue"))
    assert changed(before, page.addresses(page.settled(state))) == {"Silk"}


def test_what_does_not_fit_the_paper_is_listed_once_as_an_error(preview):
    state = preview(GAME + "print: {paper: 70x70mm}\n").settled()
    assert [(p["code"], p["severity"]) for p in state["problems"]["shown"]] == [
        ("too-large", "error")
    ]


def test_a_missing_font_is_taken_up_when_it_arrives(preview, here):
    page = preview(GAME + "theme: {fonts: {title: mine.ttf}}\n")
    first = page.settled()
    assert codes(first) == ["missing-file"]
    shutil.copy(FONTS / "cinzel" / "regular.ttf", here / "mine.ttf")
    assert page.settled(first, lambda state: "missing-file" not in codes(state))["printable"]


def test_a_broken_rulebook_keeps_its_last_pages_and_not_the_cards(preview, write):
    page = preview()
    state = page.settled()
    write("rules.md", "# Play\n\nLay down cargo.\n")
    state = page.settled(state, lambda state: len(state["documents"]) == 3)
    book = page.json("/pages", name="rulebook.pdf")
    write("rules.md", "# Play\n\n{{ nope }}\n")
    state = page.settled(state, codes)
    assert (codes(state), state["behind"]) == (["template-error"], False)
    assert page.json("/pages", name="rulebook.pdf") == book


def test_the_preview_outlives_a_fault_of_its_own(preview, write, monkeypatch):
    page = preview()
    first = page.settled()
    with monkeypatch.context() as patch:
        patch.setattr(session, "make_snapshot", lambda *arguments: 1 / 0)
        write("game.yaml", GAME + "\n")
        failed = page.settled(first)
    assert codes(failed) == ["preview-failed"]
    write("game.yaml", GAME)
    assert codes(page.settled(failed)) == []


def test_a_picture_in_a_workbook_is_shown_and_followed(preview, write, here):
    before, after = ((here / floating(B2="red", B3=c)).read_bytes() for c in ("lime", "blue"))
    page = preview(before, "kit.xlsx")
    state = page.settled()
    old = page.addresses(state)
    write("kit.xlsx", after)
    new = page.addresses(page.settled(state))
    assert changed(old, new) == {"Bat"}
    assert page.picture(new["Bat"]).convert("RGB").getpixel((50, 70)) == (0, 0, 255)

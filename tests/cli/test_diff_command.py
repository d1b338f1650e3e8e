"""`cardgen diff` between two versions of a game."""

import json
import re
import shutil

import pytest

from tests.conftest import ROOT

GAME = """
format: 1
title: Traders
fields: {value: {kind: integer}, rare: {kind: boolean}}
effects:
  draw: {params: {cards: {kind: integer}}, text: "{{ card.name }} draws {{ cards }}."}
tokens: [{name: Coin, count: 9}, {name: Gem}]
melds:
  haul: {deck: main, hand: 2, same: type, score: {sum: value}}
decks:
  main:
    expect: [{count: 6}]
    cards:
      - {name: Salt, type: cargo, value: 2, count: 3}
      - {name: Pilot, type: crew, value: 5, effects: [draw: {cards: 2}]}
      - {name: Cook, type: crew, value: 1}
      - {name: Mate, type: crew, value: 1}
  spare:
    cards:
      - {name: Storm}
      - {name: Storm, text: Lose a turn.}
"""
SALT = "      - {name: Salt, type: cargo, value: 2, count: 3}\n"
COOK = "      - {name: Cook, type: crew, value: 1}\n"
MATE = "      - {name: Mate, type: crew, value: 1}\n"


@pytest.fixture
def diff(run, write):
    def diff(*edits, form="--json"):
        edited = GAME
        for old, new in edits:
            assert old in edited
            edited = edited.replace(old, new)
        files = write("old.yaml", GAME), write("new.yaml", edited)
        output = run("diff", *files, *filter(None, [form])).stdout
        return {k: v for k, v in json.loads(output).items() if v} if form == "--json" else output

    return diff


def changed(name, deck="main", /, **fields):
    return {"deck": deck, "name": name, "fields": fields}


@pytest.mark.parametrize(
    "edits",
    [
        [(SALT, ""), (MATE, MATE + SALT)],
        [("{name: Coin, count: 9}, {name: Gem}", "{name: Gem, size: 2cm}, {count: 9, name: Coin}")],
        [(COOK, "      - value: 1  # Soup.\n        name: 'Cook'\n        type: [crew]\n")],
        [(SALT, SALT.replace("3", "2") + SALT.replace("3", "1"))],
        [("name: Cook,", "name: Cook, rare: false, count: 1,")],
        [("      - {name: Storm}\n", ""), ("turn.}\n", "turn.}\n      - {name: Storm}\n")],
    ],
)
def test_rearranging_is_no_change(diff, edits):
    assert diff(*edits) == {}
    assert diff(*edits, form=None) == "No change in cards or odds.\n"


def test_added_and_removed_though_the_expect_fails(diff):
    found = diff((COOK, "      - {name: Silk, type: cargo, value: 4, count: 2}\n"))
    assert found["added"] == [{"deck": "main", "name": "Silk"}]
    assert found["removed"] == [{"deck": "main", "name": "Cook"}]
    recounts = {row["label"]: (row["old"], row["new"]) for row in found["composition"]}
    assert recounts == {
        "cards": (6, 7),
        "type cargo": (3, 5),
        "type crew": (3, 2),
        "total value": (13, 20),
    }
    (pairs,) = (shift for shift in found["odds"] if shift["key"] == "size.2")
    assert (pairs["old"], pairs["new"], pairs["exact"]) == (6 / 15, 11 / 21, True)


def test_alike_cards_are_renamed_to_their_closest_names(diff):
    found = diff((COOK + MATE, MATE.replace("Mate", "First Mate") + COOK.replace("Cook", "Cooks")))
    assert list(found) == ["renamed"]
    assert [(r["from"], r["to"]) for r in found["renamed"]] == [
        ("Mate", "First Mate"),
        ("Cook", "Cooks"),
    ]


def test_a_rename_that_an_effect_words(diff):
    assert diff(("Pilot", "Guide")) == {
        "renamed": [{"deck": "main", "from": "Pilot", "to": "Guide"}]
    }


@pytest.mark.parametrize(
    ("edit", "change"),
    [
        (("count: 3", "count: 4"), changed("Salt", count=[3, 4])),
        (("value: 5", "value: 0, rare: true"), changed("Pilot", value=[5, 0], rare=[False, True])),
        (
            ("type: cargo", "type: [cargo, crew]"),
            changed("Salt", types=[["cargo"], ["cargo", "crew"]]),
        ),
        (("draws", "takes"), changed("Pilot", text=["Pilot draws 2.", "Pilot takes 2."])),
        (
            ("Cook,", "Cook, back: {name: Asleep},"),
            changed("Cook", back=[None, {"name": "Asleep"}]),
        ),
        (("a turn", "all"), changed("Storm", "spare", text=["Lose a turn.", "Lose all."])),
        (
            (MATE + "  spare:\n    cards:\n", "  spare:\n    cards:\n" + MATE),
            changed("Mate", "spare", deck=["main", "spare"]),
        ),
    ],
)
def test_a_changed_card(diff, edit, change):
    found = diff(edit)
    assert found["changed"] == [change]
    assert not {"added", "removed", "renamed"} & set(found)


@pytest.mark.parametrize(
    ("edit", "line"),
    [
        (("Traders", "Pirates"), "game, title: Traders → Pirates"),
        (("count: 9", "count: 8"), "token Coin, count: 9 → 8"),
        (("count: 9", "count: 9, size: 1in"), "token Coin, size: 20 mm → 25.4 mm"),
        (("name: Gem", "name: Gem, count: 0"), "token Gem: present → none"),
        (("spare:", "spare:\n    back: {text: Calm}"), 'deck spare, back.text: none → "Calm"'),
        (("spare:", "spare:\n    size: 50x70mm"), "deck spare, size: 63.5 × 88.9 mm → 50 × 70 mm"),
        (("{count: 6}", "{count: {min: 5}}"), "deck main, expect.count: 6 → at least 5"),
        (("hand: 2", "hand: 2, size: {max: 2}"), "meld haul, size: at least 1 → 1 to 2"),
        (
            ("hand: 2", "hand: 2, expect: {chance: {min: 5%}}"),
            "meld haul, expect.chance: none → at least 5%",
        ),
        (("decks:", "theme: {icon: anchor}\ndecks:"), "theme, icon: none → anchor"),
        (("decks:", "print: {bleed: 3mm}\ndecks:"), "print, bleed: 0 mm → 3 mm"),
    ],
)
def test_an_edit_to_no_card_is_still_named(diff, edit, line):
    assert diff(edit, form=None) == f"Settings\n  {line}\n"


def test_card_lists_differ_only_in_their_cards(run, write):
    old = write("old.csv", "Name,Type\nAxe,tool\nBun,food\n")
    new = write("new.csv", "Name,Type\nBun,food\nAxe,tool\n")
    assert run("diff", old, new).stdout == "No change in cards or odds.\n"


def test_a_changed_meld_moves_the_odds(diff):
    found = diff(("hand: 2", "hand: 3"))
    assert list(found) == ["settings", "odds"]
    assert found["settings"] == [{"part": "meld haul", "key": "hand", "old": 2, "new": 3}]
    redrawn = diff(("hand: 2", "hand: 2, redraw: 1"), form=None)
    assert re.search(r"haul mean score after redraw: [\d.]+ → [\d.]+ ± ", redrawn)
    assert "haul: 100% → none" in diff(("haul:", "load:"), form=None)


def test_markdown_keeps_a_cards_words_as_words(diff):
    text = diff(("Lose a turn.", '"**Lose** | <b>@all</b>"'), form="--markdown")
    row = r'| Storm (spare), text | "Lose a turn." | "\*\*Lose\*\* \| \<b\>\@all\</b\>" |'
    assert text.splitlines()[:5] == [
        "### Changed 1 card",
        "",
        "| Card | Before | After |",
        "| --- | --- | --- |",
        row,
    ]


def test_an_edit_to_a_shipped_game(run, here):
    game = shutil.copytree(ROOT / "cards" / "prince-valiant", here / "valiant") / "game.yaml"
    text = game.read_text(encoding="utf-8")
    game.write_text(
        text.replace("Queen Aleta, type: woman", "Queen Aleta, type: ally"), encoding="utf-8"
    )
    output = run("diff", "prince-valiant", game).stdout
    assert "Queen Aleta (main), types: woman → ally" in output
    assert "type woman (main): 13 → 12" in output
    assert "chronicle of 7: 11.3% → " in output


def test_errors_in_the_old_version_leave_out_only_their_deck(run, write):
    write("old.yaml", GAME.replace("value: 5", "value: five").replace("a turn", "all"))
    result = run("diff", "old.yaml", write("new.yaml", GAME), "--json")
    assert 'leaves out the deck "main"' in result.stderr
    assert [key for key, found in json.loads(result.stdout).items() if found] == ["changed"]
    assert "error[bad-value]" in run("diff", "new.yaml", "old.yaml", status=1).stderr


@pytest.mark.parametrize(
    "arguments", [["a"], ["a", "b", "--since", "HEAD"], ["a", "b", "--json", "--markdown"]]
)
def test_wrong_usage(run, arguments):
    assert "Usage:" in run("diff", *arguments, status=2).stderr

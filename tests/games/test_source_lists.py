"""The shipped games hold the cards of their designer's lists, read here without cardgen."""

import json
import re

import pytest

RESPELLED = {
    "Westly": "Westley",
    "Prince Humperdink": "Prince Humperdinck",
    "Ressurrection Pill": "Resurrection Pill",
    "Ambrosious": "Ambrosius",
}
ANIMALS = {"ROUS", "The Sucking Squid", "Shrieking Tarantula", "Blood Eagle", "King Bats"}
FIGHTS = {"wits", "strength", "sword"}
# The words that name rolls, in the source's notes and on the cards.
ROLLS = {
    r"\bce\b": {"chase", "escape"},
    r"\bchase\b": {"chase"},
    r"\bescape\b": {"escape"},
    r"\bwits?\b": {"wits"},
    r"\bstrength\b": {"strength"},
    r"\bswords?\b": {"sword"},
    r"\bto fight\b|\bfight roll": FIGHTS,
    r"\b(all|any|target) (roll|one)": FIGHTS | {"chase", "escape"},
}
# What a note says, and what its card must then say.
MEANINGS = {
    r"non-active player": r"the non-active player",
    r"^active player": r"the active player",
    r"vs (animal|obstacle)": r"against an \1",
    r"target (animal|obstacle)": r"to an \1’s",
    r"opponent gets": r"your opponent’s rolls",
    r"if you do control": r"if you control buttercup",
    r"if you do not control": r"if you do not control buttercup",
    r"draw (\d)": r"draws? \1 card",
    r"discard (\d)": r"discards \1 card",
    r"steal (\d)": r"steal \1 card",
    r"random": r"at random",
    r"both players (draw|discard)": r"both players \1",
    r"opponent (may|must)": r"your opponent (may|discards)",
    r"target player": r"a player of your choice",
    r"discard your hand": r"discard your hand",
    r"look at opponents hand": r"look at your opponent’s hand",
    r"look at next (\d+)": r"top \1 cards",
    r"automatically (wits|strength|sword)": r"this is a \1 fight",
    r"(opponent|westl|humperdin)\w* cannot chase": r"\1\w* cannot chase this turn",
    r"cannot play fight": r"no more fight cards",
    r"control of target character$": r"take control of an opposing character",
    r"character in discard": r"discarded character into play",
    r"non-major character": r"characters in play: not their main",
    r"non-mc back": r"controller’s hand: not a main",
    r"discard target (ailment|modifier)": r"discard one \1",
    r"in end phase": r"end phases",
    r"gain control of buttercup": r"take control of buttercup",
    r"win at end of next turn": r"end of your next turn, you win if you control buttercup",
    r"search deck": r"search the deck",
    r"reroll": r"rolled again",
    r"lose their bonuses": r"loses the bonus",
    r"attach to westly": r"attach to westley only",
    r"attach to mc. hand size \+1": r"(?s)\+1 to your hand limit.*main character only",
}


@pytest.fixture
def source(shared):
    """source(game, pattern) gives the rows of that game's list."""

    def source(game, pattern):
        text = (shared / "games" / f"{game}.txt").read_text(encoding="utf-8")
        return re.findall(pattern, text, re.MULTILINE)

    return source


@pytest.fixture
def shipped(run):
    """shipped(game) gives its playing cards by name."""

    def shipped(game):
        cards = [c for c in json.loads(run("list", game, "--json").stdout) if c["types"]]
        assert {card["count"] for card in cards} == {1}
        assert len({card["name"] for card in cards}) == len(cards)
        return {card["name"]: card for card in cards}

    return shipped


def by_initial(*ids):
    return {name[0].upper(): name for name in ids}


def bonus(text):
    """The number that a text adds, and the rolls that it adds it to."""
    amount = re.search(r"([-+–−])(\d)", text)
    rolls = set().union(*(named for words, named in ROLLS.items() if re.search(words, text)))
    if not amount or not rolls:
        return None
    return int(amount[2]) * (1 if amount[1] == "+" else -1), rolls


def test_princess_bride(source, shipped):
    types = by_initial("character", "modifier", "ailment", "obstacle", "travel", "fight")
    types |= {"MC": "main-character", "V": "event"}
    sides = by_initial("both", "westley", "humperdinck")
    rows = source("princess-bride", r"^(.+?)\s*\t([A-Z]{1,2})\t([BWH])\t(.+?)\s*$")
    cards = shipped("princess-bride")
    assert len(rows) == len(cards) == 145
    bonuses = 0
    for name, code, side, notes in rows:
        card, note = cards[RESPELLED.get(name, name)], notes.lower()
        text = card["text"].replace("*", "").replace("\xa0", " ").lower()
        species = "animal" if name in ANIMALS else "human" if code.endswith("C") else None
        assert (card["types"], card["side"]) == ([types[code]], sides[side]), name
        assert card.get("species") == species, name
        assert bonus(text) == bonus(note), name
        bonuses += bool(bonus(note))
        said = [(re.search(words, note), wanted) for words, wanted in MEANINGS.items()]
        wanted = [w.replace(r"\1", m[m.lastindex or 0]) for m, w in said if m]
        assert wanted or bonus(note), f"nothing compares {name}"
        assert [w for w in wanted if not re.search(w, text)] == [], name
    assert bonuses == 95


def test_prince_valiant(source, shipped):
    types = by_initial("trait", "plot", "location", "ally", "villain", "foe", "woman")
    rows = source("prince-valiant", r"^([A-Z]{1,2})(\*?)\t(.+?)\s*$")
    cards = shipped("prince-valiant")
    assert len(rows) == 118
    assert {name: (c["types"], bool(c.get("special"))) for name, c in cards.items()} == {
        name: ([types[code] for code in codes], bool(star)) for codes, star, name in rows
    }


def test_labyrinth_quest(source, shipped):
    types = by_initial("companion", "help", "action", "location", "foe", "trick")
    rows = source("labyrinth-quest", r"^(.+?)\s*\t([A-Z]{1,2})\t(\d)\s*$")
    cards = shipped("labyrinth-quest")
    assert len(rows) == 94
    assert {name: (c["deck"], c["types"], c["strength"]) for name, c in cards.items()} == {
        RESPELLED.get(name, name): (
            "sarah" if row < 45 else "goblin-king",
            [types[code] for code in codes],
            int(strength),
        )
        for row, (name, codes, strength) in enumerate(rows)
    }

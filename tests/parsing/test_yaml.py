"""YAML's traps: each reads as meant, or gets a message that names its cause."""

import json

import pytest

from cardgen.loader.load_game import read_game
from tests.support.inline_games import HEAD, ONE_CARD, faults, game_of, reading_of, said, with_cards

pytestmark = pytest.mark.usefixtures("here")


@pytest.mark.parametrize(
    "typed", ["No", "On", "007", "010", "1.10", "1:30", "+2", "1e3", "0x1F", "2024-01-02", "null"]
)
def test_a_name_stays_as_typed(typed):
    (card,) = game_of(with_cards(f"{{name: {typed}}}")).cards()
    assert card.name == typed


def test_a_count_is_decimal():
    assert game_of(with_cards("{name: A, count: 010}")).decks["main"].count == 10


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("*Bold* move", 'starts with "*"'),
        ("**Bold** move", 'starts with "*"'),
        ("*Bold", "alias"),
        ("Play: draw", "colon"),
        ("Gain :two-coins:", "colon"),
        (":two-coins: each", "colon|starts with"),
        ("& more", 'starts with "&"'),
        ("&c. and so on", 'starts with "&"'),
        ("&more to come", "anchor"),
        ("{coin}", "{ }"),
        ("{coin} each", 'starts with "{"|{ }'),
        ("{{ name }}", "{ }"),
        ("Play: gain {coin}", "colon"),
        ("[Action]", "list"),
        ("[Action] Draw", 'starts with "["|list'),
        ("!Boom now", "tag"),
        ("@home", 'starts with "@"'),
        ("- 1 life", 'starts with "-"'),
        ('"Halt" he said', "quote ends"),
        ('"Halt”', "curly"),
        ("“Play: draw”", "curly"),
        ("Take card #3 now", "comment"),
        ("#1 fan", "comment"),
    ],
)
@pytest.mark.parametrize("card", ["name: A\n        text: TEXT", "{name: A, text: TEXT, count: 2}"])
def test_text_that_yaml_would_change_names_its_cause(card, text, cause):
    card = card.replace("TEXT", text)
    reading = reading_of(with_cards(card, "{name: B, cuont: 2}"))
    first, later = (d for d in reading.diagnostics if d.code != "unfilled-braces")
    assert first.severity == "error"
    assert first.span.line == 6 + card.count("\n")
    assert any(words in said(first) for words in cause.split("|"))
    assert "quotes" in first.hint
    assert later.hint == 'did you mean "count"?'


@pytest.mark.parametrize(
    ("body", "line", "cause"),
    [
        (with_cards("{name: A, text: Draw, then discard.}"), 6, 'comma ends "text"'),
        (with_cards("{name:A}"), 6, "space"),
        (with_cards("name: A\n        count:2"), 7, "space"),
        (with_cards("{name: A count: 2}"), 6, "comma is missing"),
        (with_cards("{name: A, count: 2", "{name: B}"), 6, "not closed"),
        (with_cards('name: "A', "name: B"), 6, "never closed"),
        (with_cards("name: A\n         count: 2"), 7, "out of line"),
        (with_cards("name: A\n        name: B"), 7, "new card"),
        (with_cards('{name: A, art: "art\\wolf.png"}'), 6, "escape"),
        (with_cards("name: A\x07"), 6, "U+0007"),
        (with_cards("name: “A”"), 6, "curly"),
        (with_cards("name: Draw # of cards"), 6, "comment"),
        ("decks:\n\tmain:\n\t\tcards: [{name: A}]\n", 4, "tab"),
        ("types:\n  a: {color: #b5651d, name: A}\n" + ONE_CARD, 4, '"#b5651d"'),
        ("types:\n  a:\n    color: #b5651d\n" + ONE_CARD, 5, '"#b5651d"'),
        (ONE_CARD + "---\ntitle: Other\n", 4, "second YAML document"),
        (ONE_CARD + "```\n", 4, "Markdown"),
        ("x-a: &a text\n" + with_cards("{name: A, <<: *a}"), 3, "needs a table"),
    ],
)
def test_a_slip_gives_one_message_at_its_line(body, line, cause):
    (problem,) = reading_of(body).diagnostics
    assert (problem.span.line, cause in said(problem)) == (line, True), said(problem)


def test_real_comments_and_empty_documents_are_quiet():
    body = (
        with_cards("name: A  # first\n        count: 2 # two\n        flavor: “Hello.”") + "---\n"
    )
    (card,) = game_of(body, "# About\n---\n" + HEAD).cards()
    assert (card.name, card.count, card.flavor) == ("A", 2, "“Hello.”")


def test_anchors_and_merge_keys():
    before = "x-a: &a {count: 3, text: First}\nx-b: &b {text: Second, flavor: Old}\n"
    one, two = game_of(
        with_cards("{count: 5, <<: *a, name: &n A}", "{<<: [*a, *b], name: *n}", before=before)
    ).cards()
    assert (one.count, one.text) == (5, "First")
    assert (two.name, two.count, two.text, two.flavor) == ("A", 3, "First", "Old")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_any_usual_encoding_and_line_end(write, encoding, line_end):
    text = HEAD + with_cards("name: Möwe\n        text: |\n          One\n          Two")
    reading = read_game(write("game.yaml", text.replace("\n", line_end).encode(encoding)))
    (card,) = reading.game.cards()
    assert (card.name, card.text, card.span.line) == ("Möwe", "One\nTwo", 6)
    assert [d.severity for d in reading.diagnostics] == ["note"] * (encoding == "cp1252")


def test_utf8_with_a_stray_byte_is_not_taken_for_another_encoding(write):
    content = (HEAD + with_cards("name: Möwe", "name: Bär", "name: X")).encode()
    assert faults(read_game(write("game.yaml", content.replace(b"X", b"\xe9")))) == [
        ("bad-encoding", 8)
    ]


def test_accents_are_composed_and_no_break_spaces_indent():
    body = with_cards("name: Mo\u0308we", 'name: "Ba\\u0308r"').replace(" ", "\xa0")
    assert [card.name for card in game_of(body).cards()] == ["M\xf6we", "B\xe4r"]


def test_a_game_may_be_json(write):
    game = {"format": 1, "title": "T", "decks": {"a": {"cards": [{"name": "🐉", "text": None}]}}}
    (card,) = read_game(write("t.json", json.dumps(game, indent="\t"))).game.cards()
    assert (card.name, card.text) == ("🐉", "")


def test_the_typed_samples(shared):
    typed = shared / "samples" / "typed"
    game = read_game(typed / "yaml-guesses.yaml").game
    assert game.title == "1984"
    assert [(c.name, c.text) for c in game.cards()] == [
        ("No", "1:30"),
        ("007", "+2"),
        ("1.10", "On"),
    ]
    assert faults(read_game(typed / "yaml-slips.yaml")) == [
        ("yaml-slip", 5),
        ("unknown-type", 10),
        ("repeated-key", 12),
        ("unknown-key", 14),
    ]
    decks = read_game(typed / "mixed-decks.yaml").game.decks
    assert [deck.count for deck in decks.values()] == [4, 7, 5]
    assert decks["maps"].size == (3.5 * 72, 5 * 72)


@pytest.mark.parametrize("rest", ["\n    count 2", "\n  text: |\n    Hoot.\n    count: 2"])
def test_a_key_that_joins_the_value_above_is_a_warning(rest, write, run):
    said = run("list", write("cards.yaml", f"- name: Owl{rest}\n")).stderr
    assert "warning[yaml-slip]" in said and "is read as part of" in said

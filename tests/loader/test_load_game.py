"""Which games a command means, and cards that come from other files."""

from pathlib import Path

import pytest

from cardgen.loader.load_game import find_games, game_id, read_game
from cardgen.model.diagnostic import InputError, has_errors
from tests.support.inline_games import HEAD, ONE_CARD, listing, reading_of

pytestmark = pytest.mark.usefixtures("here")
SHIPPED = ["labyrinth-quest", "prince-valiant", "princess-bride"]


def ids(*arguments):
    return [game_id(path) for path in find_games(arguments)]


def test_with_no_game_named(write, here):
    assert ids() == SHIPPED
    write("cards/b/game.yaml", "")
    write("cards/a/game.yaml", "")
    assert ids() == ["a", "b"]
    write("game.yaml", "")
    assert ids() == [here.name]


def test_a_path_wins_over_a_shipped_name_and_a_game_is_taken_once(write):
    write("princess-bride/game.yaml", "")
    write("my.cards.csv", "")
    assert find_games(["princess-bride"]) == [Path("princess-bride/game.yaml")]
    assert ids("princess-bride", "princess-bride/game.yaml", "my.cards.csv") == [
        "princess-bride",
        "my.cards",
    ]


def test_every_wrong_argument_is_reported(write):
    write("a/game.yaml", "")
    write("lists/A.csv", "")
    with pytest.raises(InputError) as raised:
        find_games(["a", "lists/A.csv", "princes-bride", "lists", "x" * 5000])
    twice, misspelled, folder, long = raised.value.diagnostics
    assert twice.code == "repeated-game"
    assert misspelled.hint == 'did you mean "princess-bride"?'
    assert "A.csv" in folder.hint
    assert long.code == "missing-file"


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("my-cards.csv", "Name,Qty,Type,Cost\nAxe,2,Weapon,3\n"),
        ("my-cards.yaml", "# Mine\n- {name: Axe, count: 2, type: Weapon, cost: 3}\n"),
        ("my-cards.json", '{"cards": [{"name": "Axe", "count": 2, "type": "Weapon", "cost": 3}]}'),
    ],
)
def test_a_card_list_is_a_game(write, name, content):
    write("rules.md", "# Another game's rules")
    game = read_game(write(name, content)).game
    assert (game.id, game.title, game.bare, game.rulebook) == ("my-cards", "My Cards", True, None)
    (card,) = game.cards()
    assert (card.name, card.count, card.fields) == ("Axe", 2, {"cost": 3})
    assert game.types[card.types[0]].icon == "plain-sword"


def test_a_decks_file_is_checked_against_the_game(write):
    write("cards.csv", "Name,Type,Cost,Speed\nAxe,Weapon,3,1\nBow,wepon,12,2\n")
    reading = reading_of("""
        types: {weapon: }
        fields: {cost: {kind: integer, max: 9}}
        decks: {main: {cards: cards.csv}}
    """)
    errors = [
        (d.code, d.span.file, d.span.line) for d in reading.diagnostics if d.severity == "error"
    ]
    assert errors == [("unknown-type", "cards.csv", 3), ("bad-value", "cards.csv", 3)]
    deck = reading.game.decks["main"]
    assert (deck.valid, deck.cards[0].fields) == (False, {"cost": 3, "speed": 1})
    assert [file.name for file in reading.files["list"]] == ["cards.csv"]


def test_a_misspelled_heading_in_a_decks_file_is_a_warning(write):
    write("cards.csv", "Name,Txet,Next\nAxe,Chop.,Saw\n")
    problems = reading_of("decks: {main: {cards: cards.csv}}").diagnostics
    found = [(d.severity, d.hint) for d in problems if d.code == "unknown-key"]
    assert found == [("warning", 'did you mean "text"?')]


def test_decks_take_their_own_part_of_a_list_and_share_its_fields(run, write):
    write("all.csv", "Deck,Name,Cost\nSun,Noon,1\nMoon,Midnight,2\n")
    write("more.csv", "Name,Cost\nDusk,0.5\n")
    decks = "decks: {moon: {cards: all.csv}, sun: {cards: all.csv}, more: {cards: more.csv}}"
    write("game.yaml", HEAD + decks)
    cards = listing(run, ".")[0]
    assert [(c["deck"], c["name"], c["cost"]) for c in cards] == [
        ("moon", "Midnight", 2),
        ("sun", "Noon", 1),
        ("more", "Dusk", 0.5),
    ]


def test_a_decks_settings_settle_its_list(write):
    write("cards.csv", "2;Łódź\n3;Gdańsk\n".encode("cp1250"))
    reading = reading_of("""
        decks:
          main: {cards: cards.csv, header: false, encoding: cp1250, columns: {name: 2, count: 1}}
    """)
    assert not has_errors(reading.diagnostics)
    assert [(c.name, c.count) for c in reading.game.cards()] == [("Łódź", 2), ("Gdańsk", 3)]


def test_rules_md_is_the_rulebook_where_it_exists(write):
    assert reading_of(ONE_CARD).game.rulebook is None
    write("rules.md", "# Rules")
    assert reading_of(ONE_CARD).game.rulebook == Path("rules.md")


def test_a_rules_md_not_yet_written_is_only_a_warning(write, run):
    write("game.yaml", "format: 1\ntitle: T\nrulebook: rules.md\ndecks: {a: {cards: [name: A]}}\n")
    assert "warning[missing-file]" in run("list", ".").stderr

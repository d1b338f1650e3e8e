"""The game file's keys: what they mean, and what is said when they are wrong."""

import pytest

from cardgen.files.icons import icon_names
from cardgen.model.color import WHITE, contrast
from cardgen.model.meld import Range
from tests.support.inline_games import ONE_CARD, faults, game_of, reading_of, said, with_cards

pytestmark = pytest.mark.usefixtures("here")

WORDS = """\
types: {cargo: , crew: {name: Deck Hand}}
fields:
  value: {kind: integer, min: 1, max: 9}
  port: {kind: choice, of: [north, south]}
  rare: {kind: boolean}
  motto: {kind: text}
effects:
  draw:
    params: {cards: {kind: integer, min: 1}}
    text: "Draw {{ cards }} {{ 'card' | plural(cards) }}."
  sail:
    params:
      to: {kind: choice, of: [north, south], many: true, default: north}
      fee: {kind: number, required: false}
    text: "{{ card.name }} sails {{ to | listed('or') }}{% if fee %} for {{ fee }}{% endif %}."
  rest: {text: Rest.}
"""
FIRST_CARD = 6 + WORDS.count("\n")


def test_values_take_their_fields_kind_and_keep_their_place():
    typed = "{name: A, type: [Deck Hand, CARGO], value: 3.0, port: North, rare: yes, motto: 12}"
    (card,) = game_of(with_cards(typed, "{name: B, count: 0}", before=WORDS)).cards()
    assert card.types == ("crew", "cargo")
    assert repr(card.fields) == repr({"value": 3, "port": "north", "rare": True, "motto": "12"})
    assert card.spans["port"][1:4] == (FIRST_CARD, 9 + typed.index("North"), 5)


def test_effects_are_worded_in_order_before_the_cards_own_text():
    cards = game_of(
        with_cards(
            '{name: A, text: "{{ 1 + 1 }}", effects: [draw: {cards: 1}, rest, draw: {cards: 2}]}',
            "{name: B, effects: sail}",
            "{name: C, effects: sail}",
            "{name: D, effects: [sail: {to: [north, south], fee: 2.0}]}",
            before=WORDS,
        )
    ).cards()
    assert [card.text for card in cards] == [
        "Draw 1 card.\nRest.\nDraw 2 cards.\n{{ 1 + 1 }}",
        "B sails north.",
        "C sails north.",
        "D sails north or south for 2.",
    ]


@pytest.mark.parametrize(
    ("keys", "code", "words"),
    [
        ("type: crow", "unknown-type", '"A" has the type "crow" = did you mean "crew"?'),
        ("valeu: 3", "unknown-key", 'did you mean "value"?'),
        ("zzz: 3", "unknown-key", '"fields"'),
        ("value: 10", "bad-value", "from 1 to 9"),
        ("value: true", "bad-value", "whole number"),
        ("value: 1.5", "bad-value", "whole number"),
        ('count: "1,000"', "bad-value", "thousands"),
        ("count: -1", "bad-value", "at least 0"),
        ("count: 1e400", "bad-value", "15 digits"),
        ("port: nroth", "bad-value", 'did you mean "north"?'),
        ("rare: maybe", "bad-value", "true or false"),
        ("effects: [darw: {cards: 1}]", "unknown-effect", 'did you mean "draw"?'),
        ("effects: [draw: {crads: 1}]", "unknown-key", 'did you mean "cards"?'),
        ("effects: [draw: {cards: 0}]", "bad-value", "at least 1"),
        ("effects: [draw: {cards: [1, 2]}]", "bad-value", "one value"),
        ("effects: [draw: 2]", "bad-value", "{cards: …}"),
        ("effects: [draw]", "missing-key", '"draw" needs "cards"|"A" needs "cards"'),
        ("effects: [rest: {long: true}]", "unknown-key", "no keys"),
        ("back: {count: 2}", "unknown-key", '"count"'),
    ],
)
def test_a_wrong_card_is_one_error_and_makes_its_deck_unsound(keys, code, words):
    reading = reading_of(with_cards(f"{{name: A, {keys}}}", "{name: B}", before=WORDS))
    assert faults(reading) == [(code, FIRST_CARD)]
    assert any(option in said(reading.diagnostics[0]) for option in words.split("|"))
    deck = reading.game.decks["main"]
    assert not deck.valid
    assert [card.name for card in deck.cards] == ["A", "B"]


@pytest.mark.parametrize(
    ("line", "code", "words"),
    [
        ("    expect: [{where: {type: crow}, count: 1}]", "unknown-type", '"crew"'),
        ("    expect: [{where: {valeu: 1}, count: 1}]", "unknown-field", '"value"'),
        ("    expect: [{where: {port: {min: 1}}, count: 1}]", "bad-value", "a table"),
        ("    expect: [{where: {port: }, count: 1}]", "bad-value", "a value to match"),
        ("    expect: [{each: motto, count: 1}]", "bad-value", "choice"),
        ("    expect: [{sum: motto, total: 1}]", "bad-value", "kind is text"),
        ("    expect: [{sum: value}]", "bad-value", '"total"'),
        ("    expect: [{each: type}]", "bad-value", "expects nothing"),
        ("    expect: [{count: {min: 3, max: 2}}]", "bad-value", "swap"),
        ("    size: pocker", "bad-value", '"poker"'),
        ("    sheet: Cards", "bad-value", "from a file"),
        ("melds: {m: {deck: mian}}", "unknown-deck", '"main"'),
        ("melds: {m: {slots: {crow: 1}}}", "unknown-type", '"crew"'),
        ("melds: {m: {same: prot}}", "unknown-field", '"port"'),
        ("melds: {m: {run: port}}", "bad-value", "integer"),
        ("melds: {m: {score: {sum: motto}}}", "bad-value", "kind is text"),
        ("melds: {m: {score: {by_size: {two: 1}}}}", "bad-value", "whole number"),
        ("melds: {m: {size: 0}}", "bad-value", "from 1"),
        ("melds: {m: {hand: 4}}", "bad-value", 'hand of 4, but the deck "main" has 3 cards'),
        ("melds: {m: {hand: 2, redraw: 3}}", "bad-value", "redraws"),
        ("melds: {m: {expect: {chance: {min: 25%}}}}", "missing-key", '"hand"'),
        ("melds: {m: {hand: 2, expect: {chance: {min: 25}}}}", "bad-value", "with the sign"),
        ("contests: {c: {between: m}}", "unknown-meld", "no melds yet"),
        ("tokens: [{name: Coin, size: 20}]", "bad-value", "unit"),
        ("tokens: [{name: Coin, shape: round}]", "bad-value", "circle"),
        ("tokens: [{count: 2}]", "missing-key", '"name"'),
        ("players: 4-2", "bad-value", "2-4"),
        ("print: {backs: duplx}", "bad-value", '"duplex"'),
        ("theme: {palette: {ink: b5651d}}", "bad-value", '"#b5651d"'),
        ("rulebook: book.md", "missing-file", "book.md"),
        ("    expect: [{count: 2-4}]", "bad-value", "{min: 2, max: 4}"),
    ],
)
def test_a_wrong_statement_is_an_error_at_its_line_and_is_left_out(line, code, words):
    reading = reading_of(with_cards("{name: A, count: 3}", before=WORDS) + line + "\n")
    assert faults(reading) == [(code, FIRST_CARD + 1)]
    assert words in said(reading.diagnostics[0])
    game = reading.game
    assert game.decks["main"].valid
    assert not (game.decks["main"].expect or game.melds or game.contests)


@pytest.mark.parametrize(
    ("definition", "words"),
    [
        ("fields: {v: {kind: integr}}", '"integer"'),
        ("fields: {v: {kind: choice}}", '"of"'),
        ("fields: {v: {kind: text, min: 1}}", "doesn't apply"),
        ("fields: {v: {kind: integer, min: 2, max: 1}}", "swap"),
        ("fields: {v: integer}", "{kind: …}"),
        ("fields: {v: {kind: text}, deck: {kind: text}}", "built in"),
    ],
)
def test_a_wrong_field_is_not_reported_again_where_it_is_used(definition, words):
    body = with_cards("{name: A, v: 1}", before=definition + "\n") + "melds: {m: {same: v}}\n"
    (problem,) = reading_of(body).diagnostics
    assert problem.span.line == 3
    assert words in said(problem)


def test_a_fault_in_a_wording_is_reported_once_at_its_own_line():
    effects = "effects:\n  e:\n    text: |\n      Fine.\n      {{ card.nmae }}\n"
    reading = reading_of(
        with_cards("{name: A, effects: e}", "{name: B, effects: e}", before=effects)
    )
    assert faults(reading) == [("template-error", 7)]
    assert '"A"' in reading.diagnostics[0].message


def test_only_the_deck_with_the_slip_is_unsound():
    reading = reading_of("""
        decks:
          a: {cards: [{name: A}]}
          b: {cards: [{name: B, count: 1, count: 2}]}
          c: {cards: [{name: C}]}
        melds: {m: {deck: b, hand: 2}}
    """)
    assert faults(reading) == [("repeated-key", 5)]
    assert [deck.valid for deck in reading.game.decks.values()] == [True, False, True]


def test_a_number_in_slots_is_a_cap_and_elsewhere_is_exact():
    meld = "melds: {m: {size: 2, slots: {cargo: 3, crew: {min: 1}}, where: {value: {max: 4}}}}"
    made = game_of(with_cards("{name: A}", before=WORDS) + meld).melds["m"]
    assert made.size == Range(2, 2)
    assert made.slots == {"cargo": Range(None, 3), "crew": Range(1, None)}
    assert made.where == {"value": Range(None, 4)}


def test_the_required_keys_and_a_newer_format():
    missing = reading_of("designer: Me\n", head="").diagnostics
    assert [d.message.split()[-1] for d in missing] == ['"format"', '"title"', '"decks"']
    (problem,) = reading_of("format: 2\nmysteries: 3\n" + ONE_CARD, head="").diagnostics
    assert (problem.code, problem.hint) == ("newer-format", "upgrade cardgen")


def test_types_found_on_cards_get_distinct_and_fitting_looks():
    names = ["Hearts", "weapon", *(f"kind {n}" for n in range(28))]
    types = game_of(with_cards(*(f"{{name: A, type: {t}}}" for t in [*names, "WEAPON"]))).types
    assert list(types) == names
    assert (types["Hearts"].icon, types["weapon"].icon) == ("plain-heart", "plain-sword")
    assert len({t.color for t in types.values()}) == len({t.icon for t in types.values()}) == 30
    assert all(contrast(t.color, WHITE) >= 4.5 and t.icon in icon_names() for t in types.values())


def test_a_look_that_the_game_uses_is_not_given_to_another_type():
    first = game_of("types: {a: }\n" + ONE_CARD).types["a"]
    stated = f'types: {{a: , b: {{color: "{first.color}", icon: {first.icon}}}}}\n'
    a, b = game_of(stated + ONE_CARD).types.values()
    assert (b.color, b.icon) == (first.color, first.icon)
    assert a.color != b.color and a.icon != b.icon

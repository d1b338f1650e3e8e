"""The words that cardgen prints itself, in the game's language."""

import re
from pathlib import Path

import pytest

from cardgen.model.words import BLANK, Words, blanks_of, catalogue, shipped_languages
from tests.support.pdfs import page_texts
from tests.support.rulebooks import GAME, book_text, build_book, page_words, save_game

GERMAN = """
format: 1
title: Flusshandel
language: de
designer: Ada
players: 2-4
ages: 10+
values: {ziel: 3}
types:
  fracht: {color: "#b5651d", icon: wooden-crate}
  leute: {color: "#2a6f97", icon: pirate-captain}
fields: {wert: {kind: integer}, selten: {kind: boolean}}
decks:
  fluss:
    cards:
      - {name: Salz, type: fracht, wert: 2, count: 6, back: {name: Lake, text: Nass.}}
      - {name: Lotse, type: [leute, fracht], wert: 5, selten: true, text: "Als {{ card.type }}."}
melds:
  zug:
    {hand: 4, redraw: 2, slots: {fracht: 3, leute: 1}, size: {min: 2}, wild: {selten: true},
     score: {sum: wert, by_size: {4: 10}}}
contests: {rennen: {between: [zug, zug], ties: none, first_to: 3}}
tokens: [{name: Taler, count: 2, icon: two-coins}]
box: true
"""
RULES = """
# Eins
> [!tip]
> Siehe {{ see("Zwei") }}, {{ types.values() | listed }}.

{{ setup() }}

# Zwei
{{ example("zug", ["Salz", "Salz"], hand=["Salz", "Salz", "Lotse"]) }}

{{ odds_table("zug") }}
"""


def forms(wording):
    return [wording] if isinstance(wording, str) else list(wording.values())


def vocabulary(language):
    text = " ".join(form for wording in catalogue(language).values() for form in forms(wording))
    return set(re.findall(r"[^\W\d]{2,}", BLANK.sub("", text).lower()))


@pytest.mark.parametrize(
    ("rules", "options", "german"),
    [
        (
            None,
            ["--only", "rulebook", "--only", "cards", "--only", "tokens", "--only", "box"],
            ["7 Karten", "2 Zoll", "Leute oder Fracht"],
        ),
        (RULES, ["--only", "rulebook", "--booklet"], ["Tipp", "(Seite", "Fracht und Leute"]),
    ],
)
def test_a_german_games_pdfs_hold_none_of_the_catalogues_english(run, rules, options, german):
    save_game(rules, GERMAN)
    run("build", "river", *options)
    text = " ".join(page for pdf in Path("output/river").glob("*.pdf") for page in page_texts(pdf))
    assert [words for words in german if words not in text] == []
    text = re.sub(r"https://\S+|game-icons.net|CC\sBY", "", text)
    printed = set(re.findall(r"[^\W\d]{2,}", text.lower()))
    assert printed & (vocabulary("en") - vocabulary("de")) == set()


def test_every_language_has_every_wording_with_the_same_blanks():
    assert shipped_languages() == ["de", "en", "es", "fr", "it", "nl", "pl", "pt", "ru"]
    english = catalogue("en")
    for language in shipped_languages():
        assert catalogue(language).keys() == english.keys()
        for key, wording in catalogue(language).items():
            for form in forms(wording):
                assert blanks_of(form) == blanks_of(forms(english[key])[-1]), (language, key)


def test_the_manual_lists_every_word():
    manual = (Path(__file__).parents[3] / "docs/languages.md").read_text(encoding="utf-8")
    assert [key for key in catalogue("en") if f"| `{key}` |" not in manual] == []


@pytest.mark.parametrize(
    ("language", "right"),
    [
        ("en", "0 cards, 1 card, 2 cards"),
        ("fr", "0 carte, 1 carte, 2 cartes"),
        ("pl", "1 karta, 2 karty, 5 kart, 12 kart, 21 kart, 22 karty, 112 kart"),
        ("ru", "1 карта, 4 карты, 11 карт, 14 карт, 21 карта, 22 карты, 111 карт"),
        ("ja", "1 card, 2 cards"),
    ],
)
def test_plurals(language, right):
    numbers = map(int, re.findall(r"\d+", right))
    assert ", ".join(Words(language)("cards", n) for n in numbers) == right


def test_a_games_own_words_come_first(run):
    own = 'language: pl\nwords: {notes: "*Uwagi*", cards: {few: "{n} kafle", other: "{n} kafli"}}\n'
    rules = '{{ word("notes") }}, {{ word("cards", 23) }}, {{ word("cards", 5) }}, {{ word("or") }}'
    assert "*Uwagi*, 23 kafle, 5 kafli, lub" in book_text(run, rules, game=GAME + own)


@pytest.mark.parametrize(
    ("line", "status", "says"),
    [
        ("language: German", 1, "such as de, en"),
        ("words: {contnts: Inhalt}", 1, 'did you mean "contents"'),
        ('words: {page: "S. {nr}"}', 1, "it can have {n}"),
        ("words: {cards: {one: Karte}}", 1, '"other"'),
        ("words: {notes: {other: Notizen}}", 1, "no plurals"),
        ("language: sv", 0, "missing-words"),
    ],
)
def test_a_slip_is_explained_in_english(run, line, status, says):
    save_game(None, f"format: 1\ntitle: A\ntokens: [{{name: B}}]\n{line}\n")
    assert says in run("check", "river", status=status).output


def test_playing_cards_have_their_languages_letters(run):
    deck = "decks: {a: {cards: [{name: Bube, rank: 11}, {name: Dame, rank: 12}]}}"
    about = "format: 1\ntitle: Skat\nlanguage: de\ntheme: {template: playing-card}"
    save_game(None, f"{about}\nfields: {{rank: {{kind: integer}}}}\n{deck}\n")
    run("build", "river")
    letters = {word["text"] for word in page_words("output/river/cards.pdf")[0][2]}
    assert letters & set("BDJQ") == set("BD")


def test_a_right_to_left_language_mirrors_the_page_but_not_its_words(run):
    rules = "# Head\n\n1. First step\n\n| Alpha | Beta |\n|---|---|\n| one | two |\n"
    pages = [
        page_words(build_book(run, rules, game=GAME + f"language: {language}\n"))[1]
        for language in ("en", "he")
    ]
    width, (left, right) = pages[0][0], ({w["text"]: w for w in page[2]} for page in pages)
    for word in ("Head", "Alpha", "Beta", "two", "1", "2"):
        assert right[word]["x0"] == pytest.approx(width - left[word]["x1"], abs=1.5)
    assert right["First"]["x1"] < right["step"]["x0"] < right["1"]["x0"]


def test_a_list_is_joined_with_the_languages_or(run):
    rules = "{{ types.values() | listed('or') }}; {{ ['a', 'b'] | listed('sowie') }}"
    assert "Fracht oder Leute; a sowie b" in book_text(run, rules, game=GERMAN)


@pytest.mark.parametrize(("time", "shown"), [("20-30", "20–30 Min."), ("1 Stunde", "1 Stunde")])
def test_a_time_with_no_unit_is_in_minutes(run, time, shown):
    cover = page_texts(build_book(run, "Regeln.", game=f"{GERMAN}time: {time}\n"))[0]
    assert f"· {shown} ·" in cover

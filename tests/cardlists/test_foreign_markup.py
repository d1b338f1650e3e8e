"""The markup of other tools prints as what it means."""

import json

import pytest

from tests.support.inline_games import listing


def text_of(run, write, typed, **fields):
    file = write("cards.json", json.dumps([{"name": "Owl", "text": typed, **fields}]))
    return listing(run, file)[0][0]["text"]


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ('Gain <span class="gold">2 gold</span> &amp; rest&#33;', "Gain 2 gold & rest!"),
        ('Gain <del>3</del>2 <i class="fa fa-heart"></i>.<p>Rest.', "Gain 2 [heart].\nRest."),
        (r"\Cast Deal 2 \Damage.", "**Cast** Deal 2 **Damage**."),
        ("property | Range | 5 ft\nrule\ntext | Fly.", "**Range:** 5 ft\nFly."),
        ("<p>Fly.</p><p>Then <u>land</u>.</p>", "Fly.\nThen land."),
        ("Choose:<ul><li>Fly</li> <li>Land</li></ul>", "Choose:\n• Fly\n• Land"),
        ("<size=80%>Deal <color=#f00><b>2</b></color> now.", "Deal **2** now."),
        (
            'Pay 2 <img src="icons/gold_coin.png"> or <sprite name="gem">.',
            "Pay 2 [gold coin] or [gem].",
        ),
        ("[center][b]Fly[/b] [color=red]up[/color].[br]Rest.[/center]", "**Fly** up.\nRest."),
        ("Pay [img=16]res://ui/mana.svg[/img] now.", "Pay [mana] now."),
        (
            r"\textbf{Fly:} gain 50\% more.\\ \emph{Then} rest.",
            "**Fly:** gain 50% more.\n*Then* rest.",
        ),
        (r"{\bf Fly} $2 \times 3$\par\textcolor{red}{far}\vspace{1}", "**Fly** 2 × 3\nfar"),
        (r"Pay \mana{2} and 3\gold{}, caf\'e.", "Pay mana 2 and 3 gold, café."),
    ],
)
def test_markup_is_read(typed, read, write, run):
    assert text_of(run, write, typed) == read


@pytest.mark.parametrize(
    "typed",
    [
        "Pay [fire] or <water>, if 1 < 2 & 3 > 2.",
        "Costs $5, or $6 with R&D; see {T}.",
        r"Attack\defend, from C:\games\owl now.",
        "Choose a <color> and a [size].",
    ],
)
def test_what_only_looks_like_markup_stays(typed, write, run):
    assert text_of(run, write, typed) == typed


def test_a_placeholder_prints_the_number_that_it_names(write, run):
    typed = "Deal {damage} damage to {target}."
    assert text_of(run, write, typed, damage=3) == "Deal 3 damage to {target}."


@pytest.mark.parametrize("sign", ["\\", " "], ids=["backslashes", "spaces"])
def test_a_huge_cell_is_refused_as_too_long(sign, write, run):
    file = write("cards.csv", "Name,Text\nOwl,a" + sign * 100_000 + "<\n")
    assert "10,000" in run("list", file, status=1).stderr


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Ask Dr.~Owl on page~3 now~— go.", "Ask Dr. Owl on page 3 now — go."),
        ("Say ``hoot'' or `don't'.", "Say “hoot” or ‘don't’."),
        (r"Say \og{} hoot \fg{} or \og{}hi\fg{}.", "Say «\xa0hoot\xa0» or «\xa0hi\xa0»."),
        (r"{\gothic Old words.}", "Old words."),
        (r"Gain {\gold coins}.", None),
        ("Mix $H_2O$, $Ca^{2+}$ and $x^{y+1}$.", "Mix H₂O, Ca²⁺ and x^(y+1)."),
        (r"Gain $2^3 \times 2$, or ~3.", "Gain 2³ × 2, or ~3."),
        ("Pay $5 or $10, ~3 or 1~3 times, {T} and $card_name$ when ~ dies.", None),
    ],
)
def test_a_list_written_for_latex_is_read_so_in_every_cell(typed, read, write, run):
    assert text_of(run, write, typed, flavor=r"\emph{Hoot}") == (read or typed)


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("Fly to~bed in~time at~dawn.", "Fly to bed in time at dawn."),
        ("Drink $H_2O$.", "Drink H₂O."),
        ("Say ``hoot''.", "Say “hoot”."),
        ("Open Mon~Fri --- for $x$ or $value_1$.", None),
    ],
)
def test_latex_without_commands_is_read_only_where_it_is_plain(typed, read, write, run):
    assert text_of(run, write, typed) == (read or typed)

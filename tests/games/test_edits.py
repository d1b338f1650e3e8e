"""After an edit to a shipped game, all that is printed follows, or `check` names the place."""

import re
import shutil
from pathlib import Path

import pytest

import cardgen
from cardgen.files.shipped import GAMES
from tests.support.pdfs import page_texts

VALIANT, LABYRINTH, BRIDE = "prince-valiant", "labyrinth-quest", "princess-bride"


@pytest.fixture
def edited(here):
    """A copy of a game with each old text replaced, and without the guards that would stop it."""

    def edited(game, *changes):
        path = shutil.copytree(GAMES / game, here / game) / "game.yaml"
        text = re.sub(r"(?m)^ +(expect:.*|- \{(count|where|sum):.*)\n", "", path.read_text("utf-8"))
        for old, new in changes:
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        path.write_text(text, "utf-8")
        return path.parent

    return edited


@pytest.fixture
def printed(run, here):
    """The text of the rulebook and of some cards, and the count of each card and token."""

    def printed(folder, *cards):
        chosen = [word for card in cards for word in ("--card", card)]
        run("build", folder, "--only", "cards", "--backs", "duplex", *chosen)
        run("build", folder, "--only", "rulebook")
        pdfs = (here / "output" / folder.name / f"{name}.pdf" for name in ("cards", "rulebook"))
        counts = {thing.name: thing.count for thing in cardgen.load(folder).components()}
        return *(" ".join(" ".join(page_texts(pdf)).split()) for pdf in pdfs), counts

    return printed


def refusal(folder):
    """The one error of a game's check, which must stand at a `require` in its rules."""
    [problem] = [d for d in cardgen.check(folder).diagnostics if d.severity == "error"]
    line = Path(problem.span.file).read_text("utf-8").splitlines()[problem.span.line - 1]
    assert "require(" in line
    return problem.message


def assert_follows(text, new, old):
    assert [words for words in new if words not in text] == []
    assert re.findall(old, text) == []


def new_card(card):
    return "      # Ailments\n", f"      - {{side: both, {card}}}\n"


def test_valiant_follows_its_goal_hand_points_action_bonus_and_players(edited, printed):
    folder = edited(
        VALIANT,
        ("goal: 10", "goal: 15"),
        ("keep: 7", "keep: 8"),
        ("{5: 3, 6: 4, 7: 5}, sum: special", "{5: 2, 6: 6, 7: 9}"),
        ("ally_draws: 2", "ally_draws: 6"),
        ("most_players: 6", "most_players: 8"),
    )
    cards, book, counts = printed(folder, "Your Turn", "Merlin", "Camelot")
    stale = (
        r"10 Victory|(?:down to|deal|Deal|limit of) 7|1 more|\+1 VT|Ally\.? Draw 2|2.{1,4}6 players"
    )
    new = ["reach 15", "down to 8", "for 2, 6 or 9", "Ally. Draw 6", "It has no action"]
    assert_follows(cards, new, stale)
    new = ["gather 15", "Reach 15", "deal 8", "first 10 cards", "Tokens 2 6 9", "6 Victory Tokens"]
    assert_follows(book, [*new, "Ally Draw 6", "2 to 8 players"], stale)
    assert "simulated games" not in book  # The saved figures are out of date.
    assert counts["Your Turn"] == 8
    assert counts["Victory Token"] + 5 * counts["Large Victory Token"] >= 8 * 14 + 9


def test_labyrinth_follows_its_goal_hand_swaps_and_ties(edited, printed):
    folder = edited(
        LABYRINTH,
        ("goal: 7", "goal: 5"),
        ("hand: 7", "hand: 6"),
        ("sarah_swaps: 4", "sarah_swaps: 3"),
        ("king_swaps: 4", "king_swaps: 1"),
        ("ties: goblin-king", "ties: sarah"),
    )
    cards, book, counts = printed(folder, "Each Turn")
    stale = (
        r"7 beads|13 beads|7 cards from|(?:hold|hand to) 7|4 cards|King wins (?:a |the )?tie|ariant"
    )
    swaps = "3 cards (the Goblin King: 1)"
    assert_follows(cards, ["with 5 beads", "hand to 6", swaps, "Sarah wins ties"], stale)
    assert_follows(
        book, ["have 5 beads", "the 9 beads", "hold 6", swaps, "Sarah wins a tie"], stale
    )
    assert "simulated games" not in book and "Sarah wins the game" not in book
    assert counts["Bead"] == 9


def test_bride_follows_its_turns_hand_limit_and_a_second_bonus(edited, printed):
    two = "effects: [bonus: {add: 2, to: chase}, bonus: {add: 4, to: sword}]"
    folder = edited(
        BRIDE,
        ("turns: 4", "turns: 6"),
        ("keep: 7", "keep: 5"),
        new_card(f"name: Twofold, type: modifier, {two}"),
    )
    cards, book, counts = printed(folder, "Your Turn", "Revenge", "Twofold")
    stale = r"4 Turn Counters|4 turns|4 of (?:them|your)|(?:down to|[Dd]eal) 7|keep 8|limit 8"
    assert_follows(
        cards, ["6 Turn Counters", "down to 5", "(keep 6)", "Chase +2", "Sword +4"], stale
    )
    assert_follows(book, ["6 turns in a row", "down to 5", "hand limit 6", "4 cards left"], stale)
    assert counts["Turn Counter"] == 6


@pytest.mark.parametrize(
    ("game", "change", "words"),
    [
        (VALIANT, ("plot: 1,", "plot: 2,"), "at most one Plot"),
        (VALIANT, ("2-{{ most_players }}", "2-8"), "8 players need a Turn Summary each"),
        (VALIANT, ("7: 5}", "7: 9}"), "worth 66, and a game may need 70"),
        (VALIANT, ("Look at one opponent’s hand.", "Draw a card."), "Foe action has changed"),
        (LABYRINTH, ("count: 2 * goal - 1", "count: 12"), "may need 13 beads"),
        (BRIDE, new_card("name: Albino, type: character"), "Albino has no species"),
        (
            BRIDE,
            new_card(
                "name: Rabid, type: fight, effects: {bonus: {add: 1, to: fight, whose: animal}}"
            ),
            "allow only Blood Frenzy",
        ),
        (BRIDE, new_card("name: Luck, type: event, effects: reroll"), "Fate is the one exception"),
    ],
)
def test_an_edit_that_makes_a_sentence_untrue_fails_there(edited, game, change, words):
    assert words in refusal(edited(game, change))

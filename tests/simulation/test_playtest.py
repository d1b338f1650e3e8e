"""Playtests of a game whose answers are known: the first seat wins on a 5 or 6, or with the Ace."""

import json
import os
import random
import shutil
import signal
import subprocess
import sys
import time

import pypdfium2
import pytest
from click.testing import CliRunner

import cardgen
from cardgen.cli.main import cli
from cardgen.preview.charts import odds_panels
from cardgen.simulation.margins import mean_of, share_of

GAME = """\
format: 1
title: Dare
players: 2-3
values: {goal: 5}
decks:
  main:
    cards: [{name: Ace}, {name: Dud, count: 2}, {name: Joker}]
melds:
  pair: {same: name, size: 2}
"""
SCRIPT = """\
def play(table):
    table.turn(0)
    [card] = table.deck("main").draw(1)
    if card.name != "Joker":
        table.use(0, card)
    if table.roll() >= table.values["goal"] or card.name == "Ace":
        return table.end(0, "dared")
    return table.end(1, "lost heart")
"""


@pytest.fixture
def dare(tmp_path, monkeypatch):
    monkeypatch.delenv("CARDGEN_TRUST", raising=False)
    (tmp_path / "game.yaml").write_text(GAME)
    (tmp_path / "play.py").write_text(SCRIPT)
    return tmp_path


def command(*words):
    return CliRunner().invoke(cli, list(map(str, words)))


def test_the_figures_are_the_known_ones_on_any_number_of_cores(dare, monkeypatch):
    found = json.loads(command("playtest", dare, "--trust", "--json", "--games", 2000).stdout)
    [run] = found["runs"]
    assert abs(run["wins"][0]["share"] - 1 / 2) < run["wins"][0]["margin"] < 0.03
    ace, dud, joker = run["cards"]
    assert (ace["win_share"], joker["used"], joker["win_share"]) == (1, 0, None)
    assert abs(dud["win_share"] - 1 / 3) < dud["margin"]
    monkeypatch.setattr("cardgen.simulation.runner.spare_cores", lambda: 0)
    assert cardgen.playtest(dare, games=2000, trust=True).as_json() == found


def test_a_script_runs_only_when_trusted(dare):
    mark = dare / "ran"
    (dare / "play.py").write_text(f"open({str(mark)!r}, 'w')\n{SCRIPT}")
    assert "untrusted-script" in command("playtest", dare).stderr
    with pytest.raises(cardgen.InputError, match="Python program"):
        cardgen.playtest(dare)
    assert command("odds", dare).exit_code == command("check", dare).exit_code == 0
    assert command("build", dare, "-o", dare / "out").exit_code == 0
    assert not mark.exists()
    text = command("playtest", dare, "--trust", "--games", 50).stdout
    assert "Never used: Joker" in text
    assert mark.exists()


def test_an_error_names_its_line_and_a_game_that_repeats_it(dare):
    (dare / "play.py").write_text(SCRIPT.replace("table.use(0, card)", "1 / (card.name != 'Ace')"))
    failed = command("playtest", dare, "--trust").stderr
    assert "play.py:5" in failed
    shown = command("playtest", dare, "--trust", "--show", failed.split("--show ")[1].split()[0])
    assert "Turn 1: Player 1" in shown.stdout
    assert "ZeroDivisionError" in shown.stderr


def test_endless_turns_count_as_unfinished(dare):
    (dare / "play.py").write_text("def play(table):\n    while True:\n        table.turn(None)\n")
    assert cardgen.playtest(dare, games=3, trust=True).runs[0].unfinished == 1


def test_a_table_takes_a_stacked_deck_and_fixed_dice(dare):
    table = cardgen.Table(cardgen.load(dare), stacked={"main": ["Dud", "Ace", "Dud"]}, dice=[6, 5])
    hand = table.deck("main").draw(3)
    assert [card.name for card in hand] == ["Dud", "Ace", "Dud"]
    assert table.best_meld("pair", hand) == ([hand[0], hand[2]], 2)
    assert table.best_meld("pair", hand[:2]) is None
    assert table.roll(2) == 11


def test_adding_a_card_moves_no_other_and_no_die(dare):
    def deal(game, seed):
        table = cardgen.Table(game, seed=seed)
        pile = table.deck("main")
        first = pile.draw(9)
        pile.discard(first)
        pile.reshuffle()
        return [card.name for card in first + pile.cards if card.name != "New"], table.roll(9)

    old = cardgen.load(dare)
    (dare / "game.yaml").write_text(GAME.replace("[{name: Ace}", "[{name: New}, {name: Ace}"))
    new = cardgen.load(dare)
    deals = [deal(old, seed) for seed in range(20)]
    assert deals == [deal(new, seed) for seed in range(20)]
    assert len({tuple(names) for names, _ in deals}) > 10


@pytest.mark.parametrize("chance", [0.02, 0.5])
def test_margins_hold_99_times_in_100(chance):
    draw = random.Random(1).random
    samples = [[draw() < chance for _ in range(200)] for _ in range(1000)]
    for estimates in ([share_of(sum(s), 200) for s in samples], map(mean_of, samples)):
        assert sum(abs(value - chance) > margin for value, margin in estimates) <= 18


def test_a_script_that_never_returns_is_stopped_at_its_line(dare, monkeypatch):
    monkeypatch.setattr("cardgen.model.limits.PLAYTEST_SECONDS", 0.2)
    (dare / "play.py").write_text("import time\ndef play(table):\n    time.sleep(99)\n")
    result = command("playtest", dare, "--trust", "--games", 5)
    assert 'game 1 of the run "default" never returned' in result.stderr
    assert "play.py:3" in result.stderr


@pytest.mark.skipif(os.name == "nt", reason="it sends a POSIX signal")
def test_ctrl_c_ends_every_worker(dare):
    (dare / "play.py").write_text(
        "import os, pathlib, time\ndef play(table):\n"
        "    pathlib.Path(__file__).with_name(f'{os.getpid()}.pid').touch()\n    time.sleep(99)\n"
    )
    words = [sys.executable, "-m", "cardgen", "playtest", str(dare), "--trust"]
    with subprocess.Popen(
        words,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None and not any(dare.glob("*.pid")):
            time.sleep(0.02)
        process.send_signal(signal.SIGINT)
        assert process.communicate()[1].split() == [b"Aborted!"]
    for mark in dare.glob("*.pid"):
        with pytest.raises(ProcessLookupError):
            os.kill(int(mark.stem), 0)


def test_a_run_sets_values_and_a_broken_guard_fails(dare):
    run = "{set: {goal: 1}, expect: {wins: {Ann: {max: 70%}}}}"
    runs = "playtest: {seats: [Ann], runs: {easy: " + run + "}}"
    (dare / "game.yaml").write_text(GAME + runs)
    result = command("playtest", dare, "--trust", "--games", 200)
    assert result.exit_code == 1
    assert '"Ann" is 100.0%' in result.stderr
    assert command("playtest", dare, "--trust", "--games", 200, "--set", "goal=6").exit_code == 0
    (dare / "game.yaml").write_text(GAME + runs.replace("goal", "gaol").replace("{Ann", "{Bob"))
    assert {d.code for d in cardgen.check(dare).diagnostics} == {"unknown-value", "bad-value"}


def test_saved_figures_are_given_only_while_they_hold(dare):
    def state():
        codes = [d.code for d in cardgen.check(dare).diagnostics]
        titles = [panel.title for panel in odds_panels(cardgen.load(dare), None)]
        # The book's `require` fails just where it is given the figures.
        return "bad-example" in codes, "Playtest: default" in titles, "stale-playtest" in codes

    (dare / "rules.md").write_text(
        '{% set run = playtest("default") %}{{ require(not run or run.games != 40, "given") }}'
    )
    assert state() == (False, False, False)
    assert command("playtest", dare, "--trust", "--games", 40, "--save").exit_code == 0
    (dare / "game.yaml").write_text(GAME.replace("name: Ace", "name: Ace, flavor: High"))
    assert state() == (True, True, False)
    for file, old, new in [
        ("game.yaml", "count: 2", "count: 3"),
        ("game.yaml", "goal: 5", "goal: 4"),
        ("play.py", ">=", ">"),
        ("playtest.json", '"draws": 0.0', '"draws": "none"'),
    ]:
        text = (dare / file).read_text()
        (dare / file).write_text(text.replace(old, new))
        assert state() == (False, False, True)
        (dare / file).write_text(text)


def test_a_diff_has_the_narrow_margin_of_paired_games(dare):
    words = "diff", dare, dare, "--set", "goal=4", "--playtest", "--json", "--games", 1000
    assert "untrusted-script" in command(*words).stderr
    wins, _, turns, *_ = json.loads(command(*words, "--trust").stdout)["playtest"]
    # A 4 now wins too, unless the Ace had. Unpaired, the margin would be 5.7%.
    assert abs(wins["new"] - wins["old"] - 1 / 8) < wins["margin"] < 0.035
    assert (turns["old"], turns["new"]) == (1, 1)


def test_settings_are_compared_and_drawn(dare):
    report = dare / "report.pdf"
    words = "--games", 40, "--vary", "goal=1,7", "--players", "2..3", "--report", report, "--json"
    easy, hard = json.loads(command("playtest", dare, "--trust", *words).stdout)["results"]
    assert [(run["players"], run["wins"][0]["share"]) for run in easy["runs"]] == [(2, 1), (3, 1)]
    assert hard["runs"][0]["wins"][0]["share"] == hard["runs"][0]["cards"][0]["used"]
    with pypdfium2.PdfDocument(report) as pdf:
        assert "3 players, goal = 7" in pdf[0].get_textpage().get_text_range()


def test_a_sensible_bot_takes_any_best_option_and_a_random_one_any(dare):
    table = cardgen.Table(cardgen.load(dare), 3, bots=["sensible", "random"])
    picks = [{table.choose(seat, [-2, 1, 2], abs) for _ in range(50)} for seat in range(3)]
    assert picks == [{-2, 2}, {-2, 1, 2}, {-2, 1, 2}]


def test_the_starter_game_can_be_played(tmp_path):
    command("new", tmp_path / "picnic")
    [run] = cardgen.playtest(tmp_path / "picnic", games=50, trust=True).runs
    assert sum(wins.share for wins in run.wins) == pytest.approx(1)
    assert all(card.used for card in run.cards)


def test_a_card_from_elsewhere_is_shuffled_in_and_moves_no_other(dare):
    def order(*others):
        pile = cardgen.Table(cardgen.load(dare)).deck("main")
        pile.cards += others
        pile.shuffle()
        return [card.name for card in pile.cards]

    with_guest = order(cardgen.Card("Guest"))
    with_guest.remove("Guest")
    assert with_guest == order()


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("def play(table:\n", "can't start"),
        ("x = 1\n", 'no function "play"'),
        ("def play(table):\n    pass\n", "returned None"),
        ("def play(table):\n    table.values['gaol']\n", 'did you mean "goal"'),
        ("def play(table):\n    table.deck('main').cards[0].cost\n", 'card.fields["cost"]'),
        ("def play(table):\n    return table.end(False, 'lost')\n", "no seat False"),
        ("import os\nos._exit(3)\n", "ended before its games did"),
    ],
)
def test_a_faulty_script_gets_a_plain_error(dare, script, message):
    (dare / "play.py").write_text(script)
    result = command("playtest", dare, "--trust", "--games", 1)
    assert (result.exit_code, message in result.stderr) == (1, True)


def test_a_shipped_game_is_known_by_where_it_lies(dare, monkeypatch):
    monkeypatch.setattr("cardgen.simulation.script.GAMES", dare.parent)
    assert cardgen.playtest(dare, games=1).ok
    namesake = shutil.copytree(dare, dare / "copy" / dare.name)
    assert "untrusted-script" in command("playtest", namesake).stderr
    monkeypatch.setenv("CARDGEN_TRUST", "1")
    assert cardgen.playtest(namesake, games=1).ok


def test_a_diff_names_a_changed_script(dare):
    new = shutil.copytree(dare, dare / "new")
    (new / "play.py").write_text(SCRIPT.replace(">=", ">"))
    assert "play.py (playtest) changed" in command("diff", dare, new).stdout


def test_a_deck_that_is_never_in_play_has_no_figures(dare):
    decks = "  aid: {cards: [{name: Your Turn}]}\n  side: {cards: [{name: Spare}]}\n"
    (dare / "game.yaml").write_text(GAME.split("melds:")[0] + decks)
    (dare / "play.py").write_text(SCRIPT.replace("table.turn(0)", "table.deck('side')"))
    text = command("playtest", dare, "--trust", "--games", 50).stdout
    assert "Never used: Joker (main) and Spare (side).\n" in text


def test_show_repeats_a_game_that_uses_pythons_own_random(dare):
    script = "import os, random\ndef play(table):\n    return table.end(0, random.random())\n"
    (dare / "play.py").write_text(script)
    _, second = cardgen.playtest(dare, games=2, trust=True).runs[0].endings
    assert second in command("playtest", dare, "--trust", "--show", 2).stdout


def is_stale(folder):
    return "stale-playtest" in [d.code for d in cardgen.check(folder).diagnostics]


@pytest.mark.parametrize(
    ("meld", "line"),
    [
        ("{size: 1, where: {flavor: High}}", "table.best_meld('pair', [card])"),
        ("{size: 2}", "getattr(card, 'fla' + 'vor')"),
    ],
)
def test_printed_text_outdates_the_figures_where_play_may_read_it(dare, meld, line):
    game = GAME.replace("{same: name, size: 2}", meld)
    (dare / "game.yaml").write_text(game.replace("name: Ace", "name: Ace, flavor: High"))
    (dare / "play.py").write_text(SCRIPT.replace("table.use(0, card)", line))
    assert command("playtest", dare, "--trust", "--games", 5, "--save").exit_code == 0
    assert not is_stale(dare)
    (dare / "game.yaml").write_text(game.replace("name: Joker", "name: Joker, flavor: High"))
    assert is_stale(dare)


@pytest.mark.parametrize("line", ["import board", "(HERE / 'board.py').read_text()"])
def test_figures_that_depend_on_another_file_are_not_saved(dare, line):
    (dare / "board.py").write_text("SIZE = 3\n")
    start = "import pathlib, sys\nHERE = pathlib.Path(__file__).parent\nsys.path += [str(HERE)]\n"
    (dare / "play.py").write_text(f"{start}{line}\n{SCRIPT}")
    result = command("playtest", dare, "--trust", "--games", 5, "--save")
    assert (result.exit_code, 'reads "board.py"' in result.stderr) == (1, True)
    assert not (dare / "playtest.json").exists()


def test_saved_figures_hold_in_another_folder_with_other_line_ends(dare):
    text = GAME.replace("melds:", "values:\n  note: |\n    Two\n    lines\n  goal: 5\nmelds:")
    (dare / "game.yaml").write_text(text.replace("values: {goal: 5}\n", ""))
    log = "import fractions\nopen(__file__ + '.log', 'a').close()\n"  # Neither bars a save.
    (dare / "play.py").write_text(log + SCRIPT)
    assert command("playtest", dare, "--trust", "--games", 5, "--save").exit_code == 0
    copy = shutil.copytree(dare, dare / "copy")
    for file in copy.iterdir():
        file.write_bytes(file.read_bytes().replace(b"\r\n", b"\n").replace(b"\n", b"\r\n"))
    assert not is_stale(copy)


def test_runs_that_players_makes_alike_are_played_once(dare):
    runs = "{two: {players: 2}, easy: {set: {goal: 1}}, three: {players: 3}}"
    (dare / "game.yaml").write_text(f"{GAME}playtest: {{runs: {runs}}}")
    result = command("playtest", dare, "--trust", "--games", 1, "--players", "2..3", "--json")
    played = [(run["id"], run["players"]) for run in json.loads(result.stdout)["runs"]]
    assert played == [("two", 2), ("three", 3), ("easy", 2), ("easy", 3)]


def test_a_users_own_playtest_json_is_kept(dare):
    notes = '{"sessions": ["Ana won on Friday"]}'
    (dare / "playtest.json").write_text(notes)
    assert not is_stale(dare)
    result = command("playtest", dare, "--trust", "--games", 5, "--save")
    assert (result.exit_code, "replaced-file" in result.stderr) == (0, True)
    assert (dare / "replaced.1/playtest.json").read_text() == notes
    assert command("playtest", dare, "--trust", "--games", 6, "--save").exit_code == 0
    assert not (dare / "replaced.2").exists()

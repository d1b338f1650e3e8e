"""The schema of a game's `playtest` key, and the settings that it makes."""

from collections.abc import Collection

from cardgen.loader.meld_schema import CHANCE, range_schema
from cardgen.model import limits
from cardgen.model.diagnostic import Span, choose_from
from cardgen.model.english import counted, quoted
from cardgen.model.playtest import SCRIPT_FILE, PlaytestSettings, Run, fewest_players, player_range
from cardgen.parsing.scalars import NAME, integer, number
from cardgen.parsing.schema import ErrorLog, Key, Record, list_of, record, table_of

_GUARDS = {
    "wins": Key(table_of(CHANCE), "For each seat, by its name, its share of the wins."),
    "turns": Key(range_schema(number()), "The mean number of turns in a game."),
}
_RUN = {
    "players": Key(integer(1, limits.PLAYTEST_PLAYERS), "How many play; the fewest if not given."),
    "set": Key(table_of(NAME), "The values that differ in this run."),
    "expect": Key(record(_GUARDS), "Guards, which fail the playtest when broken."),
}
PLAYTEST_KEY = Key(
    record(
        {
            "script": Key(NAME, f"The Python file that plays a game; {SCRIPT_FILE} if not given."),
            "seats": Key(list_of(NAME), "The players' names, in order."),
            "runs": Key(table_of(record(_RUN)), "The ways to set the game up, by id."),
        }
    ),
    "How cardgen playtest plays the game.",
)


def make_playtest(game: Record, values: Collection[str], report: ErrorLog) -> PlaytestSettings:
    """The settings in a game file's record. `values` has the names of the game's values."""
    stated = game.get("playtest")
    if not stated:
        return PlaytestSettings()
    seats = tuple(stated.get("seats", ()))
    if twice := next((seat for n, seat in enumerate(seats) if seat in seats[:n]), None):
        message = f"two seats are called {quoted(twice)}"
        report.error("bad-value", message, stated.spans["seats"], "give each its own name")
    table = stated.get("runs", {})
    for id, run in table.items():
        _check_run(id, run, game.get("players", ""), seats, values, report)
    runs = tuple(_make_run(id, run, table.key_spans[id]) for id, run in table.items())
    script = stated.get("script", SCRIPT_FILE)
    return PlaytestSettings(script, seats, runs or (Run(),), stated.spans.get("script"))


def _make_run(id: str, run: Record, span: Span) -> Run:
    guards = run.get("expect", {})
    wins, turns = dict(guards.get("wins", {})), guards.get("turns")
    return Run(id, run.get("players"), dict(run.get("set", {})), wins, turns, span)


def _check_run(
    id: str,
    run: Record,
    allowed: str,
    seats: tuple[str, ...],
    values: Collection[str],
    report: ErrorLog,
) -> None:
    players = run.get("players", fewest_players(allowed, seats))
    if not player_range(allowed).holds(players):
        message = f"the run {quoted(id)} has {counted(players, 'player')}, in a game for {allowed}"
        hint = 'change this, or the game\'s "players"'
        report.error("bad-value", message, run.spans["players"], hint)
    for name in run.get("set", ()):
        if name not in values:
            hint = choose_from(name, values) if values else "define it under values"
            message = f"the run {quoted(id)} sets {quoted(name)}, but the game has no such value"
            report.error("unknown-value", message, run["set"].key_spans[name], hint)
    names = PlaytestSettings(seats=seats).seat_names(players)
    wins = run.get("expect", {}).get("wins", ())
    for seat in wins:
        if seat not in names and ("players" in run or "players" not in run.spans):
            message = f"the run {quoted(id)} has no seat {quoted(seat)}"
            report.error("bad-value", message, wins.key_spans[seat], choose_from(seat, names))

"""A playtest's figures as rows of text, which the terminal, the report and the preview all show."""

from collections.abc import Mapping

from cardgen.model.english import counted, listed
from cardgen.rules.number_format import figure
from cardgen.simulation.results import CardUse, RunResult

Row = tuple[str, ...]
MARGINS = "Each figure is within its ± margin 99 times in 100."
ASSOCIATION = (
    "A card's figure shows association, not cause: a card that is played by whoever is already"
    " ahead looks strong. To find what a card causes, change it and run diff --playtest."
)
_MOST_SEATS = 6  # Side by side.


def summary(run: RunResult) -> str:
    bots = listed(run.bots) if len(set(run.bots)) > 1 else "".join(run.bots[:1])
    size = f"{counted(run.games, 'game')}, {counted(run.players, 'player')}"
    return f"{size}, {bots} bots, seed {run.seed}"


def outcomes(run: RunResult) -> list[tuple[str, str]]:
    """Each seat's wins, then any draws and unfinished games."""
    rows = [(f"{wins.seat} wins", figure(wins.share, True, wins.margin)) for wins in run.wins]
    others = ("Draws", run.draws), ("Unfinished", run.unfinished)
    return rows + [(label, _share(run, share)) for label, share in others if share]


def mean_turns(run: RunResult) -> str:
    return figure(run.turns.mean, False, run.turns.margin)


def endings(run: RunResult) -> list[Row]:
    return [("Ending", "Games"), *((why, _share(run, part)) for why, part in run.endings.items())]


def used_cards(run: RunResult) -> list[Row]:
    """A heading, and the cards that were used: first those whose users win most."""
    rows: list[Row] = [("Card", "Used in", "Its user wins")]
    cards = sorted(_named(run), key=lambda pair: -(pair[1].win_share or 0))
    for name, card in cards:
        if card.win_share is not None:
            rows.append(
                (name, _share(run, card.used), figure(card.win_share, True, card.margin or 0))
            )
    return rows


def never_used(run: RunResult) -> str:
    """A sentence that names the cards which no game used, if there are any."""
    names = [name for name, card in _named(run) if not card.used]
    if names and len(names) == len(run.cards):
        return "No card has figures, as the script never calls table.use."
    return f"Never used: {listed(names, most=len(names))}." if names else ""


def comparison(runs: Mapping[str, RunResult]) -> list[Row]:
    """A heading, and a row for each labelled run."""
    seats = [wins.seat for wins in max(runs.values(), key=lambda run: run.players).wins]
    columns = [f"{seat} wins" for seat in seats[:_MOST_SEATS]]
    figures = [dict(outcomes(run)) for run in runs.values()]
    columns += [key for key in ("Draws", "Unfinished") if any(key in row for row in figures)]
    return [("Run", *columns, "Turns")] + [
        (label, *(row.get(column, "") for column in columns), mean_turns(run))
        for (label, run), row in zip(runs.items(), figures, strict=True)
    ]


def _share(run: RunResult, share: float) -> str:
    return figure(share, True, run.margin_of(share))


def _named(run: RunResult) -> list[tuple[str, CardUse]]:
    several_decks = len({card.deck for card in run.cards}) > 1
    return [(f"{c.name} ({c.deck})" if several_decks else c.name, c) for c in run.cards]

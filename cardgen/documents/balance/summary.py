"""The report's first section: the chief figures, beside the guards on them."""

from collections.abc import Iterator

from cardgen.documents.balance.section_blocks import section
from cardgen.documents.flow.blocks import Align, Block, TableBlock, plain
from cardgen.model.game import Game
from cardgen.rules.charts import odds_charts
from cardgen.rules.guard_bounds import bounds_text, guard_status
from cardgen.rules.odds.game_odds import Odds


def summary_section(game: Game, odds: Odds) -> list[Block]:
    rows = list(_rows(game, odds))
    guarded = any(row[-1] for row in rows)
    whose, when = ("Of", "Odds") if odds.chances or odds.rolls else ("Meld or contest", "As dealt")
    head = [whose, "Figure", when, *(("Guard", "") if guarded else ())]
    aligns: list[Align] = ["left" for _ in head]
    table = TableBlock(
        tuple(map(plain, head)),
        tuple(tuple(plain(row[n], bold=n % 2 == 0) for n in range(len(head))) for row in rows),
        tuple(aligns),
        red_rows=frozenset(n for n, row in enumerate(rows) if row[-1] == "broken"),
    )
    exact = all(chart.series[0].exact for chart in odds_charts(game, odds))
    what = "outcome" if odds.rolls else "hand"
    summary = f"Every {what} counted exactly" if exact else "A figure with ± is an estimate"
    return section("At a glance", summary, table)


def _rows(game: Game, odds: Odds) -> Iterator[list[str]]:
    for chart in odds_charts(game, odds):
        for place, row in enumerate(chart.series[0].statistics):
            guard = ["", ""]
            if row.guard:
                status = guard_status(row.value, row.margin, row.guard, row.is_chance)
                guard = [bounds_text(row.guard, row.is_chance), status]
            yield ["" if place else chart.name, row.label, row.text, *guard]

"""Format a diff as plain text, or as Markdown for a pull request."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain, groupby
from typing import TYPE_CHECKING, NamedTuple

from cardgen.cli.messages import printable, prints_unicode
from cardgen.model.card import Card
from cardgen.model.english import counted, listed
from cardgen.rules.diff.game_diff import Diff, OddsChange
from cardgen.rules.diff.settings import SettingChange
from cardgen.rules.number_format import extra_digits, figure

if TYPE_CHECKING:
    from cardgen.simulation.comparison import PlayChange

_NO_CHANGE = "No change in cards or odds."


class _DiffSection(NamedTuple):
    title: str
    rows: Sequence[tuple[str, ...]]  # A label alone, or a label with its old and new values.
    heading: str = ""  # Of the labels' column, where the rows have values and so make a table.


def diff_text(diff: Diff, several_decks: bool, plays: "Sequence[PlayChange]" = ()) -> str:
    blocks = []
    for section in chain(_sections(diff, several_decks), _play_sections(plays)):
        lines = [f"{row[0]}: {row[1]} → {row[2]}" if row[1:] else row[0] for row in section.rows]
        blocks.append("\n  ".join([section.title, *map(printable, lines)]))
    text = "\n\n".join([*blocks, *map(printable, _caveats(diff))]) or _NO_CHANGE
    return text if prints_unicode() else text.replace("→", "->")


def diff_markdown(diff: Diff, several_decks: bool, plays: "Sequence[PlayChange]" = ()) -> str:
    blocks = []
    for section in chain(_sections(diff, several_decks), _play_sections(plays)):
        rows = [tuple(map(_escaped, row)) for row in section.rows]
        if section.heading:
            table = [(section.heading, "Before", "After"), ("---",) * 3, *rows]
            lines = [f"| {' | '.join(row)} |" for row in table]
        else:
            lines = [f"- {row[0]}" for row in rows]
        blocks.append("\n".join([f"### {section.title}", "", *lines]))
    return "\n\n".join([*blocks, *map(_escaped, _caveats(diff))]) or _NO_CHANGE


def _sections(diff: Diff, several_decks: bool) -> Iterator[_DiffSection]:
    def named(name: str, deck: str) -> str:
        return f"{name} ({deck})" if several_decks else name

    def whole(card: Card) -> tuple[str]:
        return (named(card.name + (f" ×{card.count}" if card.count > 1 else ""), card.deck),)

    def cards(verb: str, count: int) -> str:
        return f"{verb} {counted(count, 'card')}"

    renamed = [(named(f"{card.old} → {card.new}", card.deck),) for card in diff.renamed]
    changed = [
        (f"{named(card.name, card.deck)}, {key}", _value_text(key, old), _value_text(key, new))
        for card in diff.changed
        for key, (old, new) in card.fields.items()
    ]
    counts = [(named(r.label, r.deck), *_totals(r.old, r.new)) for r in diff.composition]
    sections = [
        _DiffSection(cards("Added", len(diff.added)), [*map(whole, diff.added)]),
        _DiffSection(cards("Removed", len(diff.removed)), [*map(whole, diff.removed)]),
        _DiffSection(cards("Renamed", len(diff.renamed)), renamed),
        _DiffSection(cards("Changed", len(diff.changed)), changed, "Card"),
        _DiffSection("Settings", [*map(_setting_row, diff.settings)], "Setting"),
        _DiffSection("Files", [(f"{f.file} ({f.role}) {f.change}",) for f in diff.files]),
        _DiffSection("Composition", counts, "Count"),
        _DiffSection("Odds", [*map(_odds_row, diff.odds)], "Figure"),
    ]
    return (section for section in sections if section.rows)


def _play_sections(plays: "Sequence[PlayChange]") -> Iterator[_DiffSection]:
    for run, changes in groupby(plays, lambda change: change.run):
        yield _DiffSection(f"Playtest: {run}", [*map(_play_row, changes)], "Figure")


def _play_row(change: "PlayChange") -> tuple[str, str, str]:
    moved = change.new - change.old
    verdict = ("-" if moved < 0 else "+") + figure(abs(moved), change.is_share, change.margin)
    if not change.is_clear:
        verdict = f"too small to tell: {verdict}"
    old, new = (figure(number, change.is_share) for number in (change.old, change.new))
    return change.label, old, f"{new} ({verdict})"


def _caveats(diff: Diff) -> list[str]:
    lists = {
        "Estimates that moved by less than their margins": diff.unsure,
        "Files that couldn't be compared": diff.not_compared,
    }
    return [f"{title}: {listed(names, most=6)}." for title, names in lists.items() if names]


def _totals(old: float, new: float) -> list[str]:
    """Two counts or totals, to two decimal places, or as many as it takes to tell them apart."""
    finer = extra_digits(old, new, is_chance=False)
    return [figure(n, False, finer=finer).rstrip("0").rstrip(".") for n in (old, new)]


def _setting_row(setting: SettingChange) -> tuple[str, ...]:
    values = setting.old, setting.new
    if not setting.key:
        return setting.part, *("present" if there else "none" for there in values)
    key = setting.key.rpartition(".")[2]
    return f"{setting.part}, {setting.key}", *(_value_text(key, value) for value in values)


def _odds_row(change: OddsChange) -> tuple[str, ...]:
    finer = 0
    if change.exact and change.old is not None and change.new is not None:
        finer = extra_digits(change.old, change.new, change.is_chance)
    return change.label, *(
        "none" if number is None else figure(number, change.is_chance, margin, finer)
        for number, margin in ((change.old, change.old_margin), (change.new, change.new_margin))
    )


def _value_text(key: str, value: object) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{k}: {_value_text(k, v)}" for k, v in value.items()) + "}"
    if isinstance(value, list):
        return " and ".join(value) or "none"
    if isinstance(value, str):
        is_prose = key in ("text", "flavor", "notice")
        return '"' + value.replace("\n", "\\n") + '"' if is_prose else value
    return str(value).lower()


def _escaped(text: str) -> str:
    """Escape a card's words for Markdown: no markup, link, list, mention or emoji."""
    marks = r"[\\`*_\[\]<>|&~$#@]|:(?=\S)|^[-+]|(?<=www)\."
    return re.sub(r"^(\d+)([.)] )", r"\1\\\2", re.sub(marks, r"\\\g<0>", printable(text)))

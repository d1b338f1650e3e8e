"""What an edit changed: cards, settings, composition and odds."""

import math
from collections.abc import Container, Iterator, Mapping
from dataclasses import replace
from typing import NamedTuple

from cardgen.model.card import Card
from cardgen.model.game import Game
from cardgen.rules.card_filter import value_text
from cardgen.rules.charts import MOST_BINS
from cardgen.rules.composition import tally, total
from cardgen.rules.diff.field_values import changed_kinds, with_kinds_of
from cardgen.rules.diff.match_cards import differences, match_cards
from cardgen.rules.diff.settings import SettingChange, changed_settings
from cardgen.rules.odds.chance_odds import ChanceOdds
from cardgen.rules.odds.game_odds import OUTCOMES, ContestOdds, MeldOdds, game_odds
from cardgen.rules.odds.ranking_odds import RankingOdds
from cardgen.rules.odds.roll_odds import RollOdds

_AnyOdds = MeldOdds | ContestOdds | RankingOdds | ChanceOdds | RollOdds


class CardRename(NamedTuple):
    deck: str
    old: str
    new: str


class CardChange(NamedTuple):
    deck: str
    name: str
    fields: Mapping[str, tuple[object, object]]


class CountChange(NamedTuple):
    deck: str
    label: str  # "cards", "type foe", "total strength".
    old: int | float
    new: int | float


class FileChange(NamedTuple):
    file: str
    role: str  # "rules", "template", "picture", "font".
    change: str  # "changed", "added" or "removed".


class OddsChange(NamedTuple):
    """A figure of the odds that moved. It is None in a version that lacks it."""

    id: str
    key: str  # As in the JSON of `odds`: "probability", "size.7", "after_redraw.win".
    label: str  # "chronicle of 7".
    old: float | None
    new: float | None
    exact: bool
    old_margin: float
    new_margin: float

    @property
    def is_chance(self) -> bool:
        return self.key.startswith("best.") or not self.key.endswith(("mean_score", "mean"))


class Diff(NamedTuple):
    added: tuple[Card, ...]
    removed: tuple[Card, ...]
    renamed: tuple[CardRename, ...]
    changed: tuple[CardChange, ...]
    settings: tuple[SettingChange, ...]
    composition: tuple[CountChange, ...]
    odds: tuple[OddsChange, ...]
    unsure: tuple[str, ...]  # Labels of estimates that moved by less than their margins.
    files: tuple[FileChange, ...] = ()
    not_compared: tuple[str, ...] = ()  # Files whose earlier content is unknown.

    def as_json(self) -> dict[str, object]:
        return {
            "added": [{"deck": card.deck, "name": card.name} for card in self.added],
            "removed": [{"deck": card.deck, "name": card.name} for card in self.removed],
            "renamed": [{"deck": r.deck, "from": r.old, "to": r.new} for r in self.renamed],
            "changed": [
                {"deck": c.deck, "name": c.name, "fields": {k: [*v] for k, v in c.fields.items()}}
                for c in self.changed
            ],
            "settings": [setting._asdict() for setting in self.settings],
            "composition": [change._asdict() for change in self.composition],
            "odds": [change._asdict() for change in self.odds],
            "unsure": list(self.unsure),
            "files": [change._asdict() for change in self.files],
            "not_compared": list(self.not_compared),
        }


class _OddsValue(NamedTuple):
    label: str
    number: float
    margin: float


def diff_games(old: Game, new: Game) -> Diff:
    """Compare two versions. A deck invalid in either is left out of both, with its melds."""
    invalid = {deck.id for game in (old, new) for deck in game.decks.values() if not deck.valid}
    old, new = (_without(game, invalid) for game in (old, new))
    pairs, removed, added = match_cards(
        with_kinds_of(old, new).cards(), with_kinds_of(new, old).cards()
    )
    changes = (CardChange(b.deck, b.name, differences(a, b)) for a, b in pairs if a.name == b.name)
    moved, unsure = _odds_changes(old, new)
    return Diff(
        tuple(added),
        tuple(removed),
        tuple(CardRename(b.deck, a.name, b.name) for a, b in pairs if a.name != b.name),
        tuple(change for change in changes if change.fields),
        tuple(changed_settings(old, new)),
        tuple(_count_changes(old, new)),
        tuple(moved),
        tuple(unsure),
    )


def _without(game: Game, decks: set[str]) -> Game:
    kept = {deck.id: deck for deck in game.decks.values() if deck.id not in decks}
    melds = {meld.id: meld for meld in game.melds.values() if meld.deck in kept}
    rankings = {id: ranking for id, ranking in game.rankings.items() if ranking.deck in kept}
    chances = {id: chance for id, chance in game.chances.items() if chance.deck in kept}
    return replace(game, decks=kept, melds=melds, rankings=rankings, chances=chances)


def _count_changes(old: Game, new: Game) -> Iterator[CountChange]:
    for deck in {**new.decks, **old.decks}:
        before, after = (_composition(game, deck, changed_kinds(old, new)) for game in (old, new))
        for label in after | before:
            if before.get(label, 0) != after.get(label, 0):
                yield CountChange(deck, label, before.get(label, 0), after.get(label, 0))


def _composition(game: Game, deck_id: str, without: Container[str]) -> dict[str, int | float]:
    """A deck's counts and totals, `without` the fields that have none in the other version."""
    deck = game.decks.get(deck_id)
    if deck is None:
        return {}
    figures: dict[str, int | float] = {"cards": deck.count}
    for key, kind in {"type": "choice", **{f.id: f.kind for f in game.fields.values()}}.items():
        if key in without:
            continue
        if kind == "choice":
            figures |= {f"{key} {value_text(v)}": n for v, n in tally(game, deck, key).items()}
        elif kind != "text":
            figures[key if kind == "boolean" else f"total {key}"] = total(deck.cards, key)
    return figures


def _odds_changes(old: Game, new: Game) -> tuple[list[OddsChange], list[str]]:
    before, after = _all_odds(old), _all_odds(new)
    moved, unsure = [], []
    for name in after | before:
        sides = before.get(name), after.get(name)
        was, now = (_figures(odds, *sides) for odds in sides)
        for key, (label, _, _) in (was | now).items():
            numbers = [side[key].number if key in side else None for side in (was, now)]
            margins = [side[key].margin if key in side else 0.0 for side in (was, now)]
            if numbers[0] is not None and numbers[1] is not None:
                if math.isclose(numbers[0], numbers[1], rel_tol=1e-12):
                    continue
                if abs(numbers[0] - numbers[1]) <= math.hypot(*margins):
                    unsure.append(label)
                    continue
            exact = not any(margins)
            moved.append(OddsChange(name[1], key, label, numbers[0], numbers[1], exact, *margins))
    return moved, unsure


def _all_odds(game: Game) -> dict[tuple[type, str], _AnyOdds]:
    odds = game_odds(game)
    each: tuple[_AnyOdds, ...] = (
        *odds.melds,
        *odds.rankings,
        *odds.contests,
        *odds.chances,
        *odds.rolls,
    )
    return {(type(one), one.id): one for one in each}


def _figures(odds: _AnyOdds | None, *versions: _AnyOdds | None) -> dict[str, _OddsValue]:
    """One version's figures by key, with a chance of 0 for outcomes that only the other has."""
    if odds is None:
        return {}
    if isinstance(odds, RankingOdds):
        return {
            f"best.{meld}": _OddsValue(f"{odds.id} {meld}", chance, odds.margin)
            for meld, chance in odds.best.items()
        }
    if isinstance(odds, ChanceOdds):
        return _chance_figures(odds, [each for each in versions if isinstance(each, ChanceOdds)])
    if isinstance(odds, RollOdds):
        return _roll_figures(odds, [each for each in versions if isinstance(each, RollOdds)])
    figures = _headlines(odds)
    melds = [version for version in versions if isinstance(version, MeldOdds)]
    if isinstance(odds, MeldOdds) and len(melds) == 2:
        sizes = sorted({size for meld in melds for size in meld.size if size})
        for size in sizes if len(sizes) > 1 else ():
            share = odds.size.get(size, 0.0)
            figures[f"size.{size}"] = _OddsValue(f"{odds.id} of {size}", share, odds.margin)
        # The mean speaks for the scores, unless they moved in ways that cancel.
        if math.isclose(melds[0].mean_score, melds[1].mean_score, rel_tol=1e-12):
            for score in sorted({score for meld in melds for score in meld.score}):
                share = odds.score.get(score, 0.0)
                figures[f"score.{score}"] = _OddsValue(f"{odds.id} for {score}", share, odds.margin)
    if any(getattr(version, "after_redraw", None) for version in versions):
        for key, found in _headlines(odds.after_redraw or odds).items():
            figures[f"after_redraw.{key}"] = found._replace(label=f"{found.label} after redraw")
    return figures


def _chance_figures(odds: ChanceOdds, versions: list[ChanceOdds]) -> dict[str, _OddsValue]:
    figures = {"probability": _OddsValue(odds.id, odds.probability, odds.margin)}
    earlier_turns = min(len(each.by_turn) for each in versions) - 1 if versions[1:] else 0
    for turn, chance in enumerate(odds.by_turn[:earlier_turns]):
        label = f"{odds.id} after turn {turn}" if turn else f"{odds.id} as dealt"
        figures[f"by_turn.{turn}"] = _OddsValue(label, chance, odds.margin)
    return figures


def _roll_figures(odds: RollOdds, versions: list[RollOdds]) -> dict[str, _OddsValue]:
    figures = {"mean": _OddsValue(f"{odds.id} mean", odds.mean, odds.mean_margin)}
    for key, chance in odds.outcomes().items():
        figures[key] = _OddsValue(f"{odds.id} {key}", chance, odds.margin)
    results = sorted({result for each in versions for result in each.result})
    # The mean speaks for the results, unless they moved in ways that cancel.
    same_mean = len(versions) == 2 and math.isclose(versions[0].mean, versions[1].mean)
    for result in results if same_mean and len(results) <= MOST_BINS else ():
        share = odds.result.get(result, 0.0)
        figures[f"result.{result}"] = _OddsValue(f"{odds.id} of {result}", share, odds.margin)
    return figures


def _headlines(odds: MeldOdds | ContestOdds) -> dict[str, _OddsValue]:
    if isinstance(odds, MeldOdds):
        mean = _OddsValue(f"{odds.id} mean score", odds.mean_score, odds.mean_score_margin)
        return {
            "probability": _OddsValue(odds.id, odds.probability, odds.margin),
            "mean_score": mean,
        }
    return {k: _OddsValue(f"{odds.id} {k}", getattr(odds, k), odds.margin_of(k)) for k in OUTCOMES}

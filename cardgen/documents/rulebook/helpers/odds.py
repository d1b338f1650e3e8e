"""The rulebook helpers `odds` and `odds_table`."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from itertools import accumulate
from typing import Any

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, fault, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.model.english import quoted
from cardgen.model.game import Game
from cardgen.model.meld import NO_MELD
from cardgen.model.words import Words
from cardgen.rules.charts import BY_TURN, HISTOGRAMS, RESULT, Shares, bin_values, ranking_chart
from cardgen.rules.number_format import percent
from cardgen.rules.odds.chance_odds import ChanceOdds, chance_odds, with_hand
from cardgen.rules.odds.distribution import hand_of
from cardgen.rules.odds.game_odds import ContestOdds, MeldOdds, contest_odds, meld_odds
from cardgen.rules.odds.ranking_odds import RankingOdds, ranking_odds
from cardgen.rules.odds.roll_odds import RollOdds, roll_odds

_Answer = MeldOdds | ContestOdds | RankingOdds | ChanceOdds | RollOdds
_QUESTION_COST = 100_000  # What a new question costs, as characters of text.
_RESULT_COST = 10  # The same, for each result of a roll.
# The catalogue's key for each chart's title.
_TITLES = {
    HISTOGRAMS["size"]: "largest_meld",
    HISTOGRAMS["score"]: "best_score",
    BY_TURN: "by_turn",
    RESULT: "result",
}


class OddsHelpers:
    """Answers a rulebook's questions on odds. Unless `final`, it checks them and gives dummies."""

    def __init__(self, game_data: GameData, final: bool) -> None:
        self.deferred = False  # Whether it has given dummy odds.
        self._game_data = game_data
        self._final = final
        self._answers: dict[object, _Answer] = {}

    def odds(
        self, name: object, hand: object = None, redraw: object = False, bonus: object = None
    ) -> dict[str, Any]:
        found = self._answer(name, hand, redraw, bonus)
        if isinstance(found, RollOdds):
            return _roll_figures(found)
        figures = asdict(found)
        if isinstance(found, MeldOdds):
            sizes, chances = range(found.hand + 1), found.size
            figures["at_least"] = {n: sum(p for k, p in chances.items() if k >= n) for n in sizes}
            figures["size"] = {n: chances.get(n, 0.0) for n in sizes}
        return figures

    def odds_table(
        self,
        meld: object,
        by: object = "size",
        hand: object = None,
        redraw: object = False,
        bonus: object = None,
    ) -> HelperOutput:
        found = self._answer(meld, hand, redraw, bonus)
        if isinstance(found, ContestOdds):
            raise fault("bad-value", f"{quoted(found.id)} is a contest", "name one of its melds")
        words = self._game_data.game.words
        if isinstance(found, RankingOdds):
            statistics = ranking_chart(self._game_data.game, found).series[0].statistics
            title, none = words("best_meld"), words("none_of_these")
            bars = [(none if row.key == NO_MELD else row.label, row.value) for row in statistics]
        else:
            title, shares = _histogram(found, by)
            bins = bin_values([shares], title)
            title = words(_TITLES[title])
            bars = [(_bin_label(label, words), chance) for label, (chance,) in bins.items()]
        longest = max(chance for _, chance in bars) or 1
        chance_text = percent if found.exact else "{:.0%}".format
        rows = tuple(
            (
                b.plain(label),
                b.BarCell(chance / longest),
                b.plain(words.decimal(chance_text(chance))),
            )
            for label, chance in bars
        )
        head = (b.plain(title), (), b.plain(words("chance" if found.exact else "about")))
        return HelperOutput(b.TableBlock(head, rows, ("left", "left", "right")))

    def _answer(self, name: object, hand: object, redraw: object, bonus: object) -> _Answer:
        game = self._game_with(redraw)
        ids = *game.melds, *game.contests, *game.rankings, *game.chances, *game.rolls
        noun = "meld, ranking or contest" if game.rankings else "meld or contest"
        if game.chances or game.rolls:
            noun = "meld, ranking, contest, chance or roll"
        key = look_up({key: key for key in ids}, name, noun)
        if ids.count(key) > 1 and (key in game.chances or key in game.rolls):
            raise fault("bad-value", f"two kinds of odds have the id {quoted(key)}", "rename one")
        if key in game.rolls:
            return self._roll(key, hand, redraw, bonus)
        if bonus is not None:
            raise fault("bad-value", f"{quoted(key)} is not a roll", "remove bonus")
        if key in game.chances:
            return self._chance(key, hand, redraw)
        if key not in game.melds and key not in game.contests:
            return self._ranking(key, hand, redraw)
        size = None if hand is None else _card_count(hand, "hand")
        redrawn = isinstance(redraw, Mapping) or bool(redraw)
        question = (key, size, redrawn and tuple(meld.redraw for meld in game.melds.values()))
        if question not in self._answers:
            self._game_data.placeholders.spend(_QUESTION_COST)
            found: MeldOdds | ContestOdds
            if not self._final:
                found, self.deferred = _dummy_odds(game, key, size), True
            elif key in game.melds:
                found = meld_odds(game, game.melds[key], size, redrawn)
            else:
                found = contest_odds(game, game.contests[key], size, redrawn)
            self._answers[question] = found.after_redraw or found
        return self._answers[question]

    def _ranking(self, id: str, hand: object, redraw: object) -> _Answer:
        game = self._game_data.game
        if redraw:
            message = f"{quoted(id)} is a ranking, which counts hands as dealt"
            raise fault("bad-value", message, "remove redraw, or name one of its melds")
        ranking = game.rankings[id]
        asked = None if hand is None else _card_count(hand, "hand")
        size = hand_of(game.decks[ranking.deck], ranking, asked)
        if (id, size) not in self._answers:
            self._game_data.placeholders.spend(_QUESTION_COST)
            if self._final:
                self._answers[id, size] = ranking_odds(game, ranking, size)
            else:
                best = dict.fromkeys((*ranking.melds, NO_MELD), 1 / (len(ranking.melds) + 1))
                self._answers[id, size], self.deferred = RankingOdds(id, size, True, 0, best), True
        return self._answers[id, size]

    def _chance(self, id: str, hand: object, redraw: object) -> _Answer:
        game = self._game_data.game
        if redraw:
            message = f"{quoted(id)} is a chance, which has no redraw"
            raise fault("bad-value", message, 'remove redraw, or give the chance a "mulligan"')
        asked = None if hand is None else _card_count(hand, "hand")
        chance = with_hand(game, game.chances[id], asked)
        if (id, chance.hand) not in self._answers:
            self._game_data.placeholders.spend(_QUESTION_COST)
            if self._final:
                found = chance_odds(game, chance)
            else:
                found = ChanceOdds(id, chance.hand, True, 0.5, [0.5] * (chance.turns + 1), 0.0)
                self.deferred = True
            self._answers[id, chance.hand] = found
        return self._answers[id, chance.hand]

    def _roll(self, id: str, hand: object, redraw: object, bonus: object) -> RollOdds:
        """Never a dummy, as a book may ask for any of its results, and dice are quick to count."""
        roll = self._game_data.game.rolls[id]
        if hand is not None or redraw:
            message = f"{quoted(id)} is a roll, which has no hand or redraw"
            raise fault("bad-value", message, "for another bonus, write bonus=2")
        if bonus is not None:
            if isinstance(bonus, bool) or not isinstance(bonus, int):
                raise fault("bad-value", "bonus takes a whole number", "write it as bonus=2")
            roll = replace(roll, roll=replace(roll.roll, bonus=bonus))
        found = roll_odds(roll)
        self._game_data.placeholders.spend(_RESULT_COST * len(found.result))
        return found

    def _game_with(self, redraw: object) -> Game:
        game = self._game_data.game
        if isinstance(redraw, bool):
            return game
        swaps = redraw if isinstance(redraw, Mapping) else dict.fromkeys(game.melds, redraw)
        changed = [
            replace(look_up(game.melds, key, "meld"), redraw=_card_count(cards, "redraw"))
            for key, cards in swaps.items()
        ]
        return replace(game, melds={**game.melds, **{meld.id: meld for meld in changed}})


def _roll_figures(odds: RollOdds) -> dict[str, Any]:
    figures = {key: value for key, value in asdict(odds).items() if value is not None}
    falling = sorted(odds.result, reverse=True)
    sums = accumulate(odds.result[result] for result in falling)
    at_least = dict(zip(falling, sums, strict=True)) | {falling[-1]: 1.0}
    return figures | {"at_least": dict(reversed(at_least.items()))}


def _bin_label(label: str, words: Words) -> str:
    """A label that `bin_values` gave, in the game's language."""
    low, _, high = words.decimal(label).partition(" to ")
    if high:
        return words("range", low=low, high=high)
    return words(label) if label in ("none", "dealt") else low


def _histogram(odds: MeldOdds | ChanceOdds | RollOdds, by: object) -> tuple[str, Shares]:
    if isinstance(odds, ChanceOdds):
        return BY_TURN, dict(enumerate(odds.by_turn))
    if isinstance(odds, RollOdds):
        return RESULT, odds.result
    return look_up(HISTOGRAMS, by, "chart by"), getattr(odds, str(by))


def _dummy_odds(game: Game, key: str, hand: int | None) -> MeldOdds | ContestOdds:
    sides = [key] if key in game.melds else game.contests[key].between
    hands = [hand_of(game.decks[game.melds[side].deck], game.melds[side], hand) for side in sides]
    if key in game.melds:
        return MeldOdds(key, hands[0], True, 1.0, {1: 1.0}, {1: 1.0}, 1.0, 0.0, 0.0)
    return ContestOdds(key, True, 1 / 3, 1 / 3, 1 / 3, 0.5, 0.0, 0.0)


def _card_count(value: object, key: str) -> int:
    if isinstance(value, bool) or not isinstance(value, int) or value < 0:
        raise fault("bad-value", f"{key} takes a number of cards", f"write it as {key}=4")
    return value

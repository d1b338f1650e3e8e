"""Balance guards: the bounds that a designer sets on the odds."""

from collections.abc import Iterator, Set

from cardgen.model.chance import Chance
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error, warning
from cardgen.model.game import Game
from cardgen.model.meld import Contest, Meld, Range
from cardgen.model.roll import Roll
from cardgen.rules.budget import Effort, shared_effort
from cardgen.rules.guard_bounds import bounds_text, guard_status
from cardgen.rules.number_format import extra_digits, figure
from cardgen.rules.odds.chance_odds import chance_odds
from cardgen.rules.odds.distribution import chance_distribution, hand_of, score_distribution
from cardgen.rules.odds.game_odds import contest_odds
from cardgen.rules.odds.roll_odds import roll_odds


def check_guards(game: Game, feasible: Set[str], effort: Effort) -> list[Diagnostic]:
    """Check the guards on hands as dealt, and only of melds that are known to be feasible."""
    checks = [_meld_guards(game, m, effort) for m in game.melds.values() if m.id in feasible]
    contests = [c for c in game.contests.values() if c.expect and set(c.between) <= feasible]
    checks += [_contest_guards(game, contest, effort) for contest in contests]
    checks += [_chance_guard(game, each, effort) for each in game.chances.values() if each.expect]
    checks += [_roll_guards(roll, effort) for roll in game.rolls.values() if roll.expect]
    problems: list[Diagnostic] = []
    for check in checks:
        try:
            problems += check
        except InputError as problem:
            problems += [d for d in problem.diagnostics if d not in problems]
    return problems


def _meld_guards(game: Game, meld: Meld, effort: Effort) -> Iterator[Diagnostic]:
    deck = game.decks[meld.deck]
    for key, bounds in meld.expect.items():
        question = deck, meld, hand_of(deck, meld, None), shared_effort(game, effort, meld)
        if key == "chance":
            # Scores that another guard counts anyway give the chance too.
            found = score_distribution(*question) if "mean_score" in meld.expect else None
            if found is None or not found.exact:
                found = chance_distribution(*question)
            what = f'the chance of the meld "{meld.id}"'
            yield from _guard(what, found.chance, found.chance_margin, bounds, meld.span)
        else:
            found = score_distribution(*question)
            what = f'the mean score of the meld "{meld.id}"'
            yield from _guard(what, found.mean, found.mean_margin, bounds, meld.span, False)


def _contest_guards(game: Game, contest: Contest, effort: Effort) -> Iterator[Diagnostic]:
    odds = contest_odds(game, contest, effort=effort)
    for key, bounds in contest.expect.items():
        outcome = "taking the match" if key == "match" else f"a {key}"
        what = f'in the contest "{contest.id}", the chance of {outcome} for "{contest.between[0]}"'
        yield from _guard(what, getattr(odds, key), odds.margin_of(key), bounds, contest.span)


def _chance_guard(game: Game, chance: Chance, effort: Effort) -> Iterator[Diagnostic]:
    odds, what = chance_odds(game, chance, effort=effort), f'the chance "{chance.id}"'
    yield from _guard(what, odds.probability, odds.margin, chance.expect["chance"], chance.span)


def _roll_guards(roll: Roll, effort: Effort) -> Iterator[Diagnostic]:
    odds = roll_odds(roll, effort)
    for key, bounds in roll.expect.items():
        if key == "mean":
            what = f'the mean of the roll "{roll.id}"'
            yield from _guard(what, odds.mean, odds.mean_margin, bounds, roll.span, False)
        else:
            what = f'the chance of a {key} for the roll "{roll.id}"'
            yield from _guard(what, odds.outcomes()[key], odds.margin, bounds, roll.span)


def _guard(
    what: str, found: float, margin: float, bounds: Range, span: Span | None, is_chance: bool = True
) -> Iterator[Diagnostic]:
    state = guard_status(found, margin, bounds, is_chance)
    if state == "holds":
        return
    ends = [end for end in (bounds.min, bounds.max) if end is not None]
    finer = 0 if margin else max(extra_digits(found, end, is_chance) for end in ends)
    shown, wanted = figure(found, is_chance, margin, finer), bounds_text(bounds, is_chance)
    if state == "broken":
        hint = 'see what moved it with "cardgen diff", or change this bound if the edit was meant'
        message = f"{what} is {shown}, but should be {wanted}"
        yield error("balance", message, bounds.span or span, hint)
    else:
        hint = "these odds are estimated, as there are too many hands to count; widen the bound"
        message = f"{what} is {shown}, too close to tell whether it is {wanted}"
        yield warning("balance-unsure", message, bounds.span or span, hint)

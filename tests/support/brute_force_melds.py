"""Melds by the manual's definition, found by trying everything, and small random games to try."""

import random
from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations, product
from pathlib import Path

from cardgen.model.card import Card
from cardgen.model.game import Deck, Folder, Game
from cardgen.model.meld import Meld, MeldGroup, Range, Score, Total

TYPES = "abcd"


def game_of(cards, *melds, contests=()):
    return Game(
        "test",
        "Test",
        Folder(Path()),
        {"main": Deck("main", "Main", tuple(cards))},
        melds={meld.id: meld for meld in melds},
        contests={contest.id: contest for contest in contests},
    )


def random_game(seed):
    """At most 9 copies of cards, and one meld with any mixture of keys."""
    rng = random.Random(seed)
    worths = rng.choice([[1, 2, 3, 5], [-3, -1, 0, 2, 4], [-0.5, 0.1, 0.2, 0.3, 1.25], [-2, -1]])
    cards = []
    while (room := 9 - sum(card.count for card in cards)) and (
        len(cards) < 4 or rng.random() < 0.9
    ):
        fields = {
            "suit": rng.choice("xxy"),
            "rank": rng.randint(-1, 4),
            "worth": rng.choice(worths),
            "joker": rng.random() < 0.25,
        }
        cards.append(
            Card(
                f"card {len(cards)}",
                "main",
                tuple(rng.sample(TYPES, rng.choice([0, 1, 1, 1, 1, 2, 2, 2, 3]))),
                min(rng.choice([1, 1, 1, 2, 3]), room),
                fields={key: value for key, value in fields.items() if rng.random() < 0.92},
            )
        )

    def maybe(chance, value, otherwise=None):
        return value if rng.random() < chance else otherwise

    slots = [Range(None, n) for n in (0, 1, 1, 1, 2, 2, 3)]
    slots += [Range(1, 1), Range(1, 2), Range(1), Range(2, 3)]
    least = rng.choice([1, 1, 2, 2, 3, 4])
    by_size = {n: rng.choice([-2, 0, 1, 3, 0.5]) for n in rng.sample(range(1, 7), 3)}
    wheres = [{"rank": Range(0, 3)}, {"type": ("a", "b", "c")}, {"joker": (False,)}]
    scores = [None, Score("worth"), Score("worth"), Score("joker")]
    same = maybe(0.35, rng.choice(["suit", "suit", "rank", "type", "name", "joker"]))
    meld = Meld(
        "meld",
        "Meld",
        "main",
        hand=maybe(0.9, min(rng.randint(2, 7), sum(card.count for card in cards))),
        size=Range(least, maybe(0.4, least + rng.randint(0, 2))),
        where=maybe(0.2, rng.choice(wheres), {}),
        slots=maybe(0.65, {t: rng.choice(slots) for t in rng.sample(TYPES, rng.randint(1, 4))}, {}),
        same=same,
        boolean_keys=frozenset({"joker"}),
        run=maybe(0.4, "rank"),
        wild=maybe(0.45, rng.choice([{"joker": (True,)}, {"type": ("d",)}])),
        score=rng.choice([*scores, Score("worth", by_size), Score(None, by_size)]),
    )
    return game_of(cards, meld), meld


def random_compound_game(seed):
    """The cards of `random_game`, and a meld with groups or the other compound keys."""
    rng = random.Random(-seed)

    def varied(id, depth):
        meld = replace(random_game(rng.randrange(10**6))[1], id=id, hand=None)
        dropped = {"slots": {}, "where": {}, "same": None, "run": None, "score": None}
        keys = {key: none for key, none in dropped.items() if rng.random() < 0.6}
        for chance, more in (
            (0.15, {"same": ("suit", "type")}),
            (
                0.3,
                {
                    "different": tuple(
                        rng.sample(["suit", "rank", "type", "joker"], rng.randint(1, 2))
                    )
                },
            ),
            (0.15, {"run": "rank", "also": {4: -2, 0: 2}}),
            (0.15, {"run": "rank", "wrap": 6}),
            (0.25, {"total": Total("rank", rng.choice([Range(4, 4), Range(3), Range(None, 2)]))}),
        ):
            keys |= more if rng.random() < chance else {}
        if rng.random() < (0.6, 0.15, 0)[depth]:
            inner = [varied(f"{id}{n}", depth + 1) for n in range(2)]
            groups = []
            for _ in range(rng.randint(1, 2)):
                melds = tuple(rng.sample(inner, rng.randint(1, 2)))
                count = rng.choice(
                    [Range(1, 1), Range(1, 1), Range(2, 2), Range(None, 2), Range(1)]
                )
                groups.append(MeldGroup(tuple(m.id for m in melds), count, melds))
            keys |= {"groups": tuple(groups), "size": Range(1)}
        return replace(meld, **keys)

    game, simple = random_game(seed)
    meld = replace(varied("meld", 0), hand=min(simple.hand or 5, 5, game.decks["main"].count))
    return replace(game, melds={"meld": meld}), meld


def every_copy(game):
    return [card for card in game.cards() for _ in range(card.count)]


def _values(card, key):
    if key in ("type", "name"):
        return set(card.types) if key == "type" else {card.name}
    if key == "joker":
        return {card.fields.get(key, False)}
    return {card.fields[key]} if key in card.fields else set()


def _within(number, bounds):
    return (bounds.min is None or bounds.min <= number) and (
        bounds.max is None or number <= bounds.max
    )


def _matches(card, where):
    return all(
        any(_within(v, want) if isinstance(want, Range) else v in want for v in _values(card, key))
        for key, want in where.items()
    )


def _is_wild(meld, card):
    return meld.wild is not None and _matches(card, meld.wild)


def fills_are_legal(meld, cards, fills):
    if not meld.slots:
        return all(fill is None for fill in fills)
    return all(
        fill in meld.slots and (fill in card.types or _is_wild(meld, card))
        for card, fill in zip(cards, fills, strict=True)
    ) and all(_within(fills.count(slot), bounds) for slot, bounds in meld.slots.items())


def _is_run(meld, tame, size):
    if meld.wrap and size > meld.wrap:
        return False
    options = [{r for v in _values(c, meld.run) for r in (v, meld.also.get(v, v))} for c in tame]
    for ranks in product(*options):
        for start in ranks or [0]:
            steps = [(r - start) % meld.wrap if meld.wrap else r - start for r in ranks]
            if len(set(steps)) == len(tame) and all(0 <= step < size for step in steps):
                return True
    return False


def _divisions(groups, cards, counts):
    """The score of each way to put all these cards in groups."""
    if not cards:
        if all(_within(count, group.count) for count, group in zip(counts, groups, strict=True)):
            yield 0
        return
    for chosen in product((True, False), repeat=len(cards) - 1):
        taken = [cards[0], *(card for card, yes in zip(cards[1:], chosen, strict=True) if yes)]
        rest = [card for card, yes in zip(cards[1:], chosen, strict=True) if not yes]
        for index, group in enumerate(groups):
            scores = [s for meld in group.melds if (s := plain_score(meld, taken)) is not None]
            if scores and counts[index] != group.count.max:
                after = [count + (n == index) for n, count in enumerate(counts)]
                yield from (max(scores) + more for more in _divisions(groups, rest, after))


def plain_score(meld, cards):
    """The score of these cards as one meld, or None if they aren't one."""
    if not _within(len(cards), meld.size) or not all(_matches(c, meld.where) for c in cards):
        return None
    tame = [card for card in cards if not _is_wild(meld, card)]
    for key in meld.same_keys:
        if tame and not set.intersection(*(_values(c, key) for c in tame)):
            return None
    for key in meld.different:
        if not any(len(set(vs)) == len(tame) for vs in product(*(_values(c, key) for c in tame))):
            return None
    if meld.run and not _is_run(meld, tame, len(cards)):
        return None
    if meld.total and not _within(
        sum(c.fields.get(meld.total.sum, 0) for c in cards), meld.total.bounds
    ):
        return None
    if meld.slots:
        options = [meld.slots if _is_wild(meld, card) else card.types for card in cards]
        if not any(fills_are_legal(meld, cards, fills) for fills in product(*options)):
            return None
    if meld.groups:
        scores = list(_divisions(meld.groups, list(cards), [0] * len(meld.groups)))
        if not scores or meld.score is None:
            return round(max(scores), 2) if scores else None
    if meld.score is None:
        return len(cards)
    points = [meld.score.by_size.get(len(cards), 0)]
    points += [card.fields.get(meld.score.sum, 0) for card in cards]
    return float(sum(Fraction(round(100 * number), 100) for number in points))


def plain_melds(meld, deck, hand):
    """Every legal set of places in the deck that a hand could hold, with its score."""
    sets = (s for size in range(1, hand + 1) for s in combinations(range(len(deck)), size))
    scores = {frozenset(s): plain_score(meld, [deck[place] for place in s]) for s in sets}
    return {places: score for places, score in scores.items() if score is not None}


def plain_odds(melds, deck, hand):
    """Over all hands, the shares of each largest size and of each best score."""
    sizes, scores = Counter(), Counter()
    hands = [set(places) for places in combinations(range(len(deck)), hand)]
    for held in hands:
        legal = [places for places in melds if places <= held]
        sizes[max(map(len, legal), default=0)] += 1
        scores[max((melds[places] for places in legal), default=0)] += 1
    return [{key: n / len(hands) for key, n in tally.items()} for tally in (sizes, scores)]

"""The helper `example`, which explains a meld by a worked example."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, as_list, fault, look_up
from cardgen.documents.rulebook.helpers.meld_rules import field_name, is_flag
from cardgen.documents.rulebook.helpers.pictures import gallery
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.context import NamedData
from cardgen.model.card import Card
from cardgen.model.english import listed, quoted
from cardgen.model.game import Game
from cardgen.model.meld import Meld
from cardgen.rules.budget import OverBudget
from cardgen.rules.card_filter import amount, as_number, value_text
from cardgen.rules.melds.evaluate import Verdict, best_meld, group_labels, judge


def example(
    game_data: GameData,
    face_builder: FaceBuilder,
    /,
    meld: object,
    cards: object = None,
    hand: object = None,
    caption: object = None,
) -> HelperOutput:
    """A picture of a meld made from these cards or this hand, with its score."""
    game = game_data.game
    m = look_up(game.melds, meld, "meld")
    if cards is None and hand is None:
        raise fault("bad-example", "this example has no cards", "list the meld's cards, or a hand")
    if isinstance(hand, str):
        hint = 'put the cards in square brackets: example("meld", ["First", "Second"])'
        raise fault("bad-value", "an example takes its cards as one list", hint)
    named = [_find_all(game_data, m, names) for names in (cards, hand) if names is not None]
    laid, held = named[0], named[-1]
    _check_hand(m, laid, held)
    game_data.placeholders.spend(100 * len(held) ** 2)
    try:
        verdict = best_meld(m, held) if cards is None else judge(m, laid)
    except OverBudget:
        message = "this example is too large to judge"
        raise fault("bad-example", message, "use fewer cards") from None
    if not verdict or not verdict.legal:
        why = verdict.reason if verdict else "the hand holds none"
        message = f"this example is not a legal {quoted(m.id)} meld: {why}"
        raise fault("bad-example", message, "choose other cards, or undo the edit that broke it")
    rest = list(held)
    for card in verdict.cards:
        rest.remove(card)
    shown, melded = [], []
    groups = group_labels(verdict, game.melds)
    for place, (card, slot) in enumerate(zip(verdict.cards, verdict.fills, strict=True)):
        under = _label(game, m, card, slot)
        if groups:
            under = b.plain(groups[place] + "\n" * bool(slot), bold=True) + under
        shown.append(b.GalleryItem(face_builder.front(card), under))
        fills = game.types[slot].name if slot else None
        melded.append(NamedData(card, **game_data.record(card) | {"fills": fills}))
    unused = b.plain(game.words("not_melded"), italic=True)
    shown += [b.GalleryItem(face_builder.front(card), unused, aside=True) for card in rest]
    label = game_data.placeholders.label
    words = b.plain(_score_sum(game, m, verdict)) if caption is None else label(caption)
    unmelded = [game_data.record(card) for card in rest]
    about = {"score": verdict.score, "size": len(melded), "cards": melded, "rest": unmelded}
    return HelperOutput(*gallery(game_data, shown, words), facts=about)


def _find_all(game_data: GameData, meld: Meld, names: object) -> list[Card]:
    """The cards named. Once a card's copies run out, its name means the next card of that name."""
    found, used = [], Counter[int]()
    for name in as_list(names):
        card = _find(game_data, meld, name)
        if used[id(card)] >= card.count:
            namesakes = game_data.namesakes(card)
            if (spare := next((c for c in namesakes if used[id(c)] < c.count), None)) is None:
                asked = sum(_find(game_data, meld, n).name == card.name for n in as_list(names))
                message = f"this example uses {asked} copies of {quoted(card.name)}"
                message += f", but the deck has {sum(c.count for c in namesakes)}"
                raise fault("bad-example", message, "use other cards")
            card = spare
        used[id(card)] += 1
        found.append(card)
    return found


def _find(game_data: GameData, meld: Meld, name: object) -> Card:
    card = game_data.find(name, meld.deck)
    if card.deck != meld.deck:
        message = f"{quoted(card.name)} is not in the deck {quoted(meld.deck)}"
        raise fault("bad-example", message, "use a card of the meld's own deck")
    return card


def _check_hand(meld: Meld, laid: Sequence[Card], held: Sequence[Card]) -> None:
    in_hand = Counter(card.name for card in held)
    if absent := Counter(card.name for card in laid) - in_hand:
        message = f"this example melds {listed(map(quoted, absent))}, which its hand lacks"
        raise fault("bad-example", message, "name the melded cards in the hand too")
    if meld.hand and len(held) > meld.hand:
        message = f"this example holds {len(held)} cards, but the meld's hand is {meld.hand}"
        raise fault("bad-example", message, "use fewer cards")


def _label(game: Game, meld: Meld, card: Card, slot: str | None) -> b.Text:
    """What the card counts as, and what it adds."""
    label: b.Text = ()
    if slot:
        label = b.icon(game.types[slot].icon) + b.plain(f"\u00a0{game.types[slot].name}", bold=True)
    if meld.score and meld.score.sum and (worth := as_number(amount(card, meld.score.sum))):
        name = field_name(game, meld.score.sum)
        label += b.plain(f"\n{name}" if is_flag(game, meld.score.sum) else f"\n{name} {worth}")
    return label


def _score_sum(game: Game, meld: Meld, verdict: Verdict) -> str:
    """Write out the score, such as "Convoy: 3 for 5 cards + 2 + 1 = 6"."""
    size, score, words = len(verdict.cards), meld.score, game.words
    terms = [words("cards", size)] if not score else []
    if not score and verdict.groups:
        scored = [(game.melds[group.meld], group.cards) for group in verdict.groups]
        worths = [
            (part.name, judge(replace(part, hand=None), cards).score) for part, cards in scored
        ]
        terms = [words("score_for", score=value_text(worth), name=name) for name, worth in worths]
    if score and size in score.by_size:
        terms.append(words("score_for_cards", size, score=value_text(score.by_size[size])))
    if score and score.sum:
        values = [as_number(amount(card, score.sum)) for card in verdict.cards]
        if not is_flag(game, score.sum):
            terms += map(value_text, values)
        elif any(values):
            terms.append(words("score_for", score=sum(values), name=field_name(game, score.sum)))
    working = " + ".join(terms).replace("+ -", "− ")
    return f"{meld.name}: {working}{' = ' if working else ''}{value_text(verdict.score)}"

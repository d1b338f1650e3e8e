"""The helpers that explain a meld: in words, and by a worked example."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, as_list, fault, look_up
from cardgen.documents.rulebook.helpers.pictures import gallery
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.layout.face_builder import FaceBuilder
from cardgen.loader.context import NamedData
from cardgen.model.card import Card
from cardgen.model.english import counted, listed, quoted
from cardgen.model.game import Game
from cardgen.model.meld import Meld, MeldGroup, Range
from cardgen.rules.budget import OverBudget
from cardgen.rules.card_filter import amount, as_number, range_text, value_text, where_text
from cardgen.rules.melds.evaluate import Verdict, best_meld, group_labels, judge


def meld_rules(game_data: GameData, /, meld: object) -> HelperOutput:
    """A meld's rules in words."""
    game = game_data.game
    m = look_up(game.melds, meld, "meld")
    source = f"a hand of {m.hand}" if m.hand else "your hand"
    cards = "card" if (m.size.max or m.size.min) == 1 else "cards"
    sized = not m.groups or m.size != Range(1)
    points = [f"Lay down {range_text(m.size) + ' ' + cards if sized else 'cards'} from {source}."]
    if m.groups:
        groups = [_group_text(group) for group in m.groups]
        points.append(f"They must make {listed(groups, most=len(groups))}, with none left over.")
        points.append("No card may be in two of those groups.")
    if len(game.decks) > 1:
        points.append(f"Its cards come from the deck “{game.decks[m.deck].name}”.")
    if m.redraw:
        points.append(f"You may first swap up to {counted(m.redraw, 'card')} for new ones.")
    if m.where:
        points.append(f"Every card must have {where_text(m.where)}.")
    if m.slots:
        slots = [f"{_slot_text(m, kind)} {game.types[kind].name}" for kind in m.slots]
        points.append(f"Each card counts as one of its types: {listed(slots, most=len(slots))}.")
    if m.same:
        points.append(f"The cards must all have the same {_field_names(game, m.same_keys)}.")
    if m.different:
        names = _field_names(game, m.different, "or")
        points.append(f"No two cards may have the same {names}.")
    if m.run:
        points.append(f"In {_field_name(game, m.run)}, the cards must make an unbroken run.")
        points += [
            f"In the run, {value} may also count as {other}." for value, other in m.also.items()
        ]
    if m.wrap:
        points.append("The run may wrap round, from the highest value to the lowest.")
    if m.total:
        name, wanted = _field_name(game, m.total.sum), range_text(m.total.bounds)
        points.append(f"The cards’ total {name} must be {wanted}.")
    if m.wild is not None:
        which = f"A card with {where_text(m.wild)}" if m.wild else "Every card"
        points.append(f"{which} is wild: it stands for any type or value.")
        if m.total:
            points.append("A wild card adds its own value to the total.")
    sizes = sorted(m.score.by_size.items()) if m.score else []
    by_size = [f"{value_text(score)} for {counted(size, 'card')}" for size, score in sizes]
    parts = [listed(by_size, "or", most=len(by_size))] if by_size else []
    if m.score and m.score.sum:
        name, flag = _field_name(game, m.score.sum), _is_flag(game, m.score.sum)
        parts.append(f"1 for each {name}" if flag else f"its cards’ total {name}")
    unscored = "the sum of its groups’ scores" if m.groups else "1 for each card"
    points.append(f"It scores {', plus '.join(parts) or ('0' if m.score else unscored)}.")
    return HelperOutput(b.Bullets(tuple((b.Paragraph(b.plain(point)),) for point in points)))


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
    unused = b.plain("not melded", italic=True)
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
        name = _field_name(game, meld.score.sum)
        label += b.plain(f"\n{name}" if _is_flag(game, meld.score.sum) else f"\n{name} {worth}")
    return label


def _score_sum(game: Game, meld: Meld, verdict: Verdict) -> str:
    """Write out the score, such as "Convoy: 3 for 5 cards + 2 + 1 = 6"."""
    size, score = len(verdict.cards), meld.score
    terms = [counted(size, "card")] if not score else []
    if not score and verdict.groups:
        scored = [(game.melds[group.meld], group.cards) for group in verdict.groups]
        worths = [
            (part.name, judge(replace(part, hand=None), cards).score) for part, cards in scored
        ]
        terms = [f"{value_text(worth)} for {name}" for name, worth in worths]
    if score and size in score.by_size:
        terms.append(f"{value_text(score.by_size[size])} for {counted(size, 'card')}")
    if score and score.sum:
        values = [as_number(amount(card, score.sum)) for card in verdict.cards]
        if not _is_flag(game, score.sum):
            terms += map(value_text, values)
        elif any(values):
            terms.append(f"{sum(values)} for {_field_name(game, score.sum)}")
    working = " + ".join(terms).replace("+ -", "− ")
    return f"{meld.name}: {working}{' = ' if working else ''}{value_text(verdict.score)}"


def _open(slot: Range) -> Range:
    return slot if slot.min else Range(None, slot.max)


def _slot_text(meld: Meld, kind: str) -> str:
    """How many cards a slot takes. Its cap is a demand where the others can't fill the meld."""
    slot = meld.slots[kind]
    caps = [other.max for id, other in meld.slots.items() if id != kind]
    rest = 0 if None in caps else (meld.size.min or 1) - sum(filter(None, caps))
    least = max(slot.min or 0, rest)
    if slot.max is not None and 0 < slot.max <= least:
        return f"exactly {value_text(slot.max)}"
    return (
        range_text(_open(Range(least, slot.max)))
        if least or slot.max is not None
        else "any number of"
    )


def _group_text(group: MeldGroup) -> str:
    names = [f"“{meld.name}”" for meld in group.melds]
    count = range_text(_open(group.count))
    if len(names) == 1:
        return f"{count} {names[0]}"
    noun = "group" if (group.count.max or group.count.min) == 1 else "groups, each"
    return f"{count} {noun} {listed(names, 'or', most=len(names))}"


def _field_names(game: Game, keys: Sequence[str], conjunction: str = "and") -> str:
    return listed([_field_name(game, key) for key in keys], conjunction, most=len(keys))


def _field_name(game: Game, key: str) -> str:
    return game.fields[key].name if key in game.fields else key


def _is_flag(game: Game, key: str) -> bool:
    return key in game.fields and game.fields[key].kind == "boolean"

"""The helper `meld_rules`, which says in the game's language what makes a meld, and its score."""

from collections.abc import Iterator, Sequence

from cardgen.documents.flow import blocks as b
from cardgen.documents.rulebook.game_data import GameData, look_up
from cardgen.documents.rulebook.placeholders import HelperOutput
from cardgen.model.card import Value
from cardgen.model.game import Game
from cardgen.model.meld import Meld, MeldGroup, Range, Where
from cardgen.model.words import Words
from cardgen.rules.card_filter import value_text

_WORDED_KEYS = ("name", "type", "effects")  # The card keys that the catalogue has a word for.


def meld_rules(game_data: GameData, /, meld: object) -> HelperOutput:
    game = game_data.game
    m = look_up(game.melds, meld, "meld")
    points = [*_cards(game, m), *_conditions(game, m), _score(game, m)]
    return HelperOutput(b.Bullets(tuple((b.Paragraph(b.plain(point)),) for point in points)))


def field_name(game: Game, key: str) -> str:
    return game.fields[key].name if key in game.fields else _key_name(game, key)


def is_flag(game: Game, key: str) -> bool:
    return key in game.fields and game.fields[key].kind == "boolean"


def _cards(game: Game, m: Meld) -> Iterator[str]:
    """How many cards, and from where."""
    words = game.words
    hand = words("hand_of", m.hand) if m.hand else words("your_hand")
    if not m.groups or m.size != Range(1):
        yield words("lay_down", m.size.max or m.size.min, range=_range(m.size, words), hand=hand)
    else:
        yield words("lay_down_any", hand=hand)
    if m.groups:
        yield words("meld_groups", groups=words.listed(_group(g, words) for g in m.groups))
        yield words("meld_groups_apart")
    if len(game.decks) > 1:
        yield words("meld_deck", name=words("quoted", name=game.decks[m.deck].name))
    if m.redraw:
        yield words("meld_redraw", m.redraw)


def _conditions(game: Game, m: Meld) -> Iterator[str]:
    words = game.words
    if m.where:
        yield words("meld_where", where=_where(game, m.where))
    if m.slots:
        yield words("meld_slots", slots=words.listed(_slot(game, m, kind) for kind in m.slots))
    if m.same:
        yield words("meld_same", fields=_field_names(game, m.same_keys, "and"))
    if m.different:
        yield words("meld_different", fields=_field_names(game, m.different, "or"))
    if m.run:
        yield words("meld_run", field=field_name(game, m.run))
        yield from (words("meld_also", value=value, other=other) for value, other in m.also.items())
    if m.wrap:
        yield words("meld_wrap")
    if m.total:
        name = field_name(game, m.total.sum)
        yield words("meld_total", field=name, range=_range(m.total.bounds, words))
    if m.wild is not None:
        yield words("meld_wild", where=_where(game, m.wild)) if m.wild else words("meld_all_wild")
        if m.total:
            yield words("meld_wild_total")


def _score(game: Game, m: Meld) -> str:
    words = game.words
    if not m.score:
        return words("meld_score", score=words("score_groups" if m.groups else "score_each_card"))
    sizes = sorted(m.score.by_size.items())
    by_size = [words("score_for_cards", size, score=_value(score, words)) for size, score in sizes]
    parts = [words.listed(by_size, "or")] if by_size else []
    if key := m.score.sum:
        wording = "score_each" if is_flag(game, key) else "score_total"
        parts.append(words(wording, field=field_name(game, key)))
    return words("meld_score", score=f", {words('plus')} ".join(parts) or "0")


def _slot(game: Game, meld: Meld, kind: str) -> str:
    """How many cards a slot takes. Its cap is a demand where the others can't fill the meld."""
    words, slot, name = game.words, meld.slots[kind], game.types[kind].name
    caps = [other.max for id, other in meld.slots.items() if id != kind]
    rest = 0 if None in caps else (meld.size.min or 1) - sum(filter(None, caps))
    least = max(slot.min or 0, rest)
    if slot.max is not None and 0 < slot.max <= least:
        return words("slot", range=words("exactly", value=_value(slot.max, words)), name=name)
    if least or slot.max is not None:
        return words("slot", range=_range(_open(Range(least, slot.max)), words), name=name)
    return words("any_number", name=name)


def _group(group: MeldGroup, words: Words) -> str:
    names = [words("quoted", name=meld.name) for meld in group.melds]
    count = _range(_open(group.count), words)
    if len(names) == 1:
        return words("slot", range=count, name=names[0])
    most = group.count.max or group.count.min
    return words("groups", most, range=count, names=words.listed(names, "or"))


def _open(slot: Range) -> Range:
    return slot if slot.min else Range(None, slot.max)


def _range(bounds: Range, words: Words) -> str:
    low, high = _value(bounds.min or 0, words), _value(bounds.max or 0, words)
    if bounds.min is None:
        return words("at_most", value=high)
    if bounds.max is None:
        return words("at_least", value=low)
    return low if bounds.min == bounds.max else words("range", low=low, high=high)


def _where(game: Game, where: Where) -> str:
    words = game.words
    return words.listed(
        f"{_key_name(game, key)} {_range(wanted, words)}"
        if isinstance(wanted, Range)
        else f"{_key_name(game, key)} {words.listed((_value(v, words) for v in wanted), 'or')}"
        for key, wanted in where.items()
    )


def _value(value: Value, words: Words) -> str:
    if isinstance(value, bool):
        return words("is_true" if value else "is_false")
    return value if isinstance(value, str) else words.decimal(value_text(value))


def _key_name(game: Game, key: str) -> str:
    return game.words(f"key_{key}") if key in _WORDED_KEYS and key not in game.fields else key


def _field_names(game: Game, keys: Sequence[str], joiner: str) -> str:
    return game.words.listed([field_name(game, key) for key in keys], joiner)

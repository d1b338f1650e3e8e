"""What an edit changed besides cards: values, decks, rules, tokens, types and theme."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import Any, NamedTuple

from cardgen.model.card import Card, Crop
from cardgen.model.chance import Chance
from cardgen.model.game import ABOUT_KEYS, Component, Deck, Game, Token
from cardgen.model.length import MM, Size
from cardgen.model.meld import Contest, Expectation, Meld, Range
from cardgen.model.roll import Roll
from cardgen.rules.card_filter import range_text, value_text
from cardgen.rules.diff.field_values import changed_kinds
from cardgen.rules.diff.match_cards import back_contents, crop_keys
from cardgen.rules.guard_bounds import bounds_text

Keys = dict[str, object]


class SettingChange(NamedTuple):
    """A value that differs. With no `key`, the whole part is there (True) in one version only."""

    part: str  # "game", "theme", "deck main", "token Coin".
    key: str  # As in the game file: "size", "slots.crew".
    old: object
    new: object


def changed_settings(old: Game, new: Game) -> Iterator[SettingChange]:
    before, after = _parts(old, new), _parts(new, old)
    for part in after | before:
        if part not in before or part not in after:
            yield SettingChange(part, "", part in before, part in after)
            continue
        was, now = before[part], after[part]
        for key in was | now:
            if was.get(key) != now.get(key):
                yield SettingChange(part, key, was.get(key), now.get(key))
    for id, kinds in changed_kinds(old, new).items():
        yield SettingChange(f"field {id}", "kind", *kinds)


def _parts(game: Game, other: Game) -> dict[str, Keys]:
    """Settings by part, without any never written: a bare list's title, or default colours."""
    titled = game.id == other.id or not (game.bare or other.bare)
    about = ["title"] * titled + list(ABOUT_KEYS)
    printing = game.printing
    parts: dict[str, Keys] = {
        "game": _flat({key: getattr(game, key) for key in about}),
        "words": {"language": game.words.language} | _flat(game.words.own),
        "rulebook": {"size": game.rulebook_size and str(game.rulebook_size)},
        "values": dict(game.values),
        "theme": _flat(game.theme),
        "print": _flat(printing)
        | _lengths(bleed=printing.bleed, gap=printing.gap)
        | (_lengths(picture_bleed=printing.picture_bleed) if printing.picture_bleed else {})
        | {"offset": list(_lengths(right=printing.offset[0], up=printing.offset[1]).values())},
    }
    for name, symbol in game.symbols.items():
        look = {"file": symbol.file, "icon": symbol.icon, "color": symbol.color}
        parts[f"symbol {name}"] = {**look, "written": list(symbol.written)}
    for word, reminder in game.keywords.items():
        parts[f"keyword {word}"] = {"reminder": reminder}
    for id, kind in game.types.items():
        if id in other.types:
            written = {*kind.spans, *other.types[id].spans}
            parts[f"type {id}"] = {k: v for k, v in _flat(kind).items() if k in written}
    for id, deck in game.decks.items():
        if id in other.decks:  # The cards of any other speak for it.
            parts[f"deck {id}"] = _deck(deck, titled)
    for id, meld in game.melds.items():
        parts[f"meld {id}"] = _meld(meld) | _guards(meld)
    for id, ranking in game.rankings.items():
        parts[f"ranking {id}"] = _flat(ranking) | {"melds": ", ".join(ranking.melds)}
    for id, contest in game.contests.items():
        between = {"between": list(contest.between)}
        parts[f"contest {id}"] = _flat(contest) | between | _guards(contest)
    for id, chance in game.chances.items():
        parts[f"chance {id}"] = _chance(chance) | _guards(chance)
    for id, roll in game.rolls.items():
        dice = {"roll": str(roll.roll), "against": roll.against and str(roll.against)}
        parts[f"roll {id}"] = {"name": roll.name} | dice | _guards(roll)
    outside_decks = [c for g in game.component_groups() if not g.deck for c in g.components]
    for component in sorted(outside_decks, key=lambda component: repr(_flat(component))):
        part = f"{component.kind} {component.name}"
        while part in parts:
            part += "′"
        parts[part] = component_keys(component)
    return parts


def component_keys(component: Component) -> Keys:
    """The settings of a component outside the decks, under the keys that a game file has."""
    if not isinstance(component, Token):
        keys = _flat(component)
        return keys | _lengths(**{k: v for k, v in keys.items() if isinstance(v, float)})
    keys = _flat(component, "height", "back")
    keys |= (
        {"size": str(component.face_size)} if component.height else _lengths(size=component.size)
    )
    if back := component.back:
        front, other = _flat(component, "back"), _flat(back)
        own = (key for key in other | front if other.get(key) != front.get(key))
        keys |= {"back": True} | {f"back.{key}": other.get(key, "") for key in own}
    return keys


def _deck(deck: Deck, titled: bool) -> Keys:
    keys = _flat(deck, "cards", "valid", "expect", *["name"] * (not titled))
    return keys | _expectations("expect", deck.expect)


def _chance(chance: Chance) -> Keys:
    keys = _flat(chance, "holds", "mulligan", "expect") | _expectations("holds", chance.holds)
    if chance.mulligan:
        keys["mulligan.times"] = chance.mulligan.times
        keys |= _expectations("mulligan.unless", chance.mulligan.unless)
    return keys


def _expectations(under: str, rules: Iterable[Expectation]) -> Keys:
    keys: Keys = {}
    for rule in sorted(rules, key=lambda rule: repr(sorted(_flat(rule).items()))):
        terms = sorted(_flat(rule, "count", "total").items())
        scope = ", ".join(f"{key.removeprefix('where.')} {_text(value)}" for key, value in terms)
        for key, bounds in ("count", rule.count), ("total", rule.total):
            if bounds:
                name = f"{under}.{key}" + (f" ({scope})" if scope else "")
                earlier = f"{keys[name]} and " if name in keys else ""
                keys[name] = earlier + range_text(bounds)
    return keys


def _meld(meld: Meld) -> Keys:
    keys = _flat(meld, "boolean_keys", "different", "also", "wrap", "total", "groups")
    groups = sorted(f"{range_text(g.count)} {' or '.join(sorted(g.ids))}" for g in meld.groups)
    others = {
        "different": sorted(meld.different),
        "run.wrap": bool(meld.wrap),
        "total": meld.total and f"{meld.total.sum} {range_text(meld.total.bounds)}",
        "groups": groups,
    }
    return keys | _flat({"run.also": meld.also}) | {k: v for k, v in others.items() if v}


def _guards(guarded: Meld | Contest | Chance | Roll) -> Keys:
    return {
        f"expect.{k}": bounds_text(v, not k.startswith("mean")) for k, v in guarded.expect.items()
    }


def _lengths(**points: float) -> Keys:
    return {key: f"{round(length / MM, 2):g} mm" for key, length in points.items()}


def _text(value: object) -> str:
    return " or ".join(value) if isinstance(value, list) else str(value)


def _flat(table: Any, *without: str) -> Keys:
    """A table or a dataclass as plain values under dotted keys. Blanks are left out."""
    if is_dataclass(table):
        table = {f.name: getattr(table, f.name) for f in fields(table) if f.compare}
    keys: Keys = {}
    for key, value in table.items():
        if key in without or value is None or value == "":
            continue
        if isinstance(value, Card):
            value = back_contents(value)
        if isinstance(value, Crop):
            keys |= crop_keys(value)
        elif isinstance(value, Range):
            keys[str(key)] = range_text(value)
        elif isinstance(value, Size):
            keys[key] = str(value)
        elif isinstance(value, tuple):
            keys[key] = sorted(map(value_text, value))
        elif isinstance(value, Mapping) or is_dataclass(value):
            keys |= {f"{key}.{inner}": found for inner, found in _flat(value).items()}
        else:
            keys[str(key)] = value
    return keys

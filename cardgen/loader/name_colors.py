"""Colours that follow from a name alone, so that a new card, type or deck changes no other."""

import re
import zlib
from collections.abc import Collection
from functools import cache, lru_cache

from cardgen.cardlists.synonyms import fold
from cardgen.model.color import BLACK, WHITE, mix, parse_color
from cardgen.model.lazy_pattern import lazy_pattern

# Each colour, with its names in the main European languages and then what it suggests. Types that
# often meet in one game have different ones. Neighbours are far apart, for Age 1, Age 2 and Age 3.
_PALETTE = {
    "#1f5f9e": (
        "blue bleu bleue blau azul blu blauw niebieski bla синий синяя",
        "rare creature unit water sea ocean river eau wasser agua acqua",
    ),
    "#b02e2a": (
        "red rouge rot rojo roja rosso rossa vermelho vermelha rood czerwony rod красный красная",
        "tactic attack ataque malus penalty hard dare fire flame feu feuer fuego fogo fuoco blood"
        " heart ♥ coeur herz",
    ),
    "#2e7236": (
        "green vert verte grun gruen verde groen zielony gron зеленый зеленая",
        "bonus easy uncommon elf ally forest nature plant grass leaf club ♣ trefle kreuz",
    ),
    "#ecc838": (
        "yellow jaune gelb amarillo amarilla giallo gialla amarelo amarela geel zolty gul желтый",
        "medium treasure gold oro ouro coin money sun light lightning electric",
    ),
    "#6d3f9c": (
        "purple violet violette violett lila morado morada violeta viola roxo roxa paars fioletowy",
        "epic undead spell magic arcane psychic sort zauber hechizo magia",
    ),
    "#0f7078": ("teal turquoise turkis turquesa", "item objet objeto gegenstand"),
    "#f08536": (
        "orange naranja arancione laranja oranje pomaranczowy оранжевый",
        "legendary action aktion accion acao azione diamond ♦ carreau karo desert",
    ),
    "#a62d6e": ("magenta fuchsia", "hero leader love reaction"),
    "#7dbbe6": (
        "cyan lightblue skyblue celeste",
        "truth human defense defence ice frost air wind skill",
    ),
    "#6b4226": (
        "brown brun marron braun marrone marrom castanho bruin brazowy коричневый",
        "dwarf earth land wood place location terre erde tierra terra",
    ),
    "#a5c94f": ("lime lightgreen", "resource terrain food heal"),
    "#2b2f77": ("indigo navy darkblue", "quest objective goal night moon"),
    "#eea0b8": ("pink rose rosa roze rozowy розовый", "instant potion"),
    "#66701a": ("olive", "orc trap poison monster"),
    "#b7a3e3": ("lavender lilac mauve", "event evenement ereignis evento"),
    "#5c1430": ("maroon burgundy crimson darkred", "enemy villain damage"),
    "#74cdb4": ("mint aqua", "character minion crew upgrade"),
    "#a85410": ("bronze copper", "enchantment curse power"),
    "#cdb48a": ("beige tan", "building structure equipment gear"),
    "#566170": (
        "grey gray gris grise grau grigio cinza grijs szary серый",
        "common weapon stone steel metal neutral",
    ),
}
_NEUTRALS = {  # Only for the names that ask for them.
    "#35353d": (
        "black noir noire schwarz negro negra nero nera preto preta zwart czarny svart черный",
        "spade ♠ pique pik dark death shadow",
    ),
    "#e9e5da": ("white blanc blanche weiss blanco blanca bianco branco branca wit bialy белый", ""),
    "#b4b9c0": ("silver silber plata prata argento colorless colourless", "artifact artefact"),
}
_INITIALS = {"R": "red", "G": "green", "B": "blue", "Y": "yellow", "W": "white", "K": "black"}
_INITIALS |= {"O": "orange", "P": "purple"}
_HEX = lazy_pattern(r"#(?:[0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})|[0-9a-f]{6}", re.IGNORECASE)
_NUMBERED = lazy_pattern(r"(.*?)[ _-]*(?:(\d{1,6})|\b(i{1,3}|iv|vi{0,3})|\b([a-z]))")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii")


@lru_cache(maxsize=1024)
def color_for(name: str) -> str:
    """The colour that a name states or suggests, or else any."""
    name = re.split(" [—–] ", name)[0]  # Every "Creature — Elf" is a creature.
    if color := stated_color(name) or _found(name, _by_word()[1]):
        return color
    colors, text = list(_PALETTE), name.casefold()
    if numbered := _NUMBERED.fullmatch(text[-100:]):
        stem, digits, roman, letter = numbered.groups()
        step = int(digits) if digits else _ROMAN.index(roman) + 1 if roman else ord(letter) - 96
        return colors[((name_seed(stem) if stem else -1) + step) % len(colors)]
    shade, place = divmod(name_seed(text), len(colors))
    return mix(colors[place], *((BLACK, 0.22), (BLACK, 0.1), (WHITE, 0.08))[shade % 3])


@lru_cache(maxsize=1024)
def stated_color(text: str) -> str | None:
    """The colour of a hex code, or of a colour's name alone or among others, as in "Red team"."""
    if _HEX.fullmatch(text) and (text[0] == "#" or not text.isalpha()):
        return parse_color("#" + text.removeprefix("#")[:6])
    found = (_found(word, _by_word()[0]) for word in (text, *re.findall(r"[^\W\d_]+", text[:100])))
    return next(filter(None, found), None)


def initial_colors(codes: Collection[str]) -> dict[str, str]:
    """The colours of a column's letters, such as R and G. Where U is blue, B is black."""
    names = _INITIALS | ({"U": "blue", "B": "black"} if {"U", "u"} & {*codes} else {})
    return {code: color_for(names[code.upper()]) for code in codes if code.upper() in names}


def name_seed(name: str) -> int:
    return zlib.crc32(name.casefold().encode(errors="replace"))


def _found(word: str, colors: dict[str, str]) -> str | None:
    key = fold(word) or word[:1]
    return colors.get(key) or colors.get(key.removesuffix("s"))


@cache
def _by_word() -> tuple[dict[str, str], dict[str, str]]:
    """The colours by their names, and by what they suggest."""
    rows = (_PALETTE | _NEUTRALS).items()
    names = {
        word if word.isascii() else fold(word): color
        for color, (words, _) in rows
        for word in words.split()
    }
    return names, {word: color for color, (_, words) in rows for word in words.split()}

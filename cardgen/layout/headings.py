"""What a field's heading suggests: its place on the card, and an icon for its number."""

import re
import unicodedata
from functools import lru_cache

from cardgen.model.card import Field, Place

_COST = "cost cout costo coste custo kosten koszt cmc"
_FOOTER = "id uid uuid no nr num code ref sku version ver rev revision artist illustrator credit"
_FOOTER_ALONE = "number numero index set edition expansion author"
_TEXT = """on when if effect effects ability abilities text rule rules reward rewards requirement
    requirements condition conditions trigger description bonus penalty"""
_TYPE = """size tribe race faction class subtype category rarity element school suit family color
    colour kind clan tags traits species role"""
_NOTES = "note notes comment comments todo remarks notizen kommentar notas commentaire commentaires"
_STAT_ICONS = {
    "broadsword": "atk att attack attaque ataque angriff damage dmg offense offence combat sword",
    "hearts": "hp health life lives vie vida leben pv hits toughness vitality heal",
    "shield": "def defense defence defend defensa defesa armor armour block shield ac guard",
    "wingfoot": "speed spd agility agi dex dexterity initiative vitesse velocidad tempo",
    "footprint": "move movement mov steps distance",
    "biceps": "strength str might force fuerza forca starke",
    "power-lightning": "power pow energy energie energia stamina charge",
    "magic-swirl": "mana mp magic magie spell",
    "bullseye": "range rng reach accuracy aim portee",
    "brain": "int intelligence wisdom wis mind knowledge wits sanity",
    "round-star": "vp points point pts score victory prestige fame glory punkte puntos stars xp",
    "cut-diamond": "gem gems diamond diamonds crystal crystals",
    "two-coins": "gold coin coins money price buy sell income cash gp value valor valeur wert cost",
    "upgrade": "level lvl tier rank niveau nivel stufe",
    "hourglass": "time turns duration cooldown rounds delay",
    "weight": "weight wt mass load poids peso",
    "clover": "luck chance",
    "wheat": "food grain wheat",
    "wood-pile": "wood lumber",
    "stone-pile": "stone ore",
    "meeple": "workers population people players crew",
    "card-draw": "draw cards",
    "vote": "votes vote voix influence",
}


def heading_place(field: Field) -> Place | None:
    words = _words(field.name)
    if {field.id, " ".join(words)} & {*_COST.split(), "mana cost"}:
        return "corner"
    last = words[-1] if words else ""
    if field.id == "id" or last in _FOOTER.split() or " ".join(words) in _FOOTER_ALONE.split():
        return "footer"
    if last in _TYPE.split():
        return "type"
    return "text" if set(words) & set(_TEXT.split()) else None


def is_notes(heading: str) -> bool:
    """Whether the column is the designer's own, such as "Notes" or "Playtest comments"."""
    return bool(set(_words(heading)[-1:]) & set(_NOTES.split()))


@lru_cache(maxsize=1024)
def stat_icon(heading: str) -> str | None:
    """The first icon that a word suggests: a sword for "Attack value", and not coins."""
    words = set(_words(heading))
    return next((icon for icon, cues in _STAT_ICONS.items() if words & set(cues.split())), None)


def spaced(heading: str) -> str:
    """A heading as a label, with "buyCost" and "buy_cost" as two words."""
    return re.sub(r"(?<=[a-z]{2})(?=[A-Z][a-z]|ID$)|_", " ", heading).strip() or heading


def _words(heading: str) -> list[str]:
    """In small letters with no accents."""
    letters = unicodedata.normalize("NFKD", spaced(heading))
    return re.findall(r"[^\W\d_]+", re.sub("[\u0300-\u036f]", "", letters).lower())

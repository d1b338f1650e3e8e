"""The OpenType features that a game may ask of a font, by name or by tag."""

import re

from cardgen.model.diagnostic import did_you_mean

Features = tuple[tuple[str, int], ...]  # OpenType tags, each with its value: 0 turns one off.

FEATURE_TAGS = {
    "small-caps": "smcp",
    "lining-figures": "lnum",
    "oldstyle-figures": "onum",
    "tabular-figures": "tnum",
    "proportional-figures": "pnum",
    "fractions": "frac",
    "ligatures": "liga",
    "kerning": "kern",
}


def parse_feature(word: str) -> tuple[str, int]:
    """Read "small-caps", "ss01" or "no-ligatures". Raises ValueError with a hint as its text."""
    word = word.strip().lower().replace("_", "-")
    name = word.removeprefix("no-")
    tag = FEATURE_TAGS.get(name, name)
    if not re.fullmatch("[a-z][a-z0-9]{3}", tag):
        choices = f"write {', '.join(FEATURE_TAGS)}, or an OpenType tag such as ss01"
        raise ValueError(did_you_mean(name, FEATURE_TAGS) or choices)
    return tag, int(name == word)

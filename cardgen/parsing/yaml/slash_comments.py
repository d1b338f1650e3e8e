"""Comments with slashes, which YAML and JSON lack but people write in them."""

import re

from cardgen.model.lazy_pattern import lazy_pattern

_LEADING = lazy_pattern(r"(?:[ \t]*+(?://[^\n]*+)?\n)*+")
_IN_JSON = lazy_pattern(
    r""""(?:[^"\\\n]|\\.)*+"?|'[^'\n]*+'?|(?P<comment>(?<![:\w])//[^\n]*+|/\*.*?(?:\*/|\Z))""",
    re.DOTALL,
)


def without_slash_comments(text: str, is_json: bool) -> str:
    """The text with spaces for its comments, so that all else keeps its place.

    In YAML, // can start a text, so only the lines above the first value are comments.
    """
    if "//" not in text and "/*" not in text:
        return text
    leading = _LEADING.match(text)
    start = leading.end() if leading else 0
    rest = text[start:]
    if is_json and rest.lstrip().startswith(("[", "{", "/*")):
        rest = _IN_JSON.sub(lambda found: _blank(found[0]) if found["comment"] else found[0], rest)
    return _blank(text[:start]) + rest


def _blank(text: str) -> str:
    return re.sub(r"[^\n]", " ", text)

"""The properties of an SVG's elements, from their attributes, style sheets and `style`."""

import re
from xml.etree.ElementTree import Element

from cardgen.model.lazy_pattern import lazy_pattern

Properties = dict[str, str]

_COMMENT = lazy_pattern(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_SIMPLE_SELECTOR = lazy_pattern(r"[.#]?[\w-]+")


class Styles:
    """Applies the rules that select by one tag, class or id, which is all that editors write."""

    def __init__(self, root: Element) -> None:
        self.complete = True  # Whether every rule was understood.
        self._rules: dict[str, dict[str, tuple[int, str]]] = {}  # Values, with their rule's place.
        self._known: dict[Element, Properties] = {}
        sheets = _COMMENT.sub("", "".join(sheet.text or "" for sheet in root.iter("style")))
        if "!" in sheets or any(
            s.get("type", "text/css") != "text/css" for s in root.iter("style")
        ):
            self.complete = False
        for place, rule in enumerate(sheets.split("}")[:-1]):
            selectors, _, body = rule.partition("{")
            declared = {key: (place, value) for key, value in _declarations(body).items()}
            for selector in map(str.strip, selectors.split(",")):
                if _SIMPLE_SELECTOR.fullmatch(selector):
                    self._rules.setdefault(selector, {}).update(declared)
                else:
                    self.complete = False

    def declared(self, element: Element) -> Properties:
        """What style sheets and its `style` say of an element."""
        if element not in self._known:
            classes = [f".{name}" for name in element.get("class", "").split()]
            found: Properties = {}
            for selectors in ([element.tag], classes, [f"#{element.get('id')}"]):
                rules = (self._rules.get(selector, {}) for selector in selectors)
                ordered = sorted((*v, key) for rule in rules for key, v in rule.items())
                found |= {key: value for _, value, key in ordered}
            self._known[element] = found | _declarations(element.get("style", ""))
        return self._known[element]

    def of(self, element: Element) -> Properties:
        """An element's attributes, and over them what is declared. Nothing is inherited."""
        return element.attrib | self.declared(element)


def _declarations(text: str) -> Properties:
    pairs = (part.partition(":") for part in _COMMENT.sub("", text).split(";"))
    return {key.strip(): value.strip() for key, colon, value in pairs if colon}

"""Parse an SVG file into a tree of its SVG elements alone, within the limits."""

import zlib
from xml.etree.ElementTree import Element, TreeBuilder, tostring
from xml.parsers import expat

from cardgen.files.svg import problems
from cardgen.model import limits
from cardgen.model.diagnostic import InputError, error

_SVG = "http://www.w3.org/2000/svg"
_RENAMED = {
    "http://www.w3.org/1999/xlink href": "href",
    "http://www.w3.org/XML/1998/namespace space": "xml:space",
}
_GZIP = b"\x1f\x8b"


def parse_svg(content: bytes, name: str) -> Element:
    """The root element, with no namespaces in the tree. Raises InputError."""
    try:
        if content.startswith(_GZIP):
            content = zlib.decompressobj(wbits=31).decompress(content, limits.SVG_BYTES + 1)
        if len(content) > limits.SVG_BYTES:
            raise problems.too_large(name)
        return _XmlParser(content, name).root()
    except expat.ExpatError as problem:
        cause = f"{expat.ErrorString(problem.code)}, on line {problem.lineno}"
        raise problems.damaged(name, cause) from None
    except (zlib.error, ValueError, LookupError):
        raise problems.damaged(name, "its encoding or compression can't be read") from None


def svg_text(root: Element, **attributes: str) -> str:
    """A tree as SVG again, with `attributes` set on its root."""
    copy = Element("svg", root.attrib | attributes | {"xmlns": _SVG})
    copy.extend(root)
    return tostring(copy, encoding="unicode")


class _XmlParser:
    def __init__(self, content: bytes, name: str) -> None:
        self._content, self._name = content, name
        self._builder = TreeBuilder()
        self._depth = self._elements = 0
        self._foreign = 0  # The depth inside an element of another namespace, such as metadata.
        self._entity_uses = content.count(b"&")  # At most.

    def root(self) -> Element:
        parser = expat.ParserCreate(namespace_separator=" ")
        parser.specified_attributes = True
        parser.StartElementHandler, parser.EndElementHandler = self._start, self._end
        parser.CharacterDataHandler, parser.EntityDeclHandler = self._data, self._entity
        parser.Parse(self._content.lstrip(b" \t\r\n"), True)
        return self._builder.close()

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        is_svg = space in ("", _SVG)
        if not self._depth and not (is_svg and tag == "svg"):
            raise problems.damaged(self._name, f"it starts with <{tag}>, and not <svg>")
        self._depth += 1
        self._elements += 1
        if self._depth > limits.SVG_NESTING:
            raise problems.too_deep(self._name)
        if self._elements > limits.SVG_ELEMENTS:
            raise problems.too_many_elements(self._name)
        if self._foreign or not is_svg:
            self._foreign += 1
            return
        renamed = {new: attributes[old] for old, new in _RENAMED.items() if old in attributes}
        self._builder.start(tag, renamed | {k: v for k, v in attributes.items() if " " not in k})

    def _end(self, name: str) -> None:
        self._depth -= 1
        if self._foreign:
            self._foreign -= 1
        else:
            self._builder.end(name.rpartition(" ")[2])

    def _data(self, text: str) -> None:
        if not self._foreign:
            self._builder.data(text)

    def _entity(self, entity: str, _is_parameter: bool, value: str | None, *_: object) -> None:
        """Allow entities of plain text, with which Illustrator writes namespaces and styles."""
        hint = "save it again as a plain SVG"
        if value is None:
            message = f'the SVG file "{self._name}" asks for another file, as "&{entity};"'
            raise InputError(error("outside-folder", message, None, hint))
        if "&" in value:
            raise problems.past_limit(self._name, "has entities inside entities", "1 level", hint)
        if len(value) * self._entity_uses > limits.SVG_BYTES:
            raise problems.too_large(self._name)

"""Find the pictures in and over the cells of an .xlsx workbook."""

import posixpath
from collections.abc import Iterator, Mapping
from urllib.parse import unquote
from xml.etree.ElementTree import Element, TreeBuilder

from cardgen.cardlists.formats.prescan import walk_xml
from cardgen.cardlists.grid import Place

_Parts = Mapping[str, bytes]
_EMU = 12_700  # In a point.


def in_cell_pictures(parts: _Parts) -> dict[str, str]:
    """The part that holds each picture placed in a cell, by the cell's `vm`."""
    listing = "xl/richdata/richvaluerel.xml"
    targets = _targets(parts, listing)
    files = [targets.get(rel.get("id", "")) for rel in _tree(parts, listing)]
    if not files:
        return {}
    shapes = _tree(parts, "xl/richdata/rdrichvaluestructure.xml")
    values, metadata = _tree(parts, "xl/richdata/rdrichvalue.xml"), _tree(parts, "xl/metadata.xml")
    blocks, found = list(metadata.iter("rvb")), {}
    for number, record in enumerate(metadata.iterfind("valueMetadata/bk/rc"), 1):
        value = values[int(blocks[int(record.attrib["v"])].attrib["i"])]
        for key, item in zip(shapes[int(value.attrib["s"])], value.iter("v"), strict=False):
            is_picture = key.get("n") == "_rvRel:LocalImageIdentifier"
            if is_picture and (file := files[int(item.text or 0)]):
                found[str(number)] = file
    return found


def floating_pictures(
    parts: _Parts, sheet: str, heights: Mapping[int, float]
) -> Iterator[tuple[Place, str]]:
    """Each picture over a sheet: the cell of its top left corner, and its part."""
    for drawing in dict.fromkeys(_targets(parts, sheet, "/drawing").values()):
        targets = _targets(parts, drawing)
        for anchor in _tree(parts, drawing):
            blip, corner = anchor.find(".//pic//blip"), anchor.find("from")
            if blip is not None and corner is not None and blip.get("embed") in targets:
                row, column, down = (int(corner.findtext(k, "0")) for k in ("row", "col", "rowOff"))
                if down > 0.75 * _EMU * heights.get(row, 15):  # It only pokes into the row above.
                    row += int(anchor.findtext("to/row", row + 1)) > row
                yield (row, column), targets[blip.attrib["embed"]]


def _targets(parts: _Parts, part: str, kind: str = "") -> dict[str, str]:
    """The parts that one refers to, by id."""
    folder, name = posixpath.split(part)
    paths = {
        link.attrib["Id"]: posixpath.join("/", folder, unquote(link.attrib["Target"]))
        for link in _tree(parts, f"{folder}/_rels/{name}.rels")
        if link.get("Type", "").endswith(kind) and link.get("TargetMode") != "External"
    }
    return {id: posixpath.normpath(path).lower().lstrip("/") for id, path in paths.items()}


def _tree(parts: _Parts, part: str) -> Element:
    """A part's elements, without their prefixes. A missing part has none."""
    builder = TreeBuilder()

    def start(tag: str, keys: dict[str, str]) -> None:
        builder.start(tag.rpartition(":")[2], {k.rpartition(":")[2]: v for k, v in keys.items()})

    def end(tag: str) -> None:
        builder.end(tag.rpartition(":")[2])

    walk_xml(parts.get(part, b"<none/>"), start, end, builder.data)
    return builder.close()

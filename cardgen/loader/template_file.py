"""Read a template's file, merged with those that it extends."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cardgen.files.paths import locate
from cardgen.files.record import file_stamp
from cardgen.files.shipped import TEMPLATES
from cardgen.loader.definitions import check_format
from cardgen.loader.game_schema import FONT, FORMAT
from cardgen.loader.template_extends import SECTIONS, merge_templates
from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error, has_errors
from cardgen.model.english import quoted
from cardgen.model.game import FileStamp, Folder, FontChoice
from cardgen.parsing.nodes import MappingNode, Node, entries_of
from cardgen.parsing.scalars import COLOR, NAME, choice, integer
from cardgen.parsing.schema import RAW, ErrorLog, Key, Record, record, table_of
from cardgen.parsing.yaml.reader import read_yaml

_DESIGN = ("vars", "layouts", *SECTIONS)
KEYS = {
    "format": Key(integer(1, FORMAT)),
    "extends": Key(NAME),
    "orientation": Key(choice(("portrait", "landscape", "any"))),
    "fonts": Key(table_of(FONT)),
    "palette": Key(table_of(COLOR)),
    **dict.fromkeys(_DESIGN, Key(RAW)),
}


class TemplateSource(NamedTuple):
    orientation: str
    fonts: Mapping[str, FontChoice]
    palette: Mapping[str, str]
    design: Mapping[str, Node]  # Its vars, layouts and sections, for `layout` to check.


def shipped_templates() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.yaml"))


def read_template(
    name: str, folder: Folder, span: Span | None, problems: list[Diagnostic]
) -> TemplateSource | None:
    """Read a shipped template by its name, or another by its path."""
    found: list[Diagnostic] = []
    try:
        chain = _chain(name, folder, span, found)
    except InputError as problem:
        found += problem.diagnostics
    problems += found
    if has_errors(found):
        return None
    fonts: dict[str, FontChoice] = {}
    palette: dict[str, str] = {}
    orientation, design = "any", MappingNode({}, chain[0].span, {})
    for given in reversed(chain):
        orientation = given.get("orientation", orientation)
        fonts |= given.get("fonts", {})
        palette |= given.get("palette", {})
        own = MappingNode({key: given[key] for key in _DESIGN if key in given}, given.span, {})
        design = merge_templates(design, own, problems)
    return TemplateSource(orientation, fonts, palette, design.entries)


def _chain(name: str, folder: Folder, span: Span | None, found: list[Diagnostic]) -> list[Record]:
    """The template, and then each that it extends."""
    chain: dict[Path, Record] = {}
    start = folder
    while (path := _find(name, start, span)).resolve() not in chain:
        if len(chain) == limits.TEMPLATE_DEPTH:
            what, limit = "too many templates extend one another", str(limits.TEMPLATE_DEPTH)
            raise InputError(limits.past_limit(what, limit, span, "merge some of them"))
        node = _shipped_node(path, file_stamp(path)) if path.parent == TEMPLATES else None
        node = node or read_yaml(path, found)
        check_format(entries_of(node).get("format"))
        given = record(KEYS).read(node, path.name, ErrorLog(found)) if node else None
        if given is None:
            raise InputError
        chain[path.resolve()] = given
        if "extends" not in given:
            return list(chain.values())
        name, span = given["extends"], given.spans["extends"]
        start = replace(folder, root=path.parent, allowed=(folder.root, *folder.allowed))
    message = f"{quoted(name)} extends itself"
    raise InputError(error("template-error", message, span, "extend another template"))


@cache
def _shipped_node(path: Path, _version: FileStamp | None) -> Node | None:
    """Parse a shipped template once, for every deck and every save. None if it has a problem."""
    problems: list[Diagnostic] = []
    node = read_yaml(path, problems)
    return None if problems else node


def _find(name: str, folder: Folder, span: Span | None) -> Path:
    if name in shipped_templates():
        return TEMPLATES / f"{name}.yaml"
    if not Path(name).suffix:
        message = f"{quoted(name)} is neither a shipped template nor a .yaml file"
        own = [file.name for file in folder.root.glob("*.yaml") if file.stem == name]
        hint = choose_from(name, own or shipped_templates())
        raise InputError(error("missing-file", message, span, hint))
    return locate(folder, name, span, "template")

"""A template's file, merged with those that it extends."""

from dataclasses import replace
from pathlib import Path

from cardgen.model import limits
from cardgen.model.diagnostic import Diagnostic, InputError, Span, choose_from, error, has_errors
from cardgen.model.game import Folder
from cardgen.model.words import quoted
from cardgen.sources.assets import TEMPLATES
from cardgen.sources.nodes import Node, Scalar, Table
from cardgen.sources.paths import locate
from cardgen.sources.yaml_file import read_yaml

FORMAT = 1
SECTIONS = ("front", "back", "picture_back", "token", "cover")
KEYS = ("format", "extends", "orientation", "fonts", "palette", "vars", "layouts", *SECTIONS)


def shipped_templates() -> list[str]:
    return sorted(file.stem for file in TEMPLATES.glob("*.yaml"))


def read_template(
    name: str, folder: Folder, span: Span | None, problems: list[Diagnostic]
) -> Table | None:
    """`name` is a shipped template's, or a path. The caller checks the elements."""
    chain: dict[Path, Table] = {}
    found: list[Diagnostic] = []
    start = folder
    try:
        while True:
            path = _find(name, start, span)
            if path.resolve() in chain:
                message = f"{quoted(name)} extends itself"
                raise InputError(error("template-error", message, span, "extend another template"))
            if len(chain) == limits.TEMPLATE_DEPTH:
                what, limit = "too many templates extend one another", str(limits.TEMPLATE_DEPTH)
                raise InputError(limits.past_limit(what, limit, span, "merge some of them"))
            chain[path.resolve()] = table = _checked(read_yaml(path, found), found)
            parent = table.entries.get("extends")
            if not isinstance(parent, Scalar):
                break
            name, span = parent.text, parent.span
            start = replace(folder, root=path.parent, allowed=(folder.root, *folder.allowed))
    except InputError as problem:
        found += problem.diagnostics
    problems += found
    if has_errors(found):
        return None
    merged, *children = reversed(chain.values())
    for child in children:
        merged = overlaid(merged, child)
    return merged


def overlaid(under: Table, over: Table) -> Table:
    """Tables merge key by key; any other value replaces the one under it."""
    entries = dict(under.entries)
    for key, node in over.entries.items():
        old = entries.get(key)
        entries[key] = (
            overlaid(old, node) if isinstance(old, Table) and isinstance(node, Table) else node
        )
    return Table(entries, over.span, under.key_spans | over.key_spans)


def _find(name: str, folder: Folder, span: Span | None) -> Path:
    if name in shipped_templates():
        return TEMPLATES / f"{name}.yaml"
    if not Path(name).suffix:
        message = f"{quoted(name)} is neither a shipped template nor a .yaml file"
        raise InputError(
            error("missing-file", message, span, choose_from(name, shipped_templates()))
        )
    return locate(folder, name, span)


def _checked(node: Node | None, problems: list[Diagnostic]) -> Table:
    if node is None:
        raise InputError
    if not isinstance(node, Table):
        hint = 'start with "format: 1" and "extends: default"'
        raise InputError(error("bad-value", "a template must be a table of keys", node.span, hint))
    version = node.entries.get("format")
    if version is not None and not (isinstance(version, Scalar) and version.text == str(FORMAT)):
        hint = f"upgrade cardgen if the template is newer; this one reads format {FORMAT}"
        raise InputError(
            error("newer-format", "the template has an unknown format", version.span, hint)
        )
    for key, span in node.key_spans.items():
        if key not in KEYS:
            message = f"a template has no key {quoted(key)}"
            problems.append(error("unknown-key", message, span, choose_from(key, KEYS)))
    if (parent := node.entries.get("extends")) is not None and not isinstance(parent, Scalar):
        hint = "name one template, such as default"
        problems.append(error("bad-value", '"extends" must be one name', parent.span, hint))
    return node

"""The architecture page names only folders, files and functions that exist, each of one meaning."""

import pkgutil
import re
from collections import Counter

from tests.conftest import ROOT

PAGE = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
FOLDERS = {path.parent.name for path in (ROOT / "cardgen").glob("*/__init__.py")}


def test_its_table_has_every_folder():
    first_cells = " ".join(re.findall(r"^\| (`\w+/`.*?) \|", PAGE, re.MULTILINE))
    assert set(re.findall(r"`(\w+)/`", first_cells)) == FOLDERS


def test_each_file_that_it_names_exists():
    files = re.findall(r"`([a-z_/]+\.py)`", PAGE)
    present = [
        f"/{path.relative_to(ROOT).as_posix()}"
        for folder in ("cardgen", "tests")
        for path in (ROOT / folder).rglob("*.py")
    ]
    assert files
    assert [file for file in files if not any(p.endswith(f"/{file}") for p in present)] == []


def test_each_function_that_it_names_exists():
    names = re.findall(rf"`((?:{'|'.join(FOLDERS)})(?:\.\w+){{2,}})`", PAGE)
    assert names
    for name in names:
        assert callable(pkgutil.resolve_name(f"cardgen.{name}")), name


def test_no_two_classes_share_a_name():
    source = "\n".join(p.read_text(encoding="utf-8") for p in (ROOT / "cardgen").rglob("*.py"))
    names = Counter(re.findall(r"^class _?(\w+)", source, re.MULTILINE))
    assert len(names) > 100
    assert [name for name, count in names.items() if count > 1] == []

"""What `diff` says of a game's other files, and of a column whose kind changed."""

import json
import shutil

import pytest


def test_rules_and_templates_but_not_their_line_ends(run, write):
    write(
        "old/game.yaml",
        "format: 1\ntitle: T\ndecks: {main: {template: mine.yaml, cards: [{name: A}]}}\n",
    )
    write("old/mine.yaml", "extends: default\n")
    write("old/rules.md", "# Play\n\nDraw one.\n")
    shutil.copytree("old", "new")
    write("new/rules.md", b"# Play\r\n\r\nDraw one.\r\n")
    write("new/unused.txt", "Ideas")
    assert run("diff", "old", "new").stdout == "No change in cards or odds.\n"
    write("new/rules.md", "# Play\n\nDraw two.\n")
    write("new/mine.yaml", "extends: default\nfront: []\n")
    said = run("diff", "old", "new").stdout
    assert said == "Files\n  mine.yaml (template) changed\n  rules.md (rules) changed\n"


@pytest.mark.parametrize(
    ("cells", "was", "kind"),
    [
        (("1", "2", "-", "3"), 3, "integer"),
        (("1,50", "2", "0", "3"), 3, "number"),
        (("yes", "no", "", "yes"), True, "boolean"),
    ],
)
def test_one_word_in_a_column_changes_one_card(run, write, cells, was, kind):
    for name, column in ("old", cells), ("new", (*cells[:3], "Z")):
        write(
            f"{name}.csv",
            "name;cost\n" + "".join(f"{n};{c}\n" for n, c in zip("ABCD", column, strict=True)),
        )
    diff = json.loads(run("diff", "old.csv", "new.csv", "--json").stdout)
    assert [(c["name"], c["fields"]) for c in diff["changed"]] == [("D", {"cost": [was, "Z"]})]
    assert diff["settings"] == [{"part": "field cost", "key": "kind", "old": kind, "new": "text"}]
    assert not diff["composition"]
    assert len(json.loads(run("diff", "new.csv", "old.csv", "--json").stdout)["changed"]) == 1

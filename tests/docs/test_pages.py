"""Every example in the manual does what its page says."""

from pathlib import Path

import pytest

from tests.docs.examples import fences, run_page

ROOT = Path(__file__).resolve().parents[2]
PAGES = [
    page
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
    if any(fences(page.read_text(encoding="utf-8")))
]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_the_examples_run(page, here):
    run_page(page.read_text(encoding="utf-8"), page.name)


def test_a_page_writes_edits_and_copies_files(here):
    run_page(
        "```text file=a/x.txt\none\ntwo\n```\n"
        "```diff edit=a/x.txt\n one\n-two\n+three\n```\n"
        "```text append=a/x.txt\nfour\n```\n"
        "```console\n$ cp -r a b\n$ cd b\n$ cardgen --version > v.txt\ncardgen …\n```\n"
    )
    assert (here / "b/x.txt").read_text(encoding="utf-8") == "one\nthree\nfour\n"
    assert (here / "b/v.txt").read_text(encoding="utf-8").startswith("cardgen ")


@pytest.mark.parametrize(
    "page",
    [
        "```console\n$ cardgen --version\nsomething else\n```",
        "```console\n$ cardgen no-such-command\n```",
        "```console status=1\n$ cardgen --version\n```",
        "```python run\nassert 1 == 2\n```",
        "```text file=x\none\n```\n```diff edit=x\n-two\n+three\n```",
        "```text file=x\none\ntwo\n```\n```text shows=x\ntwo\none\n```",
    ],
)
def test_a_wrong_example_fails(page, here):
    with pytest.raises(AssertionError, match="the example at line"):
        run_page(page)

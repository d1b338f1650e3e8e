"""A template that extends `auto` names the parts of its stack as it names any element."""

from tests.support.pdfs import game, page_texts

CARD = "{name: Drake, type: beast, text: Flying.}"
TOP = "theme: {template: mine.yaml}\nkeywords: {Flying: Soars above.}"


def save(write, front):
    write("mine.yaml", f"format: 1\nextends: auto\nfront: {front}\n")
    return write("g.yaml", game([CARD], top=TOP))


def test_a_part_of_a_stack_is_changed_or_removed_by_its_name(write, run):
    front = """{text: {paragraphs: {rules: {reminders: true}}}, type: off,
        art: {elements: {picture: {fit: contain}}}, body: {gap: 1u}}"""
    assert "warning" not in run("build", save(write, front)).output
    [text] = page_texts("output/g/cards.pdf")
    assert "(Soars above.)" in text and "BEAST" not in text


def test_a_part_goes_with_a_stack_that_is_turned_off(write, run):
    run("build", save(write, "{body: off, text: {size: 4u}}"))
    assert "Flying" not in page_texts("output/g/cards.pdf")[0]


def test_a_deeper_element_gets_its_whole_path_as_a_hint_which_works(write, run):
    hint = "write panel: {elements: {band: …}}"
    assert hint in run("check", save(write, "{band: off}")).output
    assert hint in run("check", save(write, "{band: {fit: contain}}"), status=1).output
    run("check", save(write, "{panel: {elements: {band: off}}}"), "--strict")

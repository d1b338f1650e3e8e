"""Only a card's `art` can be cropped, and the other components say so."""

import pytest

CROP = "{file: a.png, zoom: 2}"


@pytest.mark.parametrize(
    "keys",
    [
        f"box: {{art: {CROP}}}",
        f"tokens: [{{name: Coin, art: {CROP}}}]",
        f"tokens: [{{name: Coin, back: {{art: {CROP}}}}}]",
        f"boards: [{{name: Sea, size: a4, art: {CROP}}}]",
    ],
)
def test_a_crop_is_refused_with_its_cause(keys, write, run):
    write("g.yaml", f"format: 1\ntitle: T\ndecks: {{main: {{cards: [{{name: A}}]}}}}\n{keys}\n")
    output = run("check", "g.yaml", status=1).output
    assert "g.yaml:4:" in output and "only a card's art takes a focus and a zoom" in output

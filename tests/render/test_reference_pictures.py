"""Small pictures that guard the looks. After a change that you mean, delete one and run twice."""

from pathlib import Path

import pytest
from PIL import Image, ImageChops

import cardgen
from cardgen.loader.template_file import shipped_templates
from tests.support.pdfs import game, picture_of

PICTURES = Path(__file__).with_name("pictures")
PILOT = "{name: Pilot, type: [crew, cargo], cost: 3, icon: anchor, text: 'Draw **2** cards.'}"
SHIPPED = {
    "princess-bride": "Prepare to Die",
    "prince-valiant": "Morgan Le Fay",
    "labyrinth-quest": "Ludo",
}


@pytest.mark.parametrize("name", [*shipped_templates(), *SHIPPED])
def test_a_card_and_its_back_look_as_they_did(write, name):
    top = f"theme: {{template: {name}}}\nfields: {{cost: {{kind: integer}}}}"
    source = name if name in SHIPPED else write("g.yaml", game([PILOT], top=top))
    built = cardgen.build(source, cards=SHIPPED.get(name, "Pilot"), paper="2.5x3.5in")
    drawn = Image.new("RGB", (200, 140))
    for side, file in enumerate(built.files):
        drawn.paste(
            picture_of(file, dpi=160).resize((100, 140), Image.Resampling.BOX), (100 * side, 0)
        )
    kept = PICTURES / f"{name}.png"
    if not kept.exists():
        drawn.save(kept, optimize=True)
        pytest.fail(f"{kept} is new: look at it, then run again")
    with Image.open(kept) as before:
        far = ImageChops.difference(drawn, before).convert("L").histogram()[40:]
    assert sum(far) < 30

"""Mixed directions come out in the order that python-bidi gives."""

import random

from bidi import get_display

from cardgen.text.bidi import embedding_levels, visual_order


def test_the_order_is_that_of_another_implementation():
    chance = random.Random(1)
    pieces = [*"abאבعل12٣٤  .,:+-%$!()[]", "\u200e", "\u200f"]
    for _ in range(1500):
        text = "".join(chance.choices(pieces, k=chance.randint(1, 14))).strip()
        shown = "".join(text[index] for index in visual_order(embedding_levels(text)))
        assert shown == get_display(text), ascii(text)

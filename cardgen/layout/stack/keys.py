"""The keys of a stack, and those that its parts gain."""

from cardgen.layout import values
from cardgen.layout.elements.shapes import PAINT_KEYS

ACROSS, DOWN = 0, 1  # The axes, as indices of a `Size`.
SPREAD = "spread"  # An alignment that puts spare room between the parts; others are a share of it.
_WEIGHT = values.number(0, 1000)


def _grow(value: object) -> float:
    is_word = value is None or values.text(value).strip().isalpha()
    try:
        return float(values.boolean(value)) if is_word else _WEIGHT(value)
    except ValueError:
        raise ValueError("write true, or its share of the spare room, such as 2") from None


STACK_KEYS: dict[str, values.Parser] = {
    "stack": values.choice({"row": ACROSS, "column": DOWN}),
    **dict.fromkeys(("gap", "padding", "padding_x", "padding_y"), values.length),
    "align": values.choice({"left": 0.0, "center": 0.5, "right": 1.0, SPREAD: SPREAD}),
    "valign": values.choice(
        {"top": 0.0, "middle": 0.5, "center": 0.5, "bottom": 1.0, SPREAD: SPREAD}
    ),
    "divider": values.color,
    **PAINT_KEYS,
}
PART_KEYS: dict[str, values.Parser] = {
    "grow": _grow,
    **dict.fromkeys(("min_width", "max_width", "min_height", "max_height"), values.length),
}

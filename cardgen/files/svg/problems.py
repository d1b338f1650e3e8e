"""The errors that an SVG file can get. `name` is its path, as the game gives it."""

from cardgen.model import limits
from cardgen.model.diagnostic import InputError, error

SIMPLIFY = "simplify it, or export it as a PNG"


def damaged(name: str, cause: str) -> InputError:
    hint = "open it in a drawing program, and save it again as an SVG or a PNG"
    return InputError(error("bad-picture", f'"{name}" is a damaged SVG file: {cause}', None, hint))


def past_limit(name: str, says: str, limit: str, hint: str = SIMPLIFY) -> InputError:
    return InputError(limits.past_limit(f'the SVG file "{name}" {says}', limit, None, hint))


def too_large(name: str) -> InputError:
    says = "is too large, with all that it holds and links to"
    return past_limit(name, says, f"{limits.SVG_BYTES // limits.MB} MB")


def too_deep(name: str) -> InputError:
    return past_limit(name, "nests too deeply", f"{limits.SVG_NESTING} levels")


def too_many_elements(name: str) -> InputError:
    says = "has too many elements, counting each clone"
    return past_limit(name, says, f"{limits.SVG_ELEMENTS:,} elements")

"""The faults of a picture, whether it is a card's art or a symbol. `name` is its path."""

from cardgen.files.artwork import Artwork, artwork_warnings
from cardgen.layout.faults import Fault
from cardgen.model.diagnostic import InputError


def picture_fault(name: str, problem: InputError) -> Fault:
    """The fault of a picture that can't be read or drawn."""
    [cause] = problem.diagnostics
    return Fault(cause.code, f"can't have its picture: {cause.message}", cause.hint, culprit=name)


def picture_warnings(name: str, artwork: Artwork) -> list[Fault]:
    return [
        Fault(d.code, f"won't look as drawn: {d.message}", d.hint, d.severity, name)
        for d in artwork_warnings(artwork)
    ]

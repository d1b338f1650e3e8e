"""The press that a CMYK file is made for: SWOP, or the one that a shop's ICC profile describes."""

from io import BytesIO
from itertools import product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageCms

from cardgen.files.text_file import read_bytes
from cardgen.model.diagnostic import Diagnostic, InputError, Span, error
from cardgen.render.cmyk.separation import STEPS, ink_table, within_ink_limit

_HINT = "ask the shop for its CMYK output profile for PDF/X-1a, or leave --profile out for SWOP"


class OutputProfile(NamedTuple):
    """A printing condition, with the table from RGB to its inks."""

    name: str
    table: bytes
    icc: bytes | None = None  # None for a condition that the ICC's registry knows by its name.


def swop_profile() -> OutputProfile:
    return OutputProfile("CGATS TR 001", ink_table())


def read_profile(path: Path) -> OutputProfile:
    """Read a printer's ICC profile. Raises InputError."""
    problems: list[Diagnostic] = []
    if (content := read_bytes(path, problems)) is None:
        raise InputError(*problems)
    try:
        profile = ImageCms.ImageCmsProfile(BytesIO(content))
        if not (cause := _why_unfit(profile)):
            name = profile.profile.profile_description or path.stem
            return OutputProfile(name, within_ink_limit(_table_of(profile)), content)
    except (OSError, ImageCms.PyCMSError):
        cause = "is no ICC profile, or is damaged"
    raise InputError(error("bad-options", f"{path.name} {cause}", Span(str(path)), _HINT))


def _why_unfit(opened: ImageCms.ImageCmsProfile) -> str | None:
    profile = opened.profile
    if (space := profile.xcolor_space.strip()) != "CMYK":
        return f"is a profile for {space}, not for CMYK"
    if profile.device_class != "prtr":
        return "is not a printer's profile"
    if profile.version >= 4:
        return "is an ICC profile of version 4, and PDF/X-1a holds version 2 only"
    return None


def _table_of(profile: ImageCms.ImageCmsProfile) -> bytes:
    levels = [round(255 * step / (STEPS - 1)) for step in range(STEPS)]
    cube = bytes(level for b, g, r in product(levels, repeat=3) for level in (r, g, b))
    transform = ImageCms.buildTransform(
        ImageCms.createProfile("sRGB"),
        profile,
        "RGB",
        "CMYK",
        ImageCms.Intent.RELATIVE_COLORIMETRIC,
        flags=ImageCms.Flags.BLACKPOINTCOMPENSATION,
    )
    return transform.apply(Image.frombytes("RGB", (STEPS**3, 1), cube)).tobytes()

"""Convert a picture's colours to sRGB, and its transparency to an alpha channel."""

import struct
from functools import lru_cache
from io import BytesIO
from itertools import product

from PIL import Image

from cardgen.files.png_chunks import bit_depth, chunks

# A PNG's cICP chunk names its primaries by number. These are their XYZ under D50, as ICC has them.
_PRIMARIES = {
    9: ((0.67348, 0.27904, -0.00194), (0.16567, 0.67534, 0.02998), (0.12505, 0.04561, 0.79684)),
    12: ((0.51512, 0.24120, -0.00105), (0.29198, 0.69225, 0.04189), (0.15710, 0.06657, 0.78407)),
}
_SRGB_PRIMARIES = 1
_LIKE_SRGB = (1, 6, 13, 14, 15)  # The transfer curves that a screen shows as it does sRGB's.
_UNSEEN = 2  # Of 255 levels.


def color_profile(image: Image.Image, content: bytes) -> bytes | None:
    """The ICC profile that a picture must be converted from, or None where it needs none."""
    if image.mode not in ("RGB", "RGBA", "P", "CMYK"):
        return None
    code = next(chunks(content, b"cICP"), b"")
    if len(code) == 4 and code[1] in _LIKE_SRGB and code[0] in (_SRGB_PRIMARIES, *_PRIMARIES):
        return _profile_of(code[0]) if code[0] in _PRIMARIES else None
    profile: bytes | None = image.info.get("icc_profile")
    mode = "CMYK" if image.mode == "CMYK" else "RGB"
    return profile if profile and _changes_colors(profile, mode) else None


def printable(image: Image.Image, content: bytes) -> Image.Image:
    """The picture of a file's `content` as 8-bit sRGB or grey, with alpha where it has any.

    CMYK without a profile stays CMYK: those are a printer's inks, and PDF viewers show them so.
    """
    profile, clear = color_profile(image, content), image.info.get("transparency")
    if image.mode.startswith("I"):
        return _from_deep_grey(image.convert("I"), clear)
    if isinstance(clear, tuple) and bit_depth(content) == 16:  # Pillow keeps 8 bits of the pixels.
        image.info["transparency"] = tuple(level >> 8 for level in clear)
    if image.mode != "CMYK":
        colors = "L" if image.mode in ("1", "L", "LA") else "RGB"
        mode = colors + "A" * image.has_transparency_data
        image = image if image.mode == mode else image.convert(mode)
    return _to_srgb(image, profile) if profile else image


def _from_deep_grey(image: Image.Image, clear: int | None) -> Image.Image:
    """16-bit grey, which a plain conversion clips to white."""
    grey = image.point(lambda level: level / 257).convert("L")
    if clear is not None:
        grey.putalpha(image.point([255 * (level != clear) for level in range(65536)], "L"))
    return grey


def _to_srgb(image: Image.Image, profile: bytes) -> Image.Image:
    from PIL import ImageCms

    mode, srgb = "RGBA" if image.mode == "RGBA" else "RGB", ImageCms.createProfile("sRGB")
    return ImageCms.profileToProfile(image, BytesIO(profile), srgb, outputMode=mode) or image


@lru_cache(16)
def _changes_colors(profile: bytes, mode: str) -> bool:
    """Try the profile on some colours, since most are sRGB under one name or another."""
    from PIL import ImageCms

    levels = bytes(level for color in product((0, 40, 128, 255), repeat=3) for level in color)
    colors = Image.frombytes("RGB", (len(levels) // 3, 1), levels).convert(mode)
    try:
        converted = _to_srgb(colors, profile).tobytes()
    except ImageCms.PyCMSError:
        return False  # A damaged profile is ignored, as viewers ignore it.
    pairs = zip(levels, converted, strict=True)
    return mode == "CMYK" or any(abs(before - after) > _UNSEEN for before, after in pairs)


@lru_cache
def _profile_of(primaries: int) -> bytes:
    """sRGB's profile, with other primaries in place of its own."""
    from PIL import ImageCms

    profile = bytearray(ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes())
    for tag, xyz in zip((b"rXYZ", b"gXYZ", b"bXYZ"), _PRIMARIES[primaries], strict=True):
        [offset] = struct.unpack_from(">I", profile, profile.index(tag) + len(tag))
        struct.pack_into(">3i", profile, offset + 8, *(round(part * 65536) for part in xyz))
    return bytes(profile)

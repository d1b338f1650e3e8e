"""PNGs of faces for the preview, addressed by their digests."""

import secrets
from collections import OrderedDict
from io import BytesIO
from typing import TypeVar

from PIL import Image

from cardgen.files.pictures import read_picture
from cardgen.layout.rotation import upright
from cardgen.model.face import Face, ImageFile, Picture, leaves
from cardgen.model.game import Folder
from cardgen.model.length import INCH
from cardgen.preview.render_lock import Unavailable
from cardgen.render.raster import rasterize

MARGIN = INCH / 8  # The bleed that print shops ask for, and their safe margin inside the trim.
_MOST_FACES = 4_000
_MOST_PICTURES = 200
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


class ImageCache:
    """Cache of rendered faces. The caller holds the render lock."""

    def __init__(self) -> None:
        self._run = secrets.token_hex(8)  # A browser may hold pictures from another cardgen.
        self._faces: OrderedDict[str, Face] = OrderedDict()
        self._drawn: OrderedDict[tuple[str, int, bool], bytes] = OrderedDict()

    def address(self, face: Face) -> str:
        """Register a face, and return its address: one for all that look alike, in any save."""
        address = self._run + face.digest
        _keep(self._faces, address, face, _MOST_FACES)
        return address

    def picture(self, address: str, pixels: int, bleed: bool) -> bytes:
        """A PNG of the face held upright, whose longer side has that many pixels."""
        key = address, pixels, bleed
        drawn = self._drawn.get(key)
        if drawn is None:
            if address not in self._faces:
                raise Unavailable("there is no such picture")
            drawn = _draw(self._faces[address], pixels, MARGIN * bleed)
        _keep(self._drawn, key, drawn, _MOST_PICTURES)
        return drawn


def png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=1)
    return output.getvalue()


def _draw(face: Face, pixels: int, bleed: float) -> bytes:
    image = rasterize(upright(face), pixels * INCH / (max(face.size) + 2 * bleed), bleed)
    # Art is read as it is painted, and newer art must not be kept under the old art's address.
    if not all(_is_unchanged(i.file) for i in leaves(face.parts) if isinstance(i, Picture)):
        raise Unavailable("its art has changed since")
    return png(image)


def _is_unchanged(file: ImageFile) -> bool:
    path = file.path.resolve()
    return read_picture(Folder(path.parent), path.name, None) == file


def _keep(store: OrderedDict[_Key, _Value], key: _Key, value: _Value, most: int) -> None:
    store[key] = value
    store.move_to_end(key)
    if len(store) > most:
        store.popitem(last=False)

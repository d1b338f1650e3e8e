"""Make pictures, such as an SVG's pixels, as files like any other picture's."""

from functools import cache
from io import BytesIO

from cardgen.files.pictures import read_asset, read_picture
from cardgen.files.temporary_pictures import temporary_picture
from cardgen.model.face import ImageFile
from cardgen.model.game import Folder


def made_picture(png: bytes) -> ImageFile:
    """The picture with this content. Raises InputError where its file can't be written."""
    path = temporary_picture(png, ".png")
    return read_picture(Folder(path.parent), path.name, None)


@cache
def silhouette(file: ImageFile, color: str) -> ImageFile:
    """The picture in one colour, and as see-through as it was."""
    from PIL import Image, ImageOps

    _, content = read_asset(
        Folder(file.path.resolve().parent), file.path.resolve().name, None, "picture"
    )
    with Image.open(BytesIO(content)) as source:
        alpha = ImageOps.exif_transpose(source).convert("RGBA").getchannel("A")
    image, png = Image.new("RGB", alpha.size, color), BytesIO()
    image.putalpha(alpha)
    image.save(png, "PNG", compress_level=1)
    return made_picture(png.getvalue())

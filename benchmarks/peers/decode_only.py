"""Decode each picture in art/ once with Pillow: the least that a build with PNG art must do."""

from pathlib import Path

from PIL import Image

if __name__ == "__main__":
    for path in Path("art").iterdir():
        with Image.open(path) as image:
            image.load()

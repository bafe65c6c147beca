"""Makes packs and pictures for tests."""

import io
import zipfile
from pathlib import Path

from PIL import Image

EXAMPLE = Path(__file__).parents[2] / "docs" / "lighthouse"
HEAD = 'format = 1\ntitle = "My Box"\nplanet = "generic"\n'
CARDS = HEAD + '[cards.node.Dunes]\npicture = "dunes.jpg"\nentry = ["gain 1 data"]\n'
TABLE = """
node = [{ at = [0, 0], card = "The Scarab" }, { at = [1, 0], card = "Dunes" }]
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]
"""
LESSON = f'title = "Sand"\n{TABLE}[[step]]\nsay = "Go."\nask = "Go."\ndo = ["move 1,0"]\n'
RED, BLUE = (230, 20, 20), (20, 20, 230)


def picture(kind="JPEG", size=(400, 300), colour=RED, mode="RGB", **options):
    Image.new(mode, size, colour).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def svg(body, head=""):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f'{head}<svg {spaces} viewBox="0 0 40 30">{body}</svg>'


def box(**changes):
    """The files of a small pack. In a key, two underscores are a slash and one is a dot."""
    files = {
        "pack.toml": CARDS,
        "art/dunes.jpg": picture(),
        "levels/walk.toml": TABLE,
        "lessons/sand.toml": LESSON + 'check = { "stock.data" = 1 }\n',
    }
    files |= {key.replace("__", "/").replace("_", "."): data for key, data in changes.items()}
    return {name: data for name, data in files.items() if data is not None}


def folder(path, files):
    for name, data in files.items():
        (path / name).parent.mkdir(parents=True, exist_ok=True)
        (path / name).write_bytes(data.encode() if isinstance(data, str) else data)
    return path


def zipped(path, files, method=zipfile.ZIP_DEFLATED):
    path.parent.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(path, "w", method) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return path


def is_like(pixel, colour):
    return all(abs(a - b) < 30 for a, b in zip(pixel[:3], colour, strict=True))

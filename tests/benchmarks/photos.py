"""The frames of a table while a pack's photographs are being read.

    python -m tests.benchmarks.photos

It needs a display. The yardsticks are one full-window blit and flip, and reading one photograph.
"""

import tempfile
import time
from pathlib import Path
from statistics import median

from PIL import Image

from game.content.packs import open_pack
from game.content.picture_files import read_picture
from game.storage.saves import open_game
from game.ui.destinations import ToGame
from game.ui.kit import photos
from game.ui.kit.app import FRAME
from game.ui.launch import make_app
from tests.packs.packing import HEAD, folder

SIZE = (4000, 3000)
NAMES = [f"{n}.{'jpg' if n % 4 else 'png'}" for n in range(12)]


def make_pack(path):
    cards = "".join(f'[cards.node."N{n}"]\nface = "{name}"\n' for n, name in enumerate(NAMES))
    nodes = ", ".join(f'{{ at = [{n % 4}, {n // 4}], card = "N{n}" }}' for n in range(len(NAMES)))
    crew = '{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }'
    level = f"node = [{nodes}]\nexplorer = [{crew}]"
    folder(path, {"pack.toml": HEAD + cards, "levels/all.toml": level, "art/notes.txt": ""})
    grain = Image.merge("RGB", [Image.effect_noise(SIZE, 12) for _ in range(3)])
    for name in NAMES:
        grain.save(path / "art" / name, quality=92, compress_level=1)
    return open_pack(path)


def timed(work):
    start = time.perf_counter()
    work()
    return (time.perf_counter() - start) * 1000


def main():
    with tempfile.TemporaryDirectory() as name:
        pack, app = make_pack(Path(name) / "photos"), make_app((1920, 1080))
        image = app.surface.copy()
        floor = median(
            timed(lambda: (app.surface.blit(image), app.target.flip())) for _ in range(99)
        )
        reading = [timed(lambda n=n: read_picture(pack.art[n], 768)) for n in NAMES[:2]]
        # A window's first frames draw the scenery, whatever is on the table.
        app.go(ToGame(open_game("generic/a")))
        for _ in range(3):
            app.frame(FRAME)
        app.go(ToGame(open_game(pack.path / "levels" / "all.toml")))
        app.frame(FRAME)
        frames, start = [], time.perf_counter()
        while photos.still_reading():
            # The wait is timed too, since a thread that keeps the lock would lengthen it.
            frames.append(timed(lambda: (time.sleep(0.01), app.frame(FRAME))) - 10)
        seconds = time.perf_counter() - start
    print(
        f"floor {floor:.2f} ms; reading one PNG {reading[0]:.0f} ms, one JPEG {reading[1]:.0f} ms"
    )
    print(f"{len(NAMES)} photographs came in {seconds:.1f} s and {len(frames)} frames")
    print(f"longest frame {max(frames):.1f} ms, {max(frames) / floor:.1f} x floor")


if __name__ == "__main__":
    main()

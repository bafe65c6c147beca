"""Finds text that is cut, covered or too small, from the pixels that were really drawn.

python -m tests.ui.legibility SAVE --size 1280x720 --scale 100 [--do ACTION] [--players N]
"""

import sys
from typing import NamedTuple

import pygame
from pygame import Mask, Rect

from game.cli.arguments import make_parser, opened
from game.ui.features.capture.films import still_table
from game.ui.features.capture.pictures import drawn_texts, offscreen_app, texts_in

SOLID = 200
"""The least alpha of a pixel that counts as part of a letter."""
HIDING = 128
"""The least alpha of a pixel that hides what is under it."""
STRAY = 3
"""How many of a block's pixels may be lost before that counts. It is less than any letter."""


class Fault(NamedTuple):
    kind: str
    of: str
    text: str
    why: str

    def __str__(self):
        return f'{self.kind}: {self.of}: "{self.text}" ({self.why})'


def least_px(size):
    return 18 if size[0] >= 1920 and size[1] >= 1080 else 12


def _ink(block):
    """The block's solid pixels, as a mask of its box. A turned block counts as solid."""
    mask = Mask(block.box.size, fill=not block.inks)
    for letters, (x, y) in block.inks:
        mask.draw(pygame.mask.from_surface(letters, SOLID), (x - block.box.x, y - block.box.y))
    return mask


def _opaque(sprite, box):
    """The pixels of the box that a sprite hides."""
    mask, part = Mask(box.size), box.clip(sprite.visible)
    if part:
        size = sprite.visible[2:]
        whole = pygame.transform.scale(sprite.surface, size) if sprite.stretched else sprite.surface
        pixels = whole.subsurface(part.move(-sprite.at[0], -sprite.at[1]))
        mask.draw(pygame.mask.from_surface(pixels, HIDING), (part.x - box.x, part.y - box.y))
    return mask


def _painted_over(block, sprite):
    """How many solid pixels of the letters no longer have their colour on their own sprite."""
    lost, own = 0, sprite.surface.get_rect(topleft=sprite.at)
    for letters, at in block.inks:
        if part := letters.get_rect(topleft=at).clip(own):
            drawn = letters.subsurface(part.move(-at[0], -at[1]))
            now = sprite.surface.subsurface(part.move(-own.x, -own.y))
            same = pygame.mask.from_threshold(now, (0, 0, 0), (90, 90, 90, 255), drawn)
            solid = pygame.mask.from_surface(drawn, 240)
            lost += solid.count() - solid.overlap_area(same, (0, 0))
    return lost


def _cut(block, ink, seen):
    if "…" in block.text:
        return 'it ends in "…"'
    if block.overflows:
        return "it overflows its room, or a word is split"
    inside = seen.clip(block.box)
    kept = ink.overlap_area(
        Mask(inside.size, fill=True), (inside.x - block.box.x, inside.y - block.box.y)
    )
    return "it runs off an edge" if ink.count() - kept > STRAY else ""


def _covered(text, ink, texts, sprites, name_of):
    block, box = text.block, text.block.box
    for index, sprite in enumerate(sprites[text.sprite + 1 :], text.sprite + 1):
        if box.colliderect(sprite.visible) and (
            ink.overlap_area(_opaque(sprite, box), (0, 0)) > STRAY
        ):
            return f"under {name_of(index)}"
    for other in texts:
        theirs = other.block.box
        # A word that is drawn twice has a shadow or an outline.
        if (
            other.sprite == text.sprite
            and other.block.text != block.text
            and box.colliderect(theirs)
        ):
            offset = (theirs.x - box.x, theirs.y - box.y)
            if ink.overlap_area(_ink(other.block), offset) > STRAY:
                return f'it crosses "{other.block.text}"'
    twice = any(
        o.block.text == block.text and o is not text and o.block.box.colliderect(box) for o in texts
    )
    if not twice and _painted_over(block, sprites[text.sprite]) > STRAY:
        return "painted over on its own face"
    return ""


def faults_in(view, sprites, texts, boxes):
    """The faults of these texts. `boxes` has each item's box, to name what covers a text."""
    window, least = Rect((0, 0), view.pixels), least_px(view.pixels)

    def name_of(index):
        seen = Rect(sprites[index].visible)

        def distance(name):
            box = view.rect_of(boxes[name])
            return sum(abs(a - b) for a, b in zip(box, seen, strict=True))

        return min(boxes, key=distance, default="something")

    found = []
    for text in texts:
        block, ink = text.block, _ink(text.block)
        whys = {
            "cut": _cut(block, ink, window.clip(sprites[text.sprite].visible)),
            "covered": _covered(text, ink, texts, sprites, name_of),
            "small": f"{block.px} px, under {least}" if block.px < least else "",
        }
        found += [Fault(kind, text.of, block.text, why) for kind, why in whys.items() if why]
    return found


def table_of(game, size, scale=100):
    """A still of the game, whose words are recorded."""
    app = offscreen_app(size, scale=scale)
    app.view.images.keep_lettering()
    return still_table(app, game)


def table_texts(table):
    return drawn_texts(table, table.sprites())


def table_faults(table):
    sprites = table.sprites()
    boxes = {item.id: table.home_of(item) for item in table.tree.values() if item.look}
    return faults_in(table.app.view, sprites, drawn_texts(table, sprites), boxes)


def screen_texts(screen):
    """The words of any screen but the table. Its app's images must keep their lettering."""
    items = [(item.id, item.look, item.box) for item in screen.items]
    return texts_in(screen.app.view, screen.sprites(), items)


def screen_faults(screen):
    boxes = {item.id: item.box for item in screen.items if item.look}
    return faults_in(screen.app.view, screen.sprites(), screen_texts(screen), boxes)


def main(words):
    arguments = make_parser().parse_args(["render", *words, "-o", "unused.json"])
    game = opened(arguments)
    for action in arguments.do:
        game.do(action)
    faults = table_faults(table_of(game, arguments.size or (1280, 720), arguments.scale))
    print(*sorted(faults), f"{len(faults)} faults", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))

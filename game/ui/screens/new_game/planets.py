"""The column of planets, with the packs and the user's own levels under them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.manifest import manifests
from game.ui.art.posters import PosterFace, banner, scenery
from game.ui.kit.canvas import look
from game.ui.kit.depth import raised
from game.ui.kit.item import Item, grid
from game.ui.kit.widgets import Tone, button
from game.ui.screens.tasks import OWN, PACKS, TaskOffer

_OTHERS = {PACKS: "Packs", OWN: "My levels"}
_BUTTONS = 84
_GAP = 12


def title_of(group: str) -> str:
    return _OTHERS.get(group) or manifests()[group].title


def items(
    area: FRect,
    offers: Callable[[str], Sequence[TaskOffer]],
    chosen: str,
    pick: Callable[[str], None],
) -> list[Item]:
    found, count = [], len(manifests())
    room = area.move_to(h=min(area.h - _BUTTONS - _GAP, count * area.w))
    for name, box in zip(manifests(), grid(room, 1, count, _GAP), strict=True):
        shown = look(raised, look(banner, _face(name, offers(name)), name == chosen), 3, 0)
        press = partial(pick, name)
        found.append(Item(f"planet:{name}", shown, box, label=title_of(name), press=press))
    rest = area.move_to(y=room.bottom + _GAP, h=_BUTTONS)
    for (name, words), box in zip(_OTHERS.items(), grid(rest, 1, 2, 8), strict=True):
        tone: Tone = "chosen" if name == chosen else "plain"
        found.append(button(f"planet:{name}", words, box, partial(pick, name), tone))
    return found


def _face(planet: str, offers: Sequence[TaskOffer]) -> PosterFace:
    won = sum(bool(offer.wins) for offer in offers)
    return PosterFace(scenery(planet), title_of(planet), f"{won} of {len(offers)} won")

"""How the window is divided. The smallest window is the case that it is designed for."""

from __future__ import annotations

from typing import NamedTuple

from pygame import FRect

GAP = 6
TOP = 52
PROMPT = 38
HAND = 37


class Regions(NamedTuple):
    top: FRect
    left: FRect
    felt: FRect
    right: FRect
    prompt: FRect
    dashboard: FRect

    @classmethod
    def of(cls, area: FRect) -> Regions:
        room = min(1.0, max(0.0, (area.w - 1280) / 320))
        left, right = round(206 + 44 * room), round(432 + 58 * room)
        board = 98 if area.h < 800 else 112
        middle = area.h - TOP - PROMPT - board
        return cls(
            FRect(0, 0, area.w, TOP),
            FRect(0, TOP, left, middle),
            FRect(left, TOP, area.w - left - right, middle),
            FRect(area.w - right, TOP, right, middle),
            FRect(0, TOP + middle, area.w, PROMPT),
            FRect(0, area.h - board, area.w, board),
        )


def stack(area: FRect, wants: list[tuple[float, float]]) -> list[FRect]:
    """Rows of (least, ideal) height, which share what is spare or short in proportion."""
    room = area.h - GAP * (len(wants) - 1)
    least = sum(low for low, _ in wants)
    spare = min(1.5, max(0.0, room - least) / max(1.0, sum(high - low for low, high in wants)))
    rows, y = [], area.y
    for low, high in wants:
        height = int(low * min(1, room / least) + (high - low) * spare)
        rows.append(FRect(area.x, y, area.w, height))
        y += height + GAP
    return rows

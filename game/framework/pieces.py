"""Stable ids, by which options, refusals and events point at things on the table."""

from __future__ import annotations

from functools import lru_cache

from game.framework.words import slug

LUNA = "luna"
DIE = "die"
TIME = "time"
TRUST = "trust"
OBJECTIVE = "objective"
CHALLENGES = "challenges"

# Looking an id up is faster than spelling it, and menus spell a great many.
_remembered = lru_cache(maxsize=1024)

explorer = _remembered("explorer:{}".format)
cube = _remembered("cube:{}:{}".format)
node = _remembered("node:{}".format)
space = _remembered("space:{0[0]},{0[1]}".format)
slot = _remembered("slot:{}".format)
token = _remembered("token:{}".format)
pile = _remembered("pile:{}:{}".format)
stock = _remembered("stock:{}".format)
supply = _remembered("supply:{}".format)
deck = _remembered("deck:{}".format)
pursuit = _remembered("pursuit:{}".format)


@_remembered
def card(name: str) -> str:
    return f"card:{slug(name)}"


@_remembered
def structure(name: str) -> str:
    return f"structure:{slug(name)}"


def kind(piece: str) -> str:
    return piece.partition(":")[0]


def key(piece: str) -> str:
    return piece.partition(":")[2]

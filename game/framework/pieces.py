"""Stable ids, by which options, refusals and events point at things on the table."""

from __future__ import annotations

from functools import lru_cache

from game.framework.words import At, slug, spot

LUNA = "luna"
DIE = "die"
TIME = "time"
TRUST = "trust"
OBJECTIVE = "objective"

# Looking an id up is several times faster than spelling it, and menus spell a great many.
_remembered = lru_cache(maxsize=1024)


@_remembered
def explorer(seat: int) -> str:
    return f"explorer:{seat}"


@_remembered
def cube(seat: int, index: int) -> str:
    return f"cube:{seat}:{index}"


@_remembered
def node(node_id: int) -> str:
    return f"node:{node_id}"


@_remembered
def space(at: At) -> str:
    """A place for a node, with or without one in it."""
    return f"space:{spot(at)}"


@_remembered
def slot(space_id: str) -> str:
    """An action space."""
    return f"slot:{space_id}"


@_remembered
def card(name: str) -> str:
    return f"card:{slug(name)}"


@_remembered
def structure(name: str) -> str:
    return f"structure:{slug(name)}"


def token(token_id: int) -> str:
    return f"token:{token_id}"


def pile(node_id: int, resource: str) -> str:
    """The data or the materials that lie on a node."""
    return f"pile:{node_id}:{resource}"


@_remembered
def stock(resource: str) -> str:
    return f"stock:{resource}"


@_remembered
def supply(resource: str) -> str:
    return f"supply:{resource}"


def pursuit(seat: int) -> str:
    return f"pursuit:{seat}"


def kind(piece: str) -> str:
    return piece.partition(":")[0]


def key(piece: str) -> str:
    return piece.partition(":")[2]

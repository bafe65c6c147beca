"""Strannos's own kinds of action."""

from __future__ import annotations

from game.engine import Verb

TURN_NODE = Verb("turn {} {}", "Turn {piece} {way}")
SWAP_NODE = Verb("swap {} {}", "Swap {piece} with {onto}")
PLACE_NODE = Verb("place {} {}", "Move {piece} to {onto}")
SLING = Verb("sling {} {}", "Sling {piece} to {onto}")
SHARE_OUT = Verb("stick {}", "Share them out as {label}")
SHED = Verb("{} sheds")

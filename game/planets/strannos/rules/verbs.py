"""Strannos's own kinds of action."""

from __future__ import annotations

from game.engine import Verb

TURN_NODE = Verb("turn {} {}", "turn {piece} {way}")
SWAP_NODE = Verb("swap {} {}", "swap {piece} with {onto}")
PLACE_NODE = Verb("place {} {}", "move {piece} to {onto}")
SLING = Verb("sling {} {}", "sling {piece} to {onto}")
SHARE_OUT = Verb("stick {}", "share them out as {label}")
SHED = Verb("{} sheds")

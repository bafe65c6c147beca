"""LUNA's own kinds of action."""

from __future__ import annotations

from game.engine import Verb

RUN_PROGRAM = Verb("run")
PICK_AFFINITY = Verb("affinity {}", "Travel by {0}")
TURN_NEXUS = Verb("turn {} {}", "Turn this nexus {way}")
FLIP_NEXUS = Verb("flip {}", "Flip this nexus")
PLACE_LUNA = Verb("luna {}", "Move LUNA to this nexus")
FLIP_TILE = Verb("flip tile {}", "Flip tile {0}")
SKIP_TILE = Verb("skip tile {}")
SET_DIE = Verb("set die {}", "Set the die to {0}")
PUT_ROLL = Verb("scan {} {}", "Put {label} on {onto}")
TAKE_ONE = Verb("take {} {}", "Take {label} from {piece}")
REMOVE_ONE = Verb("remove {} {}", "Remove {label} from {piece}")
ALL_PILES = Verb("{} all")

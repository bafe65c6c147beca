"""LUNA's own kinds of action."""

from __future__ import annotations

from game.engine import Verb

RUN_PROGRAM = Verb("run")
PICK_AFFINITY = Verb("affinity {}", "travel by {0}")
TURN_NEXUS = Verb("turn {} {}", "turn {this} nexus {way}")
FLIP_NEXUS = Verb("flip {}", "flip {this} nexus")
PLACE_LUNA = Verb("luna {}", "move LUNA to {this} nexus")
FLIP_TILE = Verb("flip tile {}", "flip tile {0}")
SKIP_TILE = Verb("skip tile {}")
SET_DIE = Verb("set die {}", "set the die to {0}")
PUT_ROLL = Verb("scan {} {}", "put {label} on {onto}")
TAKE_ONE = Verb("take {} {}", "take {label} from {piece}")
REMOVE_ONE = Verb("remove {} {}", "remove {label} from {piece}")
ALL_PILES = Verb("{} all")

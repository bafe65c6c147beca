"""The base game's kinds of action.

A hint's wording can use the targets by number, and {piece}, {onto}, {way} and {label}.
"""

from __future__ import annotations

from game.engine import Verb

SET_CUBE = Verb("{} {}", "Set {1} on {onto}")
END = Verb("end", "End the turn")
PASS = Verb("pass")
MOVE = Verb("move {}", "Move to {onto}")
MOVE_VIA = Verb("move {} via {}", MOVE.instruction)
HOPS = (MOVE, MOVE_VIA)
STOP = Verb("stop")
MOVE_LUNA = Verb("luna {}", "Move LUNA to {onto}")
SCAN = Verb("scan {}")

# The answers to effects.
CHOOSE = Verb("choose {}", "Choose {0}")
PICK = Verb("pick {}")
DECLINE = Verb("decline")
FIRST = Verb("first {}")
FOCUS = Verb("focus {} {}", "Pick {0}'s {1}")
COVER = Verb("cover {}", "Cover {onto}")
DROP = Verb("drop {}", "Drop {piece}")
DISCARD = Verb("discard {}")
PAY = Verb("pay {} own", "Pay {label}")
PURSUE = Verb("pursue {}", "Pursue {label}")
JUMP = Verb("jump {}", "Jump to {onto}")
FETCH = Verb("fetch {}", "Fetch {0}")
ALONE = Verb("alone")
CARRY = Verb("carry {}", "Carry {0}")
REVEAL = Verb("reveal {}", "Reveal {piece}")

# The setup choices.
NODE = Verb("node {}", "Pick {piece}")
NEXT = Verb("next {}", "Go on to {label}")
DONE = Verb("done", "Resolve it by hand, and go on")
ADJUST = Verb("adjust")
"""Never on offer: it names the step in which the players changed the table themselves."""
LEAVE = Verb("leave")
KEEP = Verb("keep {}", "Keep {label}")
SET_FOCUS = Verb("focus {}/{}/{}")
FIT = Verb("fit {}", "Fit {label}")
START = Verb("start {}", "Let {label} start")

# The free actions. The first target of each is the actor's name.
USE = Verb("{} uses {}")
CONSUME = Verb("{} consumes {}")
SHIFT = Verb("{} shifts {} to {}")
FORFEIT = Verb("{} forfeits {}")
CHANGE_PURSUIT = Verb("{} pursues {}")
GIVE = Verb("{} gives {} to {}")
TAKE = Verb("{} takes {} from {}")
HANDOVERS = (GIVE, TAKE, FORFEIT)

UNKNOWN = Verb("{}")
"""Typed words that spell no action on offer, legal or not."""

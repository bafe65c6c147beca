"""The base game's kinds of action.

A hint's wording is a clause, with the targets by number and {piece}, {onto}, {way} and {label}.
{this} goes before the noun for a piece that has no name.
"""

from __future__ import annotations

from game.engine import Verb

SET_CUBE = Verb("{} {}", "set {1} on {onto}")
END = Verb("end", "end the turn")
PASS = Verb("pass")
MOVE = Verb("move {}", "move to {onto}")
MOVE_VIA = Verb("move {} via {}", MOVE.instruction)
HOPS = (MOVE, MOVE_VIA)
STOP = Verb("stop")
MOVE_LUNA = Verb("luna {}", "move LUNA to {onto}")
SCAN = Verb("scan {}")

# The answers to effects.
CHOOSE = Verb("choose {}", "choose {0}")
PICK = Verb("pick {}")
DECLINE = Verb("decline")
FIRST = Verb("first {}")
FOCUS = Verb("focus {} {}", "pick {0}'s {1}")
COVER = Verb("cover {}", "cover {onto}")
DROP = Verb("drop {}", "drop {piece}")
DISCARD = Verb("discard {}")
PAY = Verb("pay {} own", "pay {label}")
PURSUE = Verb("pursue {}", "pursue {label}")
JUMP = Verb("jump {}", "jump to {onto}")
FETCH = Verb("fetch {}", "fetch {0}")
ALONE = Verb("alone")
CARRY = Verb("carry {}", "carry {0}")
REVEAL = Verb("reveal {}", "reveal {piece}")

# The setup choices.
NODE = Verb("node {}", "pick {piece}")
NEXT = Verb("next {}", "go on to {label}")
DONE = Verb("done", "resolve it by hand, and go on")
MET = Verb("met {}")
"""The players say that an objective which is judged by hand is met."""
ADJUST = Verb("adjust")
"""The step in which the players changed the table themselves. It is never on offer."""
LEAVE = Verb("leave")
KEEP = Verb("keep {}", "keep {label}")
SET_FOCUS = Verb("focus {}/{}/{}")
FIT = Verb("fit {}", "fit {label}")
START = Verb("start {}", "let {label} start")

# What came up on the crew's own dice and cards.
GOT = Verb("got {}", "say that {label} came up")
LEAVE_TO_GAME = Verb("let the game choose", "let the game choose")
CAME_UP = (GOT, LEAVE_TO_GAME)

# The free actions. The first target of each is the actor's name.
USE = Verb("{} uses {}")
CONSUME = Verb("{} consumes {}")
SHIFT = Verb("{} shifts {} to {}", "{0} shifts {piece} to {onto}")
FORFEIT = Verb("{} forfeits {}")
CHANGE_PURSUIT = Verb("{} pursues {}")
GIVE = Verb("{} gives {} to {}")
TAKE = Verb("{} takes {} from {}")
HANDOVERS = (GIVE, TAKE, FORFEIT)

UNKNOWN = Verb("{}")
"""Typed words that spell no action on offer, legal or not."""

"""LUNA's events and refusals, each with its wording."""

from __future__ import annotations

from game.engine import EventType, Reason

AFFINITY_SET = EventType("affinity", "{explorer} now travels by {energy}", "L7")
NEXUS_TURNED = EventType("turn nexus", "{nexus} turns {way}", "L4")
NEXUS_FLIPPED = EventType("flip nexus", "{nexus} flips", "L4")
SEVERAL_FLIPPED = EventType("flip nexus", "{count} nexus cards flip", "L4")
LUNA_PLACED = EventType("luna", "LUNA goes to {nexus}")
PROGRAM_RUN = EventType("program", "{explorer} runs the program", "L11")
DIE_SET = EventType("die", "this turn's die will be {roll}", "L13")
DIE_WAS_SET = EventType("die", "the die was set to {roll}", "L13")
TILE_RAN = EventType("tile", "{tile} runs")
TILE_SKIPPED = EventType("tile", "{tile} is skipped", "L17")
TILE_TO_SKIP = EventType("skip tile", "{tile} will not act this turn", "L17")
TILE_GLITCHED = EventType("glitch tile", "{was} glitches into {now}", "L12")
TILE_RESTORED = EventType("restore tile", "{was} is restored to {now}", "L12")
TILES_SWAPPED = EventType("swap tiles", "the first and last tiles change places")
REPAIRED = EventType("repair", "{explorer} repairs {node}")
NOTHING_TO_REPAIR = EventType("discovery", "{node} needs no repair; the discovery is lost")
ALL_SAFE = EventType("safe", "everyone stands in their own energy, and is safe", "L15")
SAFE = EventType("safe", "{explorer} travels by {energy}, stands in it, and is safe", "L15")
EXPOSED = EventType(
    "exposed", "{explorer} travels by {energy}, and stands where there is none", "L15"
)

ALREADY_THERE = Reason("{explorer} is on {node} already", "L6")
TWO_CONDUITS = Reason("two conduits lead to {node}: add {ways}", "L6")
CONDUIT_USED = Reason("{explorer} has used the conduit to {node} in this move", "L6")
OTHER_ENERGY = Reason("{explorer} travels by {energy}, and only {other} reaches {node}", "L6")
NO_ENERGY = Reason("{explorer} travels by {energy}, and none reaches {node}", "L6")
STRANDED = Reason("{explorer} travels by {energy}, and stands where there is none", "L6")
ENTRY_BETWEEN = Reason(
    "{node} is more than one hop away, past an entry effect that can change the way", "L6"
)
NOT_ONE_HOP = Reason("{node} is more than one hop away, and a move goes hop by hop", "L6")
FACE_DOWN_BETWEEN = Reason("every way to {node} crosses a face-down node, where a move stops", "L6")
CONDUITS_USED = Reason("every way to {node} takes a conduit that this move has used", "L6")
NOT_LINKED = Reason("{explorer} travels by {energy}, and no run of it links {here} to {node}", "L6")
NO_CONDUIT = Reason('no conduit offers "{said}"', "L6")
NOT_TOUCHING = Reason("that nexus does not touch {node}")
QUARTER_ONLY = Reason("a nexus turns one quarter, not two")
NO_MATCH = Reason("that nexus does not match the roll of {roll}", "L12")
NOT_RUN = Reason("the program must be run once each turn", "L11")
HAS_RUN = Reason("the program has run this turn", "L11")
CANNOT_RUN_NOW = Reason("the program cannot run in the middle of a move or an effect", "L11")
TILE_DONE = Reason("that tile is done for this turn", "L11")
NOT_GLITCHED = Reason("{tile} is not glitched")
AWAY_FROM_LUNA = Reason("{node} does not touch LUNA's nexus", "L12")
NOT_ON_THE_SCARAB = Reason("nothing can be put on the Scarab", "L12")
NO_LINK_TO_LUNA = Reason("no run of {energy} links {node} to LUNA's nexus", "L14")
NO_MOVE_OR_SCAN = Reason("here LUNA neither moves nor scans", "L10")
NODE_FIXED = Reason("nodes stay where they are, and entering one reveals it", "L2")
NEXUS_FIXED = Reason("a nexus stays in its place, and turns or flips only by an effect", "L4")
TILE_FIXED = Reason(
    "a tile moves or flips only by an effect, such as Introspective Analysis", "L12"
)
LUNA_FIXED = Reason("LUNA changes nexus only by an effect", "L10")

"""Strannos's events and refusals, each with its wording."""

from __future__ import annotations

from game.engine import EventType, Reason

NODE_TURNED = EventType("turn node", "{node} turns {way}", "S4")
NODES_TURNED = EventType("turn node", "{count} nodes turn {way}", "S4")
SWAPPED = EventType("move node", "{node} and {other} swap spaces", "S6", "{riders}")
CROSSED = EventType("move node", "{node} swaps with an empty space to the {way}", "S6", "{riders}")
BROUGHT = EventType("move node", "{node} goes to an empty space to the {way}", "S2", "{riders}")
SLID = EventType("move node", "{node} slides one space {way}", "S17", "{riders}")
NODE_MOVES = (SWAPPED, CROSSED, BROUGHT, SLID)
SLIDE_BLOCKED = EventType("nothing", "{node} stays, since {other} is in its way", "S17")
REVERSED = EventType("polarity", "{node} is now {polarity}", "S9")
STUCK = EventType("stick", "{count:# material sticks|# materials stick} to {explorer}", "S10")
OVERFLOWED = EventType(
    "overflow", "{explorer} has no room for {amount}", "S11", "What does not fit is discarded."
)
SHARED = EventType("share", "the crew shares out {amount}, filling the most slots: {shares}", "S12")
SHARED_BADLY = EventType(
    "share",
    "the crew shares out {amount}, filling the most slots and then causing the most distress: "
    "{shares}",
    "S12",
)
SLOT_ACTED = EventType("burden", "{explorer}'s {nth} burden acts: {card}")
SHED = EventType("shed", "{explorer} sheds {amount}")
BANKED = EventType("shed", "{explorer} prises off {amount}", "S15")
RESHUFFLED = EventType("shuffle", "the tempests are reshuffled", "S8")
TEMPEST_DRAWN = EventType("tempest", "a solar tempest: {card}", more="{card:text}")
UNCOVERED = EventType("mystery", "{card} is uncovered", more="{card:text}")

NODE_FIXED = Reason("a node turns or changes space only by an effect, such as LUNA's Tow", "S6")
NO_MATERIALS_SCAN = Reason("LUNA cannot scan for materials here", "S15")
NO_UNEARTH = Reason("there is no Unearth action here", "S15")
NO_LABORATORY = Reason("there is no laboratory here", "S15")
NOT_AMONG = Reason("it must be {which}, and {node} is not")
NOT_EXACTLY = Reason(
    "{node} is {spaces:# space|# spaces} away, and it must be exactly {most}", "S3"
)
TOO_FAR = Reason("{node} is {spaces:# space|# spaces} away, and it must be at most {most}", "S3")
TOO_FAR_TO_SWAP = Reason(
    "that is {spaces:# space|# spaces} away, and it must be at most {most}", "S3"
)
NOT_BESIDE = Reason("another node must go to an empty space beside {node}", "S2")
NO_NODE_THERE = Reason("no one can be placed on an empty space", "F16")
QUARTER_ONLY = Reason("this turns a node one quarter only", "S4")
NOT_OPPOSITE = Reason("{here} and {there} do not show opposite polarities", "S9")
NO_POLARITY = Reason("there is no polarity to reverse", "S9")
NO_BURDEN = Reason("no material is stuck to {explorer}", "S14")
HAS_SHED = Reason("{explorer} can shed once a turn", "S14")
NO_POWER_TO_SHED = Reason("shedding costs 1 power", "S14")
NO_SLOT_FILLED = Reason("that fills no slot, and {most:one|two|#} can be filled", "S12")
TOO_FEW_SLOTS = Reason(
    "that fills {filled:one slot|two slots|# slots}, and {most:one|two|#} can be filled", "S12"
)
TOO_LITTLE_DISTRESS = Reason(
    "that causes {caused} distress, and it must cause the most, which is {most}", "S12"
)
ALREADY_UNCOVERED = Reason("{card} has been uncovered already", "S1")

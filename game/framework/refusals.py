"""The base game's reasons for refusing an action, each with its wording."""

from __future__ import annotations

from game.engine import Reason

# The turn.
GAME_OVER = Reason("the game is over", "F18")
NO_SUCH_ANSWER = Reason('"{said}" does not answer this: {prompt}')
QUESTION_FIRST = Reason("this comes first. {prompt}")
NOT_THEIR_TURN = Reason("it is {explorer}'s turn", "F3")
EFFECT_UNDER_WAY = Reason("a free action cannot split an effect; finish this one first", "F6")
UNCONSCIOUS = Reason("{explorer} is unconscious", "F8")
CUBES_UNSET = Reason("all three cubes must be set first, one of them on Rest", "F3")
CUBE_IS_SET = Reason("{cube} is set until the regroup", "F3")
REST_IS_DUE = Reason("the last cube must go on Rest", "F3")
SPACE_TAKEN = Reason("{space} already has a cube on it", "F3")
SPACE_COVERED = Reason("{card} covers {space}", "F9")
SPACE_ELSEWHERE = Reason("{explorer} must be on {node} for {space}")
USED_UP = Reason("{space} is used up")

# Effects and needs.
NEEDS = Reason("{card} needs {need}", "F5")
IMPOSSIBLE = Reason("{explorer} has no way to {effect}", "F5")
NO_TOKEN_IN_REACH = Reason("no {token} lies within reach of {card}", "F5")
NOWHERE_TO_JUMP = Reason("{explorer} has no other node to jump to", "F5")
TOO_COSTLY = Reason("{card} costs {amount}, and you have {held} to spare", "F5")
LIMITED = Reason('{card} tells {explorer}: "{limit}"')
NOT_A_CREWMATE = Reason("it must be someone other than {explorer}")
NOT_LOCAL = Reason("{explorer} is on another node")
NOT_BY_LUNA = Reason("LUNA is not present where {explorer} stands")
DECK_EMPTY = Reason("the {deck} deck is empty", "F5")
USED_THIS_TURN = Reason("{card} works once a turn", "F11")
ALREADY_FOUND = Reason("the {card} has been found already", "F25")
REST_STAYS_FREE = Reason("distress never covers Rest", "F9")
ALREADY_COVERED = Reason("{card} already covers {space}", "F9")
NO_DISTRESS = Reason("{explorer} has no distress to drop", "F5")
TOO_FEW_DISTRESS = Reason("{explorer} has fewer than {count} distress to drop", "F5")

# Opportunities, structures and tokens.
SCARAB_NOT_INVESTIGATED = Reason("the Scarab cannot be investigated", "F13")
INVESTIGATED = Reason("{node} has been investigated", "F13")
TOO_MANY_OPPORTUNITIES = Reason("no more opportunities can be open at once", "F13")
NO_OPPORTUNITY_LEFT = Reason("no opportunities are left", "F13")
PERSISTENT = Reason("{card} is persistent: it cannot be forfeited")
ENGAGED = Reason("{card} is engaged: it cannot be forfeited")
UNDER_A_CUBE = Reason("{card} is under a cube", "F13")
NO_BUILD_SITE = Reason("{node} has no build site", "F12")
BUILD_SITE_TAKEN = Reason("the {structure} fills the build site of {node}", "F12")
STILL_BUILDING = Reason("the {structure} works from the regroup on", "F12")
STRUCTURE_ELSEWHERE = Reason("the {structure} stands on {node}", "F12")
NO_TOKEN_HERE = Reason("no {token} lies on {node}", "F5")
TOKEN_NOT_CARRIED = Reason("{explorer} carries no {token}", "F5")
TOO_FAR_TO_TRADE = Reason("{giver} and {taker} must share a node to trade", "F6")

# Moving.
MOVE_SPENT = Reason(
    "this turn's move is spent, and only an effect such as Traverse gives another", "F3"
)
MOVE_UNDER_WAY = Reason("a move cannot be split. {prompt}", "F3")
NOWHERE_TO_MOVE = Reason("{explorer} has nowhere to move to", "F5")
BARRIER = Reason("the {side} edge of {node} is {symbol}", "F15")
EMPTY_SPACE = Reason("that space is empty")
ACROSS_A_GAP = Reason("{here} and {there} lie across an empty space, so they are not adjacent")
NOT_ONE_STEP = Reason(
    "a move is one step, never diagonal, and {node} is {spaces} spaces away", "F15"
)
STEP_BY_STEP = Reason(
    "this move has {n:# step|# steps} left, taken one at a time and never diagonally, "
    "and {node} is {spaces} spaces away",
    "F15",
)
CLOSED = Reason("{card} keeps {explorer} out of {node}", "F27")
NOT_AMONG = Reason("it must be {nodes}")
NO_CREWMATE_THERE = Reason("no crewmate is on {node}")
LUNA_NOT_THERE = Reason("LUNA is not present on {node}")
NOT_THE_SCARAB = Reason("{node} is not the Scarab")
LUNA_HAS_MOVED = Reason("LUNA moves once a turn", "F3")
LUNA_ALREADY_HERE = Reason("LUNA is on {node} already", "F5")
LUNA_HAS_SCANNED = Reason("LUNA scans once a turn", "F3")
SCARAB_NOT_SCANNED = Reason("the Scarab cannot be scanned", "F17")
ALREADY_SCANNED = Reason("{node} has {resource} on it already", "F17")

# Fair play.
FAIR_STOP = Reason("in fair play, you cannot go back past the last roll, draw or reveal", "F32")
FAIR_PEEK = Reason("in fair play, adjusting the table cannot roll, draw or reveal", "F32")

# Pieces that no action moves.
NODE_FIXED = Reason("a node stays where it is laid", "F15")
LUNA_FIXED = Reason("LUNA moves one step, once a turn", "F17")
PILE_FIXED = Reason("resources leave a node only by an action or an effect", "F5")
STRUCTURE_FIXED = Reason("a structure stays on its build site until it is destroyed", "F12")
TOKEN_FIXED = Reason("a token is handled by the objective's actions", "F18")
TIME_FIXED = Reason("time moves only when something costs it", "F7")

"""The base game's events, each with its wording."""

from __future__ import annotations

from game.engine import EventType

# The setup, the turn and the task.
TRAIT_KEPT = EventType("setup", "{explorer} is the {trait}")
ABILITY_FITTED = EventType("setup", "the Scarab has the {ability}")
TURN_BEGUN = EventType("turn", "{explorer}'s turn", "F3")
CUBE_SET = EventType("action", "{explorer} sets {cube} on {space}")
REGROUPED = EventType("regroup", "{explorer} regroups", "F3")
OBJECTIVE_OPENED = EventType("objective", "new objective: {goal}", "F18")
OBJECTIVE_MET = EventType("achieved", "objective complete: {objective}", "F18")
WON = EventType("won", "the crew is aboard", "F18", more="You have won.")
GOAL_REACHED = EventType("won", "the goal is reached", "F30", more="You have won.")
OUT_OF_TURNS = EventType("lost", "the last turn is over", "F30", more="You have lost.")
LOST = EventType("lost", "everyone is unconscious", "F18", more="You have lost.")
LOST_OUTRIGHT = EventType("lost", "{card} ends the game", "F18", more="You have lost.")
LEFT_BEHIND = EventType("lost", "the Scarab leaves some of the crew behind", "F18")

# Cards.
COUNTED = EventType("counter", "{counter} is now {value}", "F27")
BROKEN_OFF = EventType("nothing", "{card} would go on for ever, so it stops here", "F19")
LOOKED = EventType("look", "the top card of the {deck} deck is {card}", "F28")
BURIED = EventType("look", "{card} goes under the {deck} deck")
EVENT_DRAWN = EventType("event", "{explorer} draws {card} from the {deck} deck", more="{card:text}")
RESHUFFLED = EventType("shuffle", "the {deck} deck is shuffled again", "F33")
DISCOVERY_FORFEITED = EventType("forfeit", "{explorer} gives up the {card}", "F14")
USED = EventType("ability", "{explorer} uses {card}")
CONSUMED = EventType("ability", "{explorer} consumes {card}")
RESOLVED = EventType("ability", "{explorer} resolves {card}")
ADJUSTED = EventType("adjust", "the crew adjusts the table", "F29")
DONE_BY_HAND = EventType("adjust", "the crew resolves {card} by hand", "F29")
MET_BY_HAND = EventType("adjust", "the crew judges that {card} is met", "F29")
CHALLENGE_TAKEN = EventType("ongoing", "the crew takes on {card}", more="{rules}")
TOOK_EFFECT = EventType("ongoing", "{card} takes effect")
ROLLED = EventType("roll", "the die shows {roll}")
OPPORTUNITY_FOUND = EventType("opportunity", "{node} holds an opportunity: {card}")
COMPLETED = EventType("complete", "{card} is completed", "F13")
FORFEITED = EventType("forfeit", "{explorer} forfeits {card}", "F13")
DISCOVERED = EventType(
    "discovery", "{explorer} discovers the {card}, with the anomaly {anomaly}", "F14"
)
NO_DISCOVERY_LEFT = EventType("nothing", "there is nothing left to discover", "F25")
DISTRESS_GAINED = EventType("distress", "{explorer} gains a distress: {card}")
COVERED = EventType("cover", "{card} covers {explorer}'s {space}", "F9")
DISTRESS_DROPPED = EventType("relief", "{explorer} drops {card}", "F9")

# Focus, trust and science.
FOCUS_ROSE = EventType("focus", "{explorer}'s {cube} rises to {pips}", "F4")
FOCUS_FELL = EventType("focus", "{explorer}'s {cube} falls to {pips}", "F4")
NO_FOCUS_TO_LOSE = EventType("focus", "{explorer} has no {cube} to lose", "F4")
FOCUS_WASTED = EventType("focus", "the focus is lost", "F4")
TRUST_CHANGED = EventType("trust", "trust is now {level}", "F10")
TRUST_UNCHANGED = EventType("trust", "trust is already {level}: {effect}")
INSIGHT_GAINED = EventType("insight", "{explorer} gains an insight ({insight} of {track})")
INSIGHT_LOST = EventType("insight", "{explorer} loses {count} insight")
COMPREHENDED = EventType("comprehension", "{explorer} comprehends {discipline}")
NO_COMPREHENSION_LEFT = EventType("comprehension", "no {discipline} comprehension is left")
DISCARDED = EventType("comprehension", "{explorer} discards {card}")
BREAKTHROUGH = EventType("breakthrough", "{explorer} has a breakthrough: {card}")
PURSUED = EventType("pursuit", "{explorer} pursues {discipline}", "F11")
STARTED_OVER = EventType(
    "pursuit", "{explorer} pursues {discipline}, giving up {explorer.insight} insight", "F11"
)

# Time and endurance.
TIME_MOVED = EventType("time", "time moves to {space}", "F7")
TIME_TURNED_BACK = EventType("time", "time goes back to {space}", "F28")
TIME_TO_IGNORE = EventType("nothing", "the next {count} time this turn is ignored", "F28")
TIME_IGNORED = EventType("nothing", "{count} time is ignored", "F28")
TRIGGER_FIRED = EventType("trigger", "the {card} trigger fires")
TRIGGER_ADDED = EventType("timeline", "the {card} trigger goes on space {space}")
TRIGGER_REMOVED = EventType("timeline", "the {card} trigger leaves space {space}")
WRAPPED = EventType("endurance", "the timeline wraps: everyone loses 1 endurance", "F7")
TOO_DISTRESSED = EventType(
    "endurance", "{explorer} has no room for more distress: everyone loses 1 endurance", "F9"
)
NO_DISTRESS_LEFT = EventType(
    "endurance", "the distress deck is empty: everyone loses 1 endurance", "F9"
)
ENDURANCE_GAINED = EventType("endurance", "{explorer} gains {count} endurance", "F23")
ENDURANCE_LOST = EventType("endurance", "{explorer} loses {count} endurance")
COLLAPSED = EventType("unconscious", "{explorer} falls unconscious", "F8")

# Moving.
MOVED = EventType("move", "{explorer} moves to {node}")
CARRIED = EventType("move", "{explorer} carries {other} to {node}")
PLACED = EventType("place", "{explorer} is placed on {node}", "F16")
NODE_DRAWN = EventType("lay", "a node is drawn from the stack", "F15")
REVEALED = EventType("reveal", "{node} is revealed", "F15")
BLOCKED = EventType(
    "blocked", "the {side} edge of {node} is {symbol}", "F15", more="The move is not spent."
)
STOPPED_SHORT = EventType("blocked", BLOCKED.template, "F15", more="The move ends.")
CROSSED = EventType("edge", "{explorer} crosses {card}")
TURNED_DOWN = EventType("reveal", "{node} is turned face down", "F28")
PILE_REDUCED = EventType("remove", "{node} loses {amount}")
NODE_REMOVED = EventType("lay", "{node} is removed", "F28")
KEPT_OUT = EventType("blocked", "{card} keeps {explorer} out of {node}", "F27")
ENTERED = EventType("entry", "{explorer} takes the entry effect of {card}")
LUNA_MOVED = EventType("luna", "LUNA moves to {node}", "F17")
LUNA_CAME = EventType("luna", "LUNA comes to {node}")
SCANNED = EventType("action", "LUNA scans for {resource}", "F17")

# Resources, structures and tokens.
GAINED = EventType("gain", "the crew gains {amount}")
POWER_FULL = EventType("gain", "power is already full", "F12")
PUT = EventType("put", "{node} receives {amount}")
PUT_IN_PART = EventType("put", "{node} receives {amount}", more="There is no room for {lost} more.")
NODE_FULL = EventType("put", "{node} has no room for more {resource}")
TAKEN = EventType("take", "the crew takes {amount} from {node}")
NOTHING_TO_TAKE = EventType("nothing", "the crew finds no {resource} to take")
STOCK_LOST = EventType("spend", "the crew loses {amount}")
SPENT = EventType("spend", "{explorer} spends {amount}")
BUILD_BEGUN = EventType("build", "the {structure} goes up on {node}")
BUILT = EventType("build", "the {structure} is ready", "F12")
DESTROYED = EventType("build", "the {structure} is taken down", "F12")
TOKEN_PUT = EventType("token", "the {token} appears on {node}")
TOKEN_PICKED_UP = EventType("token", "{explorer} picks up the {token}", "F24")
TOKEN_CLEARED = EventType("token", "{explorer} clears the {token}")
TOKEN_SET_DOWN = EventType("token", "{explorer} sets down the {token}", "F24")
TOKEN_HANDED_IN = EventType("token", "{explorer} hands in the {token}")
TOKEN_MOVED = EventType("token", "the {token} moves to {node}")
TOKEN_GONE = EventType("token", "the {token} leaves {node}")
TRADED = EventType("trade", "the {item} passes from {giver} to {taker}", "F6")

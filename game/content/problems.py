"""What can be wrong with a file, each with its wording. Most say how to mend it too."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

Key = tuple[str | int, ...]
"""The path to a value in a file: keys of tables, and positions in lists."""


class Problem(NamedTuple):
    type: ProblemType
    facts: Mapping[str, object]
    key: Key = ()
    file: str = ""
    """The file that has the problem, if that is not the one that was asked for."""

    def under(self, *key: str | int) -> Problem:
        return self._replace(key=(*key, *self.key))

    @property
    def text(self) -> str:
        return self.type.template.format_map(self.facts)

    def __str__(self) -> str:
        where = "".join(
            f"[{part}]" if isinstance(part, int) else f'."{part}"' if " " in part else f".{part}"
            for part in self.key
            if part != ""
        )
        return ": ".join(filter(None, (self.file, where.lstrip("."), self.text)))


@dataclass(frozen=True, eq=False)
class ProblemType:
    """A kind of problem. Call it with the facts to make one."""

    template: str
    rule: str = "F1"
    in_sandbox: str = ""
    """The sandbox's wording, for a problem that it can show and let someone mend."""

    def __call__(self, **facts: object) -> Problem:
        return Problem(self, facts)


# Any file.
UNREADABLE = ProblemType("cannot be read: {cause}; check the path")
IS_A_FOLDER = ProblemType("is a folder; name a file in it")
TOO_BIG = ProblemType("is too big; the limit is {most} MB")
NOT_TEXT = ProblemType(
    "line {line} is not {encoding} text, or it is not a text file; save it as UTF-8"
)
BAD_TOML = ProblemType("line {line} is not valid TOML: {cause}: {quoted}")
UNFINISHED_TOML = ProblemType(
    "the last line is not valid TOML: {cause}; close the open quote or bracket"
)
BAD_JSON = ProblemType("is damaged at line {line}, column {column}: {cause}")
TOO_DEEP = ProblemType("is nested too deeply; the limit is {most} levels")
TOO_MANY_VALUES = ProblemType("holds too many values; the limit is {most:,}")
TOO_MANY_DIGITS = ProblemType("has a number with too many digits")
TOO_MANY_PROBLEMS = ProblemType("the check stops at {most} problems; mend these, and check again")
NEWER_FORMAT = ProblemType(
    "format {found} is newer than this game's format {known}; update the game"
)

# Keys and values.
MISSING = ProblemType("is missing; add {key} = {example}")
UNKNOWN_KEY = ProblemType("is not a key here; {suggestion}")
REPEATED_KEY = ProblemType("is given twice; remove one")
RESPELLED_KEY = ProblemType("is given twice, in different spellings; remove one")
UNKNOWN = ProblemType("{value} is not known; {suggestion}")
NOT_A_NUMBER = ProblemType("{value} won't do; write a whole number from {low} to {high}")
NOT_A_TEXT = ProblemType("{value} is not text; put it in straight quotes")
NOT_A_FLAG = ProblemType("{value} won't do; write true or false, without quotes")
NOT_A_PLACE = ProblemType("{value} is not a place; write two whole numbers, like [1, 0]")
NOT_A_TURN = ProblemType("{value} is not a quarter turn; write 0, 90, 180 or 270")
NOT_A_LIST = ProblemType("{value} is not a list; put it in square brackets")
NOT_A_TABLE = ProblemType("{value} is not a table; write its keys under a [heading]")
NOT_TABLES = ProblemType("{value} won't do; write each one's keys under a [[{heading}]] heading")
NOT_ONGOING = ProblemType(
    '{value} needs a key; write ongoing = {{ by_hand = "..." }} for a rule that the players keep, '
    'or ongoing = {{ when = "turn end", effects = [...] }} for one that the game runs'
)
NOT_A_NAME = ProblemType("{value} won't do as a name; use 1 to {most} printable characters")
TEXT_TOO_LONG = ProblemType("{length:,} characters are too many; the limit is {most:,}")
LINE_TOO_LONG = ProblemType("{value} is too long; the limit is {most} characters")
TOO_MANY = ProblemType("{count} {things} are too many; the limit is {most}")
CONTROL_CHARACTER = ProblemType("it holds the control character U+{code:04X}; remove that")
HALF_A_CHARACTER = ProblemType("has half of a character in it")
WRONG_SHAPE = ProblemType("{cause}")

# A level's cards.
NO_SUCH_LEVEL = ProblemType("there is no such level; {suggestion}")
NOT_A_FORMAT = ProblemType("{value} is not a level format; write format = {known}")
PHRASE_TOO_LONG = ProblemType("a phrase has at most {most} characters; split it")
UNKNOWN_PHRASE = ProblemType("{value} is not {family}; {suggestion}")
SEVERAL_PHRASES = ProblemType(
    '{value} is several phrases; give each its own quotes in the list, or join them with "and"'
)
UNMATCHED_BRACKET = ProblemType("{value} has a bracket with no partner")
TOO_MANY_BRACKETS = ProblemType("brackets go at most {most} deep; split the phrase")
BASICS_MISSING = ProblemType("lacks {cards}; leave the built-in cards in")
NAME_CLASH = ProblemType("needs a name of its own, with a letter or a digit in it")
VERB_CLASH = ProblemType(
    'the action "{card}" is spelled like another; rename it, or give it its own verb'
)
NO_VERB = ProblemType("the action needs a name or a verb with a letter or a digit in it")
LISTED_TWICE = ProblemType("lists a card twice; give the copy a name of its own")
NOT_ON_THIS_PLANET = ProblemType("{value} means nothing here, since {why}; remove it")
NOT_AN_OWN_DECK = ProblemType(
    "{value} is not one of your own decks; name the deck of a [cards.event.NAME], "
    'or use the phrase for that card, such as "gain a distress"'
)
DECK_TAKEN = ProblemType("{value} is a name that the game uses itself; give your deck another")
SYMBOL_TAKEN = ProblemType("is one of the base game's edge symbols; give yours another name")
FREE_WITH_CUBE = ProblemType("a free action takes no cube; remove {key}, or remove free")
FREE_ELSEWHERE = ProblemType(
    "only an objective's action can be free; remove it, or make this card a breakthrough"
)
NO_FACES = ProblemType("has no faces; list them, like [1, 2, 3]")
NOT_ON_THE_DIE = ProblemType("{value} is not on the die; use one of {faces}")
IDLE_CHALLENGE = ProblemType("this challenge does nothing; give it setup or ongoing, or remove it")
FREE_REST = ProblemType('Rest must cost time; add "advance time 1"')
NOT_THREE_CUBES = ProblemType("needs a number for each cube, like [2, 1, 1]")
ONCE_ALONE = ProblemType("applies to a reaction; give it a when and effects")
NOT_LATER = ProblemType('"{name}" must be one objective further down the file')
STORY_ALONE = ProblemType("is a passage on the way; take out its goals, times, actions and sides")
NO_GOALS = ProblemType("needs goals, or by_hand for a goal that the players judge")
WHEN_ALONE = ProblemType("and effects go together; give both or neither")
NOT_ONE_WAY = ProblemType(
    "must be met in exactly one way; give it goals or by_hand, "
    "or else times and an [[objective.action]]"
)
STORY_LAST = ProblemType("a story leads on; add an [[objective]] with goals after it")
NO_WAY_HOME = ProblemType(
    'a task ends with everyone on the Scarab; add a last [[objective]] with goals = ["crew aboard"]'
)

# A level's table.
IN_USE = ProblemType(
    'there is only one "{card}", and it is in use; pick another',
    "F1",
    "{card} is in play twice; take one away",
)
NODE_IN_USE = ProblemType(
    IN_USE.template, "F1", "that card is on the table twice; change one, or remove it"
)
PLACE_TAKEN = ProblemType("another node is at {at}; move one")
DRAWN_AND_GIVEN = ProblemType("deals the card when it is revealed; remove card and revealed")
TOO_FEW_NODES = ProblemType(
    "{drawn} are drawn from {cards} cards; define more, or draw fewer",
    "F20",
    "{drawn} are drawn from {cards} cards; remove a face-down node, or choose its card",
)
LAID_AND_DEALT = ProblemType("{value} is already on the map, so it cannot be dealt; remove it here")
NOT_IN_DECK = ProblemType("{value} is not in decks.{deck}; list it there, or remove it here")
DRAWN_IN_USE = ProblemType("{value} is already in play, so it cannot be drawn; remove it here")
TOO_MANY_DEALT = ProblemType("names {cards} cards for {drawn} drawn nodes; add draw = true nodes")
NO_SCARAB = ProblemType(
    'a task starts and ends on the Scarab; add one with card = "The Scarab"',
    "F18",
    "a task starts and ends on the Scarab; lay it face up",
)
NO_BUILD_SITE = ProblemType(
    "this node shows no build site; pick one that does",
    "F12",
    "a structure needs a face-up build site; move it to one",
)
TOO_MANY_OPEN = ProblemType(
    "at most {most} opportunities are open; remove one",
    "F13",
    "at most {most} opportunities are open; remove one",
)
LUNA_TWICE = ProblemType("she is on an earlier node; remove one")
LUNA_FACE_DOWN = ProblemType(
    "she cannot be on a face-down node; reveal it, or move her",
    "F17",
    "LUNA cannot be on a face-down node; reveal it, or move her",
)
CREW_SIZE = ProblemType("there are {count}; give two to four [[explorer]] tables")
SAME_NAME = ProblemType(
    'another explorer is called "{name}"; rename one', "F1", "two have that name; rename one"
)
NOWHERE_TO_STAND = ProblemType(
    "no revealed node is at {at}; use the place of one",
    "F15",
    "no one stands on a face-down node; reveal it, or move them",
)
NOT_THREE_PIPS = ProblemType("needs awareness, wonder and energy, like [2, 2, 2]")
TOO_LEARNED = ProblemType(
    "an explorer has at most {most}; remove some",
    "F11",
    "an explorer has at most {most}; remove some",
)
TWO_STARTERS = ProblemType("an earlier explorer starts; remove one")
STARTER_UNCONSCIOUS = ProblemType(
    "whoever starts is conscious; make it 1 or more",
    "F8",
    "the unconscious take no turn; give it to someone else",
)

# Packs.
NOT_A_PACK = ProblemType("is not a pack: it has no pack.toml")
SEVERAL_PACKS = ProblemType("holds several packs; zip each by itself")
BAD_ZIP = ProblemType("is damaged, or is not a zip; copy it or zip it again")
LOCKED_ZIP = ProblemType("has a password; zip it again without one")
ODD_ZIP = ProblemType("is compressed in an unusual way; zip it again with the usual settings")
TOO_MANY_FILES = ProblemType("holds too many files; the limit is {most:,}")
SAME_FILE_NAME = ProblemType('holds both "{one}" and "{other}", which count as one; remove one')
A_LINK = ProblemType('"{name}" is a link, or no ordinary file; put the file itself there')
LEADS_OUTSIDE = ProblemType('"{name}" leads outside the pack; name a file within it')
A_PLANETS_NAME = ProblemType('"{name}" is the name of a planet; rename the pack')
NO_SUCH_PACK = ProblemType('no pack "{name}" is installed; drop it on the window{or_else}')
OTHER_PLANET = ProblemType('the pack {pack} is for "{its}", and this is on "{planet}"')
NOT_A_PICTURE = ProblemType("is damaged, or is not a PNG, JPEG, WebP or SVG; save it again as one")
A_HEIC = ProblemType(
    "is a HEIC, which cannot be read; export it as a JPEG, or set the camera to Most Compatible"
)
TOO_MANY_PIXELS = ProblemType(
    "is {width:,} by {height:,} pixels, and the limit is {most} million; make it smaller"
)
SVG_FETCHES = ProblemType('takes "{name}" from outside itself; embed it, or export a PNG')
SVG_TOO_SLOW = ProblemType("takes over {most} seconds to draw; export it as a PNG")
SVG_STOPPED = ProblemType("could not be drawn to the end; export it as a PNG")
SVG_HTML = ProblemType("holds HTML, which is not drawn; export it as a PNG")
SVG_FLOWED_TEXT = ProblemType("holds flowed text, which is not drawn; convert it to plain text")
SVG_LACKS = ProblemType('uses "{name}", which it does not hold, so a part is not drawn as meant')
SVG_PART_FAILS = ProblemType("has a part that cannot be drawn ({cause}); export it as a PNG")
BAD_PROFILE = ProblemType(
    "has a colour profile that cannot be used, so its colours may be off; export it as sRGB"
)
BY_HAND_AND = ProblemType("takes the place of {key}; remove one of the two")
NO_WORDS = ProblemType("is empty; write what the card says")

# Lessons.
NO_SUCH_LESSON = ProblemType("there is no such lesson; {suggestion}")
NOT_A_DRAWING = ProblemType('needs one of ring, arrow or note, as in ring = "explorer:0"')
EFFECT_REFUSED = ProblemType("cannot be resolved here: {reason}")
IS_A_LESSON = ProblemType("is a lesson; open it with `unsettled learn`")
NO_STEPS = ProblemType("a lesson needs at least one; add a [[step]] with a say")
NO_ASK = ProblemType("is missing; tell the learner how to take the step's actions")
NO_DO = ProblemType("is missing; list the actions that the step asks for")
WILL_NOT_FIT = ProblemType("{length} characters will not fit; keep it to {most}")
STEP_REFUSED = ProblemType(
    '"{action}" is refused by rule {reason.rule}. {reason} Legal now: {legal}'
)
STEP_LEGAL = ProblemType('"{action}" is legal; remove this key')
OTHER_RULE = ProblemType('"{action}" is refused by another rule, {reason.rule}. {reason}')
UNTRUE = ProblemType("{path} is {found}, not {claimed}")

# Saves.
NOT_A_SAVE = ProblemType('is not a save of this game: it has no "format"')
DAMAGED_SAVE = ProblemType("this save is damaged: {problem}")
TOO_MANY_ACTIONS = ProblemType("has too many actions; the limit is {most:,}")
BAD_SETUP = ProblemType("{cause}")
NO_SUCH_SEAT = ProblemType("the seats are 0 to {last}")
SETUP_SNAPSHOT = ProblemType("the setup has none")
OUT_OF_ORDER = ProblemType("is out of order")
OUT_OF_RANGE = ProblemType("{value} is not from {low} to {high}")
WRONG_COUNT = ProblemType("has {count} entries, and needs {due}")
NOT_DISTINCT = ProblemType("two are the same")
FACE_DOWN = ProblemType("node {node} is face down")
NO_SUCH_OBJECTIVE = ProblemType("no objective is left to be open")
SCARAB_GONE = ProblemType("the Scarab is missing; lay it face up")
TURN_UNCONSCIOUS = ProblemType("whoever takes a turn is conscious")
UNKNOWN_MARKER = ProblemType("is not one that this planet's nodes can have")

"""The warnings, each with its wording and its remedy."""

from __future__ import annotations

from game.content.problems import ProblemType

UNUSED_CARD = ProblemType("this card is in no deck and nothing names it; {remedy}")
ADD_TO_DECK = "list it in decks.{kind}, or remove it"
PUT_TO_USE = "name it where it should come into play, or remove it"
LOOKS_MISSPELT = ProblemType(
    "this adds a new card, and amends none; {suggestion} If it is new, list it in decks.{kind}"
)
NEVER_DRAWN = ProblemType(
    'nothing draws from this deck; give a card the effect "draw from the {deck} deck"'
)
COSTS_NOTHING = ProblemType(
    'this free action can be taken without end; give it a cost, such as "spend 1 power", or uses'
)
DOES_NOTHING = ProblemType("this card does nothing; give it effects or by_hand")
GIVES_NOTHING = ProblemType(
    'completing this opportunity gives nothing; give it effects, such as "gain a discovery"'
)
NO_PICTURE = ProblemType("there is no picture {value}, so a plain one is shown; {suggestion}")
IN_TWO_PACKS = ProblemType(
    'the packs {first} and {second} both define the {kind} "{card}", so the two are merged, '
    "and {second} wins where they differ; rename one"
)
NOT_READ = ProblemType("nothing reads this file; put it straight in levels or in lessons")
OTHER_KIND = "the game reads only PNG, JPEG, WebP and SVG; export it as one"
PUT_IN_ART = "put a PNG, JPEG, WebP or SVG of that name in the art folder of the pack"
ENDLESS = ProblemType(
    "the effects of {cards} set each other off for ever; remove the one that starts them again"
)
SHOWS_NOTHING = ProblemType("{value} is not on the table in this step; {suggestion}")
RINGS_NOTHING = ProblemType("{value} rings nothing on the table in this step; {suggestion}")
NEVER_HOLDS = ProblemType('"{condition}" can never hold: {why}')

# Why a goal or a need can never hold.
NO_SUCH_NODE = ProblemType("no node can be {node}; lay it out, or add a drawn node and deal it")
TOO_FEW = ProblemType("there can be at most {most}; ask for fewer, or {remedy}")
NO_STRUCTURE = ProblemType("the {structure} is not in play; list it in decks.structure")
NO_BUILD_SITE = ProblemType("no node can have a build site; add one with build_site = true")
NO_PROPERTY = ProblemType("no anomaly in play has that property; list one in decks.anomaly")
NO_TOKEN = ProblemType("no {token} is laid out, and no effect puts one; add it to a node's tokens")
NOT_PICKED_UP = ProblemType('nothing can pick it up; add an action with "pick up the {token}"')
TOKEN_STAYS = ProblemType('no effect handles the {token}; add an action with "clear the {token}"')

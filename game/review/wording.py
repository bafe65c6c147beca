"""The words of a review that the command and the window share."""

from __future__ import annotations

from game.engine.templates import say
from game.framework.words import listing
from game.review.report import Luck, Misplay, Review

NOTABLE_LUCK = 0.04
"""The least shift in the chances that is called good or bad luck."""


def points(share: float) -> str:
    return say("{n:# point|# points}", n=max(1, round(abs(share) * 100)))


def headline(mistake: Misplay, who: str) -> str:
    template = "Turn {n}: {who}'s choices took {points} off the chances"
    return say(template, n=mistake.turn, who=who, points=points(mistake.cost))


def verdict(review: Review) -> str:
    if all(cost is None for cost in review.costs):
        return "No turn could be judged."
    if not review.mistakes:
        return "No mistakes: no turn cost the crew much against the best that was found."
    turns = [str(mistake.turn) for mistake in review.mistakes]
    template = "The {n:only mistake was turn|only mistakes were turns|worst were turns} {turns}."
    return say(template, n=len(turns), turns=listing(turns))


def overall_luck(review: Review) -> str:
    total = sum(luck.shift for luck in review.luck)
    if abs(total) < 2 * NOTABLE_LUCK:
        return "The luck was about even."
    return say("In all, luck {good:took|gave} {points}.", good=total > 0, points=points(total))


def turn_play(cost: float | None) -> str:
    """Returns a sentence on the play in a turn that is not among the worst."""
    if cost is None:
        return "It is not judged, since something was left to the players or was not saved."
    if not cost:
        return "No clearly better turn was found."
    return say("A lesser mistake cost {points}.", points=points(cost))


def turn_luck(luck: Luck) -> str:
    """Returns a sentence on a turn's luck, or "" if it had little."""
    if abs(luck.shift) < NOTABLE_LUCK:
        return ""
    template = "{good:Bad luck took|Good luck gave} {points}: {cause}."
    return say(template, good=luck.shift > 0, points=points(luck.shift), cause=luck.cause)

"""What every icon and mark means. A planet's view adds its own, and a game adds its threats."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from game.framework.picture import Picture
from game.framework.words import name_for
from game.ui.art import edges, nodes
from game.ui.art import pieces as figures
from game.ui.art.zones import Zones
from game.ui.kit import marks
from game.ui.kit.canvas import Canvas, Look, look
from game.ui.kit.marks import Mark
from game.ui.kit.palette import CARD, GOLD, PAPER


class Sign(NamedTuple):
    name: str
    meaning: str
    looks: tuple[Look, ...]
    """Each form that it takes. They are painted on squares, side by side."""
    rule: str = ""


def icon(name: str, title: str, meaning: str, rule: str = "", *others: Look) -> Sign:
    return Sign(title, meaning, (look(figures.icon, name), *others), rule)


def piece(name: str) -> Look:
    return look(figures.figure, name)


def paint_ring(c: Canvas, mark: Mark) -> None:
    card = c.all.inflate(-10, -10)
    if mark.is_dashed:
        c.draw(look(marks.dashes, 7, mark.colour, mark.ring), card.inflate(8, 8))
    else:
        c.box(card.inflate(2 * mark.ring, 2 * mark.ring), mark.colour, radius=5 + mark.ring)
    c.box(card, CARD, radius=5)


def ring(title: str, meaning: str, *forms: Mark) -> Sign:
    return Sign(title, meaning, tuple(look(paint_ring, mark) for mark in forms))


def rimmed(rim: nodes.Rim) -> Look:
    face = nodes.NodeFace(Picture("nodes/plain"), zones=Zones(), rims=(rim,))
    return look(nodes.node, face)


def paint_barrier(c: Canvas, name: str) -> None:
    """Paints a stretch of a barrier, enlarged, on the edge of a node."""
    c.fill((0, c.h * 0.6, c.w, c.h * 0.4), PAPER)
    c.draw(look(edges.barrier, name, 0), (-c.w, c.h * 0.2, c.w * 3.2, c.h * 0.4))


def paint_corner(c: Canvas) -> None:
    c.fill(c.all, PAPER)
    c.draw(look(edges.top_mark, 0), (0, 0, c.w * 4, c.h * 4))


def _cube(name: str, meaning: str) -> Sign:
    return icon(name, name_for(name), meaning, "F4", look(figures.cube, name, 2))


def _science(name: str) -> Sign:
    meaning = "A pursuit, its comprehension or its breakthrough."
    return icon(name, name_for(name), meaning, "F11")


def _structure(name: str, title: str) -> Sign:
    return icon(name, title, "A structure. Its rim is gold once it is built.", "F12")


_BONUS = "A focus cube. On a well, it marks the cube that earns a bonus."
EDGE_SYMBOLS = {"time": "Crossing costs time", "insight": "Crossing gives insight"}

SIGNS: Mapping[str, tuple[Sign, ...]] = {
    "The crew": (
        icon("endurance", "Endurance", "An explorer with none left is unconscious.", "F8"),
        icon("unconscious", "Unconscious", "They take no turns, and can be carried.", "F8"),
        icon("focus", "Focus", "A pip on any of your cubes. Each holds 0 to 3.", "F4"),
        _cube("awareness", _BONUS),
        _cube("wonder", _BONUS),
        _cube("energy", _BONUS),
        icon("insight", "Insight", "A step along your pursuit's track.", "F11"),
        _science("robotics"),
        _science("chemistry"),
        _science("engineering"),
        icon("breakthrough", "Breakthrough", "A card that is used free, once a turn.", "F11"),
        icon("discovery", "Discovery", "A find that is held, traded or consumed.", "F14"),
        icon("distress", "Distress", "A card that covers one of your actions.", "F9"),
        icon("trait", "Trait", "Your trait. On an action, the trait has rewritten it.", "F10"),
        icon("trust", "Trust", "The crew's trust, which is high or low.", "F10"),
    ),
    "Stock and turn": (
        icon("data", "Data", "A resource, on a node or in the stock.", "F12", piece("data")),
        icon(
            "materials",
            "Materials",
            "A resource, on a node or in the stock.",
            "F12",
            piece("materials"),
        ),
        icon("power", "Power", "A resource that is only in the stock.", "F12", piece("power")),
        icon(
            "time",
            "Time",
            "A space on the timeline. Rest takes one, as does lowering an empty cube.",
            "F7",
            piece("time"),
        ),
        icon(
            "trigger", "Trigger", "A trigger with no mark of its own. It bears its initial.", "F7"
        ),
        icon("die", "The die", "A roll, or the number that was rolled.", "F17", piece("die")),
        icon("luna", "LUNA", "The crew's robot, or her move.", "F17", piece("luna")),
        icon("action", "Action", "A place to set a cube.", "F5"),
        icon("move", "Move", "Your one move of the turn.", "F15"),
        icon("check", "Done", "It is done, met or chosen."),
    ),
    "On the planet": (
        Sign(
            "In reach",
            "A move can end there. Query: not certain. Dark: only by Traverse.",
            (
                look(figures.way_in, GOLD),
                look(figures.way_in, GOLD, False),
                look(figures.way_in, GOLD, True, False),
            ),
            "F15",
        ),
        icon("objective", "Objective", "The objective needs this node or this action.", "F18"),
        icon(
            "objective-maybe",
            "Perhaps the objective",
            "The objective may need this face-down node.",
            "F18",
        ),
        icon("entry", "Entry effect", "Something happens to whoever enters.", "F15"),
        icon(
            "opportunity", "Opportunity", "An opportunity card, or the node that it is on.", "F13"
        ),
        icon("investigated", "Investigated", "It cannot be investigated again.", "F13"),
        icon("build-site", "Build site", "There is room for a structure.", "F12"),
        _structure("research-hut", "Research Hut"),
        _structure("laboratory", "Laboratory"),
        _structure("workshop", "Workshop"),
        Sign("Token", "A token with no picture of its own.", (piece("token"),), "F24"),
        Sign(
            "Threat",
            "As things stand, it costs endurance to be here.",
            (rimmed(nodes.Rim()),),
            "F7",
        ),
        Sign(
            "Impassable edge",
            "Red teeth. Explorers cannot cross it.",
            (look(paint_barrier, "impassable"),),
            "F15",
        ),
        Sign(
            "Impenetrable edge",
            "A wall. Nobody can cross it, and its two sides are not adjacent.",
            (look(paint_barrier, "impenetrable"),),
            "F15",
        ),
        Sign(
            "Edge symbol",
            "Crossing this edge has the effect of the icon in it. It lies on its own node.",
            (look(edges.pointer, 0),),
            "F15",
        ),
        Sign(
            "Top corner",
            "The gold corner shows how far a node has been turned.",
            (look(paint_corner),),
            "F28",
        ),
    ),
    "Rings": (
        ring(
            "Legal",
            "It can be chosen. The ring is heavier while you aim at it.",
            marks.LEGAL,
            marks.AIMED,
        ),
        ring(
            "Concerned",
            "What you are pointing at concerns it, or would change it.",
            marks.HOVER,
            marks.CHANGED,
        ),
        ring(
            "Not certain",
            "In a preview, it hangs on a later choice or on chance.",
            marks.MAY_CHANGE,
        ),
        ring("Focus ring", "The keyboard or the gamepad is on it.", marks.FOCUS),
        ring("To blame", "It is why the last gesture was refused.", marks.BLAMED),
        ring(
            "Subject",
            "A hint, a lesson, a tour or the coach is speaking of it.",
            marks.SUBJECT,
            marks.ON_TOUR,
        ),
        ring("Cause", "It causes what is happening.", marks.CAUSE),
        icon("suggested", "Suggested", "A good answer to a minor question."),
    ),
    "Buttons": (
        icon("turn", "Turn", "Turns the card a quarter, the way that the arrow goes."),
        icon("flip", "Flip", "Turns the card over."),
        icon("undo", "Undo", "Goes back through the game: an action or, in a replay, a turn."),
        icon("redo", "Redo", "Goes forward again."),
        icon("restart", "Restart", "Goes back to the start."),
        icon("hint", "Hint", "Asks for a good next action."),
        icon("flag", "Still solvable?", "Asks whether a puzzle can be solved from here."),
        icon(
            "book",
            "Rules to read",
            "Opens the library. On a card, its rule is read by pointing at it.",
        ),
        icon("crew", "The whole crew", "Shows everyone's cards."),
        icon("journal", "Journal", "Lists all that has happened."),
        icon("camera", "Show", "Takes a picture, records, draws or presents."),
        icon("menu", "Menu", "Opens the menu."),
        icon("plus", "More", "Zooms in, or adds one."),
        icon("minus", "Less", "Zooms out, or takes one away."),
        icon("fit", "Fit", "Shows the whole planet."),
        icon("layers", "Overlay", "Shows the next overlay."),
        icon("bot", "Planner", "The planner plays this seat."),
        icon("player", "Player", "A person plays this seat."),
        icon("play", "Play", "Plays on by itself."),
        icon("pause", "Pause", "Stops playing on."),
        icon("left", "Previous", "Goes back a page or a step."),
        icon("right", "Next", "Goes on a page or a step."),
        icon("pin", "Pinned", "It stays in view while you present."),
        icon("close", "Close", "Puts it away."),
        icon("warning", "Problem", "Something is wrong with this piece or file."),
        Sign("Ghost hand", "It shows how a gesture is made.", (piece("hand"),)),
    ),
}
"""The signs of every planet, by the heading that they are listed under."""

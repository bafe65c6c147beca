"""Levels whose cards are generated from the grammar, and what must hold of any game of one."""

import re
from collections import Counter
from random import Random

from game.bot.planner import Planner
from game.content import grammar
from game.content.library import level_from_document
from game.content.placeholders import FAMILIES, words_for
from game.controller.controller import Controller
from game.controller.setup import make_setup
from game.framework.base_game import BaseGame
from game.framework.cards import MOMENTS, REACTIONS
from game.framework.phrases import Condition, Effect, Modifier
from game.framework.vocabulary import VOCABULARY
from game.manifest import part
from game.storage.soundness import check_sound
from tests.soak.games import probe, reloaded
from tests.support import document

PLANETS = ("luna", "strannos", "generic")
_DECISIONS = 120
_NODES = ["Alpha", "Beta and Gamma", "Delta (Deep)"]
NAMES = {
    "node": [*_NODES, "The Scarab"],
    "token": ["Mould"],
    "trigger": ["Alarm"],
    "structure": ["Workshop"],
    "discovery": ["Odd Thing"],
    "mystery": ["Riddle"],
    "counter": ["Heat"],
    "action": ["Charge", "Traverse", "Rest"],
    "property": ["sticky"],
    "deck": ["opportunity", "distress", "robotics", "discovery", "visions"],
    "own deck": ["visions"],
    "n": ["1", "1", "2", "3"],
    "space": ["1", "3", "6"],
    "at": ["0,0", "1,1", "7,7"],
}

_BLANK = {
    "node": {name: {} for name in _NODES},
    "token": {"Mould": {}},
    "trigger": {"Alarm": {}},
    "discovery": {"Odd Thing": {}},
    "counter": {"Heat": {}},
    "event": {"Bees": {"deck": "visions"}},
    "anomaly": {"Gluey": {"property": "sticky"}},
}
NAMED_CARDS = {"luna": _BLANK, "strannos": {**_BLANK, "mystery": {"Riddle": {}}}}
"""Every card that a generated phrase can name, each with no text."""


class Writer:
    def __init__(self, dice, planet):
        self.dice, self.planet = dice, part(planet, "rules", BaseGame)
        self.used = set()

    def phrase(self, family, depth=2):
        kinds = [k for k in VOCABULARY + self.planet.vocabulary if issubclass(k, family)]
        nested = [k for k in kinds if family in map(FAMILIES.get, k.__struct_fields__)]
        flat = [kind for kind in kinds if kind not in nested]
        kind = self.dice.choice(nested if depth and nested and self.dice.random() < 0.4 else flat)
        self.used.add(kind)

        def fill(match):
            if inner := FAMILIES.get(name := match[1]):
                text = self.phrase(inner, max(0, depth - 1))
                return f"({text})" if inner in (Effect, Condition, Modifier) else text
            return self.dice.choice(
                list(words_for(kind, name) or NAMES[kind.among.get(name, name)])
            )

        return re.sub(r"\{(\w+)\}", fill, kind.phrase)

    def some(self, family, most=2):
        phrases = (self.phrase(family) for _ in range(self.dice.randint(most > 1, most)))
        return [text for text in phrases if len(text) <= grammar.MOST_LENGTH]

    def ongoing(self):
        when = self.dice.choice([*MOMENTS, *REACTIONS, *self.planet.reactions])
        reaction = {"when": when, "effects": self.some(Effect), "once": self.dice.random() < 0.5}
        return [reaction, {"modifiers": self.some(Modifier, 1)}]

    def action(self):
        return {"needs": self.some(Condition, 1), "effects": self.some(Effect)}

    def card(self, **keys):
        return {"effects": self.some(Effect), "ongoing": self.ongoing(), **keys}


def generated(seed):
    """Returns a level, and the kinds of phrase that are in it."""
    planet = PLANETS[seed % len(PLANETS)]
    write = Writer(Random(seed), planet)
    actions = {f"Do {letter}": write.action() for letter in "ABCDE"}
    cards = {
        "action": actions,
        "counter": {"Heat": {}},
        "discovery": {"Odd Thing": {}},
        "node": {n: {"entry": write.some(Effect, 1), "ongoing": write.ongoing()} for n in _NODES},
        "token": {"Mould": write.card()},
        "trigger": {"Alarm": write.card()},
        "breakthrough": {"Knack": write.card(discipline="robotics")},
        "anomaly": {"Gluey": write.card(property="sticky")},
        "distress": {"Ache": {"ongoing": write.ongoing()}},
        "opportunity": {"Chance": {**write.action(), "immediate": write.some(Effect)}},
        **({"mystery": {"Riddle": write.card()}} if planet == "strannos" else {}),
    }
    cards["event"] = {
        n: {"deck": "visions", "effects": write.some(Effect)} for n in ("Bees", "Ants")
    }
    side = {"name": "Aside", "goals": [write.phrase(Condition, 1)], "optional": True}
    first = {"name": "First", "goals": [write.phrase(Condition, 1)], "ongoing": write.ongoing()}
    first |= {"reward": write.some(Effect), "side": [side], "next": ["Tale", "Home"]}
    first["action"] = [{"name": "Donate", "free": True, "uses": 3, **write.action()}]
    level = document(
        {"1,0": _NODES[0], "0,1": {"card": _NODES[1], "revealed": False}, "1,1": _NODES[2]},
        planet=planet,
        cards=cards,
        decks={"action": [*actions, "Charge"], "opportunity": ["Chance"], "trait": []},
        trigger=[{"name": "Alarm", "space": 3}],
        stock={"data": 4, "materials": 4, "power": 4},
        objective=[
            first,
            {"name": "Tale", "story": "So."},
            {"name": "Home", "goals": ["crew aboard"]},
        ],
        ada={"breakthroughs": ["Knack"]},
        kofi={"discoveries": {"Odd Thing": "Gluey"}, "distress": {"support": "Ache"}},
    )
    level["node"][2]["tokens"] = ["Mould"]
    if planet != "luna":
        del level["nexus"], level["program"]
        for explorer in level["explorer"]:
            del explorer["affinity"]
        level["stack"] = 1
        cards["edge"] = {"Thorns": {"effects": write.some(Effect)}}
        level["node"][1]["edges"] = {"west": ["Thorns", "time"], "south": ["Thorns"]}
        first["ongoing"].append({"modifiers": [f"move {1 + seed % 2} further"]})
    return level_from_document(level, "generated", "generated"), write.used


def soak_cards(seed):
    """Nothing crashes, hangs or leaves a dead end, and the game survives a save."""
    (level, _), dice, did = generated(seed), Random(seed), Counter(levels=1)
    controller = Controller(level, make_setup(level, 2, seed))
    controller.take_defaults()
    while (prompt := controller.prompt) and did["decisions"] < _DECISIONS:
        assert prompt.answers.options, "an unfinished game offers no answer"
        if not (state := controller.state).agenda:
            check_sound(state, controller.history[0].state)
        if dice.random() < 0.05:
            did += probe(controller, dice, [])
        own = [option for option in prompt.answers.options if option.action.spelling[:3] == "do-"]
        pool = dice.choice([own or prompt.answers.options, prompt.answers.options, prompt.options])
        plans = did["decisions"] == 10 and not seed % 4
        controller.do(Planner(level).choose(state) if plans else dice.choice(pool).action)
        did["decisions"] += 1
    reloaded(controller)
    return did

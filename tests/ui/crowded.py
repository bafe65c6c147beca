"""The worst case for the table: twelve nodes, four explorers, full hands, and plenty to spend."""

import random

from game.content.library import level_from_document, load_level
from game.controller.controller import Controller
from game.controller.setup import NAMES, make_setup

PLACES = [[x, y] for y in range(4) for x in range(4) if x in (1, 2) or y in (1, 2)]
_SPACES = ["recover", "theorize", "investigate", "traverse", "support"]


def document(planet, seed=0, names=NAMES):
    box, chance = load_level(f"{planet}/a").box, random.Random(seed)

    def shuffled(cards):
        return chance.sample(sorted(cards), len(cards))

    cards = shuffled(set(box.nodes) - {"Plain", "The Scarab"})
    cards.sort(key=lambda card: not box.nodes[card].build_site)
    cards[3:] = shuffled(cards[3:])
    nodes = [{"at": at, "card": card} for at, card in zip(PLACES, cards, strict=False)]
    nodes[8]["card"] = "The Scarab"
    nodes[10:] = [{"at": at, "draw": True} for at in PLACES[10:]]
    for node in nodes[:8]:
        node["data"] = chance.choice([0, 2, 12])
    for node, structure in zip(nodes, shuffled(box.structures)[: seed % 3], strict=False):
        node["structure"] = structure
    here = chance.choice([0, 0, 1, 2, 4, 5])
    aboard = seed % 4 == 1
    lying = [name for name, card in box.opportunities.items() if not card.engaged]
    nodes[here]["opportunity"] = chance.choice(lying)

    breakthroughs, distress, traits = map(shuffled, (box.breakthroughs, box.distress, box.traits))
    crew = [
        {
            "name": name,
            "at": PLACES[8 if aboard else here],
            "trait": traits[seat],
            "insight": 3,
            "breakthroughs": [breakthroughs.pop() for _ in range((4, 4, 2, 0)[seat])],
            "distress": {
                space: distress.pop() for space in shuffled(_SPACES)[: (2, 1, 1, 5)[seat]]
            },
            "inventory": shuffled(load_level(f"{planet}/c").box.tokens.keys() & box.tokens)[:1],
        }
        for seat, name in enumerate(names)
    ]
    crew[3]["endurance"] = 0
    crew[2]["at"] = PLACES[here if aboard else chance.choice([here, 8])]
    trigger = next(iter(box.triggers))
    level = {
        "format": 1,
        "planet": planet,
        "title": "A Crowded Table",
        "stock": {"data": 30, "materials": 30, "power": 6},
        "decks": {"ability": [sorted(box.abilities)[seed // 4 % 3]]},
        "node": nodes,
        "explorer": crew,
        "cards": {"trigger": {"Alarm": {"effects": ["may gain 1 power or gain 1 data"]}}},
        "trigger": [{"name": trigger, "space": 3}, {"name": "Alarm", "space": 3}],
        "objective": [
            {"name": "Practice", "times": 9, "action": [{"name": "Ponder", "effects": []}]},
            {"name": "Home", "goals": ["crew aboard"]},
        ],
    }
    _FURNISH[planet](level, box, chance)
    return level


def _luna(level, box, chance):
    level["nexus"] = [{"at": at, "draw": True} for at in ([1, 0], [0, 1], [2, 1], [1, 2])]
    level["program"] = [
        chance.choice([tile.front.name, tile.back.name]) for tile in box.planet_cards.tiles.values()
    ]
    for explorer in level["explorer"]:
        explorer["affinity"] = chance.choice(["data", "plasma"])
    for node in level["node"][:8]:
        node["materials"], node["repaired"] = chance.choice([0, 3]), chance.random() < 0.5


def _strannos(level, box, chance):
    names = chance.sample(list(box.discoveries)[1:], 9)
    found = list(zip(names, chance.sample(sorted(box.anomalies), 9), strict=True))
    for explorer, count in zip(level["explorer"], (4, 2, 1, 1), strict=True):
        explorer["burden"] = chance.choice([0, 1, 3])
        explorer["discoveries"] = dict(found.pop() for _ in range(count))
    for node in level["node"]:
        node["materials"], node["turned"] = chance.choice([0, 1, 2]), chance.choice([0, 90, 180])


_FURNISH = {"luna": _luna, "strannos": _strannos}


def game(planet, seed=0, names=NAMES):
    level = level_from_document(document(planet, seed, names), "crowded", "crowded")
    controller = Controller(level, make_setup(level, 4, seed, "discomforting"))
    controller.take_defaults()
    return controller

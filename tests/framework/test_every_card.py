"""Every effect of every shipped card, down each of its branches, resolves and changes something."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from itertools import product
from pathlib import Path

import pytest
from msgspec import Struct
from msgspec.structs import asdict, replace

from game import engine
from game.content.level import Level
from game.content.library import load_level
from game.content.reading import read_level
from game.controller import referee
from game.framework.effects.compound import Both, Either, ForAll, ForOne, IfAble, May
from game.framework.effects.control import If, IfElse
from game.framework.effects.resources import Gain
from game.framework.effects.structures import Build, Destroy
from game.framework.moving import Reveal
from game.framework.phrases import Cause, Effect, first_block
from game.framework.rules import RULES
from game.framework.settle import SETTLE
from game.framework.state import Discovery, Distress, Run, State, Task, Token, Trigger
from game.manifest import manifests
from game.planets.luna.rules.world import Luna
from game.planets.strannos.rules.world import Strannos
from tests.support import start

LEVELS = Path(__file__).parents[2] / "levels"
TASKS = [
    f"{planet}/{file.stem}"
    for planet in manifests()
    for file in sorted((LEVELS / planet).glob("?.toml"))
]
BY = Cause(0, "F19", "The card")
Effects = tuple[Effect, ...]


def effect_lists(thing: object, path: str = "") -> Iterator[tuple[str, Effects]]:
    """Walks the whole box, so that a new kind of card cannot be missed."""
    if isinstance(thing, tuple) and thing and isinstance(thing[0], Effect):
        # Building and destroying are rules (F12), and no card spells them.
        if not isinstance(thing[0], Build | Destroy):
            yield path, thing
        return
    parts: Mapping = {}
    if is_dataclass(thing):
        parts = {field.name: getattr(thing, field.name) for field in fields(thing)}
    elif isinstance(thing, Struct):
        parts = asdict(thing)
    elif isinstance(thing, Mapping):
        parts = thing
    elif isinstance(thing, tuple):
        parts = {getattr(part, "name", index): part for index, part in enumerate(thing)}
    for key, part in parts.items():
        yield from effect_lists(part, f"{path}/{key}")


def branches(*effects: Effect) -> list[Effects]:
    """Each way through, with nothing optional left in it."""
    return [sum(ways, ()) for ways in product(*map(_ways_through, effects))]


def _ways_through(effect: Effect) -> list[Effects]:
    match effect:
        case Either(first, second):
            return branches(first) + branches(second)
        case Both(first, second):
            return branches(first, second)
        case IfElse(_, first, second):
            return branches(first) + branches(second)
        case May(inner) | IfAble(inner) | If(_, inner):
            return branches(inner)
        case ForOne(_, inner) | ForAll(_, inner):
            return [tuple(replace(effect, effect=part) for part in way) for way in branches(inner)]
    return [(effect,)]


class Bench:
    """A task's table in mid-game, with something to gain and to lose everywhere."""

    def __init__(self, level: Level, seed: int) -> None:
        controller = start(level, 3, seed).controller
        controller.take_defaults()
        self.dealer, self.opening = controller.dealer, controller.state
        face_down = [node.id for node in self.opening.nodes if node.card is None]
        ids = [node.id for node in self.opening.nodes]
        self.positions = [
            self._position(hidden, here, ids[here - 1])
            for hidden, here in product(face_down, ids)
            if hidden not in (here, ids[here - 1])
        ]

    def _position(self, hidden: int, here: int, away: int) -> State:
        """Two explorers stand `here` and one `away`; only `hidden` is still face down."""
        run, box = Run(self.opening), self.opening.box
        for node in self.opening.nodes:
            if node.card is None and node.id != hidden:
                Reveal(node.id).resolve(run, self.dealer.deal(run.state, Reveal(node.id), 0))
        state, cards = run.state, iter(box.distress)
        places, found = (
            (here, here, away),
            tuple(map(Discovery, box.discoveries, box.anomalies))[1:],
        )
        explorers = tuple(
            replace(
                explorer,
                node=node,
                focus=(1, 1, 1),
                endurance=3,
                insight=1,
                discoveries=found[explorer.seat : explorer.seat + 1],
                distress=(Distress(next(cards), "support"), Distress(next(cards), "recover")),
            )
            for explorer, node in zip(state.explorers, places, strict=True)
        )
        held_by = ((here, None), (away, None), (hidden, None), (None, 0))
        tokens = [(name, *where) for name in box.tokens for where in held_by]
        if isinstance(world := state.world, Luna):
            first, *rest = (replace(tile, glitched=False) for tile in world.program)
            world = replace(world, program=(replace(first, glitched=True), *rest))
        elif isinstance(world, Strannos):
            world = replace(world, burden=(1, 1, 1))
        else:
            world = replace(world, luna=away)
        loose = [not isinstance(world, Strannos) or node.id not in places for node in state.nodes]
        return replace(
            state,
            world=world,
            explorers=explorers,
            nodes=tuple(replace(n, data=1, materials=int(loose[n.id])) for n in state.nodes),
            tokens=tuple(Token(number, *token) for number, token in enumerate(tokens)),
            # With the objective shut, no reward can pass for the card's own doing.
            task=Task(),
            triggers=tuple(Trigger(box.numbers.timeline, name) for name in box.triggers),
            counters=dict.fromkeys(box.counters, 5),
            data=9,
            materials=9,
            power=(2, 6)[(here + hidden) % 2],
            roll=1 + here % 3,
        )

    def resolve(self, state: State, effect: Effect) -> State:
        run = Run(state)
        run.push(effect.step(BY), SETTLE)
        state = engine.advance(run, RULES, self.dealer).state
        while state.agenda:
            prompt = referee.ask(state)
            state = referee.play(state, prompt, prompt.answers.options[0], self.dealer).state
        return state

    def idle(self, effects: Effects) -> set[str]:
        """Those that change nothing in any position that allows them all."""
        unproven = dict(enumerate(effects))
        for state in self.positions:
            if unproven and first_block(state, effects, BY) is None:
                for index, effect in enumerate(effects):
                    before, state = state, self.resolve(state, effect)
                    if replace(state, dealt=before.dealt) != before:
                        unproven.pop(index, None)
        return {effect.text() for effect in unproven.values()}


@pytest.mark.parametrize("name", TASKS)
def test_every_effect_of_every_card_can_resolve(name):
    level = load_level(name)
    if stack := level.plan.stack:
        # The bench needs a table that is laid already.
        drawn = [{"at": [n % 3, n // 3], "draw": True} for n in range(1, stack + 1)]
        laid = {**level.document, "stack": 0, "node": level.document["node"] + drawn}
        level = read_level(laid, name, name)

    # Whether a node has room to slide depends on the deal, so there are a few.
    benches = [Bench(level, seed) for seed in range(4)]
    lists = dict(effect_lists(level.box))
    assert len(lists) > 80
    idle = {
        path: texts
        for path, effects in lists.items()
        for way in branches(*effects)
        if (texts := set.intersection(*(bench.idle(way) for bench in benches)))
    }
    assert idle == {}


def test_the_bench_catches_a_branch_that_does_nothing():
    bench, fill = Bench(load_level("luna/a"), 0), Gain(6, "power")
    ways = branches(Either(Gain(1, "data"), Both(fill, May(fill))))
    assert [bench.idle(way) for way in ways] == [set(), {"gain 6 power"}]

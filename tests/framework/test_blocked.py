"""Some effects tell whether they are blocked without listing their answers. The two must agree."""

from random import Random

import pytest

from game.engine import Menu
from game.framework.effects.compound import ONE, Either, ForOne
from game.framework.effects.distress import DropDistress
from game.framework.effects.science import GainInsight
from game.framework.effects.travel import JumpHome, JumpToCrewmate, JumpToLuna
from game.framework.moving import Move
from game.framework.phrases import Cause
from game.framework.walking import MoveLuna
from game.planets.luna.rules.nexus import FlipNexus, PlaceLuna, RedirectLuna, TurnNexus
from game.planets.luna.rules.program import FlipAny, Restore, SetDie
from game.planets.strannos.rules.leaping import Arc, LeapExactly
from game.planets.strannos.rules.sliding import PlaceBeside, Swap
from game.planets.strannos.rules.turning import TurnNode
from game.storage.saves import open_game

JUMPS = (JumpHome(), JumpToCrewmate(), JumpToLuna())
CHOICES = {
    "generic/a": (*JUMPS, MoveLuna()),
    "luna/a": (
        *(*JUMPS, FlipAny(), Restore(), SetDie(), PlaceLuna(), RedirectLuna()),
        *(FlipNexus("a nexus"), TurnNexus("a nexus here")),
    ),
    "strannos/a": (
        *(*JUMPS, MoveLuna(), Arc(), LeapExactly(3)),
        *(Swap("an adjacent node", 1), PlaceBeside("a negative node")),
        TurnNode("a positive node", "a quarter either way"),
    ),
}


@pytest.mark.parametrize("task", CHOICES)
@pytest.mark.parametrize("seed", range(3))
def test_an_effect_is_blocked_exactly_when_it_has_no_answer(task, seed):
    game, choose = open_game(task, seed=seed), Random(seed).choice
    while game.prompt:
        state, seat = game.state, game.state.turn.seat
        state.box.planet.hops(state, Move(seat), hops := Menu())
        assert state.box.planet.can_hop(state, seat) == bool(hops.options)
        for choice in CHOICES[task]:
            choice.answers(state, by := Cause(seat, "F5"), menu := Menu())
            assert (choice.blocked(state, by) is None) == bool(menu.options), choice
        game.do(choose(game.prompt.answers.options).action)


def test_an_effect_is_spared_its_check_only_if_no_state_blocks_it():
    free, barred = GainInsight(1), DropDistress(1)
    effects = [ForOne(one, effect) for one in ONE for effect in (free, barred)]
    effects += [Either(free, barred), Either(barred, free), Either(barred, barred)]
    game, choose, blocked = open_game("strannos/a", seed=0), Random(0).choice, set()
    while game.prompt:
        by = Cause(game.state.turn.seat, "F5")
        blocked |= {effect for effect in effects if effect.blocked(game.state, by)}
        game.do(choose(game.prompt.answers.options).action)
    assert blocked == {effect for effect in effects if effect.can_be_blocked}

"""The solver: its answers, and that it ignores only what cannot matter."""

import pytest

from game.content.layers import overlay
from game.puzzles.maker import FEWER_CARDS
from game.solver.relevance import Aspect
from game.solver.search import BreadthFirst, ignore_progress
from game.solver.solving import solve
from game.solver.stepping import Stepper
from tests.solver import brute
from tests.support import calm, facing, field, trial

DONE = "Done at least 1"
COUNT = ["add 1 to Done"]
ON_THE_SCARAB = {"ada": {"at": [2, 2]}, "kofi": {"at": [2, 2]}}


def keys(goal, turns=1, ongoing=None, **more):
    objective = {"name": "Goal", "goals": [goal], **({"ongoing": ongoing} if ongoing else {})}
    usual = {"turns": turns, "objective": [objective], "cards": {"counter": {"Done": {}}}}
    return overlay(overlay(FEWER_CARDS, {**usual, "decks": {"action": []}}), more)


def on_luna(*args, **more):
    return calm(**keys(*args, **more))


def on_strannos(*args, **more):
    return field(**keys(*args, **more))


def answer(game, **options):
    return solve(game.state, game.controller.seeded, **options)


def replayed(game, verdict):
    game.do(*(action.spelling for action in verdict.solution.actions))
    return game.state.result, game.state.turn.number


def test_it_takes_the_fewest_turns():
    game = on_luna("Done at least 2", 3, **trial(*COUNT))
    verdict = answer(game)
    assert verdict.is_proven and verdict.solution.turns == 2
    assert replayed(game, verdict) == ("won", 2)


def test_a_win_as_the_next_turn_begins_does_not_hide_one_in_this_turn():
    """Kofi is there already, so ending Ada's turn wins too."""
    game = on_strannos("at the Scarab", 2, ada={"at": [1, 2]}, kofi={"at": [2, 2]})
    assert replayed(game, answer(game)) == ("won", 1)


def test_a_solution_has_no_action_that_it_can_do_without():
    game = on_luna("stock 2 power", decks={"action": ["Recalibrate Endosuit", "Charge"]})
    assert [action.spelling for action in answer(game).solution.actions] == ["charge energy"]


def test_it_turns_a_node_for_a_goal_that_reads_its_facing():
    twist = {"action": {"Try": {"effects": ["turn a node within 1 by up to a half"]}}}
    table = {"cards": twist, "decks": {"action": ["Try"]}, "nodes": {"1,0": facing("south")}}
    game = on_strannos("face 1 barriers north", **table)
    assert answer(game).solution.actions[-1].spelling == "turn 1,0 half"


def test_it_proves_that_there_is_no_solution():
    verdict = answer(on_luna("Done at least 3", 2, **trial(*COUNT)))
    assert (verdict.solvable, verdict.is_proven) == (False, True)


def test_it_says_when_it_gave_up():
    verdict = answer(on_luna("Done at least 3", 2, **trial(*COUNT)), most=3)
    assert (verdict.solvable, verdict.is_proven) == (None, False)


def test_a_card_resolved_by_hand_leaves_it_unsure():
    by_hand = {"action": {"Try": {"by_hand": "Do as you like."}}}
    verdict = answer(on_luna(DONE, cards=by_hand, decks={"action": ["Try"]}))
    assert verdict.solvable is None and verdict.by_hand


def test_a_tick_can_stop_it():
    def stop(positions):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        answer(on_strannos(DONE, 3, decks={"action": ["Tow"]}), tick=stop)


def twice(effect):
    """Adds two actions with this effect, so that the solver must remember what the first did."""
    actions = {name: {"effects": [effect]} for name in ("Try", "Retry")}
    cards = {"action": actions, "trigger": {"Bell": {"effects": COUNT}}}
    return {"cards": cards, "decks": {"action": list(actions)}}


TURNS_ON = {
    Aspect.DATA: lambda: on_luna(
        "stock 1 data", nodes={"0,0": {"data": 1}}, **trial("take 1 data here")
    ),
    Aspect.MATERIALS: lambda: on_luna(
        "stock 1 material", nodes={"0,0": {"materials": 1}}, decks={"action": ["Unearth"]}
    ),
    Aspect.POWER: lambda: on_luna("stock 1 power", decks={"action": ["Charge"]}),
    Aspect.TIME: lambda: on_luna(
        DONE, trigger=[{"name": "Bell", "space": 6}], **twice("advance time 1 or advance time 2")
    ),
    Aspect.FOCUS: lambda: on_luna("trust low"),
    Aspect.CUBES: lambda: on_luna(
        DONE, cards={"action": {"Try": {"bonus": {"energy": COUNT}}}}, decks={"action": ["Try"]}
    ),
    Aspect.INSIGHT: lambda: on_luna(
        "insight is 10", framework={"insight": 12}, **twice("gain 1 insight or gain 5 insight")
    ),
    Aspect.PURSUIT: lambda: on_luna(
        "engineering and not robotics and not chemistry",
        framework={"insight": 1, "comprehension_tokens": 1},
    ),
    Aspect.SCANS: lambda: on_strannos("the roll at least 1"),
    Aspect.LUNA: lambda: on_strannos("crew aboard", nodes={"2,1": {"luna": True}}, **ON_THE_SCARAB),
    Aspect.REST: lambda: on_luna(DONE, ongoing={"when": "rest", "effects": COUNT}),
    Aspect.ORDER: lambda: on_luna(
        "Done at least 3", ongoing={"when": "action taken", "effects": COUNT}
    ),
    Aspect.REGROUP: lambda: on_luna(DONE, ongoing={"when": "turn end", "effects": COUNT}),
}


@pytest.mark.parametrize("aspect", Aspect, ids=lambda aspect: aspect.name)
def test_each_aspect_is_kept_when_a_goal_turns_on_it(aspect):
    game = TURNS_ON[aspect]()
    blind = Stepper(game.state, game.controller.seeded, ignore=aspect)
    assert BreadthFirst(blind, ignore_progress).run(last_turn=1) is None
    assert replayed(game, answer(game)) == ("won", 1)


def test_what_no_card_reads_is_left_out():
    game = on_luna(DONE)
    assert not Stepper(game.state, game.controller.seeded).reduction.matters


def test_a_card_that_is_drawn_can_make_more_matter():
    cards = {"opportunity": {"Socket": {"effects": ["spend 1 power", *COUNT]}}}
    decks = {"action": ["Charge"], "opportunity": ["Socket"]}
    game = on_luna(DONE, 2, cards=cards, decks=decks)
    assert Aspect.POWER not in Stepper(game.state, game.controller.seeded).reduction.matters
    assert replayed(game, answer(game)) == ("won", 2)


def test_it_agrees_with_plain_brute_force():
    outcomes = [brute.against_brute_force(seed, most=1_000) for seed in range(20)]
    assert {"solved", "no solution"} <= set(outcomes)


def test_a_solution_that_begins_by_passing_a_pause_is_trimmed_to_an_end():
    game = field(
        "gain 1 data",
        nodes={"1,0": {"edges": {"west": ["time"]}}},
        cards={"token": {"Key": {}}},
        ada={"inventory": ["Key"]},
        kofi={"at": [1, 0]},
        objective=[{"name": "Goal", "goals": ["stock 1 data"]}],
        turns=1,
    ).do("move 1,0")
    assert game.controller.at_pause
    solution = solve(game.state, game.controller.seeded).solution
    assert [action.spelling.split()[0] for action in solution.actions] == ["pass", "try"]


def test_it_finds_whatever_random_play_has_done():
    outcomes = [brute.against_random_play(seed, 1 + seed // 6, 1_000) for seed in range(10)]
    assert outcomes.count("solved") >= 5

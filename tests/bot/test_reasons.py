import pytest

from game.bot.playout import random_player
from game.bot.reasons import instruction
from game.content.library import load_level
from tests.bot.hints import hint
from tests.support import calm, field, start, task

DOCK = task({"goals": ["dock Filings Dune north of the Scarab"]})


def reason(game, verb):
    """Follows the hints up to the first that begins with a verb."""
    while not (advice := hint(game)).action.spelling.startswith(verb):
        assert game.state.turn.number == 1
        game.do(advice.action)
    return advice.why


def test_a_hint_names_the_objective_that_it_completes():
    advice = hint(calm(objective=task({"goals": ["stock 2 power"]})))
    assert advice.action.spelling == "charge energy"
    assert (
        advice.why == "Set energy on Charge: the crew gains 1 power twice, which completes Part 1."
    )


def test_a_hint_counts_the_progress_that_it_makes():
    why = reason(calm(objective=task({"goals": ["stock 5 power"]})), "charge")
    assert (
        why == "Set energy on Charge: the crew gains 1 power twice, which takes Part 1 to 2 of 5."
    )


def test_a_tow_is_explained_by_the_slide_that_it_leads_to():
    nodes = {"0,1": {"card": "Filings Dune", "luna": True}, "1,1": None}
    why = reason(field(objective=DOCK, nodes=nodes), "tow")
    assert (
        " on Tow: Filings Dune swaps with an empty space to the east, which helps the crew to put"
        " Filings Dune just north" in why
    )


def test_a_hint_never_names_its_guess_at_a_face_down_node():
    nodes = {"1,0": {"card": "Filings Dune", "revealed": False}}
    why = reason(field(objective=DOCK, nodes=nodes), "move")
    assert why.startswith("Move to a face-down node: this turns up a face-down node")


@pytest.mark.parametrize("name", ["luna/c", "strannos/c"])
def test_every_option_of_a_game_has_an_instruction(name):
    level = load_level(name)
    controller, player = start(level, 3, 0, "discomforting").controller, random_player(level, 0)
    while controller.prompt:
        for option in controller.prompt.options:
            words = instruction(controller.state, option)
            assert words[0].isupper() or words[0].isdigit()
            assert not {"None", ""} & set(words.split(" "))
        controller.do(player(controller))


def test_a_choice_of_cube_says_what_it_leaves():
    game = field("lose 1 focus", ada={"focus": [1, 3, 1]}).do("try awareness")
    assert hint(game).action.spelling == "focus Ada wonder"
    assert hint(game).why.startswith("Pick Ada's wonder: their cubes are then at 1, 2 and 1,")


def test_a_hint_says_what_a_gain_is_for():
    unplug = {"name": "Unplug", "effects": ["spend 4 power"]}
    why = reason(calm(objective=task({"action": [unplug], "times": 1})), "charge")
    assert why == "Ada needs 4 power to Unplug, so set energy on Charge."


def test_a_hint_says_where_a_move_is_going():
    wave = {"name": "Wave", "needs": ["at Filings Dune"]}
    game = field(objective=task({"action": [wave], "times": 1}), nodes={"2,1": "Filings Dune"})
    assert reason(game, "move").startswith("Ada has to reach Filings Dune to Wave, so move to ")


def test_the_whole_turn_is_ghosted_as_it_would_be_played():
    wave = {"name": "Wave", "needs": ["at Filings Dune"]}
    game = field(objective=task({"action": [wave], "times": 3}), nodes={"1,0": "Filings Dune"})
    plan = hint(game).plan
    assert plan.table.active.node == game.node("1,0").id
    assert {"wave", "rest"} < set(plan.table.turn.cubes) and "" not in plan.table.turn.cubes
    assert "Move to Filings Dune" in plan.steps and game.state.turn.cubes == ("", "", "")


def test_a_hint_credits_the_goal_that_it_helps_and_not_the_first():
    side = {"name": "Top Up", "goals": ["stock 6 power"], "optional": True}
    game = calm(objective=task({"goals": ["find Dream Cache"], "side": [side]}))
    assert reason(game, "charge").endswith("which helps the crew to complete Top Up.")

from tests.bot.hints import hint
from tests.support import calm, field, task

DOCK = task({"goals": ["dock Filings Dune north of the Scarab"]})


def reason(game, verb):
    """Follows the hints up to the first that begins with a verb."""
    while not (advice := hint(game)).action.startswith(verb):
        assert game.state.turn.number == 1
        game.do(advice.action)
    return advice.why


def test_a_hint_names_the_objective_that_it_completes():
    advice = hint(calm(objective=task({"goals": ["stock 2 power"]})))
    assert advice.action == "charge energy"
    assert advice.why == "The crew gains 1 power, which completes Part 1."


def test_a_hint_counts_the_progress_that_it_makes():
    why = reason(calm(objective=task({"goals": ["stock 5 power"]})), "charge")
    assert why == "The crew gains 1 power, which takes Part 1 to 2 of 5."


def test_a_tow_is_explained_by_the_slide_that_it_leads_to():
    nodes = {"0,1": {"card": "Filings Dune", "luna": True}, "1,1": None}
    why = reason(field(objective=DOCK, nodes=nodes), "tow")
    assert why == "Filings Dune slides to 1,1, which helps toward Part 1."


def test_a_hint_never_names_its_guess_at_a_face_down_node():
    nodes = {"1,0": {"card": "Filings Dune", "revealed": False}}
    why = reason(field(objective=DOCK, nodes=nodes), "move")
    assert why == "This turns up a face-down node, so that the crew can plan around it."


def test_a_choice_of_cube_says_what_it_leaves():
    game = field("lose 1 focus", ada={"focus": [1, 3, 1]}).do("try awareness")
    assert hint(game).action == "focus Ada wonder"
    assert hint(game).why == "This leaves Ada's cubes at 1, 2 and 1; only a cube at 0 costs time."

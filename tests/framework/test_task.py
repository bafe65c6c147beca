import json

from game.controller.referee import ask
from tests.support import ALTER, REDIRECT, SCANNING, WOBBLE, Game, calm, position, task, trial

POWER = {"goals": ["stock 2 power"]}
TOIL = {"times": 2, "action": [{"name": "Toil"}]}
BY_SHIP = {"at": [1, 1]}


def test_f18_a_condition_completes_at_once():
    game = calm(objective=task({**POWER, "reward": ["gain 1 data"]}))
    assert game.view["objective"] == "Stock 2 power"
    game.do("charge energy")
    assert (game.view["objective"], game.state.data) == ("Bring the whole crew to the Scarab", 1)


def test_f18_an_action_completes_at_the_regroup():
    game = calm(objective=task(TOIL)).do("toil energy").finish_turn().do("toil energy")
    assert (game.state.task.objective, game.view["progress"]) == (0, [2, 2])
    assert game.finish_turn().state.task.objective == 1


def test_f18_objectives_come_in_order():
    game = calm(objective=task(POWER), ada={"at": [2, 2]}, kofi={"at": [2, 2]})
    assert game.view["result"] is None
    assert game.do("charge energy").view["result"] == "won"


def test_f18_everyone_must_be_aboard_conscious_or_not():
    keys = {"objective": task(), "ada": BY_SHIP, "kofi": {**BY_SHIP, "endurance": 0}}
    assert calm(**keys).do("move 2,2").view["result"] is None
    game = calm(**keys).do("traverse energy", "carry Kofi")
    assert game.view["result"] == "won"
    assert game.refusal("rest wonder").rule == "F18"


def test_f18_all_unconscious_loses():
    game = calm(time=6, ada={"endurance": 1}, kofi={"endurance": 1}).do("rest energy")
    assert game.view["result"] == "lost"


def test_f18_the_loss_waits_for_no_later_tile():
    deadly = {"tile": {ALTER: {"effects": ["everyone: lose 6 endurance"]}}}
    game = position(cards=deadly, program=[ALTER, WOBBLE, SCANNING, REDIRECT])
    assert game.do("run").view["result"] == "lost"


def test_f18_a_trigger_after_the_last_collapse_is_too_late_to_win():
    keys = trial("advance time 2")
    keys["cards"]["trigger"] = {"Gust": {"effects": ["jump to a crewmate"]}}
    crew = {"ada": {"endurance": 1}, "kofi": {"at": [2, 2], "endurance": 1}}
    keys |= {"trigger": [{"name": "Gust", "space": 2}], "objective": task(), "time": 6}
    assert calm(**keys, **crew).do("try energy").view["result"] == "lost"
    crew["ada"]["endurance"] = 2
    assert calm(**keys, **crew).do("try energy").view["result"] == "won"


def test_f18_the_game_is_lost_before_the_regroup_that_would_have_won_it():
    last = {"at": [2, 2], "endurance": 1}
    game = calm(time=6, objective=task({**TOIL, "times": 1}), ada=last, kofi=last)
    game.do("toil energy", "rest wonder")
    assert (game.each("endurance"), game.view["result"]) == ([0, 0], "lost")


def visible(game: Game) -> str:
    wide = ask(game.state, wide=True)
    reasons = [(option.action.spelling, refusal.reason) for option, refusal in wide.answers.refused]
    return json.dumps([game.view, reasons, [event.text for event in game.events()]])


def test_f20_nothing_visible_depends_on_a_face_down_card():
    one, other = (
        position(nodes={"1,0": {"card": card, "revealed": False}})
        for card in ("Dream Cache", "Morality Codex")
    )
    assert visible(one) == visible(other)
    assert one.state.nodes == other.state.nodes


def test_f20_nothing_visible_depends_on_the_order_of_decks():
    one, other = (position(seed, nodes={"1,0": {"draw": True}}) for seed in (1, 2))
    assert visible(one) == visible(other)
    assert one.state.decks == other.state.decks


def test_f20_later_objectives_are_unknown():
    game = calm(objective=task(POWER, TOIL))
    assert "toil" not in visible(game).lower()


def test_f20_a_face_down_node_has_no_text():
    keys = trial(needs=["at Dream Cache"])
    game = calm(nodes={"1,0": {"card": "Dream Cache", "revealed": False}}, **keys)
    assert game.state.box.text_of(game.node("1,0")) is None
    assert game.shown("nodes", "1,0")["card"] is None

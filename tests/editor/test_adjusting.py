"""Cards that are resolved by hand, and adjusting a game's table (F29)."""

import json

import pytest

import game
from game.bot.planner import Planner
from game.bot.playout import planning_player
from game.content.layers import overlay
from game.content.library import load_level
from game.content.reading import read_level
from game.controller.controller import Controller, begin
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.editor.adjustment import Adjustment
from game.editor.controls import BOX, TABLE
from game.editor.handling import spares
from game.editor.settings import settings
from game.storage import saves
from game.storage.past_games import record_game
from game.storage.records import wins, wins_of
from game.storage.saves import open_game
from tests.editor.test_positions import choose, flip, put
from tests.soak.games import reloaded
from tests.support import calm, field, level

WISH = "Swap two nodes {0}, then shout!"
HOME = {"name": "Home", "goals": ["crew aboard"]}


def wishing(**keys):
    card = {"by_hand": WISH, "bonus": {"wonder": ["gain 1 data"]}}
    return field(cards={"action": {"Try": card}}, **keys)


def resolve(adjustment, name):
    adjustment.resolve(next(each for each in adjustment.resolvables(0) if each.name == name))


def go_on(adjustment, controller):
    return controller.adjust(adjustment.table()).state


def test_f29_a_card_waits_with_its_text_and_then_the_rest_of_the_action_follows():
    played = wishing().do("try wonder")
    assert (played.kind, played.options, played.free) == ("by hand", ["done"], [])
    assert played.view["decision"]["prompt"] == f"Try: {WISH}"
    assert played.state.box.shared[0].text() == f"{WISH} With wonder, also gain 1 data."
    played.do("done")
    assert (played.kind, played.state.data, played.controller.helped) == ("turn", 1, set())


@pytest.mark.parametrize("name", ["luna/a", "strannos/a"])
def test_f29_the_default_setup_waits_for_what_is_set_up_by_hand(name):
    written = load_level(name).document
    setup = ["gain 1 data", "By hand: Stock 3 Data.", "gain 1 power"]
    challenge = {"cards": {"challenge": {"Mine": {"setup": setup}}}}
    own = read_level(overlay(written, challenge), "mine", "mine.toml", ())
    controller = begin(own, challenges=["Mine"])
    assert controller.state.turn.number == 0 and controller.default_setup() == []
    assert "gain 1 data. Stock 3 Data. Gain 1 power." in own.box.challenges["Mine"].text()
    reloaded(controller)
    choose(adjustment := Adjustment(controller), TABLE, "Data", 3)
    go_on(adjustment, controller)
    controller.take_defaults()
    assert (controller.state.turn.number, controller.state.data) == (1, 3)
    reloaded(controller)


def test_f29_a_reward_can_be_resolved_by_hand():
    hoard = {"name": "Hoard", "goals": ["stock 1 data"], "reward": [f"by hand: {WISH}"]}
    played = field("gain 1 data", objective=[hoard, HOME]).do("try wonder")
    assert played.view["decision"]["prompt"] == f"Hoard: {WISH}"
    choose(adjustment := Adjustment(played.controller), TABLE, "Data", 3)
    assert go_on(adjustment, played.controller).data == 3
    reloaded(played.controller)


def test_f29_it_is_one_step_in_the_same_turn_that_undoes_and_saves():
    played = wishing(objective=[{"name": "Hoard", "goals": ["stock 9 data"]}, HOME]).do(
        "try wonder"
    )
    controller, before = played.controller, played.state
    adjustment = Adjustment(controller)
    put(adjustment, "node:1", "space:-1,0")
    put(adjustment, "explorer:1", "node:1")
    choose(adjustment, TABLE, "Data", 3)
    steps, after = controller.cursor, go_on(adjustment, controller)
    assert (controller.cursor, after.turn, after.task) == (steps + 1, before.turn, before.task)
    assert (played.kind, after.data, played.each("at")[1]) == ("turn", 4, [-1, 0])
    copy = reloaded(played.finish_turn().controller)
    while copy.cursor > steps + 1:
        copy.undo()
    assert copy.state.data == 4 and copy.undo() and copy.prompt.decision.kind() == "by hand"


@pytest.mark.parametrize(
    ("cards", "keys", "actions"),
    [
        ({"node": {"Pit": {"by_hand": WISH}}}, {"nodes": {"1,0": "Pit"}}, ["move 1,0"]),
        (
            {"trigger": {"T": {"by_hand": WISH}}},
            {"trigger": [{"name": "T", "space": 2}]},
            ["rest wonder"],
        ),
        (
            {"distress": {"D": {"when": "rest", "by_hand": WISH}}},
            {"ada": {"distress": {"support": "D"}}},
            ["rest wonder"],
        ),
        (
            {"breakthrough": {"B": {"discipline": "robotics", "by_hand": WISH}}},
            {"ada": {"breakthroughs": ["B"]}},
            ["Ada uses b"],
        ),
        (
            {"opportunity": {"O": {"by_hand": WISH}}},
            {"nodes": {"0,0": {"opportunity": "O"}}},
            ["o wonder"],
        ),
        ({"action": {"Charge": {"by_hand": WISH}}}, {}, ["charge wonder"]),
    ],
)
def test_f29_any_kind_of_card_can_be_resolved_by_hand(cards, keys, actions):
    played = field(cards=cards, **keys).do(*actions)
    played.controller.pass_pauses()
    assert played.kind == "by hand" and played.view["decision"]["prompt"].endswith(WISH)


@pytest.mark.parametrize(
    ("card", "problem"),
    [
        ({"by_hand": "X.", "effects": []}, "takes the place of effects"),
        ({"by_hand": " "}, "is empty"),
        ({"by_hand": "x" * 601}, "the limit is 600"),
    ],
)
def test_text_to_resolve_by_hand_is_checked(card, problem):
    with pytest.raises(game.BadFile, match=problem):
        level(cards={"action": {"Try": card}})


def test_f29_the_objective_is_judged_on_going_on_and_the_win_is_marked():
    played = field(objective=[{"name": "Hoard", "goals": ["stock 2 data"]}, HOME])
    adjustment = Adjustment(played.controller)
    choose(adjustment, TABLE, "Data", 2)
    for explorer in played.state.explorers:
        put(adjustment, explorer.piece, played.state.node_named("The Scarab").piece)
    resolve(adjustment, "Roll the die")
    assert adjustment.state.task == played.state.task
    assert go_on(adjustment, played.controller).result == "won"
    record_game(reloaded(played.controller))
    assert (wins("test"), sum("adjusting" in win.helped for win in wins_of("test"))) == (
        {"basic": 1},
        1,
    )


@pytest.mark.parametrize(
    ("task", "edit", "why"),
    [
        ("luna/a", lambda a: put(a, "explorer:0", "node:0"), "no one stands on a face-down node"),
        ("luna/a", lambda a: put(a, "node:0", BOX), "come or go; undo that"),
        ("luna/a", lambda a: put(a, "node:0", "space:1,0"), "nodes never move"),
        ("generic/a", lambda a: choose(a, "node:0", "Card", "Plain"), "the Scarab is missing"),
    ],
)
def test_f29_an_impossible_table_cannot_be_gone_on_from_and_says_why(task, edit, why):
    edit(adjustment := Adjustment(open_game(task, seed=1)))
    with pytest.raises(Refused, match=why):
        adjustment.table()
    assert adjustment.undo() and not adjustment.problems


def test_f29_the_crew_and_the_dealers_secrets_are_not_for_adjusting():
    adjustment = Adjustment(open_game("luna/a", players=3, seed=1))
    with pytest.raises(Refused, match="the crew that began it"):
        put(adjustment, "explorer:2", BOX)
    names = [
        s.name for piece in (TABLE, "explorer:0") for s in settings(adjustment.position, piece)
    ]
    assert "Glitch spaces" in names
    assert not {"Name", "Whose turn", "Next roll", "Next distress", "Fever spaces"} & set(names)
    assert "explorer" not in {spare.kind for spare in spares(adjustment.position)}


def test_f29_a_card_that_is_handed_out_leaves_its_deck_and_one_taken_away_goes_under():
    played = calm(ada={"distress": {"support": "Static Haze"}})
    before, adjustment = played.state, Adjustment(played.controller)
    other = before.decks["distress"].pool[0]
    choose(adjustment, "explorer:0", "Distress: Support", other)
    choose(adjustment, "explorer:1", "Breakthroughs", before.decks["robotics"].pool[0])
    after = go_on(adjustment, played.controller)
    assert after.decks["distress"].under == ("Static Haze",)
    assert other not in after.decks["distress"].pool
    assert len(after.decks["distress"]) == len(before.decks["distress"])
    assert after.decks["robotics"].pool == before.decks["robotics"].pool[1:]
    assert after.comprehension["robotics"] == before.comprehension["robotics"] - 1


def test_f29_chance_comes_from_the_games_own_dealer():
    played = calm(draws={"distress": ["Static Haze"]}, rolls=[3, 1])
    adjustment = Adjustment(played.controller)
    resolve(adjustment, "Roll the die")
    resolve(adjustment, "Gain a distress")
    adjustment.do("cover support")
    assert go_on(adjustment, played.controller).roll == 3
    assert played.ada.distress[0].card == "Static Haze"
    assert played.do("run").state.roll == 1


def test_f29_a_card_that_an_effect_sets_off_is_held_open_too():
    quake = {
        "trigger": {"Quake": {"by_hand": "Shake.\n\n  - twice"}},
        "action": {"Try": {"by_hand": WISH}},
    }
    played = field(cards=quake, trigger=[{"name": "Quake", "space": 2}]).do("try wonder")
    resolve(adjustment := Adjustment(played.controller), "Time +1")
    assert not adjustment.resolving
    assert [card.said for card in adjustment.cards] == [WISH, "Shake.\n- twice"]
    assert adjustment.undo() and len(adjustment.cards) == adjustment.state.time == 1


def test_f29_nodes_laid_by_hand_leave_the_deal_as_it_was():
    def drawn(controller, at):
        controller.do(f"luna {at}")
        return controller.state.nodes[-1].card

    dealt = drawn(open_game("generic/a", seed=3), "1,0")
    for laid, then in (("Plain", dealt), (dealt, "Plain")):
        adjustment = Adjustment(controller := open_game("generic/a", seed=3))
        put(adjustment, f"spare:node:{laid}", "space:0,1")
        assert go_on(adjustment, controller).world.stack == 9
        assert drawn(reloaded(controller), "1,0") == then

    adjustment = Adjustment(controller := open_game("generic/a", seed=3))
    put(adjustment, "spare:node:", "space:0,1")
    flip(adjustment, "node:1")
    after = go_on(adjustment, controller)
    assert (after.world.stack, after.nodes[1].card) == (8, dealt)


def test_f29_knocking_out_the_active_explorer_ends_the_turn_and_everyone_the_game():
    played = calm()
    for seat, expected in ((0, (1, None)), (1, (1, "lost"))):
        adjustment = Adjustment(played.controller)
        choose(adjustment, f"explorer:{seat}", "Endurance", 0)
        after = go_on(adjustment, played.controller)
        assert (after.turn.seat, after.result) == expected
    reloaded(played.controller)


def test_an_adjustment_that_was_edited_into_nonsense_is_refused_by_its_key():
    played = calm()
    played.controller.adjust(played.state)
    save = json.loads(saves.encode(played.controller))
    save["turns"][-1]["log"][-1]["table"]["explorers"][0]["node"] = 99
    with pytest.raises(game.BadFile, match=r"log\.table\.explorers\[0\]\.node"):
        saves.decode(json.dumps(save), "x.json")


def test_the_planner_never_chooses_a_card_that_is_resolved_by_hand():
    """The card also gives focus, so a planner that ignored `by_hand` would take it."""

    def taken(card):
        cards = {"action": {"Wish": {"cube": 3, **card}}}
        task = level(
            cards=cards,
            decks={"action": ["Wish"]},
            objective=[{"name": "A", "goals": ["stock 9 data"]}, HOME],
        )
        controller, player = Controller(task, make_setup(task, seed=1)), planning_player(task, 0)
        while controller.state.turn.number < 5:
            controller.do(player(controller))
        return any(entry.action.spelling.startswith("wish") for entry in controller.past[1:])

    assert taken({"effects": []}) and not taken({"by_hand": WISH})
    played = wishing().do("try wonder")
    assert Planner(played.controller.level).advise(played.state).action.spelling == "done"

"""Our own dice and cards (F34). tests/soak/own_dice.py holds whole games to the ordinary ones."""

import json
import shutil
from datetime import UTC, date, datetime
from pathlib import Path

import pytest
from msgspec.structs import replace

import game
from game.bot.planner import Planner
from game.cli.dispatch import main
from game.codes.daily import days_won, planet_on, task_name
from game.codes.deals import code_of_game
from game.codes.spelling import CodeError
from game.content.library import load_level
from game.controller.controller import Controller, begin
from game.controller.feats import earned
from game.controller.foresight import foresee
from game.controller.history import Entry
from game.controller.session import Session
from game.controller.work import finish
from game.editor import nodes
from game.editor.adjustment import Adjustment
from game.editor.sources import from_game
from game.framework import own_dice, verbs
from game.framework.moving import Reveal
from game.framework.state import Deck
from game.lessons.recording import CannotRecord, LessonDraft
from game.review.turns import rehearsal, replayed, turns_of
from game.storage import saves
from game.storage.past_games import record_game
from game.storage.records import RECORDS, Win, best
from game.storage.settings import Settings
from tests.replays.recorded import opening
from tests.soak.own_dice import dealt_answer
from tests.support import Game, calm, field

LEAVE = "let the game choose"


def own(usual):
    return Game(begin(usual.controller.level, has_own_dice=True))


def dealt(name, seed=1):
    """A task at its first turn, whose setup was left to the game."""
    played = begin(load_level(name), seed=seed, has_own_dice=True)
    while not played.state.turn.number:
        played.do(played.default_answer() or LEAVE)
    return Game(played)


def reloaded(controller):
    loaded = saves.decode(saves.encode(controller).decode(), "own.json")
    assert not loaded.notices
    return loaded


def set_deck(played, name, deck):
    played.controller.adjust(replace(played.state, decks={**played.state.decks, name: deck}))


def test_f34_a_roll_is_asked_for_and_a_slip_is_taken_back_without_a_mark():
    played = own(calm()).do("run")
    assert played.options == ["got 1", "got 2", "got 3", LEAVE]
    assert played.refusal("got 4").rule == "F34"
    assert played.do("got 3").state.roll == 3
    assert played.controller.undo() and played.do("got 1").state.roll == 1
    assert not played.controller.helped
    assert played.controller.past[-1].outcomes == ("die: 1",)


def test_the_setup_asks_for_each_nexus_and_how_it_lies_and_for_all_but_the_last_tile():
    table = game.load("luna/a", seed=1, own_dice=True)
    assert table.options() == [
        "got first-cross",
        "got second-cross",
        "got rails",
        "got fork",
        LEAVE,
    ]
    for answer in ("fork", "back-turned-90", "rails", "front-turned-0", "first-cross"):
        table.do(f"got {answer}")
    table.do(LEAVE)
    assert table.view()["decision"]["prompt"] == "Say which way Second Cross lies"
    table.do("got front-turned-0")
    for tile in ("redirect-introspection", "alter-energy-streams", "wobble-the-gyroscope"):
        table.do(f"got {tile}")
    shown = table.view()
    assert shown["nexus"][0]["plasma"] == [["nw", "ne", "se"]]
    assert [nexus["matches"] for nexus in shown["nexus"]] == [[3], [2], [1], [2]]
    assert shown["program"][::3] == ["Redirect Introspection", "Localized Internal Scanning"]
    assert "trait deck" in shown["decision"]["prompt"]


@pytest.mark.parametrize(
    ("deck", "answers"),
    [
        (Deck(("Lead Boots",), 1, ("Sun Blind",)), ["lead-boots", "sun-blind"]),
        (Deck(("Lead Boots",), 0, ("Sun Blind", "Ringing Ears")), ["ringing-ears", "sun-blind"]),
    ],
)
def test_f34_any_card_in_the_deck_can_come_up_wherever_it_was_put(deck, answers):
    played = own(field("gain a distress"))
    set_deck(played, "distress", deck)
    assert played.do("try energy").options == [*(f"got {each}" for each in answers), LEAVE]
    left = played.do(f"got {answers[-1]}").state.decks["distress"]
    assert left == replace(deck, under=deck.under[1:])


def test_a_card_that_has_been_looked_at_is_not_asked_for_again():
    played = own(field("look at the distress deck", "gain a distress"))
    played.do("try energy", "got sun-blind")
    assert [held.card for held in played.state.active.distress] == ["Sun Blind"]


@pytest.mark.parametrize("leaves_it", [False, True])
def test_no_node_comes_up_twice_and_those_that_are_always_dealt_find_a_place(leaves_it):
    played = dealt("strannos/a").controller
    needed, asked = set(played.level.named_nodes), 0
    for node in (node for node in played.state.nodes if node.card is None):
        played.jump(
            replace(played.past[-1], state=replace(played.state, agenda=(Reveal(node.id),)))
        )
        played.adjust(replace(played.state, agenda=()))
        if own_dice.waiting(played.state):
            spare = min(played.prompt.options[:-1], key=lambda option: option.label in needed)
            played.do(LEAVE if leaves_it and asked % 2 else spare.action)
            asked += 1
    cards = [node.card for node in played.state.nodes]
    assert len(set(cards)) == len(cards) and needed <= set(cards) and None not in cards


def test_a_preview_shows_what_an_answer_leads_to_but_not_what_the_game_would_choose():
    played = own(calm()).do("run").controller
    *_, three, leave = (option.action for option in played.prompt.options)
    assert finish(foresee(played.state, [three])).after.roll == 3
    assert {end.roll for end in finish(foresee(played.state, [leave])).ends} == {1, 2, 3}


def test_the_planner_never_answers_and_undo_stops_at_each_answer_in_its_turn():
    played = own(calm()).do("rest energy", "run").controller
    with pytest.raises(ValueError, match="Only the players"):
        Planner(played.level).choose(played.state)
    played.crewmates, asked = frozenset({0}), played.state
    played.do("got 2")
    Session(played, Settings()).undo()
    assert played.state is asked


def test_a_route_waits_for_what_came_up_and_that_is_undone_alone():
    cards = {"node": {"Slot": {"entry": ["roll the die"]}}}
    played = own(calm(nodes={"1,0": "Slot"}, cards=cards)).controller
    session, far = Session(played, Settings()), verbs.MOVE((2, 0))
    session.perform((verbs.MOVE((1, 0)), far))
    asked = played.state
    session.perform((verbs.GOT("2"),))
    assert played.state.node_of(0).at == (2, 0)
    session.undo()
    assert played.state is asked


@pytest.mark.parametrize("answers", [(), ("got fork",)])
def test_it_saves_and_is_copied_to_the_sandbox_at_a_question(answers):
    played = Game(begin(load_level("luna/a"), has_own_dice=True)).do(*answers)
    assert Game(reloaded(played.controller)).options == played.options
    assert len(from_game(played.controller).state.world.program) == 4


def test_the_table_can_be_adjusted_at_a_question():
    played = dealt("luna/a")
    played.do(next(option for option in played.options if option.startswith("move")))
    question = own_dice.waiting(played.state)
    adjusting = Adjustment(played.controller)
    adjusting.edit(nodes.flip(adjusting.position, question.chance.node))
    played.controller.adjust(adjusting.table())
    assert own_dice.waiting(played.state) != question
    assert reloaded(played.controller).state.key() == played.state.key()


def won_both_ways(name):
    usual, actions = opening(name)
    entered = Controller(usual.level, replace(usual.setup, has_own_dice=True))
    for action in (*actions, None):
        while own_dice.waiting(entered.state):
            entered.do(dealt_answer(entered))
        if action:
            usual.do(action), entered.do(action)
    return usual, entered


def test_a_review_sees_the_same_choices_and_meets_the_luck_that_was_entered():
    usual, entered = won_both_ways("luna/a")
    # The seed would now deal otherwise.
    entered.setup = replace(entered.setup, seed=entered.setup.seed + 1)
    retry = rehearsal(entered, Entry(None, turns_of(entered)[0].start))
    assert not own_dice.waiting(retry.do("run").state)
    for ordinary, turn in zip(turns_of(usual), turns_of(entered), strict=True):
        assert turn.actions == ordinary.actions
        again = replayed(turn.start, [each.spelling for each in turn.actions], entered.hindsight())
        assert [event.text for event in again.events] == [event.text for event in turn.events]


def test_a_win_is_marked_earns_nothing_and_has_no_code_or_lesson(home):
    usual, entered = won_both_ways("luna/a")
    assert earned(usual) and not earned(entered)
    record_game(entered), record_game(usual)
    first, second = wins = RECORDS.view().wins
    first.score += 1
    assert first.has_own_dice and first.is_marked and best(wins) is second
    with pytest.raises(CodeError, match="own dice"):
        code_of_game(entered)
    with pytest.raises(CannotRecord, match="own dice"):
        LessonDraft(entered).steps()


@pytest.mark.parametrize("has_own_dice", [False, True])
def test_it_does_not_win_the_days_task(has_own_dice):
    day = date(2027, 1, 2)
    name = task_name(planet_on(day), 20270102, 0)
    with RECORDS.changing() as records:
        records.add(Win("a", name, "basic", 2, 9, datetime.now(UTC), has_own_dice=has_own_dice))
    assert (day in days_won()) != has_own_dice


def test_records_of_format_3_keep_all_that_they_held(home):
    home.mkdir()
    old = Path(__file__).parents[1] / "released" / "2b2df25-records.json"
    shutil.copy(old, RECORDS.path)
    assert RECORDS.load()[1] == ""
    assert json.loads(RECORDS.path.read_bytes()) == json.loads(old.read_bytes()) | {"format": 4}


@pytest.mark.parametrize("keys", [{"fair": True, "own_dice": True}, {"own_dice": "yes"}])
def test_a_bad_choice_is_refused(keys):
    with pytest.raises(ValueError, match="wn dice and cards"):
        game.load("luna/a", **keys)


def test_inspect_shows_the_question(capsys):
    assert main(["inspect", "strannos/a", "--own-dice", "--do", "got stoic"]) == 0
    shown = capsys.readouterr().out
    assert "kind: came up" in shown and "got loner" in shown and "got stoic" not in shown

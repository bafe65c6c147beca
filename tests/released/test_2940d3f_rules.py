"""Files from release 2940d3f that meet a renamed card, a new pause or a split question."""

import json
import shutil
from pathlib import Path

import pytest

import game
from game.content.library import load_level
from game.controller.controller import begin
from game.lessons.library import load_lesson
from game.lessons.walkthrough import Walkthrough
from game.solver.solving import solve
from game.storage import saves
from tests.support import position

FOLDER = Path(__file__).parent
GAMES = json.loads((FOLDER / "2940d3f-rules-games.json").read_bytes())
PRINTED = ["Resuscitation Chamber", "The Transporter", "Rejuvenation Pod"]


@pytest.fixture(autouse=True)
def users_folder(home):
    shutil.copytree(FOLDER / "2940d3f-rules", home)


def undo_steps(controller):
    """Where each undo leaves the table, from the end backwards."""
    rows = []
    while controller.undo_target() is not None:
        state = controller.state
        crew = [
            [each.endurance, each.insight, len(each.distress), len(each.discoveries)]
            for each in state.explorers
        ]
        rows.append([state.turn.number, state.time, *crew])
        controller.undo()
    return rows


@pytest.mark.parametrize("name", GAMES)
def test_a_save_undoes_action_by_action_before_and_after_it_is_saved_again(home, name):
    rows = GAMES[name]
    ends = [
        row for row, later in zip(rows, [*rows[1:], [None, False]], strict=True) if not later[1]
    ]
    # Default setup choices are part of the opening, which has no undo.
    expected = [row[2:] for row in reversed(ends)][: sum(not row[1] for row in rows)]
    opened = saves.read(home / "saves" / f"{name}.json")
    again = saves.decode(saves.encode(opened).decode(), name)
    for controller in (opened, again):
        assert not controller.notices and all(entry.action for entry in controller.past[1:])
        assert undo_steps(controller) == expected


def test_a_save_shows_the_printed_names(home):
    state = saves.read(home / "saves" / "old-names.json").state
    assert (state.ability, list(state.box.abilities)) == ("The Transporter", PRINTED[1:])
    assert state.box.nodes["Metallic Forest"].text.action.name == "Acquire Discovery"


def test_a_level_still_amends_and_lists_a_card_by_its_old_name(home):
    abilities = load_level(home / "levels" / "old-names.toml").box.abilities
    assert list(abilities) == PRINTED[1:]
    assert (abilities["Rejuvenation Pod"].cube, abilities["Rejuvenation Pod"].uses) == (0, 1)


def test_a_pack_may_already_have_cards_with_the_printed_names():
    box = load_level("refit/first").box
    assert {name: (card.id, card.uses) for name, card in box.abilities.items()} == {
        "Resuscitation Chamber": ("stasis-bunks", 2),
        "Transit Beam": ("transit-beam", 0),
        "The Transporter": ("the-transporter", 0),
    }
    assert box.abilities["Transit Beam"].needs and not box.abilities["The Transporter"].needs
    assert [space.id for space in box.shared] == ["charge", "acquire-discovery"]


def test_a_levels_own_ability_takes_nothing_from_ours_of_the_same_name():
    game = position(cards={"ability": {"rejuvenation pod": {"effects": ["gain 1 data"]}}})
    reopened = saves.decode(saves.encode(game.controller).decode(), "save.json")
    for abilities in (game.state.box.abilities, reopened.state.box.abilities):
        own, ours = abilities["rejuvenation pod"], abilities["Sick Bay"]
        assert (own.needs, own.uses, own.uses_per_explorer, own.origin) == ((), 0, False, "house")
        assert (ours.uses, ours.id) == (1, "sick-bay")


def test_a_puzzle_is_solved_by_the_script_that_solved_it(home):
    path = home / "levels" / "flower-puzzle.toml"
    table = game.load(path)
    table.do("move 1,0")
    table.do("harvest wonder")
    assert table.view()["result"] == "won"
    puzzle = begin(load_level(path))
    assert solve(puzzle.state, puzzle.dealer).solvable


def finished(path):
    walk = Walkthrough(load_lesson(path))
    walk.go(len(walk.lesson.steps))
    return walk


def test_a_recorded_free_action_stays_after_the_edge_that_it_followed(home):
    state = finished(home / "lessons" / "fitted.toml").controller.state
    kofi = state.explorers[1]
    assert (state.ability, kofi.insight, len(kofi.discoveries)) == ("The Transporter", 0, 1)


def test_a_recording_resolves_cards_by_their_old_names(home):
    walk = finished(home / "lessons" / "resolved.toml")
    effects = [step.resolve for step in walk.lesson.steps if step.resolve]
    assert effects == ["Metallic Forest: Acquire Discovery", "Resuscitation Chamber"]

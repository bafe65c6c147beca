"""What a still picture of the planet shows."""

import os
import subprocess
import sys
from itertools import combinations

import pytest
from msgspec.structs import replace

from game.content.library import load_level
from game.controller.controller import begin
from game.controller.reach import hops_to
from game.framework import pieces
from game.framework.marks import threats
from game.framework.phrase_trees import mentions
from game.framework.table import Token, Trigger
from game.planets.luna.view.table import LunaView
from game.planets.strannos.view.table import StrannosView
from game.ui.art import opportunities
from game.ui.destinations import ToSandbox
from game.ui.layout.components.node_rules import as_it_stands, rule_of
from game.ui.table.input import suggestion_star
from tests.replays import recorded
from tests.support import calm, field
from tests.ui import crowded, legibility, sweep
from tests.ui.driver import SMALL, Driver

TASKS = [f"{planet}-{task}" for planet in ("luna", "strannos") for task in "abc"]


def is_turn_start(game):
    turn = game.state.turn
    return game.prompt.decision.kind() == "turn" and not (any(turn.cubes) or turn.done)


def mid_game(name, share=0.6):
    game, actions = recorded.opening(name)
    for done, action in enumerate(actions):
        if done >= len(actions) * share and is_turn_start(game):
            break
        game.do(action)
    return game


def overlaps(table):
    """The pairs of things on one node that lie on each other."""
    found = []
    for node in table.game.state.laid:
        cargo = [i for i in table.tree.children(node.piece) if i.role != "link"]
        cargo = [i for i in cargo if not i.id.startswith(("mat:", "edge:", "turn:"))]
        boxes = {item.id: table.home_of(item).inflate(-1, -1) for item in cargo}
        found += [(a, b) for a, b in combinations(boxes, 2) if boxes[a].colliderect(boxes[b])]
    return found


def unwritten(table):
    """The names, counts, threats and near rules that the picture lacks."""
    state, texts = table.game.state, legibility.table_texts(table)
    said = {(text.of, text.block.text) for text in texts}
    words = {text.block.text for text in texts}
    near = {*hops_to(state, state.turn.seat), state.node_of(state.turn.seat).at}
    wanted = [name for names in threats(state).values() for name in names]
    for item in table.tree.values():
        if item.look and item.look.paint is opportunities.card:
            well = item.look.args[-1]
            wanted += [well.name, well.words, *(tick.words for tick in well.form.ticks)]
            words.add(" ".join(text.block.text for text in texts if text.of == item.id))
    # The reading place has its own wording of the rule of the active explorer's node.
    words |= {text.replace("On entry:", "Enter:") for text in words}
    missing = []
    for node in state.laid:
        if node.card:
            wanted.append(node.card)
        if node.card and node.at in near and (rule := rule_of(state.box.text_of(node))):
            is_written = any(rule in text for text in words)
            wanted.append(rule if is_written else as_it_stands(state, node))
        for resource in ("data", "materials"):
            pile = (f"pile:{node.id}:{resource}", str(node.holds(resource)))
            missing += [pile] * bool(node.holds(resource) and pile not in said)
    return missing + [each for each in wanted if not any(each in text for text in words)]


def faults(table):
    on_felt = {item.id for item in table.tree.values() if item.on_felt}
    # A cube is meant to hide the number in its well.
    on_felt -= {f"slot:{space}" for space in table.game.state.turn.cubes}
    return [str(fault) for fault in legibility.table_faults(table) if fault.of in on_felt]


@pytest.mark.parametrize("name", [*TASKS, "generic-a"])
def test_the_planet_can_be_read_in_mid_game(name):
    table = legibility.table_of(mid_game(name), (1280, 720))
    assert overlaps(table) + unwritten(table) + faults(table) == []


@pytest.mark.parametrize("planet", ["luna", "strannos"])
@pytest.mark.parametrize("seed", [0, 1, 4])
def test_the_most_crowded_node_can_be_read_in_the_smallest_window(planet, seed):
    table = legibility.table_of(crowded.game(planet, seed), SMALL)
    assert overlaps(table) + unwritten(table) + faults(table) == []


@pytest.mark.parametrize("name", ["luna-a", "strannos-b", "generic-a"])
def test_the_nodes_that_are_marked_as_in_reach_are_those_that_a_move_can_end_on(name):
    table = Driver(mid_game(name, 0.1)).table
    marked = {item.parent for item in table.items if item.id.startswith("reach:")}
    moves = table.selection.intents.targets(table.game.state.active.piece)
    assert marked and marked == {table.stage.named(piece).id for piece in moves}


def test_a_node_whose_entry_rule_is_not_written_on_it_is_marked():
    table = Driver(crowded.game("strannos")).table
    state = table.game.state
    entered = [node for node in state.laid if node.card and state.box.text_of(node).entry]
    unwritten = [node for node in entered if not table.item(node.piece).look.args[0].zones.foot]
    assert unwritten and all(f"entry:{node.id}" in table.tree for node in unwritten)


@pytest.mark.parametrize("name", recorded.names())
def test_every_name_is_whole_on_the_widest_map_of_each_game_in_the_smallest_window(name):
    def span(step):
        xs, ys = zip(*(node.at for node in history[step].state.laid), strict=True)
        return max(max(xs) - min(xs), max(ys) - min(ys)), step

    history = sweep.whole_game(name).history
    step = max((steps[0] for steps in sweep.steps_by_turn(name)), key=span)
    table = legibility.table_of(sweep.game_at(name, step, 2), SMALL)
    said = {(text.of, text.block.text) for text in legibility.table_texts(table)}
    assert {(node.piece, node.card) for node in table.game.state.laid if node.card} <= said
    assert faults(table) == []


def test_rules_that_the_felt_has_no_room_for_go_in_the_reading_place():
    table = legibility.table_of(crowded.game("strannos", 4), (1280, 720))
    assert "Angle Magnetism" in table.tree["reading"].text and unwritten(table) == []


def test_the_nodes_page_says_which_way_is_shut():
    game = field(nodes={"1,1": {"edges": {"south": ["impassable"]}}}, ada={"at": [1, 1]})
    table = legibility.table_of(game.controller, (1280, 720), 200)
    rows = (item for _ in sweep.each_page(table) for item in table.tree.values())
    assert "South: impassable edge." in [row.text for row in rows if row.id.startswith("nearby:")]


def test_each_threat_has_a_rim_of_its_own_even_in_grey():
    for view in (LunaView, StrannosView):
        assert len({rim.dashes for rim in view.rims.values()}) == len(view.rims) > 2


def test_an_opportunity_ticks_the_needs_and_costs_that_are_met():
    game = calm(nodes={"1,0": {"opportunity": "Flat Battery"}}, stock={"power": 2})
    card = Driver(game.controller).table.item("slot:flat-battery")
    well, node = card.look.args[-1], game.node("1,0")
    assert card.look.paint is opportunities.card and well.words == "Repair the node."
    ticks = [(tick.words, tick.kind == "met") for tick in well.form.ticks]
    assert ticks == [(f"Be at {node.plain_name}", False), ("Spend 2 power", True)]


def test_the_star_of_a_suggestion_lies_inside_its_target():
    table = Driver(mid_game("luna-b")).table
    intents = [intent for intent in table.selection.intents.legal if intent.onto]
    assert len({intent.onto for intent in intents}) > 5
    for intent in intents:
        for star in suggestion_star.items(intent, table.items, table.stage.camera.zoom):
            assert table.item(star.parent).box.inflate(-0.01, -0.01).collidepoint(star.box.center)


def notes_of(table):
    return {item.text for item in table.tree.values() if item.id.startswith("note:")}


def test_notes_say_what_a_step_costs_and_gives_and_which_way_is_shut():
    here = {"edges": {"east": ["time"], "south": ["impassable"]}}
    there = {"edges": {"west": ["time", "insight"]}, "materials": 2}
    game = field(nodes={"1,1": here, "2,1": there}, ada={"at": [1, 1]})
    table = legibility.table_of(game.controller, (1920, 1080))
    said = " ".join([*notes_of(table), table.tree["reading"].text])
    assert "Crossing east: time +2; gain an insight. 2 materials stick to you." in said
    assert "Ada cannot go. South: impassable edge." in said


def test_the_face_down_nodes_in_reach_share_one_note():
    table = legibility.table_of(begin(load_level("strannos/a"), seed=1), (1280, 720))
    assert notes_of(table) == {
        "3 face-down nodes. Entering one reveals it. Its own edge may bar the way. "
        "Going west: 1 material sticks to you."
    }


def test_a_crossing_warns_that_its_time_would_end_the_lap():
    state = field(nodes={"1,1": {"edges": {"east": ["time"]}}}, ada={"at": [1, 1]}).state
    last = state.box.numbers.timeline
    early, late = (StrannosView().on_the_way(replace(state, time=n), (2, 1)) for n in (1, last))
    assert "Going there ends the lap." in late and "Going there ends the lap." not in early


@pytest.mark.parametrize(
    ("entry", "wait", "warnings"),
    [
        ("advance time 1", 1, ["Going there sets off Tempest."]),
        ("advance time 1", 2, []),
        ("advance time 2", 2, ["Going there sets off Tempest."]),
        ("advance time 1 or gain 1 data", 1, ["Going there may set off Tempest."]),
    ],
)
def test_a_move_warns_of_the_trigger_that_its_entry_effect_would_set_off(entry, wait, warnings):
    cards = {"node": {"Slough": {"entry": [entry]}}}
    state = field(nodes={"2,1": {"card": "Slough"}}, ada={"at": [1, 1]}, cards=cards).state
    state = replace(state, time=1, triggers=(Trigger(name="Tempest", space=1 + wait),))
    assert StrannosView().on_the_way(state, (2, 1)) == warnings


def test_a_route_on_luna_warns_of_the_trigger_that_memory_repository_would_set_off():
    game = sweep.game_at("pinned-luna-b", 49, 2)
    texts = legibility.table_texts(legibility.table_of(game, (1280, 720)))
    assert any("Going there sets off Glitch." in text.block.text for text in texts)


def test_a_well_among_the_figures_keeps_off_the_conduits():
    table = legibility.table_of(sweep.game_at("pinned-luna-c", 77, 2), (1280, 720))
    node = next(node for node in table.game.state.laid if node.card == "Emotional Matrix")
    own = list(table.tree.children(node.piece))
    (well,), lines = ([i.box for i in own if i.role == role] for role in ("well", "link"))
    assert lines and well.inflate(-0.04, -0.04).collidelist(lines) < 0


def test_an_objective_says_how_its_token_appears_until_it_has():
    state = recorded.opening("luna-a")[0].state
    first, second, *_ = (LunaView().sources(state, each) for each in state.box.objectives)
    assert (first, second) == ([], ["Repair Organic Processor to find the Processor Unit."])
    found = replace(state, tokens=(Token(0, "Processor Unit", 0),))
    assert not LunaView().sources(found, state.box.objectives[1])


@pytest.mark.parametrize("name", ["strannos-a", "strannos-c", "generic-a"])
def test_edges_lie_within_their_cards_and_each_note_is_tied_to_one(name):
    tree = legibility.table_of(mid_game(name), (1280, 720)).tree
    cards = [item.box for item in tree.values() if item.role == "node"]
    edges = [item for item in tree.values() if item.id.startswith("edge:")]
    notes = [item for item in tree.values() if item.id.startswith("note:")]
    assert edges and all(tree[e.parent].box.inflate(0.001, 0.001).contains(e.box) for e in edges)
    assert notes
    for note in notes:
        thread = tree[f"thread:{note.id}"].box
        assert note.box.collidelist(cards) < 0 <= thread.collidelist(cards)
        assert thread.colliderect(note.box)


def test_a_note_gives_an_action_its_cost_until_it_is_used_up():
    game = field(nodes={"1,1": {"card": "Metallic Forest"}}, ada={"at": [1, 1]})
    assert as_it_stands(game.state, game.node("1,1")).startswith("Action, cube −1. Acquire")
    found = replace(game.state, spent=(pieces.card("Metallic Flower"),))
    assert as_it_stands(found, game.node("1,1")) == "Its action, Acquire Discovery, is used up."


def test_a_rule_about_a_token_by_an_explorer_is_written_once():
    table = legibility.table_of(sweep.game_at("pinned-luna-c-four", 207, 4), (1280, 720))
    state, texts = table.game.state, legibility.table_texts(table)
    names = {token.name for token in state.tokens if state.on(token.node)}
    triggers = {state.box.triggers[each.name] for each in state.triggers}
    rules = [each.text() for each in triggers if any(mentions(each, name) for name in names)]
    assert rules and all(sum(rule in text.block.text for text in texts) == 1 for rule in rules)


def test_a_space_beyond_the_nodes_is_wholly_in_view_while_it_is_an_answer():
    game = field()
    game.do("tow wonder")
    table = legibility.table_of(game.controller, (1280, 720))
    lit = [table.tree.named(option.onto) for option in game.controller.prompt.answers.options]
    spaces = [table.home_of(item) for item in lit if item.role == "space"]
    felt = Driver(game.controller, (1280, 720)).table.laid_regions.felt
    assert spaces and all(felt.contains(box) and box.w == pytest.approx(box.h) for box in spaces)


def test_the_key_names_the_edges_that_are_on_the_table_and_no_others():
    game = field(nodes={"1,1": {"edges": {"east": ["time"], "south": ["impassable"]}}})
    table = legibility.table_of(game.controller, (1280, 1000))
    said = {text.block.text for text in legibility.table_texts(table) if text.of == "key"}
    assert {"Impassable edge", "Crossing costs time"} <= said and "Impenetrable edge" not in said
    assert "Card's top left" in said


def test_the_key_is_put_away_while_a_closer_view_pushes_it_off_the_felt():
    table = legibility.table_of(sweep.game_at("pinned-strannos-a", 49, 2), SMALL)
    camera = table.app.top.stage.camera

    def has_key():
        return any(text.of == "key" for text in legibility.table_texts(table))

    assert has_key()
    camera.zoom_at(camera.window.center, 1.1)
    assert not has_key()
    camera.fit(at_once=True)
    assert has_key()


def test_notes_and_the_key_keep_clear_of_a_second_row_of_answers():
    table = legibility.table_of(sweep.game_at("pinned-strannos-b", 92, 2), SMALL)
    boxes = {item.id: table.home_of(item) for item in table.tree.values()}
    answers = [box for name, box in boxes.items() if name.startswith("say:")]
    notes = [box for name, box in boxes.items() if name.startswith(("note:", "key"))]
    assert len({box.y for box in answers}) > 1 and notes
    assert [box for box in notes if box.collidelist(answers) >= 0] == []
    assert any("Angle Magnetism" in text.block.text for text in legibility.table_texts(table))


@pytest.mark.parametrize(
    "case",
    [
        ("pinned-luna-c-four", 64, 4, SMALL, 100),
        ("pinned-strannos-c-four", 181, 4, (1920, 1080), 175),
        ("pinned-strannos-c-four", 107, 4, (1920, 1080), 200),
    ],
)
def test_no_thread_or_loose_material_covers_a_word(case):
    table = legibility.table_of(sweep.game_at(*case[:3]), *case[3:])
    assert faults(table) == []
    assert table.tree["spotlight"].parent == table.game.state.active.piece


def test_luna_is_drawn_alike_in_every_process(tmp_path):
    for salt in "12":
        command = ["render", "luna/c", "--seed=7", "--size=1280x720", "-o", f"{salt}.png"]
        env = os.environ | {"PYTHONHASHSEED": salt}
        subprocess.run([sys.executable, "-m", "game", *command], cwd=tmp_path, env=env, check=True)
    assert (tmp_path / "1.png").read_bytes() == (tmp_path / "2.png").read_bytes()


def test_no_note_lies_under_the_view_buttons_in_the_sandbox():
    driver = Driver(size=(1280, 720))
    driver.app.go(ToSandbox(sweep.game_at("pinned-luna-a", 108, 2)))
    driver.frame()
    table = driver.table
    notes = [table.box_of(item) for item in table.items if item.id.startswith("note:")]
    assert notes and all(table.regions().view_button(n).collidelist(notes) < 0 for n in range(4))

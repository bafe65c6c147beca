"""Editing, judging, writing and copying positions, with no screen."""

import tomllib
from pathlib import Path

import pytest

from game.content.library import built_in_levels, level_from_text, load_level
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.editor import files, sources
from game.editor.controls import BOX, TABLE, Count, Select
from game.editor.document import document
from game.editor.handling import handling
from game.editor.planet_editor import named_pieces
from game.editor.sandbox import Sandbox
from game.editor.settings import settings
from game.editor.toml_text import as_toml
from game.framework.state import Trigger
from game.storage.saves import open_game
from tests import support

PLANETS = ("luna", "strannos", "generic")
POSITIONS = sorted((Path(__file__).parents[1] / "positions").glob("*.toml"))


def small(planet):
    return Sandbox(sources.from_level(sources.small_level(planet)))


def put(sandbox, piece, onto):
    sandbox.edit(handling(sandbox.position, piece).moves[onto](sandbox.position))


def flip(sandbox, piece):
    sandbox.edit(handling(sandbox.position, piece).flip(sandbox.position))


def choose(sandbox, piece, name, value):
    setting = next(s for s in settings(sandbox.position, piece) if s.name == name)
    if isinstance(setting, Select):
        sandbox.edit(next(pick for pick in setting.picks if pick.words == value).take())
    else:
        sandbox.edit(setting.set(value))


def resolve(sandbox, name):
    return sandbox.resolve(next(found for found in sandbox.resolvables(0) if found.name == name))


def reread(position):
    text = as_toml(document(position))
    return sources.from_level(level_from_text(text, "again", "again"))


def seen(position):
    state = position.state
    pieces = (state.nodes, state.explorers, state.world, state.turn, state.triggers)
    open_cards = sorted((o.card, o.node, o.engaged) for o in state.opportunities)
    numbers = (state.time, state.high_trust, state.data, state.materials, state.power)
    script = {stream: later for stream, later in position.script.items() if later}
    return pieces, open_cards, state.structures, numbers, position.hidden, script


def test_a_file_holds_only_what_differs():
    sandbox = small("strannos")
    choose(sandbox, "explorer:1", "Burden", 2)
    choose(sandbox, "node:2", "East edge", "Impassable")
    choose(sandbox, TABLE, "Whose turn", "Kofi")
    choose(sandbox, TABLE, "Power", 1)
    assert tomllib.loads(as_toml(document(sandbox.position))) == {
        "format": 1,
        "planet": "strannos",
        "title": "New position",
        "stock": {"power": 1},
        "node": [
            {"at": [0, 0], "card": "The Scarab", "luna": True},
            {"at": [1, 0]},
            {"at": [0, 1], "edges": {"east": ["impassable"]}},
            {"at": [1, 1], "draw": True},
        ],
        "explorer": [
            {"name": "Ada", "at": [0, 0]},
            {"name": "Kofi", "at": [1, 0], "starts": True, "burden": 2},
        ],
    }
    assert sandbox.game().state.active.name == "Kofi"


@pytest.mark.parametrize("planet", PLANETS)
def test_every_setting_survives_a_file(planet):
    start, tried = small(planet).position, 0
    for piece in (
        TABLE,
        *(kind[-1].piece for kind in named_pieces(start.state).values()),
        "node:1",
    ):
        for setting in settings(start, piece):
            if isinstance(setting, Count):
                other = setting.value + (1 if setting.value + 1 in setting.allowed else -1)
                sandbox = Sandbox(setting.set(other))
            elif isinstance(setting, Select):
                sandbox = Sandbox([p for p in setting.picks if not p.chosen][-1].take())
            else:
                sandbox = Sandbox(setting.set('Zoë "Z"'))
            assert sandbox.position != start, setting.name
            if not sandbox.problems:
                assert seen(reread(sandbox.position)) == seen(sandbox.position), setting.name
                tried += 1
    assert tried > 40


@pytest.mark.parametrize("path", POSITIONS, ids=lambda path: path.stem)
def test_a_level_is_written_back_as_it_was_read(path):
    position = sources.from_level(load_level(path))
    assert seen(reread(position)) == seen(position)


def test_a_level_keeps_its_own_cards_and_numbers():
    text = as_toml(document(small("luna").position))
    own = '[framework]\nendurance = 8\n[cards.node."Tea Room"]\nentry = ["advance time 1"]\n'
    sandbox = Sandbox(sources.from_level(level_from_text(text + own, "tea", "tea")))
    put(sandbox, "spare:node:Tea Room", "space:2,0")
    written = tomllib.loads(as_toml(document(sandbox.position)))
    assert {key: written[key] for key in ("framework", "cards")} == tomllib.loads(own)
    assert written["node"][-1] == {"at": [2, 0], "card": "Tea Room"}


def test_removing_a_node_moves_its_figures_and_keeps_the_others_things():
    sandbox = small("strannos")
    choose(sandbox, "node:3", "Card", "Filings Dune")
    put(sandbox, "spare:token:Polarity Funnel", "node:2")
    put(sandbox, "spare:token:Rare Metals Extractor", "node:0")
    put(sandbox, "node:0", BOX)
    assert document(sandbox.position)["node"] == [
        {"at": [1, 0], "luna": True},
        {"at": [0, 1], "tokens": ["Polarity Funnel"]},
        {"at": [1, 1], "card": "Filings Dune", "revealed": False},
    ]
    assert [explorer.node for explorer in sandbox.state.explorers] == [0, 0]


def test_L1_the_usual_glitches_follow_the_crew_and_a_leaver_takes_their_own():
    sandbox = small("luna")
    put(sandbox, "spare:explorer:Explorer", "node:2")
    assert sandbox.state.triggers == (Trigger(4, "Glitch"),)
    put(sandbox, "spare:token:Rubble", "explorer:2")
    put(sandbox, "explorer:0", BOX)
    assert [(e["name"], e["affinity"]) for e in document(sandbox.position)["explorer"]] == [
        ("Kofi", "plasma"),
        ("Mei", "data"),
    ]
    assert sandbox.state.tokens[0].holder == 1
    assert [trigger.space for trigger in sandbox.state.triggers] == [3, 6]


@pytest.mark.parametrize(("piece", "rule"), [("explorer:0", "F1"), ("nexus:0", "L10")])
def test_what_a_table_cannot_do_without_stays(piece, rule):
    with pytest.raises(Refused) as refused:
        put(small("luna"), piece, BOX)
    assert refused.value.rule == rule


@pytest.mark.parametrize(
    ("planet", "edit", "piece", "rule"),
    [
        ("luna", lambda s: put(s, "node:3", "space:2,2"), "nexus:0", "L2"),
        ("luna", lambda s: put(s, "explorer:1", "node:3"), "explorer:1", "F15"),
        ("luna", lambda s: put(s, "spare:node:The Scarab", "space:2,0"), "node:4", "F1"),
        ("luna", lambda s: put(s, "spare:structure:Workshop", "node:3"), "node:3", "F12"),
        ("luna", lambda s: choose(s, "explorer:0", "Endurance", 0), "explorer:0", "F8"),
        ("strannos", lambda s: choose(s, "node:2", "Materials", 3), "node:2", "S7"),
        ("strannos", lambda s: put(s, "luna", "node:3"), "node:3", "F17"),
        ("strannos", lambda s: choose(s, TABLE, "Nodes in the stack", 14), TABLE, "F20"),
    ],
)
def test_an_impossible_position_names_the_piece_and_the_rule(planet, edit, piece, rule):
    sandbox = small(planet)
    edit(sandbox)
    assert [(fault.pieces, fault.rule) for fault in sandbox.problems] == [((piece,), rule)]
    with pytest.raises(Refused):
        sandbox.game()
    sandbox.undo()
    assert not sandbox.problems


def test_F8_an_unconscious_explorer_is_possible_on_anothers_turn():
    sandbox = small("luna")
    choose(sandbox, "explorer:0", "Endurance", 0)
    choose(sandbox, TABLE, "Whose turn", "Kofi")
    assert sandbox.game().state.active.name == "Kofi"


def test_an_effect_uses_up_the_next_roll_and_undo_gives_it_back():
    sandbox = small("strannos")
    put(sandbox, "luna", "node:2")
    choose(sandbox, TABLE, "Next roll", "3")
    resolve(sandbox, "Scan for data")
    assert sandbox.state.nodes[2].data == 3
    assert "rolls" not in document(sandbox.position)
    sandbox.undo()
    assert (sandbox.state.nodes[2].data, document(sandbox.position)["rolls"]) == (0, [3])


def test_L15_a_glitch_on_demand_asks_its_choice_and_leaves_a_position():
    sandbox = small("luna")
    choose(sandbox, "explorer:1", "Affinity", "Data")
    card = next(iter(sandbox.state.box.distress))
    choose(sandbox, TABLE, "Next distress", card)
    resolve(sandbox, "Glitch trigger")
    assert sandbox.resolving
    sandbox.do(sandbox.prompt.answers.options[0].action)
    assert not sandbox.resolving
    ada, kofi = document(sandbox.position)["explorer"]
    assert ("distress" not in ada, kofi["distress"]) == (True, {"recover": card})


def test_S10_materials_wait_under_an_explorer_until_the_rules_are_on():
    sandbox = small("strannos")
    choose(sandbox, "node:1", "Materials", 2)
    assert sandbox.state.world.burden == (0, 0)
    assert sandbox.game().state.world.burden == (0, 2)


def test_S8_a_drawn_tempest_stays_out_of_the_deck():
    sandbox = small("strannos")
    card = next(iter(sandbox.state.box.planet_cards.tempests))
    choose(sandbox, TABLE, "Next tempest", card)
    resolve(sandbox, "Tempest trigger")
    while sandbox.resolving:
        sandbox.do(sandbox.prompt.answers.options[0].action)
    state = sandbox.game().state
    assert state.world.tempests == (card,)
    assert card not in state.decks["tempest"].pool


@pytest.mark.parametrize("planet", PLANETS)
def test_every_effect_resolves_to_a_possible_position(planet):
    sandbox = small(planet)
    put(sandbox, "luna", "nexus:0" if planet == "luna" else "node:2")
    put(sandbox, "explorer:0", "node:2")
    start = sandbox.cursor
    for resolvable in sandbox.resolvables(0):
        sandbox.seek(start)
        sandbox.resolve(resolvable)
        while sandbox.resolving:
            sandbox.do(sandbox.prompt.answers.options[0].action)
        assert not sandbox.problems, resolvable.name


@pytest.mark.parametrize("planet", PLANETS)
def test_F20_a_copy_holds_no_secret(planet):
    game = open_game(f"{planet}/a", seed=1)
    sandbox = Sandbox(sources.from_game(game))
    written = document(sandbox.position)
    down = [node.id for node in game.state.nodes if node.card is None]
    assert down or written["stack"] == game.state.world.stack > 0
    assert all(written["node"][n].get("draw") and "card" not in written["node"][n] for n in down)
    assert not {"objective", "deal", "rolls", "draws", "story"} & set(written)
    assert sandbox.game().state.box.objectives == sandbox.state.box.objectives == ()

    other = Sandbox(sources.from_game(open_game(f"{planet}/a", seed=2)))
    unknown = down[0] if down else len(game.state.nodes)
    for each in (sandbox, other):
        if not down:
            put(each, "spare:node:", "space:1,0")
        flip(each, f"node:{unknown}")
    assert sandbox.state.nodes[unknown].card == other.state.nodes[unknown].card is not None


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Who gets the distress?", "who-gets-the-distress.toml"),
        ("../../up/and out", "up-and-out.toml"),
        ("C:\\Спор", "c-спор.toml"),
        ("NUL", "nul-1.toml"),
    ],
)
def test_a_title_never_becomes_a_path(home, title, name):
    assert files.path_for(small("luna").position, title) == home / "levels" / name


def test_a_title_of_no_letters_has_no_file():
    assert files.path_for(small("luna").position, "../..") is None


def test_F20_a_copy_does_not_name_what_a_later_objective_brings_in():
    level = support.level(
        objective=[
            {"name": "Wait", "goals": ["stock 9 data"], "setup": ["put token Kettle here"]},
            {"name": "Flee", "goals": ["crew aboard"], "setup": ["add trigger Boil on 2"]},
        ],
        cards={
            "trigger": {"Boil": {"effects": ["lose trust"]}, "Steam": {"effects": ["gain trust"]}},
            "token": {"Kettle": {"effects": ["add trigger Steam on 1"]}},
        },
    )
    game = Controller(level, make_setup(level))
    game.take_defaults()
    sandbox = Sandbox(sources.from_game(game))
    assert not sandbox.problems
    assert "Boil" not in as_toml(document(sandbox.position))
    assert list(sandbox.state.box.triggers) == ["Glitch", "Steam"]


@pytest.mark.parametrize("name", built_in_levels())
def test_every_task_opens_as_a_possible_position(name):
    assert not Sandbox(sources.from_level(load_level(name))).problems
    assert not Sandbox(sources.from_game(open_game(name, players=4))).problems

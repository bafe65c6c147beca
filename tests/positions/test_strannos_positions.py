from pathlib import Path

from game.storage.saves import open_game
from tests.support import Game

BURDEN = Path(__file__).with_name("burden.toml")
EDGES = Path(__file__).with_name("edges.toml")


def with_meis_burden(burden: int, folder: Path) -> Game:
    path = folder / "variant.toml"
    path.write_text(BURDEN.read_text().replace("burden = 2", f"burden = {burden}"))
    return Game(open_game(path))


def distress_after(game: Game, answer: str) -> list[int]:
    """Once every card has been given an action to cover. The game is then put back."""
    start = game.controller.cursor
    game.do(answer)
    while game.kind == "cover":
        game.do(game.options[0])
    assert game.each("burden") == [3, 3, 3]
    distress = game.each("distress")
    while game.controller.cursor > start:
        game.controller.undo()
    return distress


def test_s12_the_last_slot_is_filled_and_anyone_takes_the_distress():
    game = Game(open_game(BURDEN))
    assert {answer: distress_after(game, answer) for answer in game.options} == {
        "stick Ada 1, Mei 1": [1, 0, 0],
        "stick Kofi 1, Mei 1": [0, 1, 0],
        "stick Mei 2": [0, 0, 1],
    }


def test_s12_with_two_free_slots_nobody_is_asked(tmp_path):
    game = with_meis_burden(1, tmp_path)
    assert (game.kind, game.each("burden"), game.each("distress")) == ("turn", [3] * 3, [0] * 3)


def test_s12_with_none_two_explorers_gain_a_distress(tmp_path):
    game = with_meis_burden(3, tmp_path)
    outcomes = [distress_after(game, answer) for answer in game.options]
    assert outcomes == [[1, 1, 0], [1, 0, 1], [0, 1, 1]]


def test_s4_the_turned_barrier_and_the_gap_leave_one_move():
    game = Game(open_game(EDGES))
    edges = game.shown("nodes", "0,0")["edges"]
    assert (edges["east"], edges["south"], game.moves) == (["impassable"], ["time"], {"0,1"})
    assert [game.refusal(f"move {at}").rule for at in ("1,0", "-2,0", "-1,0")] == [
        "F15",
        "S2",
        "S2",
    ]


def test_s5_that_move_costs_time_and_reveals_the_node_as_it_lay():
    game = Game(open_game(EDGES)).do("move 0,1")
    node = game.node("0,1")
    assert (node.card, node.turned, node.data, node.materials) == ("Plain", 2, 1, 0)
    assert (game.state.time, game.each("burden")) == (2, [1, 0])

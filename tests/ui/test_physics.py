"""What pymunk does on the table. Each of these fails if the space is never stepped."""

import pymunk
import pytest
from pygame import Vector2

from game.ui.kit.app import FRAME
from tests.support import calm, field
from tests.ui.driver import Driver

ADA, CUBE = "explorer:0", "cube:0:0"


def offset(driver, name):
    stage = driver.table.stage
    item = stage.items[name]
    return stage.pose(item).centre - stage.home(item).centre


def track(driver, *names, frames=90):
    """How far each is from home in each of the next frames."""
    rows = []
    for _ in range(frames):
        driver.frame()
        rows.append([offset(driver, name) for name in names])
    return [list(column) for column in zip(*rows, strict=True)]


def a_thrown_node_shoves_its_neighbour_which_rocks_back():
    driver = Driver(calm().controller)
    driver.fling("node:3", Vector2(driver.spot("node:3")) + (900, 0), speed=1400)
    (neighbour,) = track(driver, "node:4", frames=150)
    farthest = max(range(len(neighbour)), key=lambda frame: neighbour[frame].x)
    assert neighbour[farthest].x > 10
    assert neighbour[-1] == Vector2() and driver.log == []


def a_piece_keeps_its_speed_when_it_is_let_go_and_then_springs_home():
    def path(pause):
        driver = Driver(calm().controller)
        driver.press(at := Vector2(driver.spot("tile:0")))
        for _ in range(8):
            driver.move(at := at + (-600 * FRAME, 0))
        for _ in range(pause):
            driver.frame()
        driver.release(at)
        assert not driver.table.stage.space.thrown
        return track(driver, "tile:0")[0]

    moving, still = path(0), path(10)
    assert moving[1].x < still[1].x - 5 and moving[-1] == still[-1] == Vector2()


def cargo_lags_on_a_sliding_node():
    driver = Driver(field("swap your node with a space up to 1 away").do("try energy").controller)
    driver.click("space:-1,0")
    node, ada = track(driver, "node:0", ADA, frames=120)
    assert driver.log[-1] == "swap 0,0 -1,0"
    assert max(a.x - n.x for n, a in zip(node, ada, strict=True)) > 5
    assert node[-1] == ada[-1] == Vector2()


def a_token_thrown_at_its_pile_jostles_the_others():
    driver = Driver(calm(stock={"data": 5}).controller)
    others, pile = [f"stock:data:{n}" for n in range(4)], driver.table.item("stock:data:1").box
    driver.press(driver.spot("stock:data:4"))
    driver.move(at := Vector2(pile.center) - (160, 0))
    driver.frame(0.2)
    for _ in range(4):
        driver.move(at := at + (1200 * FRAME, 0))
    driver.release(at)
    assert max(step.length() for path in track(driver, *others) for step in path) > 2


def the_die_bounces_off_a_board_and_shows_the_dealers_number():
    driver = Driver(calm(rolls=[3]).controller)
    board = driver.table.item("section:Shared actions").box
    start = Vector2(driver.spot("die"))
    driver.press(start)
    driver.move(at := Vector2(board.left - 260, board.centery))
    driver.frame(0.2)
    for _ in range(4):
        driver.move(at := at + (2400 * FRAME, 0))
    driver.release(at)
    stage, xs = driver.table.stage, []
    while stage.space.thrown and len(xs) < 60:
        xs.append(stage.pose(stage.items["die"]).x)
        driver.frame()
    assert xs[0] + 20 < max(xs) < board.left and xs[-1] < max(xs) - 20
    driver.settle()
    assert driver.table.item("die").look.args == (3,)


CHECKS = [
    a_thrown_node_shoves_its_neighbour_which_rocks_back,
    a_piece_keeps_its_speed_when_it_is_let_go_and_then_springs_home,
    cargo_lags_on_a_sliding_node,
    a_token_thrown_at_its_pile_jostles_the_others,
    the_die_bounces_off_a_board_and_shows_the_dealers_number,
]


@pytest.mark.parametrize("check", CHECKS)
def test_with_pymunk(check):
    check()


@pytest.mark.parametrize("check", CHECKS)
def test_nothing_else_does_the_work(check, monkeypatch):
    monkeypatch.setattr(pymunk.Space, "step", lambda space, seconds: None)
    with pytest.raises(AssertionError):
        check()


def test_one_space_holds_every_loose_piece_for_as_long_as_the_table(monkeypatch):
    made, make = [], pymunk.Space.__init__
    monkeypatch.setattr(pymunk.Space, "__init__", lambda s: made.append(s) or make(s))
    driver = Driver(calm(stock={"data": 3}).controller)
    pieces = driver.table.stage.space.pieces
    ada = pieces[ADA].body
    driver.drag(ADA, "node:1")
    driver.drag(CUBE, "slot:rest")
    driver.key("z")
    driver.settle()
    (space,) = made
    loose = [item.id for item in driver.table.items if item.loose]
    assert {pieces[name].body for name in loose} <= set(space.bodies)
    assert pieces[ADA].body is ada


def test_reduced_motion_goes_straight_home():
    driver = Driver(calm().controller, reduced_motion=True)
    driver.fling("node:3", driver.spot("node:5"))
    assert driver.at_rest() and not driver.table.stage.space.away

"""A frame does little, and the loop keeps to its display's rate without changing any motion."""

import gc
import random
from itertools import pairwise
from types import SimpleNamespace
from weakref import ref

import pygame
import pytest
from pygame import FRect, Rect, Surface, Vector2

from game.storage.settings import Settings
from game.ui.kit import app as loop
from game.ui.kit import desktop, shapes
from game.ui.kit.canvas import look
from game.ui.kit.compositor import Compositor, sprite, zoomed
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.screen import Screen
from game.ui.table.view.physics.bodies import Group, Placement
from game.ui.table.view.physics.pose import Pose
from game.ui.table.view.physics.space import Space

SIZE = (800, 600)


def card(w, h, colour):
    return shapes.rounded((w, h), 12, colour, (250, 250, 250), 3)


def test_what_moves_under_a_board_is_not_drawn_there():
    board, node = sprite(card(400, 500, (9, 9, 90)), 200, 300), card(300, 300, (200, 0, 0))
    compositor, window = Compositor(), Surface(SIZE)
    compositor.draw(window, [sprite(node, 400, 300), board])
    drawn = compositor.draw(window, [sprite(node, 410, 300), board])
    assert Rect(drawn[0]).unionall(drawn).left > 390


def test_a_frame_equals_one_drawn_afresh_whatever_moves_over_or_under_what():
    dice = random.Random(0)
    holed = card(380, 300, (0, 90, 90))
    holed.fill((0, 0, 0, 0), (150, 100, 30, 30))
    cards = [card(dice.randint(20, 450), dice.randint(20, 450), (n * 25, 80, 0)) for n in range(9)]
    cards[4:4] = [holed, card(400, 400, (0, 0, 200, 128))]

    def placed(each):
        x, y, clip = dice.randrange(800), dice.randrange(600), Rect(100, 100, 500, 400)
        ways = [sprite(each, x, y), sprite(each, x, y, clip), zoomed(each, x, y, dice.random() * 2)]
        return dice.choices(ways, (4, 1, 1))[0]

    backdrop, sprites = sprite(Surface(SIZE), 400, 300), list(map(placed, cards))
    compositor, window, afresh = Compositor(), Surface(SIZE), Surface(SIZE)
    for _ in range(120):
        for index in dice.sample(range(len(cards)), dice.randint(0, 2)):
            sprites[index] = placed(cards[index])
        # A sprite can also rise or sink where it is, or be there twice.
        shown, place = [backdrop, *sprites], dice.randint(1, len(sprites))
        shown.insert(
            dice.randint(1, len(shown)), dice.choice((shown.pop, shown.__getitem__))(place)
        )
        compositor.draw(window, shown)
        Compositor().draw(afresh, shown)
        assert pygame.image.tobytes(window, "RGB") == pygame.image.tobytes(afresh, "RGB")


def test_a_piece_that_sinks_to_its_layer_is_all_that_is_drawn_again():
    *others, piece = (sprite(card(30, 30, (n, 0, 0)), 50 + 70 * n, 300) for n in range(10))
    compositor, window = Compositor(), Surface(SIZE)
    compositor.draw(window, [*others, piece])
    assert compositor.draw(window, [piece, *others]) == [Rect(piece.visible)]


def thrown(rate):
    """Throws a node with a token on it at another. Returns what is seen in each frame."""
    space = Space()
    space.wall_in(FRect(0, 0, 1280, 720))
    space.place(
        {
            "node": Placement(Pose(300, 300, 120, 120), Group.NODE),
            "token": Placement(Pose(320, 310, 20, 20), Group.TOKEN, "node"),
            "other": Placement(Pose(520, 330, 120, 120), Group.NODE),
        }
    )
    space.grab("node", (280, 280))
    space.throw(Vector2(1500, 0), 400)
    space.put_down("node")
    frames = []
    while space.away:
        space.tick(1 / rate)
        frames.append(dict(space.away))
    return frames


@pytest.mark.parametrize("rate", [30, 75, 120, 144, 240])
def test_a_throw_takes_the_same_path_and_time_at_any_rate(rate):
    usual, frames = thrown(60), thrown(rate)
    assert len(frames) / rate == pytest.approx(len(usual) / 60, abs=1 / min(rate, 60))
    assert "other" in usual[19]
    for third in (1, 2):
        seen, expected = frames[rate * third // 3 - 1], usual[20 * third - 1]
        assert seen == {name: pytest.approx(at, abs=0.01) for name, at in expected.items()}
    flight = [frame["node"].x for frame in frames[: rate // 15]]
    assert all(after - was > 1000 / rate for was, after in pairwise(flight))


@pytest.fixture
def displays(monkeypatch):
    """Two displays, of 60 and 120 Hz, and a third that does not say. The window is on `on`."""
    displays = SimpleNamespace(on=0)
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setattr(pygame.display, "get_desktop_refresh_rates", lambda: [60, 120, 0])
    monkeypatch.setattr(desktop._sdl(), "SDL_GetWindowDisplayIndex", lambda _: displays.on)
    pygame.display.init()
    displays.window = pygame.Window(size=(320, 180))
    yield displays
    displays.window.destroy()


def test_the_loop_keeps_to_the_rate_of_the_display_that_the_window_is_on(displays, monkeypatch):
    clock, ticks = SimpleNamespace(now=0.0), []

    def sleep(seconds):
        clock.now += seconds + 0.001

    class Busy(Screen):
        def sprites(self):
            return []

        def tick(self, seconds):
            ticks.append(seconds)
            clock.now += 0.003
            if len(ticks) % 10 == 0:
                displays.on += 1
                pygame.event.post(pygame.Event(pygame.WINDOWDISPLAYCHANGED, display_index=0))
            app.running = len(ticks) < 30
            return True

    monkeypatch.setattr(loop, "time", SimpleNamespace(perf_counter=lambda: clock.now, sleep=sleep))
    app = loop.App(displays.window, Settings())
    app.screens.append(Busy(app))
    app.run()
    assert [round(1 / seconds) for seconds in ticks[8::10]] == [60, 120, 60]


def test_an_image_on_show_is_not_painted_again_however_many_others_are():
    images, painted = ImageCache(), []
    shown = images.paint(first := look(painted.append), (1000, 1000), 1)
    others = [ref(images.paint(look(lambda c: None), (1000, 1000), 1)) for _ in range(8)]
    assert images.paint(first, (1000, 1000), 1) is shown and len(painted) == 1
    assert others[0]() is None


def test_a_screen_that_replaces_itself_is_freed_in_that_frame(displays):
    class Leaving(Screen):
        def sprites(self):
            return []

        def tick(self, seconds):
            self.cycle = self
            app.show(Leaving(app))
            return False

    app = loop.App(displays.window, Settings())
    app.show(Leaving(app))
    left = ref(app.top)
    app.frame(0)
    gc.unfreeze()
    assert left() is None

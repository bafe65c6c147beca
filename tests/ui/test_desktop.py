"""The window on a desktop: its size, what it remembers, and a real keyboard's layout."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from game.storage.settings import SETTINGS, Settings
from game.ui.kit import desktop as window
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.viewport import SMALLEST, Viewport
from tests.ui.desktop import eventually, needs, started

with_a_desktop = needs("Xvfb", "xdotool", "openbox", "wmctrl", "xprop", "setxkbmap")


@pytest.mark.parametrize(
    ("screen", "system_scale"),
    [((1920, 1080), 1.5), ((1366, 768), 1), ((1366, 768), 1.25), ((1280, 720), 1)],
)
def test_the_whole_table_fits_a_laptop(screen, system_scale):
    size = window.opening_size(None, screen, round(window.WINDOWS_BARS * system_scale))
    assert size[0] <= screen[0] and (screen[1] - size[1]) / 2 >= 48 * system_scale
    area = Viewport.of(size, ImageCache(), 1, system_scale).area
    assert area.w >= SMALLEST[0] - 1 and area.h >= SMALLEST[1] - 1


class Game:
    def __init__(self, desktop, process):
        self.run = desktop.run
        search = ("xdotool", "search", "--onlyvisible", "--pid", process.pid)
        self.id = eventually(lambda: self.run(*search).strip())

    def is_at(self, size):
        return eventually(lambda: self.size() == size)

    def size(self):
        said = self.run("xdotool", "getwindowgeometry", self.id).rpartition(" ")[2]
        return tuple(map(int, said.split("x")))

    def is_maximised(self):
        return "MAXIMIZED_VERT" in self.run("xprop", "-id", self.id, "_NET_WM_STATE")

    def maximise(self, how):
        self.run("wmctrl", "-ir", self.id, "-b", f"{how},maximized_vert,maximized_horz")

    def there_and_back(self):
        self.run("xdotool", "key", "F11")
        assert self.is_at((1600, 1000))
        self.run("xdotool", "sleep", 0.6, "key", "F11")


@pytest.fixture
def opened(tmp_path):
    @contextmanager
    def game(*arguments):
        command = [sys.executable, "-m", "game", *arguments]
        with subprocess.Popen(command, env=desktop.env, cwd=Path(__file__).parents[2]) as process:
            try:
                yield Game(desktop, process)
            finally:
                process.kill()

    with (
        started(tmp_path, (1600, 1000)) as desktop,
        subprocess.Popen("openbox", env=desktop.env) as manager,
    ):
        assert eventually(lambda: desktop.run("wmctrl", "-m"))
        game.run = desktop.run
        yield game
        manager.terminate()


def kept():
    return SETTINGS.load()[0]


@with_a_desktop
def test_its_size_and_being_maximised_outlast_f11_and_a_restart(opened):
    with opened() as game:
        game.run("xdotool", "windowsize", game.id, 1350, 760)
        assert eventually(lambda: kept().window == (1350, 760))
        game.there_and_back()
        assert game.is_at((1350, 760))
        game.maximise("add")
        assert eventually(lambda: kept().maximised)
        game.there_and_back()
        assert eventually(lambda: game.size() != (1600, 1000) and game.is_maximised())
        assert eventually(lambda: kept() == Settings(window=(1350, 760), maximised=True))
    with opened() as game:
        assert eventually(game.is_maximised)
        game.maximise("remove")
        assert game.is_at((1350, 760)) and eventually(lambda: not kept().maximised)


@with_a_desktop
def test_it_opens_on_a_screen_that_exists(opened):
    SETTINGS.store(Settings(window=(3800, 2100), screen=2))
    with opened() as game:
        assert game.is_at((1440, 850))


@with_a_desktop
@pytest.mark.parametrize(("layout", "typed", "name"), [("fr", "minus", "-"), ("ch", "plus", "+")])
def test_a_real_layout_gives_the_key_that_is_typed(opened, layout, typed, name):
    SETTINGS.store(Settings(keys={"f11": name, name: "f11"}))
    opened.run("setxkbmap", layout)
    with opened() as game:
        game.run("xdotool", "windowactivate", "--sync", game.id, "sleep", 0.5, "key", typed)
        assert game.is_at((1600, 1000))

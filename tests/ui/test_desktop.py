"""The window on a desktop: its size, what it remembers, and a real keyboard's layout."""

import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest

from game.storage.settings import SETTINGS, Settings, keep_changes
from game.ui.kit import desktop as window
from game.ui.kit.image_cache import ImageCache
from game.ui.kit.jobs import BackgroundJob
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

    def focus(self):
        """Gives it the keyboard, and waits until its loop has seen that.

        When SDL reads of a new focus, it takes the modifiers that are down at that moment, and
        would apply them to any keys that were typed while the game was still starting.
        """
        self.run("xdotool", "windowactivate", "--sync", self.id, "windowsize", self.id, 1350, 760)
        assert eventually(lambda: kept().window == (1350, 760))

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
        game.focus()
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
    keep_changes(Settings(), Settings(window=(3800, 2100), screen=2))
    with opened() as game:
        assert game.is_at((1440, 850))


@with_a_desktop
@pytest.mark.parametrize(("layout", "typed", "name"), [("fr", "minus", "-"), ("ch", "plus", "+")])
def test_a_real_layout_gives_the_key_that_is_typed(opened, layout, typed, name):
    keep_changes(Settings(), Settings(keys={"f11": name, name: "f11"}))
    opened.run("setxkbmap", layout)
    with opened() as game:
        game.focus()
        game.run("xdotool", "key", typed)
        assert game.is_at((1600, 1000))


@with_a_desktop
def test_on_a_russian_layout_ctrl_s_types_nothing_and_altgr_still_types(opened, home):
    def saves():
        return [path.read_text("utf-8") for path in (home / "saves").glob("*.json")]

    s_key, eight_key, altgr = 39, 17, 108
    opened.run("setxkbmap", "ru", "-option", "lv3:ralt_switch")
    with opened("play", "luna/a") as game:
        game.focus()
        game.run("xdotool", "key", f"ctrl+{s_key}", "End", s_key, f"{altgr}+{eight_key}", "Return")
        (saved,) = eventually(saves)
    assert "ы₽" in saved and saved.count("ы") == 1


@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("cocoa", None)])
def test_only_x11_is_asked_for_a_plain_frame_buffer(driver, hint, monkeypatch):
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":0"})
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    window.start_display()
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_text_input_starts_before_its_rectangle_is_set(monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("start"))
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    window.start_input_method(field := pygame.Rect(1, 2, 3, 4))
    assert calls == ["start", field]


@pytest.mark.parametrize(("system", "seconds"), [("win32", 0.001), ("linux", 0.0003)])
def test_a_job_switches_threads_at_an_interval_that_the_system_can_wait(
    system, seconds, monkeypatch
):
    monkeypatch.setattr(sys, "platform", system)
    job = BackgroundJob(lambda report: sys.getswitchinterval())
    assert job.result() == pytest.approx(seconds)


_ONE_FRAME = """
import pygame
from game.ui.destinations import ToTitle
from game.ui.launch import make_app

app = make_app()
app.go(ToTitle())
app.frame(0)
print(pygame.display.get_driver(), app.frames_shown)
"""


@pytest.mark.long
@needs("weston")
def test_it_draws_on_wayland_when_display_is_set_too():
    # A socket's path must be short, and pytest's folders are not.
    with tempfile.TemporaryDirectory() as folder:
        env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL_", "WAYLAND_"))}
        env |= {"XDG_RUNTIME_DIR": folder, "SDL_VIDEODRIVER": "wayland", "DISPLAY": "unused"}
        weston = ["weston", "--backend=headless-backend.so", "--socket=wayland-0", "--no-config"]
        with subprocess.Popen(weston, env=env) as compositor:
            try:
                assert eventually(Path(folder, "wayland-0").exists)
                command = [sys.executable, "-c", _ONE_FRAME]
                said = subprocess.check_output(command, env=env, text=True, timeout=60)
            finally:
                compositor.terminate()
    assert said.splitlines()[-1] == "wayland 1"

"""The sound device: when it opens and closes, and on which thread."""

import ctypes
import sys
import threading
from types import SimpleNamespace

import pygame
import pytest

from game.ui.kit import sound
from tests.ui.desktop import eventually


class Mixer:
    """Stands in for pygame's, and notes each call and its thread."""

    def __init__(self):
        self.calls, self.threads, self.failures = [], set(), 0
        self.may_open = threading.Event()
        self.may_open.set()

    def note(self, call):
        self.calls.append(call)
        self.threads.add(threading.current_thread())

    def init(self, *given, **named):
        self.may_open.wait(30)
        if self.failures:
            self.failures -= 1
            self.note("failed")
            raise pygame.error("no device")
        self.note("opened")

    def quit(self):
        self.note("closed")

    def Sound(self, buffer):
        name = next(name for name, voices in sound.SOUNDS.items() if voices == buffer)
        return SimpleNamespace(set_volume=lambda volume: None, play=lambda: self.note(name))


@pytest.fixture
def devices(monkeypatch):
    """Windows counts this list's items as its sound devices."""
    found = ["speakers"]
    winmm = SimpleNamespace(waveOutGetNumDevs=lambda: len(found))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(winmm=winmm), raising=False)
    return found


@pytest.fixture
def mixer(monkeypatch, devices):
    monkeypatch.setattr(pygame, "mixer", Mixer())
    monkeypatch.setattr(sound, "synthesise", lambda voices: voices)
    return pygame.mixer


def play(*names, volume=0.5):
    speaker = sound.Speaker()
    for name in names:
        speaker.play(name, volume)
    return speaker


def test_sounds_wanted_while_the_device_opens_are_played_once_it_has(mixer):
    mixer.may_open.clear()
    speaker = play("", "snap", "won")
    assert mixer.calls == []
    mixer.may_open.set()
    speaker.close()
    assert mixer.calls == ["opened", "snap", "won", "closed"]


def test_no_volume_opens_no_device(mixer):
    play("won", volume=0).close()
    assert mixer.calls == []


def test_silence_closes_the_device_on_the_thread_that_opened_it(mixer, monkeypatch):
    monkeypatch.setattr(sound, "_CLOSE_AFTER", 0.01)
    speaker = play("snap")
    assert eventually(lambda: "closed" in mixer.calls)
    speaker.play("won", 0.5)
    speaker.close()
    assert mixer.calls == ["opened", "snap", "closed", "opened", "won", "closed"]
    assert len(mixer.threads) == 1 and threading.current_thread() not in mixer.threads


@pytest.mark.parametrize(
    ("wait", "calls"), [(0, ["failed", "opened", "won", "closed"]), (3600, ["failed"])]
)
def test_a_failed_open_is_tried_again_after_a_wait(mixer, monkeypatch, wait, calls):
    monkeypatch.setattr(sound, "_RETRY_AFTER", wait)
    mixer.failures = 1
    play("snap", "won").close()
    assert mixer.calls == calls


def test_windows_is_not_asked_to_open_a_device_that_it_lacks(mixer, devices, monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    devices.clear()
    play("snap").close()
    assert mixer.calls == []


@pytest.mark.parametrize(("driver", "heard"), [("dummy", True), ("none at all", False)])
def test_sdl_plays_again_after_closing_and_is_silent_with_no_device(
    driver, heard, devices, monkeypatch
):
    monkeypatch.setenv("SDL_AUDIODRIVER", driver)
    busy = []

    class Sound(pygame.mixer.Sound):
        def play(self):
            busy.append(super().play().get_busy())

    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    speaker = sound.Speaker()
    for _ in range(2):
        speaker.play("won", 0.5)
        speaker.close()
        assert not pygame.mixer.get_init()
    assert busy == [True, True] * heard

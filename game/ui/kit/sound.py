"""The table's sounds, made from a few tones and some noise. With no audio device there are none."""

from __future__ import annotations

import ctypes
import math
import random
import sys
import threading
import time
from array import array
from functools import cache
from queue import Empty, SimpleQueue
from typing import NamedTuple

import pygame

RATE = 22_050
_LOUDEST = 0.45
"""The share of full scale that full volume reaches, since the sounds should stay quiet."""
_CLOSE_AFTER = 120.0
"""Seconds of silence after which the device is closed. An open one keeps the computer awake."""
_RETRY_AFTER = 30.0
"""Seconds before a device that would not open is tried again."""


class Voice(NamedTuple):
    """One tone or burst of noise within a sound. Its times are in seconds."""

    start: float
    length: float
    pitch: float
    """The pitch in hertz. For noise, it sets the brightness."""
    level: float = 1.0
    glide: float = 1.0
    """The pitch at the end, as a multiple of the pitch at the start."""
    noise: bool = False


def _chime(*pitches: float, gap: float = 0.08, ring: float = 0.4) -> tuple[Voice, ...]:
    return tuple(Voice(n * gap, ring, pitch, 0.4) for n, pitch in enumerate(pitches))


_BOUNCES = ((0, 760), (0.1, 930), (0.18, 680), (0.25, 1010), (0.3, 820), (0.34, 900))
SOUNDS: dict[str, tuple[Voice, ...]] = {
    "lift": (Voice(0, 0.07, 1400, 0.35, 2.2, True),),
    "slide": (Voice(0, 0.32, 1500, 0.5, 0.35, True),),
    "snap": (Voice(0, 0.025, 3200, 0.5, noise=True), Voice(0, 0.07, 210, 0.6, 0.6)),
    "flip": (Voice(0, 0.11, 900, 0.45, 4, True), Voice(0.13, 0.04, 2200, 0.5, noise=True)),
    "roll": tuple(Voice(start, 0.035, pitch, 0.6 - start) for start, pitch in _BOUNCES),
    "refusal": (Voice(0, 0.11, 196, 0.5), Voice(0.11, 0.18, 165, 0.5)),
    "trigger": (Voice(0, 0.5, 330, 0.35, 0.5), Voice(0, 0.5, 349, 0.35, 0.5)),
    "storm": (Voice(0, 1.1, 250, 1.0, 3, True), Voice(0, 0.9, 70, 0.5, 0.7)),
    "heartbeat": (Voice(0, 0.16, 62, 1.0, 0.7), Voice(0.2, 0.22, 54, 0.85, 0.7)),
    "chime": _chime(523, 659, 784),
    "achieved": _chime(392, 523, 659, 784, gap=0.1),
    "won": _chime(392, 523, 659, 784, 1047, gap=0.14, ring=0.9),
    "lost": _chime(330, 294, 247, 196, gap=0.26, ring=0.8),
}


@cache
def synthesise(voices: tuple[Voice, ...]) -> array[int]:
    mix = [0.0] * (int(max(voice.start + voice.length for voice in voices) * RATE) + 1)
    hiss = random.Random(0)
    for voice in voices:
        first, count = int(voice.start * RATE), int(voice.length * RATE)
        phase = smooth = 0.0
        for n in range(count):
            done = n / count
            step = math.tau * voice.pitch * voice.glide**done / RATE
            if voice.noise:
                smooth += (hiss.uniform(-1, 1) - smooth) * min(1.0, step)
            phase += step
            envelope = min(1.0, n / 60) * (1 - done) ** 2.5
            mix[first + n] += (smooth if voice.noise else math.sin(phase)) * envelope * voice.level
    return array("h", (int(max(-1, min(1, sample)) * 32767) for sample in mix))


def _open_device() -> bool:
    """Returns whether the audio device opened."""
    # With no device, SDL waits eight seconds for one on Windows, and pygame holds the GIL.
    if sys.platform == "win32" and not ctypes.windll.winmm.waveOutGetNumDevs():
        return False
    try:
        pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
    except (pygame.error, NotImplementedError):
        return False
    return True


class Speaker:
    """Plays sounds from one thread, since Windows must close a device on the one that opened it."""

    def __init__(self) -> None:
        self._wanted: SimpleQueue[tuple[str, float] | None] = SimpleQueue()
        """The name and volume of each sound to play. None ends the thread."""
        self._thread: threading.Thread | None = None
        self._is_open = False
        self._retry_at = 0.0

    def play(self, name: str, volume: float) -> None:
        """Queues a sound. With "" as the name, it only opens the device and prepares the sounds."""
        if not volume:
            return
        self._wanted.put((name, volume))
        if self._thread is None:
            self._thread = threading.Thread(target=self._serve, name="sound", daemon=True)
            self._thread.start()

    def close(self) -> None:
        """Ends the thread, and waits until the device is closed."""
        if self._thread:
            self._wanted.put(None)
            self._thread.join()
            self._thread = None

    def _serve(self) -> None:
        while wanted := self._next():
            name, volume = wanted
            if not self._is_open and time.monotonic() >= self._retry_at:
                self._is_open = _open_device()
                self._retry_at = 0 if self._is_open else time.monotonic() + _RETRY_AFTER
            if self._is_open and name in SOUNDS:
                sound = pygame.mixer.Sound(buffer=synthesise(SOUNDS[name]))
                sound.set_volume(volume * _LOUDEST)
                sound.play()
        self._close_device()

    def _next(self) -> tuple[str, float] | None:
        """Waits for a request. Meanwhile it makes the other sounds, and closes a silent device."""
        if self._is_open:
            for voices in SOUNDS.values():
                if self._wanted.empty():
                    synthesise(voices)
            try:
                return self._wanted.get(timeout=_CLOSE_AFTER)
            except Empty:
                self._close_device()
        return self._wanted.get()

    def _close_device(self) -> None:
        if self._is_open:
            pygame.mixer.quit()
            self._is_open = False

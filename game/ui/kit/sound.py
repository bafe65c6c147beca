"""The table's sounds, made from a few tones and some noise. With no audio device there are none."""

from __future__ import annotations

import math
import random
import threading
from array import array
from typing import NamedTuple

import pygame

RATE = 22_050
_LOUDEST = 0.45
"""The share of full scale that full volume reaches, since the sounds should stay quiet."""


class Voice(NamedTuple):
    start: float
    length: float
    pitch: float
    """In hertz. For noise, the brightness."""
    level: float = 1.0
    glide: float = 1.0
    """The pitch at the end, as a multiple."""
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


class Speaker:
    """Opens the device on a thread when the first sound is wanted, so that no frame waits."""

    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._waiting: dict[str, float] = {}
        """The volume of each sound that was wanted before it was ready."""
        self._lock = threading.Lock()
        self.opening: threading.Thread | None = None

    def play(self, name: str, volume: float) -> None:
        if not volume:
            return
        with self._lock:
            self._waiting[name] = volume
            self._play_if_ready(name)
        if self.opening is None:
            self.opening = threading.Thread(target=self._open, daemon=True)
            self.opening.start()

    def _play_if_ready(self, name: str) -> None:
        if name in self._waiting and (sound := self._sounds.get(name)):
            sound.set_volume(self._waiting.pop(name) * _LOUDEST)
            sound.play()

    def _open(self) -> None:
        try:
            pygame.mixer.init(RATE, -16, 1, 1024, allowedchanges=0)
            while unmade := [name for name in SOUNDS if name not in self._sounds]:
                name = next((name for name in unmade if name in self._waiting), unmade[0])
                sound = pygame.mixer.Sound(buffer=synthesise(SOUNDS[name]))
                with self._lock:
                    self._sounds[name] = sound
                    self._play_if_ready(name)
        except (pygame.error, NotImplementedError):
            self._sounds.clear()

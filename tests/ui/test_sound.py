import threading

import pygame

from game.ui.kit import sound


def test_sounds_wanted_while_the_device_opens_are_played_once_it_has(monkeypatch):
    opened, played = threading.Event(), []

    class Sound:
        def __init__(self, buffer):
            self.voices = buffer

        def set_volume(self, volume):
            self.volume = volume

        def play(self):
            played.append((self.voices, self.volume > 0))

    monkeypatch.setattr(pygame.mixer, "init", lambda *given, **named: opened.wait(30))
    monkeypatch.setattr(pygame.mixer, "Sound", Sound)
    monkeypatch.setattr(sound, "synthesise", lambda voices: voices)
    speaker = sound.Speaker()
    speaker.play("snap", 0.5)
    speaker.play("won", 0.5)
    assert played == []
    opened.set()
    speaker.opening.join()
    assert played == [(sound.SOUNDS["snap"], True), (sound.SOUNDS["won"], True)]

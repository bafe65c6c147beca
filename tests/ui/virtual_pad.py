"""A gamepad that SDL itself takes for a real one, with no device and no display."""

import ctypes
from pathlib import Path

import pygame

_GAME_CONTROLLER, _AXES, _BUTTONS = 1, 6, 15


def _sdl():
    package = Path(pygame.__file__).parent
    folders = (package, package / ".dylibs", package.with_name("pygame_ce.libs"))
    names = ("SDL2.dll", "libSDL2-2*")
    sdl = ctypes.CDLL(str(next(path for f in folders for name in names for path in f.glob(name))))
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    return sdl


class VirtualPad:
    def __init__(self, driver):
        self._driver, self._sdl = driver, _sdl()
        self._sdl.SDL_SetHint(b"SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", b"1")
        index = self._sdl.SDL_JoystickAttachVirtual(_GAME_CONTROLLER, _AXES, _BUTTONS, 0)
        self._stick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._id = self._sdl.SDL_JoystickInstanceID(self._stick)
        for trigger in ("TRIGGERLEFT", "TRIGGERRIGHT"):
            self.push(trigger, -1)

    def _pump(self):
        """Without drawing, which keeps a whole game quick."""
        for event in pygame.event.get():
            self._driver.app.input.handle(event)

    def press(self, *buttons):
        for button in buttons:
            for is_down in (1, 0):
                number = getattr(pygame, f"CONTROLLER_BUTTON_{button}")
                self._sdl.SDL_JoystickSetVirtualButton(self._stick, number, is_down)
                self._pump()

    def push(self, axis, *shares):
        for share in shares:
            number = getattr(pygame, f"CONTROLLER_AXIS_{axis}")
            self._sdl.SDL_JoystickSetVirtualAxis(self._stick, number, int(share * 32767))
            self._pump()

    def unplug(self):
        ids = map(self._sdl.SDL_JoystickGetDeviceInstanceID, range(self._sdl.SDL_NumJoysticks()))
        self._sdl.SDL_JoystickDetachVirtual(list(ids).index(self._id))
        self._pump()

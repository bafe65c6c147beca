"""Stands in for a screen reader. It runs in the system's Python, which has pyatspi.

It starts the command that it is given. Then it answers each line of JSON on its input with one:
["read"] lists what can be reached, ["heard"] what has been announced, and ["click", N] and
["focus", N] act on the Nth of the last list.
"""

import json
import subprocess
import sys
import time

import pyatspi
from gi.repository import GLib

_SWITCH_ON = (
    "dbus-send --session --print-reply --dest=org.a11y.Bus /org/a11y/bus"
    " org.freedesktop.DBus.Properties.Set string:org.a11y.Status string:{} variant:boolean:true"
)


def pump():
    while GLib.MainContext.default().iteration(False):
        pass


def everything(node):
    for child in filter(None, node):
        yield child
        yield from everything(child)


def described(node):
    states = node.getState()
    return {
        "role": node.getRoleName(),
        "name": node.name,
        "about": node.description,
        "focused": states.contains(pyatspi.STATE_FOCUSED),
    }


def main():
    heard, nodes = [], []
    for key in ("IsEnabled", "ScreenReaderEnabled"):
        subprocess.run(_SWITCH_ON.format(key).split(), check=True, capture_output=True)
    pyatspi.Registry.registerEventListener(
        lambda event: heard.append(event.any_data), "object:announcement"
    )
    game = subprocess.Popen(sys.argv[1:], stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL)
    try:
        for line in sys.stdin:
            pump()
            match json.loads(line):
                case ["read"]:
                    try:
                        nodes = list(everything(pyatspi.Registry.getDesktop(0)))
                        answer = list(map(described, nodes))
                    except GLib.Error:
                        answer = []  # It changed while it was being read.
                case ["heard"]:
                    time.sleep(0.05)
                    answer = heard
                case ["click", number]:
                    answer = nodes[number].queryAction().doAction(0)
                case ["focus", number]:
                    answer = nodes[number].queryComponent().grabFocus()
            print(json.dumps(answer), flush=True)
    finally:
        game.kill()


if __name__ == "__main__":
    main()

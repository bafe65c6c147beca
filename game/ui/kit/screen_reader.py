"""Hands the screen on top to AccessKit, which speaks to each system's screen readers.

Nothing is built until a screen reader asks. AccessKit can call from any thread, so its callbacks
only note the request and wake the loop.
"""

from __future__ import annotations

import sys
from collections import deque
from collections.abc import Iterator
from itertools import count
from typing import Any

import accesskit  # type: ignore[import-untyped]
import pygame
from accesskit import Action, Live, Node, Role

from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.screen import Screen

_ROOT, _SCREEN, _LOG = range(3)
_MOST_ANNOUNCEMENTS = 30
_WAKE = pygame.event.custom_type()


def _role(item: Item) -> Any:
    if item.role == "field":
        return Role.TEXT_INPUT
    if item.is_chosen is not None:
        return Role.RADIO_BUTTON
    if item.role == "button" or _can_be_used(item):
        return Role.BUTTON
    if item.id.startswith("heading:"):
        return Role.HEADING
    return Role.LABEL if item.role == "text" else Role.GROUP


def _can_be_used(item: Item) -> bool:
    is_target = item.role in ("well", "space", "counter") or (item.aliases and item.role != "text")
    return bool(item.press or item.loose or is_target)


class ScreenReader:
    def __init__(self, app: App, window: pygame.Window) -> None:
        self._app, self._window = app, window
        self.is_listening = self._is_new = False
        self._requests: deque[Any] = deque()
        self._announced: deque[tuple[int, str]] = deque(maxlen=_MOST_ANNOUNCEMENTS)
        self._numbers = count(_LOG + 1)
        self._ids: dict[str, int] = {}
        self._sent: object = None
        self._adapter = self._connect()

    def _connect(self) -> Any:
        if pygame.display.get_driver() in ("dummy", "offscreen"):
            return None
        if sys.platform == "win32":
            return accesskit.windows.SubclassingAdapter(
                self._window.handle, self._start, self._queue
            )
        if sys.platform == "darwin":
            accesskit.macos.add_focus_forwarder_to_window_class("SDLWindow")
            return accesskit.macos.SubclassingAdapter.for_window(
                self._window.handle, self._start, self._queue
            )
        return accesskit.unix.Adapter(self._start, self._queue, self._stop)

    # From the screen reader

    def _start(self) -> None:
        self.is_listening = self._is_new = True
        self._wake()

    def _stop(self) -> None:
        self.is_listening = False

    def _queue(self, request: Any) -> None:
        self._requests.append(request)
        self._wake()

    def _wake(self) -> None:
        if pygame.display.get_init():
            pygame.event.post(pygame.Event(_WAKE))

    def _answer(self, screen: Screen, request: Any) -> None:
        item_id = next((name for name, n in self._ids.items() if n == request.target), "")
        if request.action == Action.CLICK:
            screen.catch_up()
        if screen.item(item_id) is None:
            return
        self._app.by_keys, screen.focus = True, item_id
        if request.action == Action.CLICK:
            self._app.input.press_key("enter")
        elif request.action == Action.SET_VALUE and item_id in screen.fields:
            screen.fields[item_id].select_all()
            screen.typed(str(request.data[1]))
        screen.refresh()

    # To the screen reader

    def announce(self, words: str) -> None:
        if words:
            self._announced.append((next(self._numbers), words))
            self._app.redraw()

    def update(self, has_changed: bool) -> None:
        app = self._app
        if not (self.is_listening and isinstance(screen := app.top, Screen)):
            return
        if self._requests:
            self._answer(screen, self._requests.popleft())
        elif has_changed or self._is_new:
            shown = (screen.tree, screen.focus, tuple(self._announced)[-1:], app.focused)
            if self._is_new or self._sent is None or not _same(shown, self._sent):
                self._is_new, self._sent = False, shown
                self._send(screen)

    def _send(self, screen: Screen) -> None:
        # An error inside the callback would make AccessKit panic, so the tree is built first.
        update = self._tree(screen)
        events = [self._adapter.update_if_active(lambda: update)]
        if sys.platform == "darwin":
            events.append(self._adapter.update_view_focus_state(self._app.focused))
        elif sys.platform != "win32":
            (x, y), (w, h) = self._window.position, self._window.size
            self._adapter.set_root_window_bounds(*[accesskit.Rect(x, y, x + w, y + h)] * 2)
            self._adapter.update_window_focus_state(self._app.focused)
        for queued in filter(None, events):
            queued.raise_events()

    def _tree(self, screen: Screen) -> Any:
        items = [item for item in _reading_order(screen) if screen.spoken(item)[0]]
        # An item keeps its number, so that the reader does not lose its place.
        self._ids = {item.id: self._ids.get(item.id) or next(self._numbers) for item in items}
        headings = (item.label for item in items if item.id.startswith("heading:"))
        nodes = [(self._ids[item.id], self._node(screen, item)) for item in items]
        nodes += [(number, _announcement(words)) for number, words in self._announced]
        role = Role.DIALOG if screen.dialog else Role.PANE
        nodes += [
            (_ROOT, _group(Role.WINDOW, self._window.title, [_SCREEN, _LOG])),
            (_SCREEN, _group(role, next(headings, "The table"), [*self._ids.values()])),
            (_LOG, _group(Role.LOG, "What has happened", [n for n, _ in self._announced])),
        ]
        update = accesskit.TreeUpdate(self._ids.get(screen.focus, _SCREEN))
        update.tree = accesskit.Tree(_ROOT)
        update.nodes.extend(nodes)
        return update

    def _node(self, screen: Screen, item: Item) -> Any:
        node, (name, more) = Node(_role(item)), screen.spoken(item)
        box = self._app.view.rect_of(screen.box_of(item))
        node.set_bounds(accesskit.Rect(box.left, box.top, box.right, box.bottom))
        node.set_author_id(item.id)
        (node.set_value if node.role == Role.LABEL else node.set_label)(name)
        if more:
            node.set_description(more)
        if item.touchable:
            node.add_action(Action.FOCUS)
        if _can_be_used(item):
            node.add_action(Action.CLICK)
        elif item.role == "button":
            node.set_disabled()
        if item.is_chosen is not None:
            node.set_toggled(accesskit.Toggled.TRUE if item.is_chosen else accesskit.Toggled.FALSE)
        if field := screen.fields.get(item.id):
            node.set_value(field.words)
            node.add_action(Action.SET_VALUE)
        return node


def _same(shown: tuple[object, ...], sent: Any) -> bool:
    return shown[0] is sent[0] and shown[1:] == sent[1:]


def _reading_order(screen: Screen) -> Iterator[Item]:
    """Yields the items to be read out, each followed by what lies on it. Decoration is left out."""
    tree = screen.tree
    roots = (item for item in tree.values() if item.parent not in tree)
    for root in sorted(roots, key=lambda r: (r.id != "prompt", not r.on_felt, r.box.y, r.box.x)):
        for item in tree.branch(root):
            if item.touchable or item.role in ("text", "button", "board"):
                yield item


def _group(role: Any, name: str, children: list[int]) -> Any:
    node = Node(role)
    node.set_label(name)
    node.set_children(children)
    return node


def _announcement(words: str) -> Any:
    node = Node(Role.LABEL)
    node.set_value(words)
    node.set_live(Live.POLITE)
    return node

"""Another try at a mistaken turn, on a table of its own that saves and records nothing."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from game.controller.controller import Controller
from game.controller.history import Entry
from game.engine.templates import say
from game.framework.state import Event
from game.review.report import Misplay
from game.review.reviewing import retried
from game.review.turns import Stretch, ends_turn, rehearsal
from game.ui.features.advice.strip import with_strip
from game.ui.features.controls import toolbar, turn_commands
from game.ui.features.overlays import Overlays
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, MenuScreen, Message
from game.ui.kit.item import Item
from game.ui.kit.magnify import body_zoom, enlarged
from game.ui.kit.palette import GREEN, RED
from game.ui.kit.widgets import button
from game.ui.kit.working import Working
from game.ui.layout.components.challenges import rest_of_row
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Signal, Table

_TOOLS = (commands.UNDO, commands.REDO, commands.CREW, commands.MENU)
_BACK = "Back to the review"


class Retry(Feature):
    def __init__(
        self,
        app: App,
        game: Controller,
        better: Stretch,
        cost: float,
        show_answer: Callable[[], None],
    ) -> None:
        self.app, self._better, self._show_answer = app, better, show_answer
        self._cost = cost
        self._game = rehearsal(game, Entry(None, better.start))
        self.table = Table(app, self._game, Mode())
        self._is_judged = False

    def open(self) -> None:
        self.table.open([self, Overlays(self.table)], is_locked=lambda: self._is_over)

    @property
    def _is_over(self) -> bool:
        return ends_turn(self._better.start, self._game.state)

    def commands(self) -> Handlers:
        return {**turn_commands(self.table), commands.MENU: self._open_menu}

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        row = scene.regions.tools
        tools = toolbar(self.table, row, _TOOLS)
        place = rest_of_row(row.move_to(w=tools[0].box.x - row.x - 6), scene.state)
        leave = button("retry:leave", _BACK, place, self.table.close, "chosen")
        if scene.intents and not (self._game.cursor or scene.state.agenda):
            template = "Play {who}'s turn again. Luck is not judged."
            words = say(template, who=scene.state.active.name)
            answer = Button("Show me", self._give_up)
            laid = with_strip(scene, laid, "hint", "restart", words, [answer])
        return [*laid, *tools, enlarged(leave, body_zoom(scene.regions.text_zoom))]

    def _open_menu(self) -> None:
        choices = [
            Button("Start the turn again", self._restart),
            Button("Show the better turn", self._give_up),
            Button("Keys", self.commands()[commands.KEYS]),
            Button(_BACK, self.table.close),
        ]
        self.app.open(MenuScreen(self.app, choices))

    def _restart(self) -> None:
        self.table.seek(0)

    def _give_up(self) -> None:
        self.table.close()
        self._show_answer()

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._is_judged = False

    def tick(self, seconds: float) -> bool:
        if (
            self._is_over
            and self.table.is_idle
            and not (self._is_judged or self.table.is_gesturing)
        ):
            self._is_judged = True
            self._judge()
        return False

    def _judge(self) -> None:
        start, entries = self._better.start, self._game.past[1:]
        count = next(n for n, entry in enumerate(entries, 1) if ends_turn(start, entry.state))
        attempt = Stretch(start, entries[:count])
        if not attempt.can_be_judged:
            self._tell("That cannot be judged", "Only you know what was done or judged by hand.")
            return
        work = partial(retried, self._game.level, attempt, self._better, self._cost)
        self.app.open(Working(self.app, "Judging your turn", lambda _: work(), self._give_verdict))

    def _give_verdict(self, mistake: Misplay | None) -> None:
        if mistake is None:
            words = "Luck aside, your turn was about as good as the best that was found, or better."
            self._tell("That is a good turn", words, is_good=True)
        else:
            self._tell("There is still a better turn", mistake.why)

    def _tell(self, title: str, words: str, is_good: bool = False) -> None:
        choices = [
            Button("Another try", self._restart, main=not is_good),
            Button("Show the better turn", self._give_up),
            Button(_BACK, self.table.close, main=is_good),
        ]
        self.app.open(Message(self.app, title, words, choices, GREEN if is_good else RED))

"""The sandbox as a screen, and the ways into it."""

from __future__ import annotations

from functools import partial

from game.content.errors import BadFile
from game.content.level import Level
from game.controller.controller import Controller
from game.editor import sources
from game.editor.position import Position
from game.editor.sandbox import Sandbox
from game.puzzles.challenge import Challenge, challenge_in
from game.ui.destinations import ToAsking, ToSandbox, ToTrial
from game.ui.features.sandbox.editing import Editor
from game.ui.features.sandbox.saving import PositionSaver
from game.ui.features.sandbox.starting import ask_level
from game.ui.kit import commands, unsaved
from game.ui.kit.app import App
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, MenuScreen, Message, explain
from game.ui.kit.stack import Unsaved

_ASK = commands.ASK.label


def open_sandbox(app: App, source: Level | Controller | None) -> None:
    if source is None:
        ask_level(app, partial(open_sandbox, app))
    elif isinstance(source, Controller):
        SandboxEditor(app, sources.from_game(source)).open()
    else:
        SandboxEditor(app, sources.from_level(source)).open()
        if source.is_puzzle:
            app.notify(f"This is the puzzle's table. Its goal is under “{_ASK}”")
        elif not source.is_position:
            app.notify("This is the task's table. Saving keeps its objectives and its story.")


class SandboxEditor(Editor):
    def __init__(self, app: App, position: Position) -> None:
        self.sandbox = Sandbox(position)
        super().__init__(app, self.sandbox, "Sandbox · {title}")
        self._saver = PositionSaver(app, self.table)
        self._challenge = challenge_in(position.origin.level) if position.origin else Challenge()

    def buttons(self) -> list[Button]:
        play = Button("Play from here", self._play, main=True)
        return [Button(_ASK, self._ask), Button("Save", self._saver.save), play]

    def editing_commands(self) -> Handlers:
        own = {commands.ASK: self._ask, commands.PLAY: self._play, commands.SAVE: self._saver.save}
        return {**super().editing_commands(), **own}

    def back(self) -> None:
        app, saver = self.app, self._saver
        asking_first = partial(unsaved.ask, app, self.unsaved())
        choices = [
            Button("Save", saver.save),
            Button("New or open", partial(asking_first, partial(ask_level, app, self._start_from))),
            Button("Keys", self.commands()[commands.KEYS]),
            Button("Leave the sandbox", partial(asking_first, self.table.close)),
        ]
        app.open(MenuScreen(app, choices))

    def _start_from(self, level: Level) -> None:
        self.table.close()
        self.app.go(ToSandbox(level))

    def unsaved(self) -> Unsaved | None:
        return self._saver.unsaved()

    def _ask(self) -> None:
        if not self.table.is_possible():
            return
        if self.sandbox.as_level().hides_nodes:
            words = "A puzzle hides nothing, so every node must be on the table, face up."
            choices = [Button("Cancel"), Button("Turn them up", self._show_all, main=True)]
            self.app.open(Message(self.app, "Some nodes are hidden", words, choices))
        else:
            position, saved = self.sandbox.position, self._saver.mark_kept
            self.app.go(ToAsking(position, self._challenge, self._keep_challenge, saved))

    def _show_all(self) -> None:
        if self.table.apply(self.sandbox.with_nothing_hidden):
            self._ask()

    def _keep_challenge(self, challenge: Challenge) -> None:
        self._challenge = challenge

    def _play(self) -> None:
        if self.table.is_possible():
            try:
                self.app.go(ToTrial(self.sandbox.game()))
            except BadFile as bad:
                explain(self.app, "That cannot be played", bad)

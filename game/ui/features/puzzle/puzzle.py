"""The table on which a puzzle is played. A puzzle is short, so it is never autosaved."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress

from game.content.files import cause_of
from game.content.level import Level, puzzle_key
from game.controller.controller import Controller, begin
from game.engine import Action
from game.engine.templates import say
from game.framework import task
from game.framework.state import Event
from game.puzzles.idle import finishing, has_idle_cubes
from game.puzzles.outlook import undo_stops
from game.solver.solving import Verdict, solve, why_unproven
from game.storage.progress import record_hint, record_solved
from game.ui import destinations as to
from game.ui.art import cards
from game.ui.features.controls import back_to_sandbox, open_menu, toolbar, turn_commands
from game.ui.features.history import whole
from game.ui.features.offers import offer
from game.ui.features.puzzle.helper import PuzzleHelper
from game.ui.features.puzzle.watching import SolutionPlayer
from game.ui.features.showing import ShowingTools
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.kit.jobs import Report, counted
from game.ui.kit.working import Working
from game.ui.layout.components import details
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Signal, Table


def open_puzzle(app: App, source: Level | Controller) -> None:
    Puzzle(app, source if isinstance(source, Controller) else begin(source)).show()


def open_trial(app: App, level: Level, solution: Sequence[Action]) -> None:
    Puzzle(app, begin(level), back_to_sandbox(app)).show(solution)


class Puzzle(Feature):
    def __init__(self, app: App, game: Controller, leave: Button | None = None) -> None:
        """With a `leave` button, the puzzle is a trial over the sandbox, and counts for nothing."""
        self.app, self.controller, self._trial = app, game, leave
        # A solution can turn on the very moment at which a free action is taken.
        self.table = table = Table(app, game, Mode(stops_at=lambda window: True))
        self._has_watched = self._has_ended = self._has_had_help = False
        self.helper = PuzzleHelper(table, self.restart, self._note_help)
        self._player = SolutionPlayer(table)
        self.showing = ShowingTools(table, stretches=lambda: {"this try": whole(game)})

    def show(self, solution: Sequence[Action] = ()) -> None:
        """Opens the table, on which the ghost hand then plays any solution that is given."""
        features = self.showing.around(self, self._player, self.helper)
        self.table.open(features, replacing=not self._trial)
        if solution:
            self.watch(solution)
        elif not self._trial and self.controller.undo_target() is None:
            self.brief()

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        history = [commands.RESTART, commands.UNDO, commands.REDO]
        rest = [
            commands.HINT,
            commands.CHECK_PUZZLE,
            commands.CREW,
            commands.RULE,
            commands.SHOW,
            commands.MENU,
        ]
        if scene.intents and has_idle_cubes(self.controller):
            about = (
                "Sets the cubes that are left where they move nothing, and rests. "
                "Then it ends the turn, if the turn needs nothing more."
            )
            tip = Detail("Idle cubes", about, rule="F3", key=commands.IDLE_CUBES.key)
            laid += offer(scene, laid, "idle", Button(commands.IDLE_CUBES.label, self._idle), tip)
        return laid + toolbar(self.table, scene.regions.tools, history + rest)

    def commands(self) -> Handlers:
        restart = None if self.controller.undo_target() is None else self.restart
        own = {commands.RESTART: restart, commands.MENU: self._open_menu}
        idle = self._idle if has_idle_cubes(self.controller) else None
        return {**turn_commands(self.table), **own, commands.IDLE_CUBES: idle}

    def _idle(self) -> None:
        if actions := finishing(self.controller):
            self.table.send_all(actions)
        else:
            self.app.notify("A cube would change the table wherever it went, so set it yourself.")

    def _open_menu(self) -> None:
        app, game, present = self.app, self.controller, self.showing.presenter.toggle
        is_won = game.state.result == "won"
        to_sandbox = None if self._trial else self.app.going(to.ToSandbox(game.level))
        choices = [
            Button("The idea", self._celebrate) if is_won else Button("The goal", self.brief),
            Button("Show the solution", self._find_solution),
            Button("Journal", self.app.going(to.ToJournal(game))),
            Button("Copy the code", None if self._trial else app.going(to.ToCode(game))),
            Button("Picture, record or draw", self.showing.open_menu),
            Button("Open in the sandbox", to_sandbox),
            Button(app.with_key("Presenting", commands.PRESENT), present),
        ]
        open_menu(self.table, choices, self._way_out())

    def _way_out(self) -> Button:
        planet = self.controller.level.box.planet.name
        return self._trial or Button("All puzzles", self.app.going(to.ToPuzzles(planet)))

    def brief(self) -> None:
        level, objective = self.controller.level, task.current(self.controller.state)
        if objective:
            goal = say(
                "{goal}, within {n:# turn|# turns}.", goal=objective.text(), n=level.box.turns
            )
            rules = details.objective_rules(objective, with_actions=True)
            words = "\n\n".join(filter(None, (goal, rules, level.story, objective.flavour)))
            picture, begin = cards.picture_of("objective", objective), Button("Begin", main=True)
            self.app.open(Message(self.app, level.title, words, [begin], picture=picture))

    def restart(self) -> None:
        """Goes back to the puzzle's start. Redo still leads through the last try."""
        self.table.seek(self._start())

    def _start(self) -> int:
        return undo_stops(self.controller)[0][0]

    # The solution

    def _find_solution(self) -> None:
        game, start = self.controller, self.controller.history[self._start()].state

        def search(report: Report) -> Verdict:
            return solve(start, game.seeded, counted(report))

        self.helper.dismiss()
        self.app.open(Working(self.app, "Solving it", search, self._found, can_cancel=True))

    def _found(self, verdict: Verdict) -> None:
        if verdict.solution:
            self.restart()
            self.watch(verdict.solution.actions)
        else:
            words = "It has none." if verdict.is_proven else why_unproven(verdict)
            self.app.open(Message(self.app, "No solution was found", words))

    def watch(self, solution: Sequence[Action]) -> None:
        self._has_watched = True
        self._note_help()
        self._player.play(solution)

    def _note_help(self) -> None:
        self._has_had_help = True
        if not self._trial:
            # If the mark cannot be stored, it still holds for as long as this table is open.
            with suppress(OSError):
                record_hint(puzzle_key(self.controller.level))

    # The end

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._player.stop()
            self._has_ended, self._has_watched = self.controller.state.result is not None, False

    def tick(self, seconds: float) -> bool:
        if self.controller.state.result == "won" and self.table.is_idle and not self._has_ended:
            self._has_ended = True
            self._player.stop()
            self._record()
            self._celebrate()
        return False

    def _record(self) -> None:
        if not (self._trial or self._has_watched):
            key = puzzle_key(self.controller.level)
            try:
                record_solved(key, "hinted" if self._has_had_help else "unaided")
            except OSError as error:
                self.app.notify(f"It could not be marked as solved: {cause_of(error)}.")

    def _celebrate(self) -> None:
        again = Button("Try it yourself", self.restart, main=True) if self._has_watched else None
        self.app.go(to.ToSolved(self.controller, self._way_out(), again, bool(self._trial)))

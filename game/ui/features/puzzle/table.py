"""The table on which a puzzle is played. It is short, so it never takes the autosave's place."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from game.content.files import cause_of
from game.content.level import Level
from game.content.puzzle_keys import puzzle_key
from game.controller.controller import Controller, begin
from game.controller.session import Session
from game.engine import Action
from game.framework import task
from game.framework.words import amount
from game.puzzles.outlook import undo_stops
from game.puzzles.verdicts import why_unproven
from game.solver.solving import Verdict, solve
from game.storage.solved import record_hint, record_solved
from game.ui import destinations as to
from game.ui.art import cards
from game.ui.features.play.turn_controls import TableInPlay
from game.ui.features.puzzle.helper import PuzzleHelper
from game.ui.features.puzzle.watching import SolutionPlayer
from game.ui.features.replay.history import whole
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import App
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.kit.jobs import Report
from game.ui.kit.menu import MenuScreen
from game.ui.kit.widgets import toolbar
from game.ui.kit.working import Working
from game.ui.layout.components import details
from game.ui.layout.regions import Regions
from game.ui.screens.puzzles.searching import counted
from game.ui.screens.puzzles.solved import SolvedSheet
from game.ui.table.input.ghost_hand import GhostHand


def show_puzzle(app: App, game: Controller) -> None:
    app.show(table := PuzzleScreen(app, game))
    if game.undo_target() is None:
        table.brief()


def try_puzzle(app: App, level: Level, solution: Sequence[Action]) -> None:
    table = PuzzleScreen(app, begin(level), Button("Back to the sandbox", app.way_back()))
    app.open(table)
    if solution:
        table.watch(solution)


class PuzzleScreen(TableInPlay):
    def __init__(self, app: App, game: Controller, leave: Button | None = None) -> None:
        """With a way to `leave`, it is a trial over another screen, and counts for nothing."""
        super().__init__(app, Session(game, app.settings))
        # A solution can turn on the very moment at which a free action is taken.
        self.session.stops_at_every_window = True
        self.interaction.suggests = False
        self._trial, self._has_watched, self._has_ended = leave, False, False
        self._has_had_help = False
        ghost = GhostHand(self)
        self.helper = PuzzleHelper(self, ghost, self.restart, self._note_help)
        self._player = SolutionPlayer(self, ghost)
        self.showing = ShowingTools(self, stretches=lambda: {"this try": whole(game)})
        self.plugins += self.showing.around(self._player, ghost, self.helper)

    def tools(self, regions: Regions) -> list[Item]:
        has_begun = self.controller.undo_target() is not None
        tools = [
            ("restart", "Restart", "backspace", self.restart if has_begun else None),
            *self.undo_tools(),
            ("hint", "Hint", "h", self.helper.hint),
            ("flag", "Can it still be solved?", "c", self.helper.check),
            ("book", "Rules", "k", self.going(to.ToRules())),
            self.showing.tool(),
            ("menu", "Menu", "escape", self.back),
        ]
        return toolbar(tools, regions.tools)

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {**super().shortcuts(), "backspace": self.restart}

    def back(self) -> None:
        game = self.controller
        choices = [
            Button("The idea", self._celebrate)
            if game.state.result == "won"
            else Button("The goal", self.brief),
            Button("Show the solution", self._find_solution),
            Button("Journal", self.going(to.ToJournal(game))),
            Button("Picture, record or draw", self.showing.open_menu),
            Button(
                "Open in the sandbox", None if self._trial else self.going(to.ToSandbox(game.level))
            ),
            Button(self.app.with_key("Presenting", "f5"), self.showing.presenter.toggle),
            Button("Keys", self.going(to.ToKeys())),
            Button("Settings", self.going(to.ToSettings())),
            self._way_out(),
            Button("Quit", self.app.quit),
        ]
        self.app.open(MenuScreen(self.app, choices))

    def _way_out(self) -> Button:
        planet = self.controller.level.box.planet.name
        return self._trial or Button("All puzzles", self.going(to.ToPuzzles(planet)))

    def dismissed(self) -> None:
        self.helper.dismiss()

    def brief(self) -> None:
        level, objective = self.controller.level, task.current(self.session.state)
        if objective:
            goal = f"{objective.text()}, within {amount(level.box.turns, 'turns')}."
            rules = details.objective_rules(objective, with_actions=True)
            words = "\n\n".join(filter(None, (goal, rules, level.story, objective.flavour)))
            picture, begin = cards.picture_of("objective", objective), Button("Begin", main=True)
            self.app.open(Message(self.app, level.title, words, [begin], picture=picture))

    def restart(self) -> None:
        """Redo still leads through the last try."""
        self.go_back(self._start())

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

    def rewind(self, move: Callable[[], None]) -> None:
        self._player.stop()
        super().rewind(move)
        self._has_ended = self.session.state.result is not None
        self._has_watched = False

    def tick(self, seconds: float) -> bool:
        moved = super().tick(seconds)
        is_still = not (self.interaction.playback.busy or self.stage.space.thrown)
        if self.session.state.result == "won" and is_still and not self._has_ended:
            self._has_ended = True
            self._player.stop()
            self._record()
            self._celebrate()
        return moved

    def _record(self) -> None:
        if not (self._trial or self._has_watched):
            try:
                record_solved(
                    puzzle_key(self.controller.level), "hinted" if self._has_had_help else "unaided"
                )
            except OSError as error:
                self.app.notify(f"It could not be marked as solved: {cause_of(error)}.")

    def _celebrate(self) -> None:
        again = Button("Try it yourself", self.restart, main=True) if self._has_watched else None
        sheet = SolvedSheet(self.app, self.controller, self._way_out(), again, bool(self._trial))
        self.app.open(sheet)

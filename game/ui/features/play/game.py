"""The table as it is played on, with its tools, its menu and its keys."""

from __future__ import annotations

import io
from functools import partial

import pygame
from pygame import Surface

from game.controller.controller import Controller
from game.controller.setup import fresh_seed
from game.framework import pieces
from game.lessons.coach import first_game
from game.review.turns import obstacle
from game.storage.autosave import autosaves_of, caught_up, recall_help
from game.tasks.library import recipe_named, recipe_of
from game.ui import destinations as to
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.advice.hint import Hint
from game.ui.features.coach import Coach
from game.ui.features.controls import back_to_sandbox, open_menu, toolbar, turn_commands
from game.ui.features.history import recent_and_whole
from game.ui.features.offers import offer
from game.ui.features.play import adjuster
from game.ui.features.play.adjuster import Adjuster
from game.ui.features.play.announcer import Announcer
from game.ui.features.play.autosaving import TableAutosaver
from game.ui.features.play.own_dice import OwnDice
from game.ui.features.play.recap import Recap
from game.ui.features.play.remembering import Remembering
from game.ui.features.showing import ShowingTools
from game.ui.kit import commands
from game.ui.kit.app import App
from game.ui.kit.bubbles import Detail
from game.ui.kit.commands import Handlers
from game.ui.kit.compositor import Compositor
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.kit.widgets import button, do_nothing
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Mode, Table

_TO_EDITOR = "Back to the editor"
_THUMBNAIL = 400
"""The width in pixels of the picture that a named save keeps."""


def open_game(app: App, controller: Controller, story: bool, autosave: bool) -> None:
    GameInPlay(app, caught_up(controller)).show(story, autosave)


def open_first_game(app: App, planet: str) -> None:
    GameInPlay(app, first_game(planet).deal()).show(story=True)


def open_trial(app: App, controller: Controller, from_editor: bool) -> None:
    leave = Button(_TO_EDITOR, app.way_back()) if from_editor else back_to_sandbox(app)
    GameInPlay(app, controller, leave).show()


class GameInPlay(Feature):
    def __init__(self, app: App, game: Controller, leave: Button | None = None) -> None:
        """With a `leave` button, the game is a trial over the sandbox, and saves nothing."""
        self.app, self.controller, self._trial = app, game, leave
        self._autosaver = None if leave else TableAutosaver(app, game)
        keep = self._autosaver.changed if self._autosaver else do_nothing
        self.table = table = Table(app, game, Mode(keep, suggests=True))
        last = game.history[-1]
        self._finished_elsewhere = last if last.state.result and not autosaves_of(game) else None
        """The last entry of a game that was finished elsewhere, which is not recorded here."""
        self.hint, self.crewmates, self._adjuster = Hint(table), Crewmates(table), Adjuster(table)
        self.coach = Coach(table, self.hint, self.crewmates) if game.coaching else None
        self.showing = ShowingTools(table, stretches=partial(recent_and_whole, game))

    def show(self, story: bool = False, autosave: bool = False) -> None:
        app, table, level = self.app, self.table, self.controller.level
        announcer = Announcer(table, self._end, lambda seat: seat not in self.crewmates.seats)
        coach = [self.coach] if self.coach else []
        asker = [OwnDice(table)] if self.controller.has_own_dice else []
        helpers = (announcer, Recap(table), *asker, self._adjuster, self.crewmates, self.hint)
        own = self.showing.around(self, *coach, *helpers, remembering := Remembering(table))
        if self._autosaver is None:
            table.open(own)
            return
        recall_help(self.controller)
        table.open(own, replacing=True, unsaved=self._autosaver.unsaved)
        if autosave:
            table.save()
        remembering.tell()
        # The planner waits in a game that is reopened, but in a new one only for the story.
        begin = partial(self.crewmates.pause, False)
        if story and level.story:
            app.open(Message(app, level.title, level.story, [Button("Begin", begin, main=True)]))
        elif story:
            begin()

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        row = scene.regions.tools
        rules = [] if self._trial else [commands.RULE]
        tools = [
            commands.HINT,
            commands.CREW,
            *rules,
            commands.JOURNAL,
            commands.SHOW,
            *[commands.MENU] * (not self._is_from_editor),
        ]
        for item in laid:
            if item.id == pieces.CHALLENGES:
                item.press = self._read_challenges
        laid += toolbar(self.table, row, [commands.UNDO, commands.REDO, *tools])
        if scene.intents and self._is_setting_up:
            about = "Takes the first answer to each setup choice that is left."
            about += "" if self.controller.is_fair else " Undo takes it back."
            tip = Detail("Default setup", about, rule="F1", key=commands.DEFAULTS.key)
            choice = Button("Take the default setup", self._take_defaults, main=True)
            laid += offer(scene, laid, "defaults", choice, tip)
        if self._trial:
            box, tip = row.move_to(w=row.w - 235), Detail(self._trial.words)
            words = "Editor" if self._is_from_editor else "Sandbox"
            laid.append(button("tool:leave", words, box, self._trial.press, "chosen", tip=tip))
        return laid

    def commands(self) -> Handlers:
        usual = turn_commands(self.table)
        return {
            **usual,
            commands.UNDO: usual[commands.UNDO] and self._undo,
            commands.DEFAULTS: self._take_defaults if self._is_setting_up else None,
            commands.SAVE: self._save_as,
            commands.MENU: self._way_out().press if self._is_from_editor else self._open_menu,
        }

    @property
    def _is_from_editor(self) -> bool:
        return self._way_out().words == _TO_EDITOR

    @property
    def _is_setting_up(self) -> bool:
        return self.controller.default_answer() is not None

    def _take_defaults(self) -> None:
        self.table.send_all(self.controller.default_setup())
        # Nobody needs to watch a dozen choices that they did not make.
        self.table.skip()

    def _open_menu(self) -> None:
        app, controller, level = self.app, self.controller, self.controller.level
        story = Message(app, level.title, level.story)
        adjust = Button(adjuster.TITLE, self._adjuster.open if self._adjuster.available else None)
        has_code = not (self._trial or controller.has_own_dice)
        choices = [
            Button("Save as…", self._save_as),
            Button("Saved games", self.app.going(to.ToSavedGames())),
            Button("The story", partial(app.open, story) if level.story else None),
            Button("Replay", self.app.going(to.ToReplay(controller))),
            Button("Copy the code", app.going(to.ToCode(controller)) if has_code else None),
            Button("Picture, record or draw", self.showing.open_menu),
            Button("The ending", self._end) if controller.state.result else adjust,
            Button("Open a copy in the sandbox", self.app.going(to.ToSandbox(controller))),
            Button(app.with_key("Present", commands.PRESENT), self.showing.presenter.toggle),
        ]
        choices += [Button("Challenges", self._read_challenges)] * bool(controller.box.in_force)
        if self.coach:
            choices.append(Button("The coach", self.coach.ask_how_much))
        if recipe := recipe_of(level):
            choices.append(Button("Keep in My levels", app.going(to.ToKeeping(recipe))))
        open_menu(self.table, choices, self._way_out())

    def _read_challenges(self) -> None:
        self.app.go(to.ToChallenges(self.controller.box))

    def _way_out(self) -> Button:
        return self._trial or Button("Title screen", self.app.going(to.ToTitle()))

    def _save_as(self) -> None:
        whole = Surface(self.app.view.pixels, depth=32)
        Compositor().draw(whole, self.table.sprites())
        size = (_THUMBNAIL, min(_THUMBNAIL, round(_THUMBNAIL * whole.height / whole.width)))
        small = pygame.transform.smoothscale(whole, size)
        pygame.image.save(small, png := io.BytesIO(), "table.png")
        self.app.go(to.ToSaveAs(self.controller, png.getvalue()))

    def _undo(self) -> None:
        seat = self.table.seat_entered_by_undo()
        if seat is None or seat in self.crewmates.seats or not self.controller.setup.hot_seat:
            self.table.undo()
            return
        words = f"That goes back into {self.controller.state.explorers[seat].name}'s turn."
        choices = [Button("Keep it", main=True), Button("Undo", self.table.undo)]
        self.app.open(Message(self.app, "Undo another player's turn?", words, choices))

    def _end(self) -> None:
        app, controller = self.app, self.controller
        choices = [
            Button("See the table", lambda: app.close(app.top)),
            Button("Replay", self.app.going(to.ToReplay(controller))),
            Button("Review", None if obstacle(controller) else app.going(to.ToReview(controller))),
        ]
        counts = not self._trial and controller.past[-1] is not self._finished_elsewhere
        if not self._trial and controller.has_own_dice:
            choices.append(Button("Play again", lambda: self._again(fresh_seed()), main=True))
        elif not self._trial:
            # A day's task is one deal, so Enter tries a lost made task again as it was dealt.
            is_made = bool(recipe_named(controller.level.name))
            retries = is_made and controller.state.result == "lost"
            same = partial(self._again, controller.setup.seed)
            choices.append(Button("Same seed", same, main=retries))
            choices.append(Button("New seed", lambda: self._again(fresh_seed()), main=not retries))
        choices.insert(3, self._way_out())
        app.go(to.ToEnding(controller, choices, self.table.seek, recorded=counts))

    def _again(self, seed: int) -> None:
        self.app.go(to.ToGame(self.controller.again(seed), story=True))

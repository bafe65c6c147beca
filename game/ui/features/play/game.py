"""The table as it is played on, with its tools, its menu and its keys."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from game.content.files import cause_of
from game.controller.controller import Controller
from game.controller.session import Session
from game.controller.setup import fresh_seed
from game.storage.earlier_saves import autosaves_of, recall_help
from game.storage.records import record_win
from game.ui import destinations as to
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.advice.hint import Hint
from game.ui.features.play import adjuster
from game.ui.features.play.adjuster import Adjuster
from game.ui.features.play.announcer import Announcer
from game.ui.features.play.autosaving import TableAutosaver
from game.ui.features.play.turn_controls import TableInPlay
from game.ui.features.replay.history import recent_and_whole
from game.ui.features.showing import ShowingTools
from game.ui.kit.app import App, Unsaved
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.kit.menu import MenuScreen
from game.ui.kit.widgets import Tool, button, do_nothing, toolbar
from game.ui.layout.regions import Regions
from game.ui.table.input.ghost_hand import GhostHand


def show_game(
    app: App, controller: Controller, story: bool = False, autosave: bool = False
) -> PlayScreen:
    recall_help(controller)
    table, level = PlayScreen(app, controller), controller.level
    app.show(table)
    if autosave:
        table.session.keep()
    for notice in controller.notices:
        app.notify(notice)
    # The planner waits in a game that is reopened, but in a new one only for the story.
    begin = partial(table.crewmates.pause, False)
    if story and level.story:
        app.open(Message(app, level.title, level.story, [Button("Begin", begin, main=True)]))
    elif story:
        begin()
    return table


def open_trial(app: App, controller: Controller) -> None:
    app.open(PlayScreen(app, controller, Button("Back to the sandbox", app.way_back())))


class PlayScreen(TableInPlay):
    def __init__(self, app: App, controller: Controller, leave: Button | None = None) -> None:
        """With a way to `leave`, it is a trial over another screen, and saves nothing."""
        self._autosaver = None if leave else TableAutosaver(app, controller)
        keep = self._autosaver.changed if self._autosaver else do_nothing
        super().__init__(app, Session(controller, app.settings, keep))
        self._trial = leave
        last = controller.history[-1]
        self._foreign = last if last.state.result and not autosaves_of(controller) else None
        """The ending of a save that was finished on another computer, or by a program."""
        ghost = GhostHand(self)
        self.hint, self.crewmates = Hint(self, ghost), Crewmates(self, ghost)
        self.showing = ShowingTools(self, stretches=partial(recent_and_whole, controller))
        self._announcer = Announcer(self, self._end, lambda seat: seat not in self.crewmates.seats)
        self._adjuster = Adjuster(self)
        self.plugins += self.showing.around(
            self._announcer, self._adjuster, self.crewmates, ghost, self.hint
        )

    def tools(self, regions: Regions) -> list[Item]:
        tools: list[Tool] = [
            *self.undo_tools(),
            ("hint", "Hint", "h", self.hint.ask),
            *([] if self._trial else [("book", "Rules", "k", self.going(to.ToRules()))]),
            ("journal", "Journal", "j", self.going(to.ToJournal(self.controller))),
            self.showing.tool(),
            ("menu", "Menu", "escape", self.back),
        ]
        items = toolbar(tools, regions.tools)
        if self._trial:
            box, tip = regions.tools.move_to(w=regions.tools.w - 202), Detail(self._trial.words)
            items.append(button("tool:leave", "Sandbox", box, self._trial.press, "chosen", tip=tip))
        return items

    def shortcuts(self) -> dict[str, Callable[[], None]]:
        return {**super().shortcuts(), "ctrl+s": self.going(to.ToSaveAs(self.controller))}

    def unsaved(self) -> Unsaved | None:
        return self._autosaver.unsaved() if self._autosaver else None

    # The menu

    def back(self) -> None:
        app, controller, level = self.app, self.controller, self.controller.level
        story = Message(app, level.title, level.story)
        adjust = Button(adjuster.TITLE, self._adjuster.open if self._adjuster.available else None)
        choices = [
            Button("Save as…", self.going(to.ToSaveAs(controller))),
            Button("Saved games", self.going(to.ToSavedGames())),
            Button("The story", partial(app.open, story) if level.story else None),
            Button("Replay", self.going(to.ToReplay(controller))),
            Button("Picture, record or draw", self.showing.open_menu),
            Button("The ending", self._end) if controller.state.result else adjust,
            Button("Open a copy in the sandbox", self.going(to.ToSandbox(controller))),
            Button(app.with_key("Present", "f5"), self.showing.presenter.toggle),
            Button("Keys", self.going(to.ToKeys())),
            Button("Settings", self.going(to.ToSettings())),
            self._way_out(),
            Button("Quit", app.quit),
        ]
        app.open(MenuScreen(app, choices))

    def _way_out(self) -> Button:
        return self._trial or Button("Title screen", self.going(to.ToTitle()))

    # Undo

    def undo(self) -> None:
        seat, undo = self.session.undo_enters(), super().undo
        if seat is None or seat in self.crewmates.seats or not self.controller.setup.hot_seat:
            undo()
            return
        words = f"That goes back into {self.session.state.explorers[seat].name}'s turn."
        choices = [Button("Keep it", main=True), Button("Undo", undo)]
        self.app.open(Message(self.app, "Undo another player's turn?", words, choices))

    def rewind(self, move: Callable[[], None]) -> None:
        super().rewind(move)
        self._announcer.rewound()
        self._adjuster.rewound()
        if self.crewmates.deciding is not None:
            # Otherwise the planner would at once repeat what has just been undone.
            self.crewmates.pause()

    # The end

    def _end(self) -> None:
        app, controller = self.app, self.controller
        choices = [
            Button("See the table", lambda: app.close(app.top)),
            Button("Replay", self.going(to.ToReplay(controller))),
        ]
        counts = not self._trial and controller.past[-1] is not self._foreign
        if counts:
            self._record_win()
        if not self._trial:
            choices.append(Button("Same seed", partial(self._again, controller.setup.seed)))
            choices.append(Button("New seed", lambda: self._again(fresh_seed()), main=True))
        choices.insert(2, self._way_out())
        app.go(to.ToEnding(controller, choices, self.go_back, recorded=counts))

    def _record_win(self) -> None:
        try:
            record_win(self.controller)
        except OSError as error:
            self.app.notify(
                f"This win could not be recorded: {cause_of(error)}. "
                "To try again, choose The ending in the table's menu."
            )

    def _again(self, seed: int) -> None:
        controller = Controller(self.controller.level, replace(self.controller.setup, seed=seed))
        controller.crewmates = self.controller.crewmates
        self.app.go(to.ToGame(controller, story=True))

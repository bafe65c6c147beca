"""The first game: a real one, with a coach who explains each thing as it first comes up."""

from __future__ import annotations

from pygame import FRect

from game.bot.planner import Advice
from game.bot.reasons import instruction
from game.framework.state import State
from game.lessons.coach import Briefing, Coaching, FirstGame, Tip, first_game
from game.ui.features import banner
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.play.game import GameInPlay
from game.ui.kit import marks
from game.ui.kit.app import App
from game.ui.kit.item import Item, grid
from game.ui.kit.magnify import enlarged
from game.ui.kit.widgets import button
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Table

_IN_COLUMN = 140
"""The height that the coach takes from the left column, when there is no reading place."""
_BUTTONS = 84
_WATCHING = Tip(
    "The planner has this seat. The line under the nodes says what it is doing, and why."
)
_MY_STEP = "that is the coach's next step. Dismiss the coach to hear the planner's own idea."


class Coach(Feature):
    """Shows tips and rings pieces. The player is free to do anything else."""

    def __init__(self, table: Table, game: FirstGame, crewmates: Crewmates) -> None:
        self.table = table
        self.is_dismissed = False
        self._crewmates = crewmates
        self._game, self._briefing = game, Briefing(game)
        self._state = table.game.state
        self._heard = table.game.cursor
        self.advice = self._advise()

    def _advise(self) -> Coaching | None:
        return self._game.advise(self._state, self.table.game.prompt)

    @property
    def _between_actions(self) -> bool:
        return not self._state.agenda

    @property
    def _news(self) -> Tip | None:
        """The next tip about something new. It is held back until the action is over."""
        waiting = self._briefing.waiting
        return waiting[0] if waiting and self._between_actions else None

    @property
    def leaving(self) -> bool:
        return self.advice is None or (self._briefing.over and self._between_actions)

    @property
    def tip(self) -> Tip:
        if self.leaving or self.advice is None:
            return self._game.tips.farewell
        if self._crewmates.deciding is not None:
            return self._news or _WATCHING
        return self._news or self.advice.tip

    def as_hint(self, state: State) -> Advice | None:
        """Returns the coach's next step as a hint, so that the two never disagree."""
        prompt = self.table.game.prompt
        if self.leaving or self.is_dismissed or not (step := self._game.advise(state, prompt)):
            return None
        return Advice(step.option.action, f"{instruction(state, step.option)}: {_MY_STEP}")

    def carry_on(self) -> None:
        """Does what the main button says."""
        if self.leaving:
            self.dismiss()
        elif self._news:
            self._briefing.waiting.pop(0)
        elif self.advice and self.tip.ask:
            self.table.demonstrate([self.advice.option.action], commit=False)
        self.table.refresh()

    def dismiss(self) -> None:
        self.is_dismissed = True
        self.table.stop_demonstrating()
        self.table.refresh()

    def tick(self, seconds: float) -> bool:
        table = self.table
        controller = table.game
        if self.is_dismissed or controller.state is self._state or not table.is_idle:
            return False
        if self._news and controller.cursor > self._heard:
            # Playing on is as good as saying "Got it".
            self._briefing.waiting.pop(0)
        elif controller.cursor < self._heard:
            self._briefing.take_back(e.kind for entry in controller.past for e in entry.events)
        entries = controller.past[self._heard + 1 :]
        self._briefing.hear(event.kind for entry in entries for event in entry.events)
        self._state, self._heard = controller.state, controller.cursor
        self.advice = self._advise()
        table.refresh()
        return True

    def regions(self, regions: Regions) -> Regions:
        if self.is_dismissed or regions.reading:
            return regions
        # Large text leaves no room above the planet, so the boards make room in their column.
        return banner.in_column(regions, _IN_COLUMN)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if self.is_dismissed:
            return laid
        box = scene.regions.reading or banner.above_column(scene.regions, _IN_COLUMN)
        inside, tip = box.inflate(-2 * banner.PAD, -12), self.tip
        zoom = banner.zoom_of(scene.regions)
        side = FRect(0, 0, _BUTTONS * zoom, 80 * zoom).move_to(topright=inside.topright)
        main, other = grid(side, 1, 2)
        words = "Thanks!" if self.leaving else "Got it" if self._news else "Show me"
        say, ask = map(self.table.app.with_keys, (tip.say, tip.ask))
        buttons = [button("coach:on", words, main, self.carry_on, "plain" if tip.ask else "main")]
        if not self.leaving:
            buttons.append(button("coach:dismiss", "Dismiss", other, self.dismiss))
        size = 19 if scene.regions.is_folded else 17
        caption = banner.words(say, ask, inside.move_to(w=inside.w - side.w - 10), size)
        return [*laid, banner.background(box, 0), caption, *(enlarged(b, zoom) for b in buttons)]

    def emphasis(self) -> Emphasis:
        if self.is_dismissed or self.table.selected or not self.table.is_idle:
            return NO_EMPHASIS
        names = self.tip.look
        if self.tip.ask and self.advice and self._between_actions:
            option = self.advice.option
            names = (option.piece or f"say:{option.action.spelling}", option.onto)
        return Emphasis(dict.fromkeys(names, marks.SUBJECT))


def show_first_game(app: App, planet: str) -> None:
    first = first_game(planet)
    play = GameInPlay(app, first.deal())
    play.table.game.helped |= {"coach"}
    coach = Coach(play.table, first, play.crewmates)
    play.hint.defers_to = coach.as_hint
    play.show(story=True, more=[coach])

"""The coach of a first game, who explains each rule once and gives the planner's advice."""

from __future__ import annotations

from functools import partial

from msgspec.structs import replace

from game.bot.planner import Advice
from game.controller import referee
from game.controller.help import Coaching, Says
from game.engine import Option
from game.framework import by_hand, own_dice
from game.framework.state import State
from game.lessons.coach import Briefing, CoachNote
from game.ui.features.advice import coach_banner
from game.ui.features.advice.coach_banner import CoachRemark
from game.ui.features.advice.crewmates import Crewmates
from game.ui.features.advice.gesture import how_to
from game.ui.features.advice.hint import Hint
from game.ui.kit import commands, marks
from game.ui.kit.commands import Handlers
from game.ui.kit.dialog import Button, Message
from game.ui.kit.item import Item
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Pressed, Table

_THINKING = CoachRemark(("Thinking…",), "", "hint")
_HOW_MUCH = (
    "The coach can go on explaining each rule as it comes up, and leave the decisions to you. "
    "Whichever you choose, the menu lets you change your mind."
)
_CHOICES: dict[Says, str] = {
    "advice": "Explain and advise",
    "notes": "Only explain",
    "nothing": "Say nothing",
}


class Coach(Feature):
    """Shows one note or one piece of advice at a time. The player is free to do anything else."""

    def __init__(self, table: Table, hint: Hint, crewmates: Crewmates) -> None:
        self.table, self._hint, self._crewmates = table, hint, crewmates
        self._briefing = Briefing(table.game)
        self.note: CoachNote | None = None
        self.advice: Advice | None = None
        self._option: Option | None = None
        self._state: State | None = None
        """The position that the note and the advice are for."""

    @property
    def says(self) -> Says:
        return (self.table.game.coaching or Coaching()).says

    @property
    def is_ready(self) -> bool:
        """Whether the coach has caught up with the game."""
        return self._state is self.table.game.state

    @property
    def _advises(self) -> bool:
        state = self.table.game.state
        is_players = not (state.result or by_hand.waiting(state) or own_dice.waiting(state))
        return self.says == "advice" and is_players and self._crewmates.deciding is None

    def ask_how_much(self) -> None:
        choices = [
            Button(words, partial(self.say_only, says), main=says == self.says)
            for says, words in _CHOICES.items()
        ]
        self.table.app.open(Message(self.table.app, "The coach", _HOW_MUCH, choices))

    def say_only(self, says: Says) -> None:
        table = self.table
        table.game.coaching = replace(table.game.coaching or Coaching(), says=says)
        if says == "nothing":
            self.note = self.advice = self._state = None
        table.stop_demonstrating()
        table.save()
        table.refresh()

    def tick(self, seconds: float) -> bool:
        table, advises = self.table, self._advises
        if self.says == "nothing" or (self.is_ready and advises == bool(self.advice)):
            return False
        # The planner thinks while the last action is still being played out.
        advice = self._hint.background.poll(table.game) if advises else None
        if not table.is_idle or (table.is_gesturing and not table.is_demonstrating):
            return False
        if not self.is_ready and (self.note or self.advice):
            self.note = self.advice = self._state = None
            table.refresh()
        if advice or not advises:
            self._state, self.advice = table.game.state, advice
            if advice:
                self._option = referee.find(self._state, table.game.prompt, advice.action)
                self._hint.move_star()
            if self.note is None:
                self._next_note()
        return True

    def _next_note(self) -> None:
        table = self.table
        self.note = self._briefing.next_note(self.advice.action if self.advice else None)
        if self.note or self.advice:
            table.mark_help("coach")
        if self.note:
            table.save()
        table.refresh()

    @property
    def remark(self) -> CoachRemark:
        if note := self.note:
            return CoachRemark((note.title,), note.words, note.icon, note.rings, is_note=True)
        if self.advice and self._state and self._option:
            forms, rings = how_to(self._state, self._option, self.table)
            return CoachRemark(forms, self.advice.why, "hint", rings)
        return _THINKING

    def _show_me(self) -> None:
        if self.advice:
            self.table.demonstrate([self.advice.action], commit=False)

    def _carry_on(self) -> None:
        """Puts a note away, or takes the advice."""
        if self.is_ready and self.note:
            self._next_note()
        elif self.is_ready and self.advice:
            self.table.stop_demonstrating()
            if not self.table.is_gesturing:
                self.table.send(self.advice.action)

    def commands(self) -> Handlers:
        # A presenter has the same key for a command of their own.
        has_key = self._is_shown and not self.table.regions().is_captioned
        return {commands.NEXT_STEP: self._carry_on} if has_key else {}

    def takes(self, pressed: Pressed) -> bool:
        """Puts the last word away at any press, so that nobody leaves without the ending."""
        if is_last_word := bool(self.table.game.state.result) and self.holds():
            self._next_note()
        return is_last_word

    def holds(self) -> bool:
        """Keeps the ending, and a seat that the planner plays, waiting until a note is read."""
        waits = self.table.game.state.result or self._crewmates.deciding is not None
        return bool(waits and self.note and self.is_ready)

    @property
    def _is_shown(self) -> bool:
        """Whether there is a banner. A hint says all that the advice does, so it takes over."""
        return bool(self.note) or (self._advises and not self._hint.is_open)

    def regions(self, regions: Regions) -> Regions:
        return coach_banner.making_room(regions) if self._is_shown else regions

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        if not self._is_shown:
            return laid
        carry_on = self._carry_on if self.is_ready and (self.note or self.advice) else None
        if self.note:
            choices = {"on": Button("Got it", carry_on, main=True)}
        else:
            show_me = Button("Show me", carry_on and self._show_me)
            choices = {"show": show_me, "on": Button("Do it", carry_on)}
        return laid + coach_banner.items(scene, self.remark, choices, self.ask_how_much)

    def emphasis(self) -> Emphasis:
        table = self.table
        if not (self._is_shown and self.is_ready and table.is_idle):
            return NO_EMPHASIS
        # Once the advised piece is in hand, its ring goes and that of its target stays.
        held, rings = table.selected, self.remark.rings
        if held:
            rings = rings[1:] if rings[:1] == (held,) and not self.note else ()
        return Emphasis(dict.fromkeys(rings, marks.SUBJECT))

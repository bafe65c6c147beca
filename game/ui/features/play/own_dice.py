"""Asks what came up on the crew's own dice and cards: a roll at the table, and a card beside it."""

from __future__ import annotations

from functools import partial

from game.engine import Option
from game.framework import own_dice
from game.framework.state import Event, State
from game.ui.destinations import ToWhatCameUp
from game.ui.features.offers import offer
from game.ui.kit import marks
from game.ui.kit.bubbles import Detail
from game.ui.kit.dialog import Button
from game.ui.kit.item import Item
from game.ui.layout.scene import Scene
from game.ui.table.api import NO_EMPHASIS, Emphasis, Feature, Pressed, Signal, Table

_REOPEN = "Say which card"
_ABOUT_REOPENING = Detail(_REOPEN, "Shows the cards that it can be.", rule="F34", key="space")


class OwnDice(Feature):
    def __init__(self, table: Table) -> None:
        self.table = table
        self._offered: State | None = None
        """The last state for which the cards were shown, so that they can be put away."""

    @property
    def _asks_for_card(self) -> bool:
        state = self.table.game.state
        return own_dice.waiting(state) is not None and not own_dice.waits_for_roll(state)

    @property
    def _answers(self) -> list[Option]:
        prompt = self.table.game.prompt
        return prompt.answers.options if prompt else []

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._offered = None

    def tick(self, seconds: float) -> bool:
        table = self.table
        is_new = self._asks_for_card and table.game.state is not self._offered
        if is_new and table.is_idle and not table.is_gesturing and table.screens_over() == []:
            self._show_cards()
        return False

    def _show_cards(self) -> None:
        table, game = self.table, self.table.game
        self._offered = game.state
        table.skip()
        choices = [Button(own_dice.LEAVE_IT.label, partial(self._say, own_dice.LEAVE_IT))]
        if len(rest := game.rest_of_deal()) > 1:
            choices.append(Button("Deal the rest", partial(table.send_all, rest)))
        table.app.go(ToWhatCameUp(game, self._say, choices, table.commands()))

    def _say(self, answer: Option) -> None:
        self.table.send(answer.action)
        if self._asks_for_card and not self.table.events_left:
            # The next cards come out at once, so that no quick typing falls on the table.
            self._show_cards()

    def takes(self, pressed: Pressed) -> bool:
        """Takes a number key for a face of the die, and Space to bring the cards back."""
        if pressed == "space" and self._asks_for_card:
            self._show_cards()
            return True
        faces = self._answers if own_dice.waits_for_roll(self.table.game.state) else []
        if answer := next((face for face in faces if face.label == pressed), None):
            self._say(answer)
        return answer is not None

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Puts one button in place of those that name the cards."""
        if not (scene.intents and self._asks_for_card):
            return laid
        named = {f"say:{answer.action.spelling}" for answer in self._answers}
        laid = [item for item in laid if item.id not in named]
        if self.table.screens_over():
            return laid
        choice = Button(_REOPEN, self._show_cards, main=True)
        return laid + offer(scene, laid, "say:cards", choice, _ABOUT_REOPENING)

    def emphasis(self) -> Emphasis:
        question = own_dice.waiting(state := self.table.game.state)
        piece = question.asking(state).piece if question else ""
        return Emphasis({piece: marks.SUBJECT}) if piece and self.table.is_idle else NO_EMPHASIS

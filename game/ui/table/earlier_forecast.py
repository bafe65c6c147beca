"""What the die's faces show during a question or playback, when the die cannot be rolled."""

from __future__ import annotations

from collections.abc import Callable

from game.controller.work import Paced
from game.framework import pieces
from game.framework.state import Event, State
from game.ui.layout.forecast import Forecast
from game.ui.table.director import Director
from game.ui.table.drawing.forecaster import Forecaster, Rolls, rolls_of
from game.ui.table.feature import Feature, Signal


class EarlierForecast(Feature):
    """Keeps this turn's last forecast, which is shown faded until there is a new one."""

    def __init__(
        self, director: Director, forecaster: Forecaster, refresh: Callable[[], None]
    ) -> None:
        self._director, self._forecaster, self._refresh = director, forecaster, refresh
        self._kept: dict[int, Forecast] = {}
        """The forecast, by the number of its turn."""
        self._sought_for: State | None = None
        self._rolls: Paced[Rolls] | None = None

    def of(self, state: State) -> Forecast | None:
        return self._kept.get(state.turn.number)

    def _keep(self, forecast: Forecast) -> None:
        faces = {face: each._replace(is_earlier=True) for face, each in forecast.items()}
        self._kept = {self._director.shown.turn.number: faces}

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._kept, self._rolls, self._sought_for = {}, None, None
        elif what == "sent":
            self._rolls = None
            if forecast := self._forecaster.forecast:
                self._keep(forecast)

    def tick(self, seconds: float) -> bool:
        """Works the forecast out anew for a question reached by an undo, a save or a seek."""
        director, state = self._director, self._director.state
        if not director.is_playing and state is not self._sought_for and not self.of(state):
            self._sought_for, self._rolls = state, self._last_rolls()
        if self._rolls is None:
            return False
        self._rolls.advance()
        if done := self._rolls.result:
            self._keep(done.forecast)
            self._rolls = None
            self._refresh()
        return True

    def _last_rolls(self) -> Paced[Rolls] | None:
        """Begins the forecast for the last moment of this turn at which nothing was being asked."""
        director, game = self._director, self._director.session.controller
        # A table that is being edited has no prompt, and the rules cannot be asked about it.
        if game.level.is_puzzle or game.prompt is None:
            return None
        if any(each.touch for each in director.intents.of(pieces.DIE)):
            return None
        state = game.state
        for entry in reversed(game.past):
            if (state := entry.state).turn.number != game.state.turn.number or not state.agenda:
                break
        if state is game.state or state.turn.number != game.state.turn.number:
            return None
        offered = director.planet.intents(state)
        rolls = [intent for intent in offered.of(pieces.DIE) if intent.touch]
        return Paced(rolls_of(state, rolls, director.planet, offered.prompt)) if rolls else None

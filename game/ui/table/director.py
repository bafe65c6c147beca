"""Sends actions to the game, plays their events one at a time, and rewinds."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Sequence

from game.bot.suggestions import Planned
from game.controller import referee
from game.controller.intents import Intent
from game.controller.refused import Refused
from game.controller.routes import Outcome
from game.controller.session import Session
from game.engine import Action, Refusal
from game.framework.state import Event, State
from game.framework.words import At
from game.ui.layout.base_game_view import view_for
from game.ui.layout.intents import Intents
from game.ui.table.feature import Mode, Signal

_LONGEST_WAIT = 0.6
"""In seconds. It is enough to draw both sides of a card that is held up large."""


class Director:
    def __init__(self, session: Session, mode: Mode, cue: Callable[[Event | Signal], None]) -> None:
        self.session, self.mode = session, mode
        self.planet = view_for(session.state)
        self.event: Event | None = None
        """The event that is playing."""
        self.waiting: deque[Event] = deque()
        self.refusal: Refusal | None = None
        """Why the last gesture was refused. It shows until the next input."""
        self.refused_actions: tuple[Action, ...] = ()
        self.trail: list[At] = []
        """The spaces along the jump or the route that is being played."""
        self._cue = cue
        self._shown = session.state
        self._seconds_left = 0.0
        self._halt: Refusal | None = None
        """A refusal to show once the events have played, such as the reason that a move stopped."""
        self.planned: Planned = lambda state: None
        self.is_paced: Callable[[], bool] = lambda: False
        """Whether even an action with no events waits for a step, so that it can be drafted."""
        self._has_arrived = True
        self._intents: tuple[State, Intents] | None = None

    @property
    def state(self) -> State:
        """The game's present state, which playback may not have reached."""
        return self.session.state

    @property
    def is_playing(self) -> bool:
        return self.event is not None or bool(self.waiting) or not self._has_arrived

    @property
    def is_asking(self) -> bool:
        """Whether the table is waiting for a player to answer."""
        return not (self.is_playing or self.mode.is_history)

    @property
    def shown(self) -> State:
        """The state on screen, which lags behind the game's while events are playing."""
        return self._shown if self.is_playing else self.session.state

    @property
    def intents(self) -> Intents:
        """Every gesture that the game's present state gives a meaning to."""
        state = self.session.state
        if self._intents is None or self._intents[0] is not state:
            self._intents = (state, self.planet.intents(state))
            if not self.mode.suggests:
                self._intents[1].suggestion = None
            self.suggest_by(self.planned)
        return self._intents[1]

    def suggest_by(self, planned: Planned) -> None:
        """Makes the suggestion follow a plan, from the question that is open now."""
        self.planned = planned
        state, intents = self._intents or (None, None)
        if state and intents and intents.suggestion and (answer := planned(state)):
            intents.suggestion = intents.saying(answer)

    # Sending

    def send(self, intent: Intent) -> None:
        """Performs an intent. One with no actions is one drop of an answer that takes several."""
        before = self.session.state
        if not intent.actions:
            placed = (*self.intents.placed, intent.onto)
            self._intents = (before, self.planet.intents(before, placed))
            self.show(before, ())
            return
        try:
            events, halt = self._perform(intent)
        except Refused as refused:
            self.refuse(refused.refusal, intent.actions)
            return
        self.refusal = self._intents = None
        self.show(before, events, halt, self.planet.trail(before, intent))

    def _perform(self, intent: Intent) -> Outcome:
        if intent.refusal and intent.actions[1:]:
            # Its first actions are legal, but must not be taken when the last would fail.
            raise Refused(intent.refusal)
        if self.mode.allows(intent.actions):
            return self.session.perform(intent.actions)
        referee.find(self.session.state, self.session.controller.prompt, intent.actions[0])
        self._cue("strayed")
        return Outcome([])

    def send_all(self, actions: Sequence[Action]) -> None:
        """Takes a run of legal actions that no one gesture stands for."""
        before = self.session.state
        self.refusal = self._intents = None
        self.show(before, *self.session.perform_all(actions))

    def adjust(self, table: State) -> None:
        """Continues from a table that the players have adjusted, and plays what follows."""
        self.refusal = self._intents = None
        self.show(table, *self.session.adjust(table))

    def refuse(self, refusal: Refusal | None, actions: tuple[Action, ...] = ()) -> None:
        """Forgets the drops of an unfinished answer, and shows the refusal if there is one."""
        if self._intents and self._intents[1].placed:
            self._intents = None
        if refusal:
            self.refusal, self.refused_actions = refusal, actions
            self._cue("refused")

    # Playback

    def show(
        self,
        before: State,
        events: Sequence[Event],
        halt: Refusal | None = None,
        trail: Sequence[At] = (),
    ) -> None:
        """Plays events that have already happened, starting from the state before them."""
        self._shown, self._halt, self.trail = before, halt, list(trail)
        self._seconds_left = self._seconds_left if self.event else 0
        self.waiting.extend(events)
        self._has_arrived = not self.is_paced()
        self._cue("sent")
        if not self.is_playing:
            self._arrive()

    def tick(self, seconds: float, may_step: bool = True) -> None:
        """Plays on. A step that is due waits until it `may_step`, but not for long."""
        self._seconds_left -= seconds
        is_due = self.event is None or self._seconds_left <= 0
        if self.is_playing and is_due and (may_step or self._seconds_left < -_LONGEST_WAIT):
            self.step()

    def step(self) -> None:
        """Moves on to the next event, or to the end."""
        self.event = event = self.waiting.popleft() if self.waiting else None
        if event:
            self._shown, self._seconds_left = event.state, self.planet.cue(event).seconds
            self._cue(event)
        else:
            self._arrive()

    def skip(self) -> None:
        self.waiting.clear()
        self.step()

    def _arrive(self) -> None:
        halt, self._halt, self.trail = self._halt, None, []
        self._has_arrived = True
        self._cue("arrived")
        if halt:
            self.refuse(halt)

    def rewind(self, move: Callable[[], object], may_wait: bool = False) -> None:
        """Calls `move`, which moves the game's cursor. The pieces slide, and no event plays.

        If it `may_wait`, a table that is paced stays as it is until the next step.
        """
        self._has_arrived = self.is_playing or not (may_wait and self.is_paced())
        self._shown, self._seconds_left = self.session.state, 0
        self.waiting.clear()
        self.event = self._halt = self.refusal = self._intents = None
        move()
        if self._has_arrived:
            self._arrive()
        self._cue("rewound")

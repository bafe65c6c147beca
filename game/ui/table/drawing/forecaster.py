"""Works out previews and the die's forecast, a slice in each frame, and keeps them by state."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.controller.foresight import foresee
from game.controller.intents import Intent
from game.controller.referee import Prompt
from game.controller.work import Paced, Work
from game.engine import Action
from game.engine.templates import join, say
from game.framework import pieces
from game.framework.state import State
from game.ui.layout.forecast import FaceForecast, Forecast, face_id, face_title
from game.ui.layout.intents import Intents
from game.ui.layout.scene import PlanetView
from game.ui.table.drawing.preview import Preview, preview_of, worded
from game.ui.table.feature import Feature
from game.ui.table.input.selection import Selection

_MOST_KEPT = 16


class Rolls(NamedTuple):
    forecast: Forecast
    previews: dict[str, Preview]
    """The preview of each face, by the id of its item."""


def rolls_of(
    state: State, rolls: list[Intent], planet: PlanetView, prompt: Prompt | None
) -> Work[Rolls]:
    """Looks ahead from each face of the die, in each of the ways to roll it."""
    die, wholes = planet.die(state), []
    for intent in rolls:
        wholes.append((yield from foresee(state, intent.actions, prompt)))
    forecast, previews = {}, {}
    for face in sorted(set(die)):
        gists, ways = [], []
        for intent, whole in zip(rolls, wholes, strict=True):
            seen = dict(whole.faces).get(face, whole)
            ways.append((yield from worded(intent.label, state, seen, planet)))
            gists += planet.gists(seen)
            yield
        preview = _together(ways)
        forecast[face] = FaceForecast(tuple(gists), join(preview.sentences), planet.diagram(seen))
        heading = f"{face_title(face, die)}:"
        previews[face_id(face)] = preview._replace(certain=[heading, *preview.certain])
    return Rolls(forecast, previews)


def _together(ways: list[Preview]) -> Preview:
    """Returns one preview for a face. If it has several uses, the choice is still to be made."""
    if len(ways) == 1:
        return ways[0]
    uses = [say("{way.title}: {words}", way=way, words=join(way.sentences)) for way in ways]
    return ways[0]._replace(in_doubt=None, certain=[], uncertain=uses)


class Forecaster(Feature):
    def __init__(self, selection: Selection, refresh: Callable[[], None]) -> None:
        self._selection, self._director, self._refresh = selection, selection.director, refresh
        self._state: State | None = None
        self._previews: dict[tuple[Action, ...], Paced[Preview]] = {}
        self._wanted: Paced[Preview] | None = None
        """The preview that has been asked for since the last tick."""
        self._rolls: Paced[Rolls] | None = None

    def _keep_up(self) -> None:
        if self._state is not self._director.state:
            self._state, self._previews, self._rolls = self._director.state, {}, None

    def preview(self, intent: Intent) -> Preview | None:
        """Returns the intent's preview, or None until it has been worked out."""
        self._keep_up()
        if intent.actions not in self._previews:
            if len(self._previews) == _MOST_KEPT:
                del self._previews[next(iter(self._previews))]
            director, prompt = self._director, self._selection.intents.prompt
            work = preview_of(director.state, intent, director.planet, prompt)
            self._previews[intent.actions] = Paced(work)
        self._wanted = self._previews[intent.actions]
        return self._wanted.result

    @property
    def _done(self) -> Rolls | None:
        is_fresh = self._state is self._director.shown
        return self._rolls.result if self._rolls and is_fresh else None

    @property
    def forecast(self) -> Forecast | None:
        return done.forecast if (done := self._done) else None

    def of_face(self, item_id: str) -> Preview | None:
        return done.previews.get(item_id) if (done := self._done) else None

    def tick(self, seconds: float) -> bool:
        wanted, self._wanted = self._wanted, None
        if wanted and wanted.advance():
            return True
        if self._selection.stage.lifted - {pieces.DIE}:
            # The piece in hand comes first, and its drop will probably outdate the forecast.
            return False
        before = self._selection.before_roll()
        # A puzzle shows the rolls themselves (F30).
        if before is None or self._director.session.controller.level.is_puzzle:
            return False
        self._keep_up()
        if self._rolls is None:
            state, offered = before
            if not (rolls := _ways_to_roll(offered)):
                return False
            self._rolls = Paced(rolls_of(state, rolls, self._director.planet, offered.prompt))
        elif not self._rolls.advance():
            return False
        if self._rolls.result:
            self._refresh()
        return True

    def finish(self) -> None:
        """Finishes the work in hand at once."""
        while self.tick(0):
            pass


def _ways_to_roll(offered: Intents) -> list[Intent]:
    return [intent for intent in offered.of(pieces.DIE) if intent.touch]

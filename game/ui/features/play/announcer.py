"""Opens a message between actions for a new objective, a fork or the end."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from game.engine.templates import as_heading
from game.framework import task
from game.framework.cards import Objective
from game.framework.state import Event, State
from game.ui.art import cards
from game.ui.destinations import ToFork
from game.ui.kit.dialog import Message
from game.ui.kit.item import Item
from game.ui.layout.components import details
from game.ui.layout.scene import Scene
from game.ui.table.api import Feature, Signal, Table


def _can_be_read(state: State) -> bool:
    objective = task.current(state)
    return bool(objective and (objective.is_story or (state.task.open and state.turn.number)))


class Announcer(Feature):
    def __init__(
        self, table: Table, end: Callable[[], None], is_player: Callable[[int], bool]
    ) -> None:
        self.table = table
        self._end, self._is_player = end, is_player
        state = table.game.state
        self._briefed = state.task.objective if state.turn.number else -1
        self._asked: State | None = None
        self._ended = False

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self._ended = False

    def tick(self, seconds: float) -> bool:
        table, state = self.table, self.table.game.state
        if table.is_gesturing or not table.is_idle:
            return False
        if state.result:
            if not (self._ended or table.is_on_hold):
                self._ended = True
                self._end()
        elif _can_be_read(state) and self._briefed != state.task.objective:
            self._briefed = state.task.objective
            self._brief()
        elif (ways := self._ways()) and self._asked is not state:
            self._asked = state
            table.app.go(ToFork(ways, self._take))
        return False

    def _ways(self) -> list[Objective]:
        """Returns the ways of the fork at which the game waits, if a player has a few to pick."""
        state, prompt = self.table.game.state, self.table.game.prompt
        fork = prompt.decision if prompt else None
        ways = fork.ways if isinstance(fork, task.ChooseNext) else ()
        has_player = any(map(self._is_player, range(len(state.explorers))))
        if has_player and 1 < len(ways) <= ToFork.MOST_WAYS:
            return [state.box.objectives[index] for index, _ in ways]
        return []

    def _take(self, way: int) -> None:
        if prompt := self.table.game.prompt:
            option = prompt.answers.options[way]
            self._briefed = option.value
            self.table.send(option.action)

    def items(self, scene: Scene, laid: list[Item]) -> list[Item]:
        """Gives each of a fork's buttons the card of its way, to show when it is pointed at."""
        about = {way.name: details.way(way) for way in self._ways()}
        return [
            replace(i, detail=about[i.label]) if i.label in about and i.id.startswith("say:") else i
            for i in laid
        ]

    def _brief(self) -> None:
        app, state = self.table.app, self.table.game.state
        if objective := task.current(state):
            title, words = objective.name, objective.flavour
            rules = details.objective_rules(objective)
            if not objective.is_story:
                title = f"{as_heading(task.stage(state.box, state.task.objective))}: {title}"
                words = "\n\n".join(filter(None, (f"{objective.text()}.", words, rules)))
            picture = cards.picture_of("objective", objective)
            self.table.open_dialog(Message(app, title, words, picture=picture))

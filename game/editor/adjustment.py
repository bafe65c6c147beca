"""Editing the table of a game in progress, which then goes on from there (F29)."""

from __future__ import annotations

from msgspec.structs import replace

from game.content import problems
from game.content.errors import Invalid, fold
from game.controller.controller import Controller
from game.controller.dealer import SeededDealer
from game.controller.help import has_peeked
from game.controller.history import Entry
from game.controller.refused import Refused
from game.editor import effects
from game.editor.controls import TABLE
from game.editor.document import as_level, as_refusal, own_content
from game.editor.editing import Editing
from game.editor.effects import Resolvable
from game.editor.nodes import without_removed
from game.editor.planet_editor import editor_for
from game.editor.position import InGame, Position
from game.editor.restocking import lost_nodes, redealt, restocked
from game.editor.sources import at_rest, small_level, still_to_come
from game.engine import Action, Reason, Refusal
from game.framework import by_hand, refusals, verbs
from game.framework.phrases import Cause
from game.framework.state import LaidByHand, State
from game.storage.snapshots import format_for
from game.storage.soundness import check_sound

_END = by_hand.ResolveByHand(Cause(0, "F29"), "")
"""A step put under an effect, so that the rules stop there and do not go on with the turn."""
_NEEDED = Reason("the task needs {card}; undo, or lay it from the box", "F29")
_ONLY_AT_THE_START = (problems.STARTER_UNCONSCIOUS, problems.TOO_FEW_NODES)


class Adjustment(Editing):
    def __init__(self, game: Controller) -> None:
        level, state = game.level, replace(game.state, agenda=(), steps=0)
        base = small_level(level.box.planet.name)
        self._game_dealer = SeededDealer(level, game.setup.seed)
        self.card = by_hand.waiting(game.state)
        """The card that is being resolved, if that is why the table is adjusted."""
        content, said = own_content(level, base), fold(self.card.said if self.card else "")
        seen = {token.name for entry in game.past for token in entry.state.tokens}
        seen |= {trigger.name for entry in game.past for trigger in entry.state.triggers}
        unseen = still_to_come(state, base, content) - seen
        self._secret = {name for name in unseen if fold(name) not in said}
        position = Position(base, content, level.title, state, game=self._in_game(state))
        super().__init__(level, game.setup, position)
        self._opening, self._is_mid_effect = game.opening, bool(game.state.agenda)
        self._in_play = game.state
        self._checked: tuple[Position, list[Refusal]] | None = None
        self._allowed = self._level_problems()
        """The problems that play itself led to, such as a very high pile. They are allowed."""

    def _in_game(self, stocked: State) -> InGame:
        return InGame(self._game_dealer, stocked, self._secret)

    @property
    def changed(self) -> bool:
        return self.position.state != self.history[0].state

    def table(self) -> State:
        """Returns the state for the game to go on from. Raises Refused if it is impossible."""
        if self.problems:
            raise Refused(self.problems[0])
        return self._restocked()

    def _restocked(self) -> State:
        assert self.position.game is not None
        state = redealt(self.level, self.position)
        return restocked(self.position.game.stocked, state)

    @property
    def problems(self) -> list[Refusal]:
        if self._checked is None or self._checked[0] is not self.position:
            found = [each for each in self._level_problems() if each not in self._allowed]
            found = self._save_problems(bool(found)) or found or self._losses()
            self._checked = (self.position, found)
        return self._checked[1]

    def _losses(self) -> list[Refusal]:
        lost = lost_nodes(self.level, self.position, self._restocked())
        return [_NEEDED(TABLE, card=card) for card in lost]

    def _level_problems(self) -> list[Refusal]:
        position = self.position
        alone = without_removed(replace(position, state=at_rest(position.state), game=None))
        found = (each for each in as_level(alone)[1] if each.type not in _ONLY_AT_THE_START)
        return [as_refusal(position, problem) for problem in found]

    def _save_problems(self, has_others: bool) -> list[Refusal]:
        """Returns what would stop the table from being saved.

        A planet's own checks always run, since no edit can mend what they find. The general checks
        run only if there is no other problem.
        """
        check = format_for(self.level.box).check_fixed
        try:
            check(self.position.state, self._opening)
            if not has_others:
                check_sound(self._restocked(), self._opening, self._is_mid_effect)
        except Invalid as invalid:
            return [as_refusal(self.position, invalid.problem._replace(key=()))]
        return []

    def edit(self, position: Position) -> None:
        """Records an edit, noting each node card that the players chose over the dealer's."""
        before = self.position
        for node in position.state.nodes:
            state, face = position.state, position.face(node)
            is_new = node.id == len(before.state.nodes)
            if is_new and face is None:
                position = editor_for(state).take_from_stack(position)
            elif face and (is_new or self._game_dealer.face(state, node.id).card != face.card):
                others = {laid.node: laid for laid in state.laid_by_hand}
                extra = is_new or (node.id in others and others[node.id].is_extra)
                chosen = others | {node.id: LaidByHand(node.id, face.card, extra)}
                position = position.with_state(laid_by_hand=tuple(chosen.values()))
        super().edit(position)

    def _keep(self, entry: Entry, position: Position) -> Entry:
        if self.is_fair and has_peeked(entry.state, self._in_play):
            raise Refused(refusals.FAIR_PEEK())
        return super()._keep(entry, position)

    def rolls(self) -> list[Resolvable]:
        state = self.position.state
        return [effects.common(state, state.turn.seat)[0], *super().rolls()]

    def resolvables(self, seat: int) -> list[Resolvable]:
        """Returns only the effects that the players know of: no later trigger or undrawn card."""
        state = self.position.state
        return effects.common(state, seat) + effects.triggers(
            state, [t.name for t in state.triggers]
        )

    @property
    def cards(self) -> list[by_hand.ResolveByHand]:
        """The cards to resolve by hand: the game's own, and the last that an effect set off."""
        later = [card for entry in self.past if (card := by_hand.waiting(entry.state))]
        return [*filter(None, [self.card]), *later[-1:]]

    def resolve(self, resolvable: Resolvable) -> Entry:
        return self._skip_waiting_card(super().resolve(resolvable))

    def do(self, action: Action | str, joined: bool = False) -> Entry:
        return self._skip_waiting_card(super().do(action, joined))

    def _skip_waiting_card(self, entry: Entry) -> Entry:
        """Goes past a card that waits to be resolved by hand, since `cards` keeps it on show."""
        if not by_hand.waiting(entry.state):
            return entry
        rest = self.do(verbs.DONE(), joined=True)
        return replace(rest, events=entry.events + rest.events)

    def _before_effect(self) -> State:
        """Returns the table with its objective closed, so that only the game judges that."""
        table = self.table()
        return replace(table, agenda=(_END,), task=replace(table.task, open=False))

    def _dealer(self) -> SeededDealer:
        return self._game_dealer

    def _after_effect(self, state: State) -> Position | None:
        if state.agenda[1:]:
            return None
        position, was = self.position, self.position.state
        state = replace(state, agenda=(), steps=0, task=was.task, turn=was.turn)
        hidden = {n: face for n, face in position.hidden.items() if not state.nodes[n].card}
        return replace(position, state=state, hidden=hidden, game=self._in_game(state))

"""The table with the rules off: a gesture edits the position, and sends no action."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from itertools import product

from game.controller.intents import Intent
from game.controller.refused import Refused
from game.editor.controls import BOX, TABLE
from game.editor.editing import Editing
from game.editor.effects import Resolvable
from game.editor.handling import handling
from game.editor.planet_editor import editor_for, named_pieces
from game.editor.position import Position
from game.engine import Action, Refusal
from game.framework import pieces
from game.framework.state import Event, State
from game.ui.kit.item import Item
from game.ui.layout.intents import Intents
from game.ui.table.director import Director
from game.ui.table.feature import Signal
from game.ui.table.input.selection import Selection
from game.ui.table.view.stage import Stage


class EditingSelection(Selection):
    """A selection that edits the position, except while an effect waits for a choice."""

    def __init__(
        self, director: Director, stage: Stage, refresh: Callable[[], None], sandbox: Editing
    ) -> None:
        super().__init__(director, stage, refresh)
        self.sandbox = sandbox
        self.subject = TABLE
        """The piece whose settings are open."""
        self.wants_settings = False
        """Whether a click has just asked for the subject's settings, which may be folded away."""
        self.browsing = False
        """Whether the selected card was only clicked, so that clicking another won't swap them."""
        self.unexplained: Refusal | None = None
        """A problem to point out, once its piece has come to rest."""
        self._offered: tuple[object, Intents] | None = None
        self._in_play: tuple[Position, tuple[State, Intents]] | None = None

    @property
    def intents(self) -> Intents:
        if self.sandbox.resolving:
            return super().intents
        key = (self.sandbox.position, self.selected, self.browsing)
        if self._offered is None or self._offered[0] != key:
            self._offered = (key, Intents(self._gestures() if self.selected else []))
        return self._offered[1]

    def before_roll(self) -> tuple[State, Intents] | None:
        sandbox = self.sandbox
        if sandbox.resolving:
            return super().before_roll()
        if not self.director.is_asking or sandbox.problems:
            return None
        if self._in_play is None or self._in_play[0] is not sandbox.position:
            state = sandbox.in_play()
            self._in_play = (sandbox.position, (state, self.director.planet.intents(state)))
        return self._in_play[1]

    def _gestures(self) -> list[Intent]:
        """Lists the selected piece's moves, and those of the pieces on it so they can be lifted."""
        position, held, laid = self.sandbox.position, self.selected, self.stage.items.values()
        on_top = [item.id for item in laid if item.parent == held and item.loose]
        can = handling(position, held)
        taken = {name for item in laid if item.loose for name in item.names}
        places = [(held, place) for place in can.moves if not (self.browsing and place in taken)]
        places += [(each, place) for each in on_top for place in handling(position, each).moves]
        spins = product((0, 1, -1, 2) if can.turn else (0,), {False, bool(can.flip)})
        return [Intent((), piece, onto) for piece, onto in places] + [
            Intent((), held, turn=turn, flip=flip) for turn, flip in spins if turn or flip
        ]

    def is_card(self, piece: str) -> bool:
        """Returns whether a piece is a card, which can be turned and swapped with its own kind."""
        state = self.sandbox.state
        return pieces.kind(piece) in ("node", *editor_for(state).laid(state))

    # Selecting

    def select(self, piece: str) -> None:
        super().select(piece)
        self.browsing = False
        if pieces.kind(piece) in named_pieces(self.sandbox.state):
            self.subject = piece

    def inspect(self, piece: str) -> None:
        self.select(piece if self.is_card(piece) else "")
        self.subject, self.browsing = piece, bool(self.selected)

    def view_explorer(self, seat: int) -> None:
        super().view_explorer(seat)
        self.subject, self.wants_settings = pieces.explorer(seat), True

    def touch(self, item: Item) -> None:
        held, position = self.selected, self.sandbox.position
        editing = not self.sandbox.resolving
        if editing and item.id == pieces.DIE:
            self.inspect(TABLE)
            self._roll()
            return
        super().touch(item)
        if editing and not item.press and held != item.id and self.sandbox.position is position:
            card = item.id if item.loose else item.parent
            if self.is_card(card):
                self.inspect(card)
            elif not (item.loose or item.on_felt):
                self.inspect(TABLE)
            self.wants_settings = self.selected == self.subject or not (item.loose or item.on_felt)

    # Handling

    def turn_selected(self, quarters: int) -> bool:
        turned = super().turn_selected(quarters)
        if turned and not self.sandbox.resolving:
            self.commit()
        return turned

    def flip_selected(self) -> None:
        super().flip_selected()
        if not self.sandbox.resolving and self.selected not in self.stage.lifted:
            self.commit()

    def meaning(self, item: Item, targets: Collection[Item]) -> list[Intent]:
        """Returns what a drop would mean. Here one gesture can turn, flip and move a card."""
        if self.sandbox.resolving:
            return super().meaning(item, targets)
        if item.id == pieces.DIE:
            return [Intent((), item.id)]
        found = (self.intents.carrying(item.id, target.names) for target in targets)
        return next(filter(None, found), None) or self.pending() or []

    def offer(self, found: list[Intent], item: Item, asks: bool = False) -> None:
        if self.sandbox.resolving:
            super().offer(found, item, asks)
        elif not found:
            self.select("")
        elif found[0].piece == pieces.DIE:
            self._roll()
        elif found[0].onto == BOX:
            self.remove(found[0].piece)
        else:
            self._put(found[0].piece, found[0].onto)

    def _put(self, piece: str, onto: str) -> None:
        """Applies a drop. A card that was only turned or flipped stays selected."""
        before = named_pieces(self.sandbox.position.state)
        self.apply(partial(self._edited, piece, onto))
        if not onto and self.is_card(piece):
            self.inspect(piece)
            return
        self.select("")
        if pieces.kind(piece) == "spare":
            after = named_pieces(self.sandbox.position.state)
            changed = (p.piece for kind in after for p in after[kind] if p not in before[kind])
            self.subject = next(changed, self.subject)

    def _edited(self, piece: str, onto: str) -> Position:
        position = self.sandbox.position
        if turn := handling(position, piece).turn:
            position = turn(position, self.quarters)
        if self.flipped and (flip := handling(position, piece).flip):
            position = flip(position)
        return handling(position, piece).moves[onto](position) if onto else position

    def remove(self, piece: str) -> None:
        position = self.sandbox.position
        if edit := handling(position, piece).moves.get(BOX):
            self.select("")
            # Later pieces are renumbered, so the subject's id may now name another piece.
            if self.apply(partial(edit, position)):
                self.subject = TABLE

    def apply(self, edit: Callable[[], Position]) -> bool:
        known = self.sandbox.problems
        try:
            self.sandbox.edit(edit())
        except Refused as refused:
            self.director.refuse(refused.refusal)
            return False
        self.unexplained = next((p for p in self.sandbox.problems if p not in known), None)
        self.viewed = self.sandbox.state.turn.seat
        self._refresh()
        return True

    def cue(self, what: Event | Signal) -> None:
        if what == "rewound":
            self.unexplained = None
        super().cue(what)

    # Resolving

    def possible(self) -> bool:
        """Returns whether the position is legal. If it is not, points out the first problem."""
        if problems := self.sandbox.problems:
            self.unexplained = problems[0]
            self.director.refuse(problems[0])
        return not problems

    def say(self, action: Action) -> None:
        """Performs a button's action. With the rules off, only the die's buttons have one."""
        if self.sandbox.resolving:
            super().say(action)
        else:
            self._roll(action)

    def _roll(self, action: Action | None = None) -> None:
        """Rolls the die, even if the action that the roll is for is refused."""
        roll = next(each for each in self.sandbox.rolls() if action in (None, each.action))
        if not (roll.refusal or self.sandbox.problems):
            self.resolve(roll)
            return
        self.select("")
        before, halt = self.sandbox.state, roll.refusal if action else None
        self.director.show(before, self.sandbox.throw().events, halt)

    def resolve(self, resolvable: Resolvable) -> None:
        before = self.sandbox.state
        self.select("")
        if self.possible():
            try:
                events = self.sandbox.resolve(resolvable).events
            except Refused as refused:
                self.director.refuse(refused.refusal)
                return
            self.director.show(before, self._session.run_on(events).events)

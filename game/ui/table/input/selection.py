"""What is in hand, and what a touch or a drop therefore means."""

from __future__ import annotations

from collections.abc import Callable, Collection
from typing import NamedTuple

from pygame import FRect

from game import engine
from game.bot.suggestions import best_answers
from game.controller.intents import Intent, why_untouchable
from game.controller.referee import Prompt
from game.engine import Action
from game.framework import verbs
from game.framework.abilities import list_abilities
from game.framework.contributing import list_contributions
from game.framework.own_dice import WhatCameUp
from game.framework.phrases import Choose
from game.framework.state import Event, State
from game.framework.turn import checklist
from game.framework.words import listing
from game.ui.kit.item import Item
from game.ui.layout.intents import Intents
from game.ui.table.director import Director
from game.ui.table.feature import Signal
from game.ui.table.view.stage import Stage


class IntentMenu(NamedTuple):
    """An open menu of the intents that one gesture could mean, and the box it stands beside."""

    intents: list[Intent]
    anchor: FRect


def whose_dashboard(state: State, prompt: Prompt | None) -> int:
    """Returns the seat whose dashboard comes out for a question."""
    if prompt and isinstance(prompt.decision, Choose):
        return prompt.decision.by.seat
    if prompt and isinstance(prompt.decision, WhatCameUp):
        return prompt.decision.decider(state)
    return state.turn.seat


class Selection:
    def __init__(self, director: Director, stage: Stage, refresh: Callable[[], None]) -> None:
        self.director, self.stage = director, stage
        self.selected = ""
        self.quarters = 0
        self.flipped = False
        """How the selected card has been turned and flipped, before that is committed."""
        self.menu: IntentMenu | None = None
        self.questions = 0
        """How many times a touch has brought up something new to answer."""
        self._session, self._refresh = director.session, refresh
        self._suggestion: tuple[Intent, Intent] | None = None
        self._reminded = 0
        self.viewed = self._whose_dashboard()
        """The seat whose dashboard is shown."""

    @property
    def intents(self) -> Intents:
        return self.director.intents

    @property
    def offered(self) -> Intents | None:
        """The intents, if the table is waiting for a player to make one of them."""
        return self.intents if self.director.is_asking else None

    def before_roll(self) -> tuple[State, Intents] | None:
        """Returns the state that the die's forecast is for, and what can be done in it."""
        return None if self.director.is_playing else (self.director.state, self.intents)

    @property
    def targets(self) -> set[str]:
        """The ids of the places that the selected piece can go to."""
        return self.intents.targets(self.selected)

    def in_question(self) -> set[str]:
        """Returns the pieces that the event, the piece in hand or the question is about."""
        offered, event = self.offered, self.director.event
        if offered is None:
            return {event.cause, *event.pieces} if event else set()
        if self.selected:
            return {self.selected, *self.targets}
        return {piece for intent in offered.answers() for piece in (intent.piece, intent.onto)}

    def cue(self, what: Event | Signal) -> None:
        """Keeps the hand and the dashboard in step with the director."""
        if what == "sent":
            self.questions += 1
            self.stage.parked = self.selected if self.selected in self.stage.lifted else ""
            self.select("")
        elif what == "arrived":
            self.stage.put_down(self.stage.parked)
            self.viewed = self._whose_dashboard()
        elif what in ("refused", "rewound"):
            self.select("")
        elif not isinstance(what, str):
            self.viewed = self.viewed_at(what)

    def viewed_at(self, event: Event | None) -> int:
        """Returns the seat whose dashboard is out once an event plays, or for None at the end."""
        if event is None:
            return self._whose_dashboard()
        return event.state.turn.seat if event.kind == "turn" else self.viewed

    def _whose_dashboard(self) -> int:
        return whose_dashboard(self._session.state, self._session.controller.prompt)

    def view_explorer(self, seat: int) -> None:
        self.viewed = seat
        self.select("")

    # Selecting

    def select(self, piece: str) -> None:
        if self.selected != self.stage.parked:
            self.stage.put_down(self.selected)
        self.selected, self.quarters, self.flipped, self.menu = piece, 0, False, None
        self._refresh()

    def close_menu(self) -> None:
        if self.menu:
            self.menu = None
            self._refresh()

    def turn_selected(self, quarters: int) -> bool:
        item = self.stage.items.get(self.selected)
        if item is None or item.turn is None:
            return False
        self.quarters += quarters
        self.menu = None
        self.stage.turn(item.id, 90 * self.quarters)
        self._refresh()
        return True

    def flip_selected(self) -> None:
        item = self.stage.items.get(self.selected)
        if item and (item.side is not None or item.turn is not None):
            self.flipped, self.menu = not self.flipped, None
            self._refresh()

    def pending(self) -> list[Intent] | None:
        """Returns what the selected card's turn or flip would mean, or None if it has neither."""
        turn = (self.quarters + 1) % 4 - 1
        if not (turn or self.flipped):
            return None
        wanted = (self.selected, turn, self.flipped)
        return self.intents.where(lambda i: (i.piece, i.turn, i.flip) == wanted)

    def commit(self) -> bool:
        found = self.pending()
        if found is not None:
            self.offer(found, self.stage.items[self.selected])
        return found is not None

    def handle(self, piece: str, quarters: int = 0, flip: bool = False) -> None:
        """Turns or flips a card and commits that, as its handles do."""
        self.select(piece)
        self.quarters, self.flipped = quarters, flip
        if not self.commit():
            self.select("")

    # Touching

    def clicked(self, under: list[Item]) -> Item | None:
        """Returns which of these items a click is for. A glowing one beats what lies on it."""
        if not under or under[0].role == "button" or under[0].id == self.selected:
            return next(iter(under), None)
        glowing = offered.glowing(self.selected) if (offered := self.offered) else set()
        return next((item for item in under if glowing.intersection(item.names)), under[0])

    def touch(self, item: Item) -> None:
        """Handles a click on an item, or Enter."""
        intents, held = self.intents, self.selected
        if held and held != item.id and not (item.press and not item.aliases):
            beneath = self.stage.under(self.stage.home(item).box.center)
            boards = (each for each in beneath if not each.on_felt)
            for other in (item, *self.stage.items.ancestors(item), *boards):
                if found := intents.carrying(held, other.names):
                    self.offer(found, item)
                    return
        asked_for = not intents.glowing().isdisjoint(item.names)
        touches = intents.where(lambda i: i.touch and i.piece in item.names)
        # A refusal is the answer only where the click can mean nothing else.
        outranked = touches and touches[0].refusal and (item.press or intents.of(item.id))
        if touches and not touches[0].free and not outranked:
            self.offer(touches, item)
        elif item.press and not asked_for:
            item.press()
        elif held == item.id:
            # A click on a card that a key or the wheel has turned takes that turn.
            turned = self.pending()
            if turned and not turned[0].refusal:
                self.offer(turned, item)
            else:
                self.select("")
        else:
            self._pick(item, touches)

    def _pick(self, item: Item, touches: list[Intent]) -> None:
        intents = self.intents
        own = intents.of(item.id)
        turns = [intent for intent in own if intent.turn or intent.flip]
        places = {name for name in item.names if name == item.id or name.startswith("space:")}
        places |= intents.glowing().intersection(item.names)
        onto = (intent for intent in intents.legal if intent.onto in places and not intent.free)
        arriving = [intent for intent in onto if self.stage.named(intent.piece)]
        self.select(item.id if item.loose else "")
        if any(intent.onto for intent in own) and not turns:
            found = [intent for intent in touches if not intent.refusal]
        else:
            # A free action is listed even when it is refused, so that its reason can be had.
            found = turns + arriving + [i for i in touches if i.free or not i.refusal] or touches
        if found:
            # Between actions a stray click must cost nothing, so it only asks.
            stop = intents.saying(verbs.STOP())
            between_actions = intents.kind == "turn" or (stop is not None and not stop.refusal)
            asks = found[-1].free or between_actions or bool(found[0].turn)
            self.offer(found, item, asks)

    def drop(self, item: Item, targets: Collection[Item]) -> None:
        """Handles a piece dropped over `targets`, which are listed top first."""
        found = self.meaning(item, targets)
        if found or not self.intents.targets(item.id):
            self.offer(found, item)
        else:
            self.select("")

    def meaning(self, item: Item, targets: Collection[Item]) -> list[Intent]:
        if (turned := self.pending()) is not None:
            return turned
        if item.id == "die":
            return self.intents.where(lambda intent: intent.piece == item.id and intent.touch)
        options = [self.intents.carrying(item.id, target.names) for target in targets]
        legal = [found for found in options if found and not found[0].refusal]
        return next(iter(legal or filter(None, options)), [])

    def say(self, action: Action) -> None:
        """Performs a button's action. Ending a turn with something left unused asks first, once."""
        intent, state = self.intents.saying(action), self._session.state
        item = self.stage.items.get(f"say:{action.spelling}") or self.stage.items["prompt"]
        legal = {each.verb for each in self.intents.legal}
        unused = [p.unused for p in checklist(state) if not p.done and legal.intersection(p.verbs)]
        ends = action.verb is verbs.END and self._reminded != state.turn.number
        if ends and intent and not intent.refusal and unused:
            self._reminded = state.turn.number
            words = f"End the turn without {listing(unused, 'or')}"
            self.offer([intent._replace(label=words)], item, asks=True)
        else:
            self.offer([intent] if intent else [], item)

    def suggestion(self) -> Intent | None:
        """Returns the suggested answer, with those to any minor questions that follow it."""
        state, first = self._session.state, self.intents.suggestion
        if first and (self._suggestion is None or self._suggestion[0] is not first):
            actions = best_answers(state, self.director.planet.minor, self.director.planned)
            self._suggestion = (first, first._replace(actions=actions))
        return self._suggestion[1] if first and self._suggestion else None

    def take_suggestion(self) -> None:
        if intent := self.suggestion():
            self.select("")
            self.director.send(intent)

    def list_abilities(self) -> None:
        """Opens a menu of the abilities, trades and forfeits, or else of any free action."""
        abilities = engine.Menu()
        list_abilities(self._session.state, abilities)
        list_contributions(self._session.state, abilities)
        usable = {(option.action,) for option in abilities.options}
        free = [intent for intent in self.intents.legal if intent.free]
        found = [each for each in free if each.actions in usable or each.verb in verbs.HANDOVERS]
        self.offer(found or free, self.stage.items["abilities"], asks=True)

    def offer(self, found: list[Intent], item: Item, asks: bool = False) -> None:
        """Sends a lone intent unless `asks`, opens a menu of several, or says why there is none."""
        found = self._session.worth_asking(self._distinct(found))
        if not found:
            refusal = why_untouchable(
                self._session.state, self.intents.prompt, self.selected or item.id
            )
            self.select("")
            self.director.refuse(refusal)
        elif found[1:] or (asks and not found[0].refusal):
            self.menu = IntentMenu(found, self.stage.pose(item).box)
            self.questions += 1
            self._refresh()
        else:
            self.director.send(found[0])

    def _distinct(self, found: list[Intent]) -> list[Intent]:
        """Returns the intents with one forfeit for each piece, preferably the viewed seat's."""
        kept: dict[object, Intent] = {}
        for index, intent in enumerate(found):
            key = intent.piece if intent.verb is verbs.FORFEIT else index
            if key not in kept or intent.actor == self.viewed:
                kept[key] = intent
        return list(kept.values())

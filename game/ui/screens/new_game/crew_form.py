"""The crew, who plays each seat, the difficulty, the challenges and the seed."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.content.cards import CREW_SIZES
from game.content.level import Level
from game.content.limits import MOST_NAME
from game.controller.controller import Controller
from game.controller.score import bonus_for, percent_for
from game.controller.setup import BASIC, NAMES, check_seed, make_setup
from game.engine.templates import as_heading, say
from game.framework.cards import ChallengeCard
from game.framework.words import listing
from game.storage.settings import Settings
from game.ui.art import pieces as figures
from game.ui.art import standees
from game.ui.art.colours import SUITS
from game.ui.art.standees import Suit
from game.ui.destinations import ToChallenges
from game.ui.kit.bubbles import Detail
from game.ui.kit.canvas import look
from game.ui.kit.fields import TextField
from game.ui.kit.item import Item, centred, grid
from game.ui.kit.palette import MUTED
from game.ui.kit.text import BOLD, SMALL
from game.ui.kit.widgets import Tone, button, caption, choices, label, line

FieldItem = Callable[[str, FRect, str], Item]
"""A function that lays out a text field, given its id, its box and its hint."""
SEED = "field:seed"
_MOST_SEED = len(str(-(2**63)))
_ROW = 34
_CAPTION = 24
_GAP = 6
_DIFFICULTIES = {
    "basic": "Everyone starts fresh. Best for a first game.",
    "discomforting": "Less focus, but the Scarab has an ability.",
    "harrowing": "The rulebook's standard game: less focus.",
    "excruciating": "Less focus still, and 1 less endurance.",
}
_MODES = [(False, "Solo"), (True, "Hot-seat")]
_MODE_NOTES = {False: "One person runs every player's seat.", True: "Players take turns here."}
_ABOUT_CHALLENGES = "Handicaps that change how the planet plays, and raise the score."
_FAIR_PLAY = Detail("Fair play", "Undo stops at the last roll, draw or reveal.")
_OWN_DICE = Detail(
    "Our own dice and cards",
    "Play beside the real box: at each roll, draw or reveal, the game asks what came up. "
    "The record is marked, and the game earns no feats. It cannot be in fair play.",
)


class CrewForm:
    def __init__(self, settings: Settings, like: Controller | None = None) -> None:
        """Starts from the choices of the game `like`, if there is one."""
        self._settings = settings
        self.size = len(like.setup.names) if like else 2
        self.difficulty = like.setup.difficulty if like else BASIC
        self.hot_seat = bool(like and like.setup.hot_seat)
        self.challenges = set(like.setup.challenges if like else ())
        """The names of those taken on. One that the chosen task lacks is left out of its game."""
        self.is_fair = bool(like and like.setup.is_fair)
        self.has_own_dice = bool(like and like.setup.has_own_dice)
        self.crewmates = like.crewmates if like else frozenset[int]()
        names = [*settings.names, *NAMES[len(settings.names) :]]
        self.fields = {
            f"field:{seat}": TextField(f"Name of explorer {seat + 1}", name, MOST_NAME)
            for seat, name in enumerate(names[: len(NAMES)])
        }
        self.fields[SEED] = TextField("Seed", most=_MOST_SEED)
        self._picks = standees.picks(settings.suits, len(NAMES))

    def _names(self, level: Level) -> list[str]:
        own = [explorer.name for explorer in level.layout.explorers]
        return own or [self.fields[f"field:{seat}"].words for seat in range(self.size)]

    def suits(self, level: Level) -> tuple[Suit, ...]:
        return standees.suits(self._names(level), self._picks)

    def difficulty_of(self, level: Level) -> str:
        return self.difficulty if self.difficulty in level.box.difficulties else BASIC

    def challenges_of(self, level: Level) -> list[ChallengeCard]:
        return [card for name, card in level.challenges.items() if name in self.challenges]

    def seed(self) -> int | None:
        """Returns the seed typed, or None if it is blank. Raises ValueError with the cause."""
        seed = self.fields[SEED].words.strip()
        if seed and not (seed.isascii() and seed.removeprefix("-").isdigit()):
            raise ValueError("The seed must be a whole number, or empty for a random one.")
        check_seed(number := int(seed) if seed else None)
        return number

    def game(self, level: Level) -> Controller:
        """Starts the game. Raises ValueError for a bad entry, and BadFile for a bad level."""
        names = self._names(level)
        taken = [card.name for card in self.challenges_of(level)]
        choices = self.difficulty_of(level), self.hot_seat, taken
        is_fair, has_own_dice = (on and level.has_setup for on in (self.is_fair, self.has_own_dice))
        setup = make_setup(level, names, self.seed(), *choices, is_fair, has_own_dice)
        controller = Controller(level, setup)
        controller.crewmates = frozenset(seat for seat in self.crewmates if seat < len(names))
        return controller

    def remember(self) -> None:
        self._settings.names = tuple(
            self.fields[f"field:{seat}"].words for seat in range(len(NAMES))
        )
        self._settings.suits = tuple(self._picks)

    # Layout

    def items(
        self, level: Level, area: FRect, field: FieldItem, go: Callable[[ToChallenges], None]
    ) -> list[Item]:
        """Lays out the form. The seats take whatever height the rows under them leave."""
        seed = area.move_to(y=area.bottom - _ROW, h=_ROW)
        gap = area.h / 60
        own = seed.move_to(bottom=seed.y - _GAP)
        stakes = own.move_to(bottom=own.y - _GAP)
        difficulty = area.move_to(h=_CAPTION + 2 * _ROW + 26).move_to(bottom=stakes.y - gap / 2)
        mode = area.move_to(h=_ROW + 20).move_to(bottom=difficulty.y - gap)
        seats = FRect(area.x, area.y + _ROW + gap, area.w, 0)
        seats.h = mode.y - gap - seats.y
        found = self._sizes(level, area.move_to(h=_ROW))
        cells = grid(seats, 1, len(NAMES))
        for suit, cell in zip(self.suits(level), cells, strict=False):
            found += self._seat(level, suit, cell, field)
        if not level.layout.explorers:
            found += [self._empty_seat(seat, cells[seat]) for seat in range(self.size, len(cells))]
        pick_mode = partial(setattr, self, "hot_seat")
        found += choices("mode", mode.move_to(h=_ROW), _MODES, self.hot_seat, pick_mode)
        found.append(_note(_MODE_NOTES[self.hot_seat], mode))
        if level.has_setup:
            found += self._difficulties(level, difficulty) + self._stakes(level, stakes, go)
            found.append(_toggle("own dice", _OWN_DICE, own, self.has_own_dice, self._toggle_dice))
        return found + self._seed(seed, field)

    def _sizes(self, level: Level, row: FRect) -> list[Item]:
        title = caption("Explorers", row.move_to(w=96))
        rest = row.move_to(x=row.x + 100, w=row.w - 100)
        if level.layout.explorers:
            return [title, label("As this level has them.", rest, SMALL, MUTED, "right", True)]
        sizes = [(size, str(size)) for size in CREW_SIZES]
        return [title, *choices("crew", rest, sizes, self.size, partial(setattr, self, "size"))]

    def _seat(self, level: Level, suit: Suit, cell: FRect, field: FieldItem) -> list[Item]:
        seat, name = suit.seat, self._names(level)[suit.seat]
        figure = cell.move_to(w=cell.h * standees.ASPECT)
        swatch = centred(figure.right + 14, cell.centery, 26)
        switch = centred(cell.right - 48, cell.centery, 96, _ROW)
        box = switch.move_to(x=swatch.right + 2, w=switch.x - swatch.right - 8)
        found = []
        parts = [("face", 1, figure, look(standees.standee, suit))]
        parts.append(("colour", 0, swatch, look(figures.dot, suit.colour)))
        for what, part, place, shown in parts:
            item = Item(f"{what}:{seat}", shown, place, role="button", radius=13)
            item.press = partial(self._change_suit, seat, part, len(self._names(level)))
            item.detail = Detail(f"Change {what}")
            found.append(item)
        if level.layout.explorers:
            found.append(line(name, box, BOLD))
        else:
            found.append(field(f"field:{seat}", box, "Name"))
        return [*found, self._switch(seat, switch)]

    def _switch(self, seat: int, box: FRect) -> Item:
        def toggle() -> None:
            self.crewmates ^= {seat}

        if seat in self.crewmates:
            tip = Detail("The planner plays this seat", "Click to give it to a player.")
            return button(f"seat:{seat}", "Planner", box, toggle, "chosen", "bot", tip)
        tip = Detail("A player plays this seat", "Click to give it to the planner.")
        return button(f"seat:{seat}", "Player", box, toggle, "plain", "player", tip)

    def _empty_seat(self, seat: int, cell: FRect) -> Item:
        box = centred(*cell.center, cell.w, min(43, cell.h - 10))
        if seat > self.size:
            return button(f"empty:{seat}", "Empty seat", box, None)
        add = partial(setattr, self, "size", seat + 1)
        return button(f"empty:{seat}", "Add an explorer", box, add, icon="plus")

    def _change_suit(self, seat: int, part: int, seated: int) -> None:
        """Gives a seat the next free colour (part 0) or face (1), swapping with an empty seat."""
        suits = [list(suit) for suit in self._picks]
        was = suits[seat][part]
        kinds = (len(SUITS), standees.FACES)[part]
        wanted = (was + 1) % kinds
        while any(suit[part] == wanted for suit in suits[:seated]):
            wanted = (wanted + 1) % kinds
        for suit in suits:
            suit[part] = {was: wanted, wanted: was}.get(suit[part], suit[part])
        self._picks = [(colour, face) for colour, face in suits]

    def _difficulties(self, level: Level, area: FRect) -> list[Item]:
        names, chosen = list(level.box.difficulties), self.difficulty_of(level)
        head, bonus = area.move_to(h=_CAPTION - 2), bonus_for(self.challenges_of(level))
        worth = f"Score ×{round(percent_for(chosen) * (100 + bonus) / 10_000, 2):g}"
        found = [
            caption("Difficulty", head.move_to(w=100)),
            label(worth, head.move_to(x=head.right - 100, w=100), SMALL, MUTED, "right", True),
        ]
        cells = grid(area.move_to(y=area.y + _CAPTION, h=2 * _ROW + 6), -(-len(names) // 2), 2)
        for name, box in zip(names, cells, strict=False):
            tone: Tone = "chosen" if name == chosen else "plain"
            pick = partial(setattr, self, "difficulty", name)
            found.append(button(f"difficulty:{name}", as_heading(name), box, pick, tone))
        return [*found, _note(_DIFFICULTIES.get(chosen, ""), area)]

    def _stakes(self, level: Level, row: FRect, go: Callable[[ToChallenges], None]) -> list[Item]:
        """Lays out the buttons for the challenges and for fair play."""
        taken, (left, right) = self.challenges_of(level), grid(row, 2)
        offer = ToChallenges(level.box, self.challenges)
        words = say("{n:# challenge|# challenges}", n=len(taken)) if taken else "Challenges…"
        names = listing([card.name for card in taken])
        about = say("{names}: score +{bonus}%.", names=names, bonus=bonus_for(taken))
        tip = Detail("Challenges", about if taken else _ABOUT_CHALLENGES)
        pick = partial(go, offer) if level.challenges else None
        return [
            button("challenges", words, left, pick, "chosen" if taken else "plain", tip=tip),
            _toggle("fair", _FAIR_PLAY, right, self.is_fair, self._toggle_fair),
        ]

    def _toggle_fair(self) -> None:
        self.is_fair, self.has_own_dice = not self.is_fair, False

    def _toggle_dice(self) -> None:
        self.is_fair, self.has_own_dice = False, not self.has_own_dice

    def _seed(self, row: FRect, field: FieldItem) -> list[Item]:
        box = row.move_to(x=row.x + 100, w=row.w - 100)
        entry = field(SEED, box, "Random")
        return [caption("Seed", row.move_to(w=96)), entry]


def _toggle(item_id: str, tip: Detail, box: FRect, is_on: bool, press: Callable[[], None]) -> Item:
    tone: Tone = "chosen" if is_on else "plain"
    item = button(item_id, tip.title, box, press, tone, "check" * is_on, tip)
    item.is_chosen = is_on
    return item


def _note(words: str, under: FRect) -> Item:
    return label(words, under.move_to(y=under.bottom - 16, h=16), SMALL, MUTED)

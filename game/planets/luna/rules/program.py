"""Running the program, and the effects that change it (L11 to L13)."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.engine import Asking, Menu, Option, Refusal
from game.engine.templates import say
from game.framework import pieces
from game.framework.decks import Roll
from game.framework.phrases import Cause, Choice, Effect, steps, tell
from game.framework.reactions import Moment
from game.framework.settle import SETTLE
from game.framework.state import Chance, Run, State, Step, set_world, use_up, without
from game.framework.window import OpenWindow
from game.framework.words import ORDINALS
from game.planets.luna.rules import messages
from game.planets.luna.rules.verbs import FLIP_TILE, RUN_PROGRAM, SET_DIE, SKIP_TILE
from game.planets.luna.rules.world import Tile, showing, world

RUN = "run"
_HAS_RUN = messages.HAS_RUN(pieces.DIE)


def has_run(state: State) -> Refusal | None:
    return _HAS_RUN if RUN in state.turn.done else None


def set_face(state: State) -> int:
    """Returns the result that this turn's die has been set to, or 0."""
    turn, face = world(state).die_set
    return face if turn == state.turn.number else 0


class RunProgram(Step, frozen=True):
    def perform(self, run: Run) -> None:
        use_up(run, RUN)
        run.tell(messages.PROGRAM_RUN, pieces.DIE, explorer=run.state.active)
        run.push(Moment("program", run.state.turn.seat), CastDie(), LineUp())


RUN_OPTION = Option(RUN_PROGRAM(), RunProgram(), pieces.DIE, label="Run the program")


class CastDie(Step, frozen=True):
    def perform(self, run: Run) -> None:
        if face := set_face(run.state):
            run.set(roll=face)
            run.tell(messages.DIE_WAS_SET, pieces.DIE, roll=face)
        else:
            run.push(Roll("L11"))


class LineUp(Step, frozen=True):
    """Fixes the order of this run, even if an effect then moves the tiles."""

    def perform(self, run: Run) -> None:
        run.push(*(Activate(tile.id) for tile in world(run.state).program))


class Activate(Step, frozen=True):
    """Runs a tile, after a window in which it can still be flipped or skipped."""

    tile: int
    announced: bool = False

    def perform(self, run: Run) -> None:
        state = run.state
        [tile] = [tile for tile in world(state).program if tile.id == self.tile]
        face = showing(state, tile)
        if not self.announced:
            run.push(OpenWindow("tile", face.name), Activate(self.tile, True), SETTLE)
            return
        by = Cause(state.turn.seat, face.rule, face.name, tile.piece)
        if by.piece in state.turn.done:
            tell(run, by, messages.TILE_SKIPPED, by.piece, tile=face)
        else:
            use_up(run, by.piece)
            tell(run, by, messages.TILE_RAN, by.piece, tile=face)
            run.push(*steps(face.effects, by))


def flip_tile(run: Run, by: Cause, tile: Tile) -> None:
    flipped = replace(tile, glitched=not tile.glitched)
    program = world(run.state).program
    set_world(run, program=tuple(flipped if other.id == tile.id else other for other in program))
    was, now = showing(run.state, tile).name, showing(run.state, flipped).name
    event = messages.TILE_GLITCHED if flipped.glitched else messages.TILE_RESTORED
    tell(run, by, event, tile.piece, was=was, now=now)


class FlipNth(Effect, frozen=True):
    phrase = "flip the {nth} tile"
    keywords = "program"
    wording = "{who:flip|flips} the {nth} tile"
    words = {"nth": ORDINALS[:4]}
    nth: str

    def apply(self, run: Run, by: Cause) -> None:
        flip_tile(run, by, world(run.state).program[ORDINALS.index(self.nth)])


class GlitchFirst(Effect, frozen=True):
    phrase = "flip the first unglitched tile"
    keywords = "program"
    wording = "{who:flip|flips} the first unglitched tile"

    def apply(self, run: Run, by: Cause) -> None:
        for tile in world(run.state).program:
            if not tile.glitched:
                flip_tile(run, by, tile)
                return


class SwapEnds(Effect, frozen=True):
    phrase = "swap the first and last tiles"
    wording = "{who:swap|swaps} the first and last tiles"

    def apply(self, run: Run, by: Cause) -> None:
        first, *middle, last = world(run.state).program
        set_world(run, program=(last, *middle, first))
        tell(run, by, messages.TILES_SWAPPED, first.piece, last.piece)


@lru_cache(maxsize=256)
def _flip(place: int, tile: Tile) -> Option:
    return Option(FLIP_TILE(place), tile, tile.piece, flip=True)


class FlipAny(Choice, frozen=True):
    phrase = "flip any tile"
    keywords = "program"
    wording = "{who:flip|flips} any tile"
    kind = "flip tile"
    blocked = Effect.blocked

    def barred(self, by: Cause, tile: Tile) -> Refusal | None:
        return None

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for place, tile in enumerate(world(state).program, 1):
            menu.add(_flip(place, tile), self.barred(by, tile))

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        flip_tile(run, by, option.value)


class Restore(FlipAny, frozen=True):
    phrase = "restore a glitched tile"
    wording = "{who:restore|restores} a glitched tile"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        is_possible = any(tile.glitched for tile in world(state).program)
        return None if is_possible else self.impossible(state, by)

    def barred(self, by: Cause, tile: Tile) -> Refusal | None:
        if tile.glitched:
            return None
        return messages.NOT_GLITCHED(tile.piece, rule=by.rule, tile=tile.card)


class SkipTile(Choice, frozen=True):
    phrase = "skip a tile"
    wording = "{who:skip|skips} a tile this turn"
    kind = "skip tile"
    lack = "No tile left to skip"

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        for place, tile in enumerate(world(state).program, 1):
            refusal = messages.TILE_DONE(tile.piece) if tile.piece in state.turn.done else None
            menu.add(Option(SKIP_TILE(place), tile, tile.piece), refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        use_up(run, option.piece)
        tell(run, by, messages.TILE_TO_SKIP, option.piece, tile=showing(run.state, option.value))


class SetDie(Choice, frozen=True):
    phrase = "set the die"
    keywords = "program roll instead this turn"
    wording = "{who:set|sets} the die before the run"
    kind = "set die"

    def blocked(self, state: State, by: Cause) -> Refusal | None:
        return replace(_HAS_RUN, rule="L13") if has_run(state) else None

    def answers(self, state: State, by: Cause, menu: Menu) -> None:
        refusal = self.blocked(state, by)
        for face in sorted(set(state.box.numbers.die)):
            menu.add(Option(SET_DIE(face), face, label=f"Set {face}"), refusal)

    def choose(self, run: Run, by: Cause, option: Option) -> None:
        set_world(run, die_set=(run.state.turn.number, option.value))
        tell(run, by, messages.DIE_SET, pieces.DIE, roll=option.value)


class DealTile(Chance, frozen=True):
    """Shuffles the tiles into the program, one at a time (L1)."""

    of_stream = "program"
    pool: tuple[str, ...]

    def outcomes(self, state: State) -> Sequence[str]:
        return self.pool

    def asking(self, state: State, said: tuple[str, ...]) -> Asking:
        place = len(world(state).program) + 1
        return Asking(say("Say which tile is number {n} in the program", n=place), "tile")

    def resolve(self, run: Run, outcome: str) -> None:
        program = world(run.state).program
        set_world(run, program=(*program, Tile(len(program), outcome)))
        if self.pool[1:]:
            run.push(DealTile(without(self.pool, outcome)))

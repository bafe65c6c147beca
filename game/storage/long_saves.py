"""Opens a long save at once, by replaying each of its earlier turns only when that is first read.

Every turn starts from a snapshot, so none needs the turns before it. The history has a stand-in
for each of their actions, so its length and its indices are those of the whole game.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from threading import Lock
from typing import Any, cast

import msgspec
from msgspec import Raw, Struct
from msgspec.json import encode
from msgspec.structs import replace

from game.content.documents import parse_json
from game.content.errors import BadFile, Invalid, plain
from game.content.limits import MOST_ACTIONS, MOST_SAVE_BYTES
from game.content.structs import convert
from game.controller.controller import Controller
from game.controller.history import Entry
from game.framework.state import State
from game.storage.replaying import adopt, play_log, replay, snapshot_key
from game.storage.save_format import FORMAT, LoggedAction, Save, TurnLog
from game.storage.snapshots import alike, restore, snapshot
from game.storage.soundness import check_playable

LONG = 500
"""The most actions in a save that is always replayed whole."""
_LATEST = 3
"""How many of a long save's last turns are replayed as it opens."""
_DAMAGED = "An earlier turn is damaged in this save ({}). Play goes on, and the next save mends it."


class _Turn(Struct, gc=False):
    """A `TurnLog` whose snapshot is not parsed yet."""

    snapshot: Raw
    log: list[LoggedAction]


_Parts: Any = msgspec.defstruct(
    "Parts", [(key, list[_Turn] if key == "turns" else Raw) for key in Save.__struct_fields__]
)


class EncodedTurn(Struct, gc=False):
    encoded: bytes
    """The turn as a file has it. A replay that finds these bytes damaged mends them."""
    actions: int

    @property
    def length(self) -> int:
        """The number of its entries. A turn with no log is one step, to the next snapshot."""
        return self.actions or 1


def split(data: bytes, file: str) -> tuple[list[EncodedTurn], Save] | None:
    """Returns a long save's earlier turns, and the save without them. Raises BadFile or Invalid.

    Returns None if it is short, or is not laid out as this version writes one. Such a save is read
    whole, which finds whatever is wrong with it.
    """
    try:
        parts = msgspec.json.decode(data, type=_Parts)
        turns, parts.turns = parts.turns, []
        if not LONG < sum(len(turn.log) for turn in turns) <= MOST_ACTIONS:
            return None
        rest = encode(parts)
        earlier = [EncodedTurn(encode(turn), len(turn.log)) for turn in turns]
        # A space, or an unknown or repeated key, would have made the file longer than this.
        size = len(rest) + sum(len(turn.encoded) for turn in earlier) + len(turns) - 1
        is_as_written = size == len(data) <= MOST_SAVE_BYTES and (data.isascii() or data.decode())
        if not is_as_written or encode([parts.format, turns[0].snapshot]) != encode([FORMAT, None]):
            return None
    except (ValueError, RecursionError):
        return None
    save = convert(parse_json(rest.decode(), file) | {"turns": [{"snapshot": 0, "log": []}]}, Save)
    save.turns = [
        TurnLog(parse_json(bytes(turn.snapshot).decode(), file), turn.log)
        for turn in turns[-_LATEST:]
    ]
    return earlier[:-_LATEST], save


def resume(game: Controller, earlier: list[EncodedTurn], save: Save, file: str) -> None:
    """Gives a game that has just been set up the history of a split save. Raises Invalid."""
    past, starts = _Past(game, earlier, save.turns[0].snapshot, file), []
    # A position has no setup: its opening is the start of turn 1.
    if game.state.turn.number and not game.state.agenda and earlier and not earlier[0].actions:
        starts.append(0)
    for index, turn in list(enumerate(earlier))[len(starts) :]:
        starts.append(len(game.history) - 1)
        game.history += cast("list[Entry]", [StandIn(past, index, n) for n in range(turn.length)])
    game.seek(len(game.history))
    replay(game, save, play_log, starts)


def replaying(history: Sequence[object]) -> Iterator[State]:
    """Replays the earlier turns in a history, an entry at a time."""
    return (entry.state for entry in history if isinstance(entry, StandIn))


def replay_before_saving(ends: Sequence[Entry], actions: int) -> None:
    """Replays, and so mends, the turns whose damage would keep a new save from opening.

    `ends` has the last entry of each finished turn, and `actions` counts the whole save's.
    """
    for _ in replaying(ends[-_LATEST:] if actions > LONG else ends):
        pass


class _Past:
    """Replays the earlier turns of one save."""

    def __init__(self, game: Controller, turns: list[EncodedTurn], end: Any, file: str) -> None:
        self.turns = turns
        self._opening, self._notices, self._end, self._file = game.branch(), game.notices, end, file
        self._entries: dict[int, list[Entry]] = {}
        self._lock = Lock()
        """The autosave's thread reads the history too, and a turn must be replayed only once."""

    def entries(self, index: int) -> list[Entry]:
        with self._lock:
            if index not in self._entries:
                first = index
                while (start := self._start(first)) is None:
                    first -= 1
                for each in range(first, index + 1):
                    self._entries[each] = self._replayed(each, start)
                    start = self._entries[each][-1].state
            return self._entries[index]

    def _stored(self, index: int) -> _Turn:
        return msgspec.json.decode(self.turns[index].encoded, type=_Turn)

    def _raw(self, index: int) -> bytes:
        return bytes(self._stored(index).snapshot) if index < len(self.turns) else encode(self._end)

    def _snapshot(self, index: int) -> State:
        raw = parse_json(self._raw(index).decode(), self._file)
        return restore(raw, self._opening.box, snapshot_key(index))

    def _start(self, index: int) -> State | None:
        """Returns the state in which a turn begins, or None if only the turn before can tell."""
        if not index:
            return self._opening.state
        if index - 1 in self._entries:
            return self._entries[index - 1][-1].state
        with suppress(BadFile, Invalid):
            check_playable(state := self._snapshot(index), self._opening.state)
            return state
        return None

    def _game_at(self, state: State) -> Controller:
        (game := self._opening.branch()).jump(Entry(None, state))
        return game

    def _replayed(self, index: int, start: State) -> list[Entry]:
        """Returns the entries of a turn. Damage adds a notice, and the turn stays as logged."""
        game, length = self._game_at(start), self.turns[index].length
        log = self._stored(index).log
        try:
            is_legal = play_log(game, log)
        except (BadFile, Invalid) as error:
            is_legal = False
            self._mend(error, index, log=[replace(logged, table=None) for logged in log])
        try:
            # Writing a snapshot is far quicker than reading one.
            if not (is_legal and encode(snapshot(game.state)) == self._raw(index + 1)):
                end = self._snapshot(index + 1)
                if not (is_legal and alike(game.state, end)):
                    adopt(whole := self._game_at(start), log, end, snapshot_key(index + 1))
                    game = whole
        except (BadFile, Invalid) as error:
            game = game if is_legal else self._game_at(start)
            self._mend(error, index + 1, snapshot=Raw(encode(snapshot(game.state))))
        if len(entries := game.history[2:]) == length:
            return entries
        # The turn undoes whole, and takes up all of its places.
        states = [*[start] * (length - 1), game.state]
        return [Entry(None, state, joined=bool(n)) for n, state in enumerate(states)]

    def _mend(self, error: BadFile | Invalid, index: int, **sound: object) -> None:
        """Tells of damage to a turn, and replaces that part of it in every later save."""
        problem = error.found[0] if isinstance(error, BadFile) else error.problem
        self._notices.append(_DAMAGED.format(plain(str(problem))))
        if index < len(self.turns):
            self.turns[index].encoded = encode(replace(self._stored(index), **sound))


class StandIn:
    """Stands in the history for an `Entry` of an earlier turn, and has all of its attributes."""

    __slots__ = ("_index", "_past", "_place")

    def __init__(self, past: _Past, index: int, place: int) -> None:
        self._past, self._index, self._place = past, index, place

    @property
    def turn(self) -> EncodedTurn:
        return self._past.turns[self._index]

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self._past.entries(self._index)[self._place], name)

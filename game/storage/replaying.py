"""Replays a save's logs into a game, and holds each turn to the snapshot that follows it."""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from msgspec.structs import replace

from game.content import problems
from game.content.errors import Invalid
from game.controller.controller import Controller
from game.controller.history import Entry
from game.controller.refused import Refused
from game.framework.state import State
from game.storage.migrations import Play
from game.storage.save_format import LoggedAction, LogPosition, Save
from game.storage.snapshots import alike, restore
from game.storage.soundness import check_playable, check_sound


def replay(controller: Controller, save: Save, play: Play, earlier: Sequence[int] = ()) -> None:
    """Replays each turn. One that now ends elsewhere is kept as a whole. Raises Invalid.

    `earlier` is the cursor at the start of each turn that is in the history, and not in `save`.
    """
    first = len(earlier)
    if not first and save.turns[0].snapshot is not None:
        raise Invalid(problems.SETUP_SNAPSHOT().under("turns", 0, "snapshot"))
    ends = [(snapshot_key(n), turn.snapshot) for n, turn in enumerate(save.turns, first)][1:]
    place, cursor = save.undone_to or LogPosition(first + len(save.turns), 0), None
    if place.turn < first:
        turn_end = [*earlier, controller.cursor][place.turn + 1]
        cursor = min(earlier[place.turn] + place.actions, turn_end)
    turns = zip(save.turns, [*ends, ("end", save.end)], strict=True)
    for index, (turn_log, (path, raw)) in enumerate(turns, first):
        start, end = controller.cursor, restore(raw, controller.box, path)
        taken = place.actions if index == place.turn else 0
        is_legal, middle = play(controller, turn_log.log[:taken]), controller.cursor
        if not (
            is_legal and play(controller, turn_log.log[taken:]) and alike(controller.state, end)
        ):
            del controller.history[start + 1 :]
            controller.seek(middle := start)
            if turn_log is save.turns[-1] and not end.result:
                controller.notices.append(_cut_short(controller.state, cursor is not None))
            else:
                adopt(controller, turn_log.log, end, path)
        if index == place.turn:
            cursor = middle
    if cursor is not None:
        controller.seek(cursor)


def snapshot_key(turn: int) -> str:
    return f"turns[{turn}].snapshot"


def _cut_short(state: State, was_undone: bool) -> str:
    where = f"the start of turn {state.turn.number}" if state.turn.number else "the setup"
    result = f"redo stops at {where}" if was_undone else f"it resumes from {where}"
    return (
        "A rule has been corrected since this game was saved, or the file has been edited, "
        f"so {result}."
    )


def play_log(controller: Controller, log: list[LoggedAction]) -> bool:
    """Takes the logged actions, and returns whether it could. Raises Invalid.

    Only free actions that go round in circles can make a turn very long, so the rules are asked
    about each action once in each state. Equal states are made one object, and known by its id.
    """
    states: dict[Hashable, State] = {}
    results: dict[tuple[int, str], Entry] = {}
    state = controller.state
    for logged in log:
        key = id(state), logged.action
        if logged.table is not None:
            if not _adjusted(controller, logged):
                return False
            entry = controller.history[-1]
        elif known := results.get(key):
            controller.jump(entry := replace(known, joined=logged.joined))
        else:
            cursor = controller.cursor
            try:
                entry = controller.do(logged.action, logged.joined)
            except Refused:
                return False
            outline = entry.state.explorers, len(entry.state.agenda)
            if states.get(outline) == entry.state:
                entry = controller.history[-1] = replace(entry, state=states[outline])
            states[outline] = entry.state
            if controller.cursor == cursor + 1:
                results[key] = entry
        state = entry.state
    return True


def _adjusted(controller: Controller, logged: LoggedAction) -> bool:
    state = controller.state
    table = restore(logged.table, controller.box, "turns.log.table")
    try:
        check_sound(table, controller.opening, bool(state.agenda))
    except Invalid as invalid:
        raise Invalid(invalid.problem.under("turns.log.table")) from None
    # An adjustment stays within its turn and its objective. If not, the log has gone astray.
    fits = (table.turn, table.task.objective) == (state.turn, state.task.objective)
    return fits and not state.result and bool(controller.adjust(table))


def adopt(controller: Controller, log: list[LoggedAction], end: State, path: str) -> None:
    """Adds a turn as one entry, known only by the snapshot that it ends at. Raises Invalid."""
    # No rule led to this state, so check it now rather than fail in play.
    try:
        check_playable(end, controller.opening)
    except Invalid as invalid:
        raise Invalid(invalid.problem.under(path)) from None
    if end.turn.number <= max(0, controller.state.turn.number - 1):
        raise Invalid(problems.OUT_OF_ORDER().under(path, "turn.number"))
    joined = bool(log) and all(logged.joined for logged in log)
    controller.jump(Entry(None, end, joined=joined))

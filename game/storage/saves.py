"""Writes a game to a save, and replays a save into a game."""

from __future__ import annotations

from pathlib import Path

from game.content.documents import parse_json
from game.content.errors import BadFile, fold, plain
from game.content.files import read_text, write_atomically
from game.content.limits import MOST_ACTIONS, MOST_VALUES, excess
from game.content.reading import read_level
from game.content.structs import Misfit, check_format, convert
from game.controller.controller import Controller, Entry
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.framework.state import State
from game.storage.save_format import FORMAT, Save, SavedAction, SavedTurn
from game.storage.save_writer import SaveWriter
from game.storage.snapshots import alike, restore
from game.storage.soundness import flaws


def encode(controller: Controller) -> bytes:
    return SaveWriter(controller).encode()


def write(controller: Controller, path: Path) -> None:
    write_atomically(path, encode(controller))


def read(path: Path) -> Controller:
    return decode(read_text(path), str(path))


def decode(text: str, file: str) -> Controller:
    raw = parse_json(text, file)
    check_format(raw, FORMAT, file)
    if not isinstance(raw, dict) or "format" not in map(fold, raw):
        raise BadFile(file, ['is not a save of this game: it has no "format"'])
    try:
        save = convert(raw, Save)
        if sum(len(saved_turn.log) for saved_turn in save.turns) > MOST_ACTIONS:
            raise BadFile(file, [f"turns: has too many actions; the limit is {MOST_ACTIONS:,}"])
        controller = _start(save, file)
        _replay(controller, save)
    except Misfit as misfit:
        raise BadFile(file, [f"this save is damaged: {misfit}"]) from None
    return controller


def _start(save: Save, file: str) -> Controller:
    setup = save.setup
    # Twice a level's limit, to leave room for the built-in content under it.
    if problem := excess(save.content, 2 * MOST_VALUES):
        raise BadFile(file, [f"content: {problem}"])
    try:
        level = read_level(save.content, plain(save.level.strip()), file)
    except BadFile as bad:
        raise BadFile(file, [f"content.{problem}" for problem in bad.problems]) from None
    try:
        setup = make_setup(level, setup.names, setup.seed, setup.difficulty, setup.hot_seat)
    except ValueError as error:
        raise Misfit(f"setup: {error}") from None
    if not set(save.crewmates) <= set(range(len(setup.names))):
        raise Misfit(f"crewmates: the seats are 0 to {len(setup.names) - 1}")
    controller = Controller(level, setup)
    controller.crewmates = frozenset(save.crewmates)
    controller.id = fold(save.game)
    return controller


def _replay(controller: Controller, save: Save) -> None:
    """Each turn is replayed from its snapshot; one that now ends elsewhere is kept as a whole."""
    if save.turns[0].snapshot is not None:
        raise Misfit("turns[0].snapshot: the setup has none")
    ends = [(f"turns[{n}].snapshot", turn.snapshot) for n, turn in enumerate(save.turns)][1:]
    for saved_turn, (path, raw) in zip(save.turns, [*ends, ("end", save.end)], strict=True):
        start, end = controller.cursor, restore(raw, controller.level.box, path)
        if _leads_to(controller, saved_turn.log, end):
            continue
        del controller.history[start + 1 :]
        controller.cursor = start
        if saved_turn is save.turns[-1]:
            controller.notices.append(_resumed(controller.state.turn.number))
        else:
            _adopt(controller, saved_turn, end, path)


def _leads_to(controller: Controller, log: list[SavedAction], end: State) -> bool:
    try:
        for logged in log:
            controller.do(logged.action, logged.joined)
    except Refused:
        return False
    return alike(controller.state, end)


def _adopt(controller: Controller, saved_turn: SavedTurn, end: State, path: str) -> None:
    # No rule led to this state, so look it over now rather than fail in play.
    if flaw := next(flaws(end, controller.history[0].state), None):
        raise Misfit(f"{path}.{flaw}")
    if end.turn.number <= max(0, controller.state.turn.number - 1):
        raise Misfit(f"{path}.turn.number: is out of order")
    joined = bool(saved_turn.log) and all(logged.joined for logged in saved_turn.log)
    controller.history.append(Entry("", end, joined=joined))
    controller.cursor += 1


def _resumed(turn: int) -> str:
    return (
        "A rule has been corrected since this game was saved, or the file has been edited, "
        f"so it resumes from {f'the start of turn {turn}' if turn else 'the setup'}."
    )

"""Random edits with the rules off: to a game in progress, and to a level's file."""

import tomllib
from collections import Counter
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.content.library import built_in_levels, find_level
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.editor import files, sources
from game.editor.adjustment import Adjustment
from game.editor.controls import TABLE, Count, Select
from game.editor.document import document
from game.editor.handling import handling, spares
from game.editor.planet_editor import named_pieces
from game.editor.sandbox import Sandbox
from game.editor.settings import settings
from game.framework import pieces
from tests.soak.cards import generated
from tests.soak.games import late_game, new_game, reloaded

_DECISIONS = 250


def edit_at_random(editing, dice):
    position = editing.position
    state = position.state
    cards = [each.piece for kind in named_pieces(state).values() for each in kind]
    others = [pieces.LUNA, pieces.TIME, *(pieces.token(token.id) for token in state.tokens)]
    with suppress(Refused):
        if dice.random() < 0.5:
            match dice.choice(settings(position, dice.choice([TABLE, *cards]))):
                case Count() as count:
                    editing.edit(count.set(dice.choice(count.allowed[:8])))
                case Select() as select if select.picks:
                    editing.edit(dice.choice(select.picks).take())
            return
        piece = dice.choice(
            dice.choice([cards, cards, others, [s.piece for s in spares(position)]])
        )
        can = handling(position, piece)
        turn = can.turn and (lambda position: can.turn(position, 1))
        moves = list(can.moves.values())
        ways = [
            way for way in (*dice.choices(moves or [None], k=3), *moves[-1:], can.flip, turn) if way
        ]
        if ways:
            editing.edit(dice.choice(ways)(position))


def adjust_at_random(controller, dice):
    """Returns whether the game went on from it."""
    adjustment = Adjustment(controller)
    assert not adjustment.problems, [problem.reason for problem in adjustment.problems]
    for _ in range(dice.randint(1, 6)):
        edit_at_random(adjustment, dice)
        if adjustment.problems:
            assert all(problem.reason for problem in adjustment.problems)
            adjustment.undo()
        elif dice.random() < 0.2 and not adjustment.state.result:
            adjustment.resolve(dice.choice(adjustment.resolvables(0)))
            while adjustment.resolving:
                adjustment.do(dice.choice(adjustment.prompt.answers.options).action)
    if goes_on := adjustment.changed and not adjustment.problems:
        before = controller.state
        after = controller.adjust(adjustment.table()).state
        assert controller.undo() and controller.state is before
        assert controller.redo() and controller.state is after
    return goes_on


def adjusted_game(seed, seen=lambda controller: None):
    dice, did = Random(seed), Counter(games=1)
    if seed % 4 == 3:
        level, _ = generated(seed)
        controller = Controller(level, make_setup(level, 2, seed))
    else:
        controller = late_game(dice) if seed % 4 == 2 else new_game(seed)
    controller.take_defaults()
    while (prompt := controller.prompt) and did["decisions"] < _DECISIONS:
        assert prompt.answers.options, "an unfinished game offers no answer"
        if dice.random() < (0.2 if controller.state.agenda else 0.05):
            did["adjustments"] += adjust_at_random(controller, dice)
            seen(controller)
        else:
            controller.do(dice.choice(dice.choice([prompt.options, prompt.answers.options])).action)
            did["decisions"] += 1
    return controller, did


def soak_adjusting(seed):
    """Whatever was under way goes on, and the game survives a save."""
    controller, did = adjusted_game(seed)
    reloaded(controller)
    return did


def commented(text):
    """With a numbered comment before each table, and at the end of each piece's line."""
    lines = []
    for number, line in enumerate(text.splitlines()):
        lines += [f"# note {number}"] * line.startswith("[")
        lines.append(f"{line}  # aside {number}" if line.startswith(("at = ", "  { at")) else line)
    return "\n".join(lines) + "\n"


def soak_revising(seed, folder):
    """The file opens as the table was left, with all that the sandbox does not edit."""
    dice, names = Random(seed), built_in_levels()
    text = commented(find_level(names[seed % len(names)]).text)
    (path := folder / "mine.toml").write_text(text, encoding="utf-8")
    sandbox = Sandbox(sources.from_level(sources.level_to_edit(path)))
    for _ in range(dice.randint(1, 12)):
        edit_at_random(sandbox, dice)
    written = files.write(sandbox.position, path).decode()

    before, after = tomllib.loads(text), tomllib.loads(written)
    for key in ("objective", "story", "ending", "cards", "decks", "title"):
        assert before.get(key) == after.get(key), key
    remarks = [line[line.index("# ") :] for line in text.splitlines() if "# " in line]
    assert [remark for remark in remarks if remark not in written] == []

    left, again = document(sandbox.position), _reopened(path, sandbox.position)
    # What is dealt at random comes out otherwise each time, and a task has no starter.
    for shown in (left, again):
        if "program" not in after:
            shown.pop("program", None)
        for row, own in zip(shown.get("nexus", ()), after.get("nexus", ()), strict=True):
            for key in set(row) - {"at", "luna"} if own.get("draw") else ():
                del row[key]
        for row in shown["explorer"]:
            row.pop("starts", None)
        shown["trigger"] = sorted(map(str, shown.get("trigger", ())))
    if not sandbox.problems:
        assert again == left
    return Counter(files=1, impossible=bool(sandbox.problems))


def _reopened(path, position):
    again = sources.from_level(sources.level_to_edit(path))
    return document(replace(again, title=position.title))

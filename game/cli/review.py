"""`review`: a game's chances turn by turn, and the turns that cost most."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterator

from game.cli.failures import Failure, complain
from game.cli.progress import with_progress
from game.content.library import built_in_levels
from game.controller.controller import Controller
from game.review import wording
from game.review.report import Review
from game.review.reviewing import reviewing
from game.review.turns import obstacle, turns_of
from game.storage import saves

_BAR = 20


def run(arguments: Namespace) -> int:
    if arguments.save.suffix.lower() == ".toml" or arguments.save.as_posix() in built_in_levels():
        raise Failure(f"{arguments.save} is a level; name a saved game, which is a .json file")
    game = saves.read(arguments.save)
    complain(*game.notices)
    if reason := obstacle(game):
        raise Failure(f"{arguments.save} cannot be reviewed: {reason}")
    *_, review = with_progress(reviewing(game), len(turns_of(game)) + 1, "Reviewing")
    print(json.dumps(_as_json(review)) if arguments.json else "\n".join(_outline(game, review)))
    return 0


def _as_json(review: Review) -> dict[str, object]:
    chances = zip(review.turns, review.chances, strict=True)
    return {
        "turns": [{"turn": turn, "chance": round(chance, 4)} for turn, chance in chances],
        "mistakes": [{"turn": m.turn, "why": m.why, "better": m.better} for m in review.mistakes],
    }


def _outline(game: Controller, review: Review) -> Iterator[str]:
    turns, mistaken = turns_of(game), {mistake.turn for mistake in review.mistakes}
    yield f"{game.level.title}: {game.state.result or 'not over'}, in turn {game.state.turn.number}"
    yield ""
    yield "The chance of winning, as each turn began:"
    for number, chance, luck in zip(review.turns, review.chances, review.luck, strict=True):
        notes = ["A mistake."] * (number in mistaken) + [wording.turn_luck(luck)]
        bar = "#" * round(chance * _BAR)
        yield f"{number:4} {chance:4.0%} {bar:{_BAR}} {' '.join(notes)}".rstrip()
    yield ""
    yield f"{wording.verdict(review)} {wording.overall_luck(review)}"
    for mistake in review.mistakes:
        turn = turns[review.turns.index(mistake.turn)]
        yield ""
        yield f"{wording.headline(mistake, turn.start.active.name)}."
        yield f"  {mistake.why}"
        yield f"  Played: {' | '.join(action.spelling for action in turn.actions)}"
        yield f"  Better: {' | '.join(mistake.better)}"

"""Random games, with what must hold of every position in them."""

from collections import Counter
from functools import cache
from hashlib import sha256
from random import Random

import msgspec
import pytest

from game.content.library import built_in_levels, load_level
from game.controller import referee
from game.controller.controller import Controller
from game.controller.refused import Refused
from game.controller.setup import make_setup
from game.controller.view import view
from game.framework.words import DISCIPLINES
from game.storage import saves
from game.storage.snapshots import snapshot
from game.storage.soundness import check_sound
from tests.replays import recorded

NONSENSE = ("", "move 99,99", "rest", "Ada", "end end", "move 0,0 via", "\x00", "ζ 1,")
MOST_DECISIONS = 20_000


def new_game(seed):
    """Seeds go round every task, crew size and difficulty. Every fifth round has all challenges."""
    levels = built_in_levels()
    level = load_level(levels[seed % len(levels)])
    turn = seed // len(levels)
    difficulties = list(level.box.difficulties)
    challenges = [*level.challenges] * (turn % 5 == 4)
    setup = make_setup(level, 2 + turn % 3, seed, difficulties[turn % 4], challenges=challenges)
    return Controller(level, setup)


@cache
def _recorded_win(name):
    controller, actions = recorded.opening(name)
    for action in actions:
        controller.do(action)
    return controller


def late_game(dice):
    """Random play seldom meets an objective, so some games start from a point in a recorded win."""
    won = _recorded_win(dice.choice(recorded.names()))
    controller = Controller(won.level, won.setup)
    controller.history = won.history[: dice.randrange(1, len(won.history))]
    controller.seek(len(controller.history) - 1)
    return controller


def soak_game(seed, probe_rate=0.02, save_rate=0.001):
    """Returns what it did, counted."""
    dice, did = Random(seed), Counter(games=1)
    controller = late_game(dice) if dice.random() < 0.1 else new_game(seed)
    turn, said = -1, []
    while prompt := controller.prompt:
        assert prompt.answers.options, "an unfinished game offers no answer"
        assert did["decisions"] < MOST_DECISIONS, "the game does not end"
        state = controller.state
        if not state.agenda and state.turn.number != turn:
            turn = state.turn.number
            check_pieces(state, controller.history[0].state)
        if dice.random() < probe_rate:
            did += probe(controller, dice, said)
        if dice.random() < save_rate:
            controller = reloaded(controller)
            did["reloads"] += 1
        said.append(dice.choice(prompt.options).action.spelling)
        controller.do(said[-1])
        did["decisions"] += 1
    assert controller.state.result in ("won", "lost")
    return did


def probe(controller, dice, said):
    """Every offered action is accepted, and undone; any other is refused, and changes nothing."""
    state, cursor = controller.state, controller.cursor
    shown = view(state, controller.prompt)
    offered = [option.action.spelling for option in controller.prompt.options]
    assert len(set(offered)) == len(offered), "two options are spelled alike"
    wide = referee.ask(state, wide=True)
    assert [option.action.spelling for option in wide.options] == offered

    others = [option.action.spelling for option, _ in wide.answers.refused + wide.free.refused]
    others = dice.sample(others, min(4, len(others))) + said[-2:] + [dice.choice(NONSENSE)]
    # At these pauses a script may go straight on to its next action.
    others = [*NONSENSE] if controller.at_pause else [a for a in others if a not in offered]
    for action in others:
        with pytest.raises(Refused) as refused:
            controller.do(action)
        assert refused.value.rule and refused.value.reason
        assert controller.state is state and controller.cursor == cursor

    for action in offered:
        after = controller.do(action).state
        assert controller.undo() and controller.state is state
        assert controller.redo() and controller.state is after
        controller.undo()
    assert controller.do(offered[-1]).state == after, "undo rerolled"
    controller.undo()
    assert view(state, controller.prompt) == shown
    return Counter(accepted=len(offered), refused=len(others))


def reloaded(controller):
    copy = saves.decode(saves.encode(controller).decode(), "soak.json")
    assert not copy.notices
    assert [fingerprint(entry) for entry in copy.past] == [
        fingerprint(entry) for entry in controller.past
    ]
    assert view(copy.state, copy.prompt) == view(controller.state, controller.prompt)
    return copy


def fingerprint(entry):
    told = [event.text for event in entry.events]
    return msgspec.json.encode(
        [entry.action and entry.action.spelling, entry.joined, told, snapshot(entry.state)]
    )


def digest(seed):
    """Of a whole game, with every option that it offered, in order."""
    controller, dice, whole = new_game(seed), Random(seed), sha256()
    while prompt := controller.prompt:
        options = [option.action.spelling for option in prompt.options]
        whole.update("|".join(options).encode())
        whole.update(fingerprint(controller.do(dice.choice(options))))
    return whole.hexdigest()


def _cards(state):
    """Those in decks, in hands and on the table, by kind."""

    def deck(name):
        return [*state.decks[name].pool, *state.decks[name].under]

    crew = state.explorers
    held = [card for explorer in crew for card in explorer.breakthroughs]
    return {
        "breakthrough": Counter(held + [card for name in DISCIPLINES for card in deck(name)]),
        "distress": Counter([d.card for e in crew for d in e.distress] + deck("distress")),
        "anomaly": Counter([d.anomaly for e in crew for d in e.discoveries] + deck("anomaly")),
        "opportunity": Counter([o.card for o in state.opportunities] + deck("opportunity")),
    }


def _comprehension(state):
    held = Counter(token for explorer in state.explorers for token in explorer.comprehension)
    return held + Counter(state.comprehension)


def check_pieces(state, opening):
    """Between actions, when nothing is in anyone's hand."""
    check_sound(state, opening)
    assert _comprehension(state) == _comprehension(opening)
    before = _cards(opening)
    for kind, cards in _cards(state).items():
        assert not cards - before[kind], f"{kind} cards appeared: {cards - before[kind]}"
        if kind in ("breakthrough", "distress"):
            assert cards == before[kind], f"{kind} cards vanished: {before[kind] - cards}"
    found = [each.name for explorer in state.explorers for each in explorer.discoveries]
    assert len(set(found)) == len(found), "a discovery is held twice"
    assert all((token.node is None) != (token.holder is None) for token in state.tokens)

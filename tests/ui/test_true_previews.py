"""In random play, nothing that a preview or a forecast shows as certain turns out false."""

import dataclasses
from collections import Counter
from random import Random

import pygame
import pytest
from msgspec.structs import replace
from pygame import FRect

from game.content.library import built_in_levels
from game.controller import reach, referee, routes
from game.controller.foresight import COMPLETES, HALTS, UNNAMED, Foresight, foresee
from game.controller.intents import list_intents
from game.controller.next_trigger import next_trigger
from game.controller.work import finish
from game.framework import events, pieces
from game.framework.moving import MOVE, Move
from game.framework.task import ChooseNext
from game.planets.luna.rules.network import exposed
from game.planets.luna.rules.world import world
from game.ui.art import standees
from game.ui.kit.tree import Tree
from game.ui.layout.base_game_view import view_for
from game.ui.layout.regions import Regions
from game.ui.layout.still import still_scene
from game.ui.layout.table import layout
from game.ui.table.drawing.forecaster import rolls_of
from game.ui.table.drawing.ghosts import ghosts
from game.ui.table.drawing.preview import worded
from tests.soak.games import late_game, new_game

TASKS = len(built_in_levels())
HARMS = ("distress", "endurance", "focus", "insight", "unconscious")


def look_ahead(state, actions):
    return finish(foresee(state, actions))


def stopping_at_the_first_question(state, actions):
    """A preview that takes the table at the next question for the table at the end."""
    after, outcome = routes.preview(state, actions)
    return Foresight(after, (after,), tuple(outcome.events), (), (), True, ())


def play_out(game, actions, dice):
    """Plays a gesture with the real dealer, and answers at random until the crew is free."""
    route = list(actions[1:])
    outcome = routes.run_on(game, route, lambda window: False, game.do(actions[0]).events)
    has_halted = bool(outcome.halt)
    while game.state.agenda and not isinstance(game.prompt.decision, Move | ChooseNext):
        answer = dice.choice(game.prompt.answers.options).action
        told = [*outcome.events, *game.do(answer).events]
        outcome = routes.run_on(game, route, lambda window: False, told)
        has_halted |= bool(outcome.halt)
    return outcome.events, has_halted


def check_events(seen, happened, has_halted):
    def text(event):
        return replace(event, type=UNNAMED.get(event.type, event.type)).text

    promised = Counter(text(e) for e in seen.certain if e.type not in (COMPLETES, HALTS))
    assert not promised - Counter(map(text, happened))
    types = {event.type for event in seen.certain}
    assert HALTS not in types or has_halted
    assert COMPLETES not in types or any(e.kind in ("achieved", "won") for e in happened)


def check_rings_and_warnings(before, preview, real):
    planet = view_for(before)
    solid = {piece: mark for piece, mark in preview.rings.items() if not mark.is_dashed}
    assert solid.items() <= planet.changed(before, real).items()
    warned = {words for words in preview.certain if words.endswith("a glitch.")}
    assert warned <= set(planet.warnings(before, real))
    return len(solid) + len(warned)


def laid(state, seat):
    pygame.font.init()
    suits = standees.suits([explorer.name for explorer in state.explorers])
    scene = still_scene(state, Regions.of(FRect(0, 0, 1280, 720)), suits)
    return Tree(layout(dataclasses.replace(scene, viewed=state.explorers[seat])))


def check_ghosts(before, preview, real):
    now, then, truly = (laid(state, before.turn.seat) for state in (before, preview.after, real))
    shown = ghosts(now, then, now, preview.in_doubt)
    sure = {*shown.changed, *shown.leaving} - set(shown.doubtful)
    for name in sure:
        if name not in then:
            assert name not in truly
        elif then[name].role != "card" or then[name].on_felt:
            assert (then[name].look, then[name].parent) == (truly[name].look, truly[name].parent)
    return len(sure)


def check_forecast(before, intent, happened, real):
    rolled = [e.facts["roll"] for e in happened if e.kind in ("roll", "die") and e.state.roll]
    rolls = finish(rolls_of(before, [intent], view_for(before), None))
    assert rolled[0] in rolls.forecast
    check_rings_and_warnings(before, rolls.previews[f"forecast:{rolled[0]}"], real)
    sure = [gist for gist in rolls.forecast[rolled[0]].gists if gist.tone != "unsure"]
    for words, _, seats, _ in sure:
        if words.startswith("+"):
            assert words[1:] in [e.facts.get("amount") for e in happened if e.kind == "put"]
        elif words == "No room":
            assert any(event.type is events.NODE_FULL for event in happened)
        elif words.startswith("Flips"):
            flips = (p for e in happened if e.kind == "flip nexus" for p in e.pieces)
            flipped = {piece for piece in flips if pieces.kind(piece) == "nexus"}
            count = words.split()[1]
            assert not flipped if count == "no" else len(flipped) >= int(count)
        else:
            hit = {each.seat for each in real.explorers if exposed(real, each.seat)}
            assert hit >= set(seats) and (words == "All safe") == (not hit)
            assert words in ("", "All safe") or len(hit) >= int(words.strip("Hits +"))
    if diagram := rolls.forecast[rolled[0]].diagram:
        _, cards, unsure = diagram.args
        assert set(cards) - set(unsure) <= set(world(real).nexus)
    return len(sure)


def check_triggers(happened):
    checked = 0
    for index, event in enumerate(happened):
        if event.type is events.TRIGGER_FIRED:
            state = event.state
            trigger = next(each for each in state.triggers if each.name == event.facts["card"])
            foreseen = next_trigger(replace(state, triggers=(trigger,)))
            harms = (e for e in happened[index:] if e.kind in HARMS)
            victims = {pieces.key(piece)[:1] for harm in harms for piece in harm.pieces}
            assert victims >= set(map(str, foreseen.hit))
            checked += len(foreseen.hit)
    return checked


def real_ends(game, is_known=True):
    """Yields the end of each hop of every move that the rules allow, and if no card came first."""
    start, is_first = game.cursor, not game.state.agenda
    for action in [option.action for option in game.prompt.answers.options]:
        if routes.is_hop(action):
            yield action.targets[0], is_known
        elif is_first:
            continue
        told = game.do(action).events
        if game.prompt and any(isinstance(step, Move) for step in game.state.agenda):
            has_turned_up = any(e.type in (events.REVEALED, *UNNAMED) for e in told)
            yield from real_ends(game, is_known and not has_turned_up)
        game.seek(start)


def check_reach(game):
    state = game.state
    if state.agenda or MOVE in state.turn.done:
        return 0
    marked, ends = view_for(state).reach(state), set(real_ends(game))
    assert {at for at in marked if reach.is_sure(state, at)} <= {at for at, _ in ends}
    assert {at for at, is_known in ends if is_known} <= {*marked, state.node_of(state.turn.seat).at}
    return len(marked)


def play_and_check(game, dice, gestures, foresight=look_ahead, ghost_rate=0.15):
    """Returns how many claims of each sort were checked."""
    checked = Counter()
    game.take_defaults()
    for _ in range(gestures):
        before = game.state
        if game.prompt is None:
            break
        checked["reach"] += check_reach(game)
        legal = [i for i in list_intents(before, referee.ask(before, True)) if not i.refusal]
        intent = dice.choice([i for i in legal if not i.free or dice.random() < 0.1])
        seen = foresight(before, intent.actions)
        preview = finish(worded("", before, seen, view_for(before)))
        start = game.cursor
        happened, has_halted = play_out(game, intent.actions, dice)
        real = game.state
        checked["rings"] += check_rings_and_warnings(before, preview, real)
        check_events(seen, happened, has_halted)
        checked["events"] += len(seen.certain)
        checked["victims"] += check_triggers(happened)
        if dice.random() < ghost_rate:
            checked["ghosts"] += check_ghosts(before, preview, real)
        if intent.piece == pieces.DIE and len(intent.actions) == 1:
            checked["gists"] += check_forecast(before, intent, happened, real)
        # The later questions are previewed too, so play goes on from the first of them.
        if len(intent.actions) == 1:
            game.seek(start + 1)
    return checked


@pytest.mark.parametrize("task", range(TASKS))
def test_nothing_shown_as_certain_turns_out_false(task):
    assert play_and_check(new_game(task + TASKS * (task % 3)), Random(task), 30)["events"]


@pytest.mark.parametrize("name", ["luna/b", "strannos/b"])
def test_nothing_shown_as_certain_turns_out_false_under_every_challenge(name):
    game = new_game(built_in_levels().index(name) + 4 * TASKS)
    assert game.box.in_force and play_and_check(game, Random(0), 40)["events"]


@pytest.mark.long
@pytest.mark.parametrize("batch", range(2))
def test_nothing_shown_as_certain_turns_out_false_in_many_games(batch):
    checked = Counter()
    for seed in range(batch * TASKS, (batch + 1) * TASKS):
        dice = Random(seed)
        for game in (new_game(seed), late_game(dice)):
            checked += play_and_check(game, dice, 80, ghost_rate=0.5)
    assert set(checked) == {"rings", "events", "victims", "ghosts", "gists", "reach"}


def test_the_check_catches_a_preview_that_stops_at_the_next_question():
    seed = built_in_levels().index("luna/b")
    with pytest.raises(AssertionError):
        play_and_check(new_game(seed), Random(1), 200, stopping_at_the_first_question, 0)

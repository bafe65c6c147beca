"""Words are only output: with every sentence replaced, whatever was stored still plays."""

from pathlib import Path

import pytest

from game.content.library import load_level
from game.content.problems import Problem
from game.engine import Decision, Event, Refusal
from game.framework.effects import compound
from game.framework.phrases import Phrase
from game.lessons.library import lesson_names, load_lesson
from game.lessons.walkthrough import Walkthrough
from game.manifest import manifests
from game.storage import saves
from tests.released.test_format_1 import GAMES, history_of, released_history
from tests.replays import recorded
from tests.support import calm, trial

TESTS = Path(__file__).parents[1]
OTHER = "other words"


def subclasses(kind):
    return {kind}.union(*map(subclasses, kind.__subclasses__()))


@pytest.fixture(autouse=True)
def reworded(monkeypatch):
    for planet in manifests():
        load_level(f"{planet}/a")
    for kind in subclasses(Phrase) | subclasses(Decision):
        for method in {"text", "prompt"} & vars(kind).keys():
            monkeypatch.setattr(kind, method, lambda *_: OTHER)
    for kind, name in ((Event, "clause"), (Event, "text"), (Refusal, "reason"), (Problem, "text")):
        monkeypatch.setattr(kind, name, property(lambda _: OTHER))
    compound._label.cache_clear()
    yield
    compound._label.cache_clear()


def test_the_words_really_are_replaced():
    game = calm(**trial("gain 1 data or advance time 1")).do("try energy")
    assert {option.label for option in game.controller.prompt.answers.options} == {"Other words"}
    assert {event.text for event in game.events()} == {game.refusal("end").reason} == {OTHER}
    assert game.options == ["pick gain-1-data", "pick advance-time-1"]


@pytest.mark.parametrize("name", recorded.names())
def test_a_recorded_game_is_still_won(name):
    controller, actions = recorded.opening(name)
    for action in actions:
        controller.do(action)
    assert controller.state.result == "won"


def test_every_released_save_still_replays_action_by_action():
    for name in GAMES:
        controller = saves.read(TESTS / "released" / "format-1" / "saves" / f"{name}.json")
        assert history_of(controller) == released_history(name)


def test_every_lesson_still_plays():
    released = TESTS / "released" / "format-1" / "lessons" / "choices.toml"
    for lesson in (*lesson_names(), released):
        walkthrough = Walkthrough(load_lesson(lesson))
        walkthrough.go(len(walkthrough.lesson.steps))
        assert walkthrough.finished

"""The pause at which nobody has an ability to use, but another free action is on offer (F6)."""

import pytest

from game.bot.planner import Planner
from game.content.library import level_from_document
from game.controller.controller import begin
from game.controller.session import Session
from game.framework import verbs
from game.lessons.recording import LessonDraft
from game.lessons.script import read_lesson
from game.lessons.walkthrough import Walkthrough
from game.solver.solving import solve
from game.storage.settings import Settings
from tests.soak.games import reloaded
from tests.support import Game, field

GIVE = "Ada gives pine-cone to Kofi"
TIME_EDGE = {"edges": {"west": ["time"]}}


def spores(effect="everyone: (if not property organic then lose 1 endurance)", **keys):
    """Kofi collapses when Ada comes to him, unless he has her Pine Cone by then."""
    document = {
        "format": 1,
        "planet": "generic",
        "trigger": [{"name": "Spores", "space": 2}],
        "node": [{"at": [0, 0], "card": "The Scarab"}, {"at": [1, 0], **TIME_EDGE}],
        "explorer": [
            {"name": "Ada", "at": [0, 0], "discoveries": {"Pine Cone": "Wholesome"}},
            {"name": "Kofi", "at": [1, 0], "endurance": 1},
        ],
        "cards": {"trigger": {"Spores": {"effects": [effect]}}},
    }
    return Game(begin(level_from_document(document | keys, "spores", "spores.toml")))


def moved_on_screen(game, windows="triggers"):
    Session(game.controller, Settings(windows=windows)).perform((verbs.MOVE((1, 0)),))
    return game


@pytest.mark.parametrize("actions", [(GIVE, "pass", "pass"), ("pass", GIVE, "pass")])
def test_f6_a_trade_can_go_ahead_of_an_edge_symbol_or_a_trigger(actions):
    game = spores().do("move 1,0", *actions)
    assert (game.kind, game.each("endurance")) == ("turn", [5, 1])
    assert reloaded(game.controller).state.explorers == game.state.explorers


def test_f6_a_script_need_not_pass():
    assert spores().do("move 1,0", "charge wonder").each("endurance") == [6, 0]


@pytest.mark.parametrize(
    ("keys", "offered"),
    [
        ({}, ""),
        ({"kofi": {"inventory": ["Polarity Funnel"]}}, ""),
        ({"kofi": {"inventory": ["Polarity Funnel"], "at": [1, 0]}}, "Kofi gives"),
        ({"kofi": {"inventory": ["Polarity Funnel"], "at": [1, 0], "endurance": 0}}, "Ada takes"),
        ({"kofi": {"distress": {"support": "Odd"}}}, "Kofi shifts"),
        ({"kofi": {"distress": {"support": "Odd"}, "endurance": 0}}, ""),
        ({"nodes": {"1,0": {**TIME_EDGE, "opportunity": "Gift"}}}, "Ada forfeits"),
        ({"nodes": {"1,0": {**TIME_EDGE, "opportunity": "Curse"}}}, ""),
    ],
)
def test_f6_play_pauses_for_each_kind_of_free_action(keys, offered):
    cards = {"distress": {"Odd": {}}, "opportunity": {"Gift": {}, "Curse": {"persistent": True}}}
    game = field(**{"nodes": {"1,0": TIME_EDGE}, "cards": cards, **keys}).do("move 1,0")
    assert (game.kind, game.state.time) == (("window", 1) if offered else ("turn", 2))
    assert any(action.startswith(offered) for action in game.free)


def test_f6_a_change_of_pursuit_can_go_ahead_of_insight_that_a_reveal_brings():
    edge = {"edges": {"west": ["insight"]}}
    assert field(nodes={"1,0": edge}).do("move 1,0").kind == "turn"
    game = field(nodes={"1,0": {**edge, "card": "Plain", "revealed": False}}).do("move 1,0")
    ada = game.do("Ada pursues engineering", "pass").ada
    assert (ada.pursuit, ada.insight) == ("engineering", 1)


def test_the_screen_stops_by_default_only_at_a_trigger_that_a_trade_would_change():
    assert moved_on_screen(spores()).view["decision"]["prompt"].startswith("Before the Spores")
    assert moved_on_screen(spores("gain 1 data")).kind == "turn"
    assert moved_on_screen(spores(), "none").kind == "turn"
    assert moved_on_screen(spores("gain 1 data"), "all").kind == "window"


def test_the_planner_makes_the_trade_once():
    game, said = spores().do("move 1,0"), []
    planner = Planner(game.controller.level)
    while game.kind == "window":
        said.append(game.controller.do(planner.advise(game.state).action).action.spelling)
    assert said == ["pass", GIVE, "pass"]


def test_the_solver_finds_a_win_that_needs_the_trade():
    effect = "a local crewmate: (if property organic then gain 9 data)"
    game = spores(effect, turns=1, objective=[{"name": "Win", "goals": ["stock 9 data"]}])
    solution = solve(game.state, game.controller.dealer).solution
    assert GIVE in [action.spelling for action in solution.actions]


def test_a_recorded_lesson_keeps_a_trade_in_its_pause():
    game = spores()
    draft = LessonDraft(game.controller)
    game.do("move 1,0", "pass", GIVE, "pass")
    walk = Walkthrough(read_lesson(draft.document("Mine", draft.steps(), ()), "mine"))
    walk.go(len(walk.lesson.steps))
    assert walk.controller.state.explorers == game.state.explorers

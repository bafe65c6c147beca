import copy

import pytest
from msgspec.structs import replace

from game.bot.planner import Planner
from game.content.library import built_in_puzzles, load_level
from game.controller.controller import begin
from game.controller.dealer import SeededDealer
from game.controller.history import Entry
from game.review import wording
from game.review.chances import chance
from game.review.judging import judge
from game.review.reviewing import retried, reviewing
from game.review.turns import Stretch, choices_in, rehearsal, replayed, turns_of
from game.solver.solving import solve
from tests.benchmarks.fit_chances import fitted
from tests.review.games import idle_turn, opened, planned_turn, recorded_level
from tests.support import calm, task, trial


def review_of(game):
    return list(reviewing(game))[-1]


@pytest.fixture(scope="module")
def blundered():
    game = idle_turn(planned_turn(opened()))
    return game, review_of(game)


def test_an_idle_turn_is_the_one_mistake_and_its_better_turn_is_legal(blundered):
    game, review = blundered
    (mistake,) = review.mistakes
    assert (mistake.turn, len(review.chances)) == (2, 3)
    assert review.costs == (0, mistake.cost, None)
    turn = turns_of(game)[1]
    assert replayed(turn.start, mistake.better, game.seeded).actions != turn.actions
    assert "First Aid" in mistake.why or "repair 3 nodes" in mistake.why


def test_a_well_played_game_has_no_mistake_and_says_so():
    review = review_of(planned_turn(planned_turn(opened())))
    assert not review.mistakes
    assert wording.verdict(review).startswith("No mistakes")


def test_the_chances_come_first_and_then_each_turn():
    steps = list(reviewing(planned_turn(opened())))
    assert [len(step.chances) for step in steps] == [2, 2, 2, 2]
    assert [len(step.luck) for step in steps] == [0, 1, 2, 2]
    assert [step.is_done for step in steps] == [False, False, False, True]


class OtherSecrets:
    """Deals what a game has shown as it was, and all the rest by another seed."""

    def __init__(self, game, seed):
        self._shown, self._real = game.state.dealt, game.seeded
        self._other = SeededDealer(game.level, seed)

    def deal(self, state, chance, count):
        is_shown = count < self._shown.get(chance.stream(), 0)
        return (self._real if is_shown else self._other).deal(state, chance, count)


def with_other_objectives(document):
    document = copy.deepcopy(document)
    for objective in document["objective"][1:-1]:
        objective["goals"], objective["setup"] = ["stock 6 power"], ["everyone: lose 3 endurance"]
    return document


def test_nothing_hidden_changes_a_review(blundered):
    game, review = blundered
    twin = opened(recorded_level(change=with_other_objectives))
    for turn in turns_of(game):
        for action in turn.actions:
            twin.do(action.spelling)
    twin.seeded = twin.dealer = OtherSecrets(twin, 99)
    twin.setup = replace(twin.setup, seed=99)
    assert twin.state.key() == game.state.key()
    assert review_of(twin) == review


def gamble(roll):
    """A turn that pays to stake the crew on the die, and meets this roll."""
    stake = "if the roll at least 3 then (everyone: lose 3 endurance)"
    keys = trial("advance time 1", "roll the die", stake)
    goals = task({"goals": ["stock 6 power"]})
    game = calm(objective=goals, rolls=[roll], **keys).controller
    game.do("try wonder")
    return judge(game.level, Planner(game.level), turns_of(idle_turn(game))[0])


def test_a_gamble_is_judged_by_its_odds_and_its_luck_is_told_apart():
    lucky, unlucky = gamble(1), gamble(3)
    assert lucky.is_mistake and unlucky.is_mistake
    assert lucky.differences[0].loss == unlucky.differences[0].loss > 2
    assert lucky.luck[0][0] > 0 > unlucky.luck[0][0]


def test_a_turn_is_cut_after_each_roll_and_card(blundered):
    turn = turns_of(blundered[0])[0]
    choices = choices_in(turn)
    assert [entry for choice in choices for entry in choice.entries] == list(turn.entries)
    assert all(choice.last_step[0].dealt == choice.start.dealt for choice in choices)
    assert len(choices) > 1


def test_a_good_try_counts_whatever_its_luck_and_a_bad_one_does_not(blundered):
    game, _ = blundered
    played, again = turns_of(game)[1], rehearsal(game, Entry(None, turns_of(game)[1].start))
    again.dealer = SeededDealer(game.level, 7)
    good = Stretch(played.start, planned_turn(again).past[1:])
    assert retried(game.level, good, played, 0.1) is None
    assert retried(game.level, played, good, 0.1).cost > 0


def test_an_idle_try_does_not_count_even_where_the_game_is_all_but_won():
    games = [calm(objective=task({"goals": ["stock 6 power"]})).controller for _ in range(2)]
    idle, good = (turns_of(game)[0] for game in (idle_turn(games[0]), planned_turn(games[1])))
    assert not judge(games[0].level, Planner(games[0].level), idle).is_mistake
    assert retried(games[0].level, idle, good, 0.001) is not None


def test_a_wasteful_turn_that_wins_is_no_mistake():
    aboard = {"name": "Home", "goals": ["crew aboard", "stock 1 power"]}
    keys = trial("advance time 5", "gain 1 power")
    home, nexus = {"at": [2, 2]}, {"0,0": {"luna": False}, "1,1": {"luna": True}}
    game = calm(objective=[aboard], ada=home, kofi=home, nexus=nexus, **keys).controller
    game.do("try wonder")
    assert game.state.result == "won"
    assert judge(game.level, Planner(game.level), turns_of(game)[0]).loss == 0


def test_turns_toward_a_goal_that_the_players_judge_are_not_judged():
    game = idle_turn(calm(objective=task({"by_hand": "Sing a song."})).controller)
    assert review_of(game).costs == (None, None)


def test_a_turn_that_is_over_as_it_begins_is_left_out():
    faint = "if the turn at least 2 then (if the turn at most 2 then lose 6 endurance)"
    goal = {"goals": ["stock 6 power"], "ongoing": {"when": "turn start", "effects": [faint]}}
    assert review_of(idle_turn(calm(objective=task(goal)).controller)).turns == (1, 3)


def test_an_adjusted_turn_is_not_judged():
    game = opened()
    game.adjust(replace(game.state, power=2))
    review = review_of(idle_turn(game))
    assert (review.mistakes, wording.verdict(review)) == ((), "No turn could be judged.")


@pytest.mark.parametrize("name", ["generic/a", "luna/b", "strannos/c"])
def test_the_chance_falls_with_the_difficulty_and_with_the_time_spent(name):
    level = load_level(name)
    easy, hard = (begin(level, difficulty=each).state for each in ("basic", "excruciating"))
    crew = tuple(replace(explorer, endurance=1) for explorer in easy.explorers)
    assert 1 > chance(easy) > chance(hard) > chance(replace(easy, explorers=crew)) > 0
    assert chance(replace(easy, explorers=crew)) < chance(easy) / 2


def test_a_puzzle_is_judged_by_whether_it_can_still_be_solved():
    game = begin(next(each for each in map(load_level, built_in_puzzles()) if each.box.turns == 1))
    start = game.state
    review = review_of(idle_turn(game))
    assert (review.chances, [mistake.turn for mistake in review.mistakes]) == ((1,), [1])
    assert replayed(start, review.mistakes[0].better, game.seeded).end.result == "won"
    game = begin(game.level)
    for action in solve(game.state, game.seeded).solution.actions:
        game.do(action)
    assert not review_of(game).mistakes


def test_the_fit_finds_the_odds_in_its_examples():
    wins = {0: 500, 1: 800}
    weights = fitted([({"base": 1, "x": x}, n < wins[x]) for x in wins for n in range(1000)])
    assert (weights["base"], weights["x"]) == pytest.approx((0, 1.4), abs=0.06)

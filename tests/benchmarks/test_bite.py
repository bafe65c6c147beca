"""Recorded games stand in for the planner's, so that the measure is checked quickly."""

from types import SimpleNamespace

from game.storage import saves
from tests.benchmarks import bite
from tests.benchmarks.games import cache_file, finished_game, ratio
from tests.benchmarks.summaries import summarize
from tests.replays import recorded

HARDER = ("discomforting", "harrowing", "excruciating")


def won_game(name):
    game, actions = recorded.opening(name)
    for action in actions:
        game.do(action)
    return game


def replayed(name):
    """Returns a recorded game's summary, and its log to check that against."""
    game = won_game(name)
    return summarize(game), "\n".join(e.text for entry in game.past for e in entry.events)


def test_the_tables_come_from_cached_games_that_agree_with_the_logs(tmp_path, capsys):
    (luna, luna_log), (strannos, strannos_log) = replayed("luna/b"), replayed("strannos/a")
    assert luna.counts["runs"] == luna_log.count("runs the program")
    assert luna.counts["tiles"] == luna_log.count(" runs.")
    assert luna.counts["triggers"] == luna_log.count("Glitch trigger fires")
    assert ("action", "Rest") in luna.used < luna.offered
    ways = [strannos.counts[each] for each in ("cut or joined", "objective", "way")]
    assert 0 < ways[0] <= ways[1] <= ways[2] < sum(strannos.turnings.values())
    assert strannos.turnings["Torque"] == strannos_log.count("burden acts: Torque")

    for name in ("luna/b", "strannos/a"):
        won, lost = won_game(name), finished_game(name, 2, 7, "random", "basic")
        games = {("planner", "basic"): won, ("random-turning", "basic"): lost}
        for how, game in (games | {("planner", each): lost for each in HARDER}).items():
            saves.write(game, cache_file(tmp_path, name, 2, 7, *how))
    options = ["--seed=7", "--games=1", "--deals=1", "--processes=1", f"--cache={tmp_path}"]
    bite.main(["luna/b", "strannos/a", *options])
    printed = capsys.readouterr().out
    assert "| All of luna | 1 of 1, 100% | 0 of 1, 0% | 0% |" in printed
    assert f"| `strannos/a` | 1 of 1, 100% |{' 0 of 1, 0% |' * 3}" in printed
    assert ratio(luna.counts["all safe"], luna.counts["triggers"]) in printed
    assert "Build Laboratory (1)" in printed


def test_the_sign_test_counts_only_the_deals_that_one_side_won():
    def games(wins):
        return [SimpleNamespace(won=each == "w") for each in wins]

    assert bite.sign_test(games("wwwww-w-"), games("-----ww-")) == 2 * (1 + 6) / 2**6
    assert bite.sign_test(games("w-"), games("w-")) == 1

"""The benchmark runs and reports every figure. The figures themselves are not judged."""

import json
import os
import subprocess
import sys
from pathlib import Path

import game
from game.cli.bench import report
from game.ui.bench import turns

# The benchmark runs in a process of its own, since it shuts pygame down.
BRIEFLY = """
from game.cli import bench, main
from game.ui.bench import measures
bench._FRAMES, measures._LAUNCHES, measures._IDLE_SECONDS, measures._GAMES = 10, 1, 1, 1
raise SystemExit(main(["bench", "--size", "1280x720", "--json"]))
"""


def test_bench_reports_every_scene_and_leaves_the_users_folder_alone(home):
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    root = Path(game.__file__).parent.parent
    done = subprocess.run([sys.executable, "-c", BRIEFLY], cwd=root, env=env, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    found = json.loads(done.stdout)
    assert list(found["scenes"]) == ["rest", "drag", "fling", "pan", "zoom", "storm", "play"]
    assert all(0 < scene["median_ms"] <= scene["p99_ms"] for scene in found["scenes"].values())
    assert found["floor_ms"] > 0 and "10x the history" in report(found)
    assert not home.exists()
    assert f"{found['scenes']['play']['late']} of " in report(found)


def test_the_recorded_turns_of_both_planets_still_play_and_reveal_nodes():
    planets = []
    for controller, actions in turns.recorded():
        planets.append(controller.state.box.planet.name)
        kinds = {event.kind for action in actions for event in controller.do(action).events}
        assert {"reveal", "roll", "trigger"} <= kinds and controller.state.turn.number > 4
    assert planets == ["luna", "strannos"]

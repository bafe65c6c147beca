"""The commands that need no window."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

import game

ROOT = Path(__file__).parents[2]


def python(*arguments):
    return subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)


def test_the_module_prints_its_result_and_nothing_else():
    ran = python("-m", "game", "list", "--json")
    assert (ran.returncode, ran.stderr) == (0, "")
    listed = json.loads(ran.stdout)
    assert set(listed) == {"levels", "puzzles", "lessons", "packs", "challenges"}
    assert "Bit Rot" in listed["challenges"]["luna"] and listed["challenges"]["generic"] == []
    assert "luna/a" in listed["levels"]


def test_start_up_loads_nothing_heavy():
    ran = python("-c", "import sys, game.cli; print(*sys.modules)")
    assert "game.cli" in ran.stdout.split()
    assert not {"pygame", "pymunk", "rich", "game.bot"} & set(ran.stdout.split())


def test_list_gives_titles(unsettled):
    assert "A Small Matter" in unsettled("list").out


def test_a_challenge_is_listed_taken_on_by_name_and_refused_if_unknown(unsettled):
    assert "add the Tempest trigger to space 1. Tempest: Draw a solar" in unsettled("list").out
    taken = ("--challenge", "nervous tic", "--challenge", "Bad-Sectors", "--fair")
    shown = json.loads(unsettled("inspect", "luna/a", "--json", *taken).out)
    assert {"space": 1, "name": "Glitch"} in shown["triggers"]
    for command in ("inspect", "simulate"):
        code, out, err = unsettled(command, "luna/a", "--challenge", "nervous tick")
        assert (code, out) == (2, "") and 'did you mean "Nervous Tic"?' in err


def test_a_packs_challenge_on_another_task_names_the_pack(unsettled):
    cards = Path(unsettled("pack", "new", "wiring", "--planet", "luna").out.strip()) / "pack.toml"
    cards.write_text(f'{cards.read_text()}\n[cards.challenge."Old Wire"]\nsetup = ["lose trust"]')
    assert unsettled("inspect", "wiring/first", "--challenge", "old wire").code == 0
    assert "use the pack wiring" in unsettled("inspect", "luna/a", "--challenge", "old wire").err


def test_a_pack_whose_cards_cannot_be_read_spoils_no_list_or_error(unsettled):
    (Path(unsettled("pack", "new", "torn").out.strip()) / "pack.toml").write_text("cards = [")
    assert unsettled("list").code == 0
    assert json.loads(unsettled("list", "--json").out)["packs"] == ["torn"]
    assert "has no challenge" in unsettled("inspect", "luna/a", "--challenge", "x").err


def test_help_is_a_result(unsettled):
    code, out, err = unsettled("--help")
    assert (code, err) == (0, "")
    assert "simulate" in out


@pytest.mark.parametrize(
    "call",
    [
        "dance",
        "check",
        "play luna/a --players 5",
        "inspect luna/a --seed soon",
        f"inspect luna/a --seed {2**70}",
        "inspect luna/a --difficulty gentle",
        "render luna/a",
        "render luna/a -o table.txt",
        "render luna/a -o table.png --size big",
        "render luna/a -o table.png --size 0x0",
        "simulate luna/a --games 0",
        "simulate luna/a --bot oracle",
        "simulate luna/a --difficulty gentle",
        "simulate friday.json",
    ],
)
def test_a_bad_call_exits_2(unsettled, call):
    code, out, err = unsettled(*call.split())
    assert (code, out) == (2, "")
    assert "error:" in err


@pytest.mark.parametrize("command", ["play", "resume", "check", "inspect", "simulate"])
def test_a_missing_file_exits_1(unsettled, command, tmp_path):
    code, out, err = unsettled(command, tmp_path / "absent.toml")
    assert (code, out) == (1, "")
    assert "absent.toml" in err


def test_check_goes_on_past_a_bad_file(unsettled, tmp_path):
    bad, save = tmp_path / "bad.toml", tmp_path / "friday.json"
    bad.write_text('format = 1\nplanet = "lunar"\n')
    game.load("luna/a").save(save)
    code, out, err = unsettled("check", bad, save, "luna/a")
    assert code == 1
    assert out == f"{save}: ok\nluna/a: ok\n"
    assert err.startswith(f"{bad}: planet")
    assert 'did you mean "luna"' in err
    assert unsettled("check", save).code == 0


def test_check_warns_and_fails_only_if_strict(unsettled, tmp_path):
    (path := tmp_path / "odd.toml").write_text("""format = 1
planet = "strannos"
node = [{ at = [0, 0], card = "The Scarab" }]
cards.action.Chrage.cube = 0
objective = [{ name = "Home", goals = ["stock 7 power", "crew aboard"] }]
""")
    code, out, err = unsettled("check", path)
    assert (code, out) == (0, f"{path}: ok\n")
    keys = [line.removeprefix(f"{path}: warning: ").split(": ")[0] for line in err.splitlines()]
    assert keys == ["cards.action.Chrage", "objective[1].goals[1]"]
    assert unsettled("check", "--strict", path, "luna/a") == (1, "luna/a: ok\n", err)
    assert unsettled("check", "--strict", "luna/a") == (0, "luna/a: ok\n", "")


def test_inspect_prints_the_view_after_the_actions(unsettled):
    table = game.load("luna/a", players=3, seed=7, difficulty="harrowing")
    table.do("charge energy")
    table.do("rest wonder")
    setup = ("--players", 3, "--seed", 7, "--difficulty", "harrowing")
    actions = ("--do", "charge energy", "--do", "rest wonder")
    code, out, err = unsettled("inspect", "luna/a", *setup, *actions, "--json")
    assert (code, err) == (0, "")
    assert json.loads(out) == table.view()
    assert "stock: data 0, materials 0, power 2" in unsettled("inspect", "luna/a", *actions).out


def test_a_refused_action_exits_1_with_its_rule(unsettled):
    code, out, err = unsettled("inspect", "luna/a", "--do", "end")
    assert (code, out) == (1, "")
    assert "See rule F3." in err


def test_a_seed_fixes_a_simulation(unsettled):
    def figures(seed):
        code, out, err = unsettled("simulate", "luna/a", "--games", 3, "--seed", seed, "--json")
        assert (code, err) == (0, "")
        result = json.loads(out)
        assert result.pop("seconds") >= 0
        return result

    first = figures(5)
    assert first == figures(5)
    assert first["decisions"] != figures(50)["decisions"]
    assert [first[key] for key in ("games", "wins", "errors", "median_turns")] == [3, 0, 0, None]


def test_a_game_that_fails_is_reported_with_its_seed(unsettled, monkeypatch):
    monkeypatch.setattr("game.bot.playout.MOST_DECISIONS", 1)
    code, out, err = unsettled("simulate", "luna/a", "--games", 1, "--seed", 9)
    assert code == 1
    assert "Errors        1" in out
    assert err.startswith("seed 9: DeadEnd")


def test_render_needs_a_folder_to_write_in(unsettled, tmp_path):
    code, _, err = unsettled("render", "luna/a", "-o", tmp_path / "absent" / "table.png")
    assert code == 1
    assert "no folder" in err


def test_simulate_names_the_cards_that_a_bot_cannot_resolve(unsettled, tmp_path):
    (path := tmp_path / "wish.toml").write_text(
        'format = 1\nplanet = "generic"\nturns = 1\nnode = [{ at = [0, 0], card = "The Scarab" }]\n'
        '[[objective]]\nname = "Wish"\ntimes = 1\naction = [{ name = "Ask", by_hand = "Hope." }]\n'
        '[cards.action.Pray]\nby_hand = "Hope more."\n'
    )
    _, said, _ = unsettled("simulate", path, "--games", 1)
    assert "Pray and Wish: a bot cannot resolve these" in said
    assert json.loads(unsettled("simulate", path, "--games", 1, "--json")[1])["by_hand"] == [
        "Pray",
        "Wish",
    ]

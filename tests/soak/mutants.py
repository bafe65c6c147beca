"""Levels and saves with a slip in them: each is refused by name, or else it can be played."""

import json
import re
from collections import Counter
from functools import cache
from random import Random

import game
from game.content.files import read_text
from game.content.folders import shipped
from game.content.library import built_in_levels
from game.storage import saves
from game.storage.saves import open_game

ODD_VALUES = (
    *(None, True, "", "x", "Plain", "The Scarab", "data", "\x1b[2J", "\ud800", "é" * 200),
    *(-1, 0, 1, 2, 3, 5, 7, 13, 90, 1000, 10**30, 0.5),
    *([], [[]], [0], [0, 0], [-999, 999], ["x"], {}, {"x": 1}),
)
DIFFICULTIES = ("basic", "discomforting", "harrowing", "excruciating")
ODD_TABLES = (
    *(f"[decks]\n{deck} = []" for deck in ("trait", "opportunity", "distress", "anomaly")),
    *(f"[decks]\n{deck} = []" for deck in ("breakthrough", "ability", "tempest", "action")),
    *(f"[framework]\n{key} = {n}" for key in ("endurance", "insight", "timeline") for n in (1, 12)),
    *(f"[framework]\n{key} = 0" for key in ("focus", "power", "distress_per_explorer")),
    *("[framework]\ncomprehension_tokens = 0", "[framework]\ndie = [9]"),
)
ODD_TOML = (
    *('""', '"x"', '"Plain"', '"The Scarab"', "true", "false", "1979-05-27", "nan", "0.5"),
    *("-1", "0", "1", "2", "3", "12", "90", "99", "999", "9" * 30),
    *("[]", "[[]]", "[0, 0]", "[1, 1]", '["x"]', "{}", "{ x = 1 }", "[{}]"),
)


@cache
def _level_texts():
    """Each task as shipped, and with its planet's cards written into it as an owner would."""
    folder = shipped("levels")
    texts = [read_text(folder / f"{name}.toml") for name in built_in_levels()]
    cards = [
        re.findall(r"^\[cards\.\w+\.[^\]]+\]\n(?:.+\n)+", read_text(folder / file), re.MULTILINE)
        for name in built_in_levels()
        for file in [f"{name.partition('/')[0]}/planet.toml"]
    ]
    return list(zip(texts, cards, strict=True))


@cache
def _save_text(name):
    controller, dice = open_game(name, seed=1), Random(1)
    while controller.prompt and controller.state.turn.number < 3:
        controller.do(dice.choice(controller.prompt.options).action)
    return saves.encode(controller).decode()


def _garbled(text, dice):
    data = bytearray(text.encode())
    at = dice.randrange(len(data))
    match dice.randrange(4):
        case 0:
            del data[at:]
        case 1:
            data[at] = dice.randrange(256)
        case 2:
            del data[at : at + dice.randrange(1, 40)]
        case _:
            data[at:at] = dice.choice(("\u201c", "[", "{", '"', "\\", "\x00", "\n")).encode()
    return bytes(data)


def mutant_level(dice):
    text, cards = dice.choice(_level_texts())
    text += "\n" + dice.choice([card for card in cards if card.split("\n")[0] not in text])
    if dice.random() < 0.2:
        return _garbled(text, dice)
    if dice.random() < 0.1:
        return f"{text}\n{dice.choice(ODD_TABLES)}".encode()
    lines = text.split("\n")
    keyed = [n for n, line in enumerate(lines) if re.match(r"\w+ = (?!\"\"\")|\[", line)]
    at = dice.choice(keyed)
    key, _, value = lines[at].partition(" = ")
    match dice.randrange(6):
        case 0:
            del lines[at]
        case 1:
            lines.insert(at, lines[dice.choice(keyed)])
        case 2:
            lines[at] = f"{key} = {dice.choice(ODD_TOML)}"
        case 3:
            phrases = re.findall(r"^(?:effects|setup|reward|entry) = (\[.+\])$", text, re.MULTILINE)
            lines[at] = f"{key} = {dice.choice(phrases)}"
        case 4:
            at = dice.choice([n for n in keyed if re.search(r"\d", lines[n])])
            lines[at] = re.sub(r"\d+", dice.choice(("0", "1", "2", "5", "99")), lines[at], count=1)
        case _:
            lines[at] = f"{key} = {value.replace(dice.choice(value.split() or ['']), '', 1)}"
    return "\n".join(lines).encode()


def _places(value):
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from _places(value[key])


def mutant_save(dice):
    text = _save_text(dice.choice(built_in_levels()))
    if dice.random() < 0.15:
        return _garbled(text, dice)
    save = json.loads(text)
    # Play goes on from the last snapshot, so a slip there has the most chance to do harm.
    last, small = save["turns"][-1]["snapshot"], [save["cover"], save["setup"], {"": save["turns"]}]
    part = dice.choice([last, last, last, save["content"], save, dice.choice(small)])
    holder, key = dice.choice(list(_places(part)))
    old, how = holder[key], dice.random()
    if how < 0.2:
        del holder[key]
    elif how < 0.3 and isinstance(holder, list):
        holder.append(old)
    elif how < 0.7:
        alike = [h[k] for h, k in _places(last) if type(h[k]) is type(old)]
        holder[key] = json.loads(json.dumps(dice.choice(alike or ODD_VALUES)))
    else:
        holder[key] = dice.choice(ODD_VALUES)
    return json.dumps(save).encode()


def soak_file(seed, folder, steps=40):
    """Returns what it did, counted."""
    dice = Random(seed)
    kind, suffix, make = (("levels", "toml", mutant_level), ("saves", "json", mutant_save))[
        seed % 2
    ]
    path = folder / f"mutant.{suffix}"
    path.write_bytes(make(dice))
    try:
        table = game.load(path, dice.randint(2, 4), seed, dice.choice(DIFFICULTIES))
    except game.BadFile as bad:
        assert bad.problems and all(problem.isprintable() for problem in bad.problems)
        return Counter({kind: 1, "refused": 1})
    for _ in range(steps):
        if not (options := table.options()):
            assert table.view()["result"], "an unfinished game offers nothing"
            break
        table.do(dice.choice(options))
    json.dumps(table.view())
    return Counter({kind: 1, "played": 1})

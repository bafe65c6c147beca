"""Every icon and mark is in the legend, with one meaning."""

import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest

import game
from game.content.folders import art_folders
from game.content.library import built_in_levels, load_level
from game.content.rulebook import rules
from game.controller.controller import begin
from game.framework.marks import threats
from game.framework.words import slug
from game.ui.kit import marks, svg
from game.ui.kit.canvas import Canvas
from game.ui.layout import legend
from game.ui.layout.base_game_view import view_for
from game.ui.layout.components import triggers
from game.ui.screens.reference.topics import threat_signs
from tests.replays import recorded
from tests.support import calm

SOURCE = Path(game.__file__).parent
LEVELS = [load_level(name) for name in built_in_levels()]
VIEWS = {level.box.planet.name: view_for(begin(level).state) for level in LEVELS}
SIGNS = [sign for signs in legend.SIGNS.values() for sign in signs]
SIGNS += [sign for view in VIEWS.values() for sign in view.signs]


def painted(look):
    """A look's pixels, and the names of the drawings in it."""
    with patch.object(svg, "drawing", wraps=svg.drawing) as drawing:
        look.paint(canvas := Canvas((48, 48), 1), *look.args)
    return pygame.image.tobytes(canvas.surface, "RGBA"), {c.args[0] for c in drawing.call_args_list}


def meanings(signs):
    """The signs that each drawing, and each whole picture, stands for."""
    found = defaultdict(list)
    for sign in signs:
        pictures = [painted(look) for look in sign.looks]
        for key in {key for pixels, names in pictures for key in (pixels, *names)}:
            found[key].append(sign)
    return found


def drawings():
    """Every icon and piece, less the tokens. A game lists those once it may know of them."""
    tokens = {f"pieces/{slug(name)}" for level in LEVELS for name in level.box.tokens}
    files = (f for kind in ("icons", "pieces") for d in art_folders() for f in d.glob(f"{kind}/*"))
    return [name for file in files if (name := f"{file.parent.name}/{file.stem}") not in tokens]


def faults(signs):
    found = meanings(signs)
    missing = [f"{name} is missing" for name in drawings() if name not in found]
    twice = {" and ".join(sign.name for sign in each) for each in found.values() if each[1:]}
    return missing + [f"{names} look alike" for names in twice]


def test_every_icon_and_piece_has_one_meaning():
    assert faults(SIGNS) == []
    assert len(set(drawings())) == len(drawings()), "a planet's icon hides another of its name"
    assert len({sign.name for sign in SIGNS}) == len(SIGNS)


def test_a_missing_icon_and_a_second_meaning_are_found():
    assert faults([s for s in SIGNS if s.name != "Power"]) == [
        "icons/power is missing",
        "pieces/power is missing",
    ]
    assert faults([*SIGNS, legend.icon("data", "Stream", "")]) == ["Data and Stream look alike"]


def test_every_ring_is_in_the_legend():
    listed = {arg for sign in SIGNS for look in sign.looks for arg in look.args}
    modules = [
        marks,
        *(import_module(f"game.planets.{name}.view.legend") for name in VIEWS if VIEWS[name].signs),
    ]
    rings = {
        n: mark for m in modules for n, mark in vars(m).items() if isinstance(mark, marks.Mark)
    }
    makers = [
        f for f in SOURCE.rglob("*.py") if re.search(r"\bMark\(", f.read_text(encoding="utf-8"))
    ]
    assert set(makers) <= {Path(module.__file__) for module in modules}, "a ring is made elsewhere"
    assert len(rings) > 5 and [name for name in rings if rings[name] not in listed] == []


def test_an_icon_in_a_sentence_stands_before_a_word_of_its_own_meaning():
    """A template writes an icon as [word], or as [icon=word] before another word."""
    files = (file for file in SOURCE.rglob("*.py") if file.name != "templates.py")
    source = "\n".join(file.read_text(encoding="utf-8") for file in files)
    pairs, found = set(re.findall(r"\[([a-z-]+)=([\w ]+)\]", source)), meanings(SIGNS)
    assert pairs
    for icon, word in pairs:
        (sign,) = found[f"icons/{icon}"]
        assert word.lower().removesuffix("s") in f"{sign.name} {sign.meaning}".lower(), (icon, word)


def grey(look):
    look.paint(canvas := Canvas((24, 24), 1), *look.args)
    return pygame.image.tobytes(pygame.transform.grayscale(canvas.surface), "RGBA")


@pytest.mark.parametrize("level", LEVELS, ids=built_in_levels())
def test_each_trigger_has_its_own_mark_in_greyscale(level):
    state = begin(level).state
    shown = {name: triggers.mark(state, name) for name in state.box.triggers}
    assert len(set(map(grey, shown.values()))) == len(shown)
    assert not any("icons/trigger" in painted(mark)[1] for mark in shown.values())


def test_a_packs_triggers_are_told_apart_by_their_initials_and_are_in_the_legend():
    names = ["Alarm", "Ash", "Bell"]
    played = calm(
        cards={"trigger": {name: {"effects": ["gain 1 data"]} for name in names}},
        trigger=[{"name": name, "space": 2} for name in names],
    ).controller
    shown = [triggers.mark(played.state, name) for name in names]
    assert len(set(map(grey, shown))) == 3
    assert set(shown) <= {sign.looks[0] for sign in threat_signs(played)}


def test_every_sign_cites_a_real_rule():
    assert {sign.rule for sign in SIGNS} - {""} <= set(rules())


@pytest.mark.parametrize("name", recorded.names())
def test_each_token_and_threat_of_a_game_has_a_mark_of_its_own(name):
    played, actions = recorded.opening(name)
    for action in actions:
        played.do(action)
    states, signs = [entry.state for entry in played.past], list(threat_signs(played))
    view = view_for(played.state)
    shown = {token.name for state in states for token in state.tokens}
    shown |= {n for state in states for each in threats(state).values() for n in each} & set(
        view.rims
    )
    assert shown <= {sign.name for sign in signs}
    own = [sign for sign in signs if "pieces/token" not in painted(sign.looks[0])[1]]
    assert not [each for each in meanings([*SIGNS, *own]).values() if each[1:]]

"""A scene that nobody plays on, for drawing the table's components anywhere else."""

from __future__ import annotations

from collections.abc import Sequence

from game.framework.state import State
from game.ui.art.standees import Suit
from game.ui.kit.widgets import do_nothing
from game.ui.layout.base_game_view import view_for
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene


def still_scene(state: State, regions: Regions, suits: Sequence[Suit], title: str = "") -> Scene:
    return Scene(
        state=state,
        title=title,
        planet=view_for(state),
        regions=regions,
        scale=1,
        viewed=state.active,
        intents=None,
        event=None,
        moment=None,
        suits=tuple(suits),
        say=lambda action: None,
        view_explorer=lambda seat: None,
        list_abilities=do_nothing,
        take_suggestion=do_nothing,
    )

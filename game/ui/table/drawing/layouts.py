"""The table's present scene and its layout, which is kept until the scene changes."""

from __future__ import annotations

from dataclasses import replace

from game.framework.state import Event, State
from game.ui.art import standees
from game.ui.kit.app import App
from game.ui.kit.item import Item
from game.ui.kit.tree import Tree
from game.ui.layout.forecast import Forecast
from game.ui.layout.regions import Regions
from game.ui.layout.scene import Scene
from game.ui.layout.table import layout
from game.ui.table.director import Director
from game.ui.table.drawing.ghosts import Ghosts, ghosts
from game.ui.table.input.selection import Selection


def scene_of(
    app: App, selection: Selection, regions: Regions, title: str, forecast: Forecast | None
) -> Scene:
    director, offered = selection.director, selection.offered
    state, game = director.shown, director.session.controller
    return Scene(
        state=state,
        title=title,
        planet=director.planet,
        regions=regions,
        scale=app.view.scale,
        viewed=state.explorers[selection.viewed],
        intents=offered,
        event=director.event or (_last_event(director) if director.mode.is_history else None),
        moment=director.event,
        suits=standees.suits([each.name for each in state.explorers], app.settings.suits),
        say=selection.say,
        view_explorer=selection.view_explorer,
        list_abilities=selection.list_abilities,
        take_suggestion=selection.take_suggestion,
        by_pad=app.by_pad,
        forecast=forecast,
        dealer=game.seeded if game.level.is_puzzle else None,
    )


def _last_event(director: Director) -> Event | None:
    past = reversed(director.session.controller.past)
    return next((entry.events[-1] for entry in past if entry.events), None)


class Layouts:
    def __init__(self) -> None:
        self._laid: tuple[object, Scene, list[Item]] | None = None
        self._ghosts: tuple[State, Tree, Ghosts] | None = None

    def of(self, scene: Scene) -> list[Item]:
        """Returns the scene's items. They are cached, so picking a piece up costs no layout."""
        shown = (id(scene.state), id(scene.event), id(scene.moment), scene.intents, scene.forecast)
        chosen = (scene.viewed.seat, scene.suits, scene.by_pad)
        key = (shown, chosen, scene.regions, scene.scale, scene.sight, scene.framed)
        if self._laid is None or self._laid[0] != key:
            self._laid = (key, scene, layout(scene))
        return list(self._laid[2])

    def ghosts(self, after: State, in_doubt: frozenset[str] | None, shown: Tree) -> Ghosts:
        """Returns how the last layout would differ in state `after`. `shown` is on screen now."""
        if self._laid is None:
            return Ghosts()
        if self._ghosts is None or self._ghosts[0] is not after or self._ghosts[1] is not shown:
            _, scene, laid = self._laid
            later = replace(scene, state=after, viewed=after.explorers[scene.viewed.seat])
            then = Tree(layout(later, scene))
            self._ghosts = (after, shown, ghosts(Tree(laid), then, shown, in_doubt))
        return self._ghosts[2]

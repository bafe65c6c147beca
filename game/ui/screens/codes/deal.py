"""A deal before it is played: its picture, its story and its setup."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import astuple

from game.codes.deals import Deal
from game.content.errors import BadFile
from game.controller.controller import Controller
from game.controller.setup import NAMES, make_setup
from game.engine.templates import say
from game.framework.words import listing
from game.tasks.library import recipe_of
from game.ui.art.posters import PosterFace, poster
from game.ui.destinations import ToGame, ToKeeping, ToNewGame, ToPuzzle
from game.ui.kit.app import App
from game.ui.kit.canvas import look, text_height
from game.ui.kit.depth import raised
from game.ui.kit.dialog import PAD, Button, Sheet, explain
from game.ui.kit.item import Item
from game.ui.kit.palette import GOLD, MUTED
from game.ui.kit.text import BODY, PROSE
from game.ui.kit.widgets import excerpt, line
from game.ui.screens.codes.facts import facts_of
from game.ui.screens.tasks import listed_as, picture_of

_WIDTH, _HEIGHT, _POSTER = 900, 290, 250
_CHALLENGES = 58


class DealSheet(Sheet):
    def __init__(
        self, app: App, deal: Deal, title: str, another: Callable[[], None] | None = None
    ) -> None:
        """With a way to make `another`, it is a new task, whose setup is still to be chosen."""
        super().__init__(app)
        self._deal, self._title, self._another = deal, title, another
        self._recipe = recipe_of(deal.level)

    def build(self) -> list[Item]:
        level, setup = self._deal
        items, body = self.frame(self._title, _WIDTH, _HEIGHT, self._buttons())
        face = PosterFace(picture_of(level), level.title, level.box.planet.title)
        shown = look(raised, look(poster, face, True), 3, 0)
        items.append(Item("poster", shown, body.move_to(w=_POSTER), label=level.title))
        words = body.move_to(x=body.x + _POSTER + PAD, w=body.w - _POSTER - PAD)
        if not self._another:
            items.append(line(facts_of(self._deal), words.move_to(h=22), BODY, MUTED))
            words = words.move_to(y=words.y + 30, h=words.h - 30)
        if setup.challenges:
            named = say("With {names}.", names=listing(list(setup.challenges)))
            foot = words.move_to(y=words.bottom - _CHALLENGES, h=_CHALLENGES)
            items.append(excerpt(named, foot, BODY, GOLD))
            words.h -= _CHALLENGES + 6
        story = self._story()
        fits = text_height(story, words.w, PROSE, self.app.view.scale) <= words.h
        return [*items, excerpt(story, words, PROSE if fits else BODY)]

    def _story(self) -> str:
        level = self._deal.level
        if not level.is_puzzle:
            return level.story.strip()
        objective = level.box.objectives[0]
        return "\n\n".join(filter(None, (f"{objective.text()}.", objective.flavour)))

    def _buttons(self) -> list[Button]:
        level, found = self._deal.level, [Button("Back", self.back)]
        if level.is_puzzle:
            return [*found, Button("Play", self.going(ToPuzzle(level)), main=True)]
        if self._recipe:
            found.append(Button("Keep in My levels", self.going(ToKeeping(self._recipe))))
        if self._another:
            found.append(self.closing(Button("Make another", self._another)))
            return [*found, Button("Choose the crew", self.going(ToNewGame(level)), main=True)]
        set_up = Button("Change the setup", partial(self._with_game, self._set_up))
        return [*found, set_up, Button("Play", partial(self._with_game, self._play), main=True)]

    def _with_game(self, use: Callable[[Controller], None]) -> None:
        level, setup = self._deal
        own = self.app.settings.names
        with suppress(ValueError):
            names = [*own, *NAMES[len(own) :]][: len(setup.names)]
            setup = make_setup(level, names, *astuple(setup)[1:])
        try:
            game = Controller(level, setup)
        except BadFile as bad:
            explain(self.app, "That level cannot be played", bad)
        else:
            use(game)

    def _play(self, game: Controller) -> None:
        self.app.go(ToGame(game))

    def _set_up(self, game: Controller) -> None:
        self.app.go(ToNewGame(listed_as(game.level), like=game, seed=game.setup.seed))

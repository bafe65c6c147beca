from game.bot.planner import Advice, Planner
from tests.support import Game


def hint(game: Game) -> Advice:
    return Planner(game.controller.level).advise(game.state)

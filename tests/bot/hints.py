from game.bot.planner import Advice, advise
from tests.support import Game


def hint(game: Game) -> Advice:
    return advise(game.controller.level, game.state)

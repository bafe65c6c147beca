from game.bot.planner import Planner
from tests.support import Game


def play_turns(game: Game, count: int = 1) -> list[str]:
    """Lets the planner play some turns, and returns the spelling of each action."""
    planner, last, taken = Planner(game.controller.level), game.state.turn.number + count, []
    while game.state.turn.number < last and not game.state.result:
        taken.append(planner.choose(game.state).spelling)
        game.do(taken[-1])
    return taken


def took(taken: list[str], *words: str) -> bool:
    """Whether some action has these words, in a row."""
    return any(f" {' '.join(words)} " in f" {each} " for each in taken)

"""Two games that differ only in what is hidden get the same options, previews and hints (F20)."""

from msgspec.structs import replace

from game.bot.guessing import Guesser
from game.content.library import load_level
from game.controller import referee
from game.framework.moving import Reveal
from tests.bot.hints import hint
from tests.support import calm, field, start, task

LISTEN = {"name": "Listen", "effects": ["uncover Mystery A"]}


def previews(game):
    prompt = game.controller.prompt
    runs = (referee.play(game.state, prompt, option, None) for option in prompt.options)
    return [[event.text for event in run.events] for run in runs]


def told(advice):
    """Two games have two boxes, so the ghosted table is compared without its box."""
    return advice.action, advice.why, advice.plan.steps, replace(advice.plan.table, box=None)


def until_chance(game):
    """Returns all that the players are shown, up to the first roll, draw or reveal."""
    shown = []
    while True:
        advice = hint(game)
        shown.append((game.options, game.free, previews(game), told(advice)))
        if game.controller.do(advice.action).outcomes:
            return shown


def face_down(first, second):
    return {"1,0": {"card": first, "revealed": False}, "0,1": {"card": second, "revealed": False}}


def test_f20_the_seed_and_hidden_nodes_change_nothing_on_luna():
    goal = task({"goals": ["repair Organic Processor"]})
    cards = ("Organic Processor", "Memory Repository")
    one = calm(seed=1, nodes=face_down(*cards), objective=goal)
    other = calm(seed=2, nodes=face_down(*reversed(cards)), objective=goal)
    assert until_chance(one) == until_chance(other)


def test_f20_a_fixed_face_down_node_changes_nothing_on_strannos():
    goal = task({"goals": ["dock Magnetic Fulcrum north of the Scarab"]})
    layouts = [
        ("Magnetic Fulcrum", "Lavajewel Log"),
        ("Lavajewel Log", "Magnetic Fulcrum"),
        ("Filings Dune", "Magnetic Fulcrum"),
    ]
    first, *others = (until_chance(field(nodes=face_down(*c), objective=goal)) for c in layouts)
    assert others == [first, first]


def test_f20_a_mystery_is_not_read_before_it_is_uncovered():
    def shown(*effects):
        goal = task({"action": [LISTEN], "goals": ["uncover 1 mysteries", "stock 3 power"]})
        cards = {"mystery": {"Mystery A": {"effects": list(effects)}}}
        return until_chance(field(objective=goal, cards=cards))

    assert shown("gain 6 power") == shown("everyone: lose 6 endurance")


def test_f20_a_later_objective_changes_no_hint():
    def hints(later):
        return told(hint(calm(objective=task({"goals": ["stock 2 power"]}, later))))

    assert hints({"goals": ["stock 2 power"]}) == hints(
        {"setup": ["everyone: lose 6 endurance"], "goals": ["repair 3 nodes"]}
    )


def test_f20_it_does_not_know_where_the_task_put_the_fulcrum():
    game = start(load_level("strannos/a"))
    level = game.controller.level
    (fulcrum,) = level.layout.hidden
    hidden = [node.id for node in game.state.nodes if node.card is None]
    guesses = set()
    for turn in range(8):
        state = replace(game.state, turn=replace(game.state.turn, number=turn))
        guesser = Guesser(level, state)
        cards = {node: guesser.deal(state, Reveal(node), 0).card for node in hidden}
        assert len(set(cards.values())) == len(hidden)
        guesses.add(cards[fulcrum])
    assert len(guesses) > 1

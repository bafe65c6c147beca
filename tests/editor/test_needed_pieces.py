"""An adjustment never silently loses what the task needs (F29)."""

import pytest

from game.controller.refused import Refused
from game.editor import crew, nodes
from game.editor.adjustment import Adjustment
from game.editor.controls import BOX
from game.editor.handling import spares
from game.storage.saves import open_game
from tests.editor.test_positions import choose, flip, put
from tests.soak.games import reloaded
from tests.support import calm, field, marked

FULCRUM = "Magnetic Fulcrum"


def to_come(game):
    return list(game.seeded.cards_to_come(game.state).values())


def hiding(game, card):
    dealt = game.seeded.cards_to_come(game.state)
    return next(game.state.nodes[node] for node in dealt if dealt[node] == card)


def lay(adjustment, card, at=None):
    state = adjustment.position.state
    at = at or next(at for at in nodes.spaces(state) if not state.node_at(at))
    adjustment.edit(nodes.lay(adjustment.position, card, at))
    return adjustment.position.state.node_at(at).piece


def gone_on(game, adjustment):
    game.adjust(adjustment.table())
    return Adjustment(game)


@pytest.mark.parametrize("goes_on_between", [False, True])
def test_a_card_that_is_laid_and_deleted_is_dealt_as_before(goes_on_between):
    game = open_game("strannos/a", seed=1)
    before, adjustment = game.seeded.cards_to_come(game.state), Adjustment(game)
    piece = lay(adjustment, FULCRUM)
    if goes_on_between:
        adjustment = gone_on(game, adjustment)
        assert FULCRUM not in to_come(game)
    put(adjustment, piece, BOX)
    gone_on(game, adjustment)
    copy = reloaded(game)
    assert copy.seeded.cards_to_come(copy.state) == before


@pytest.mark.parametrize("card", [FULCRUM, "Filings Dune"])
@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_needed_face_down_card_goes_under_another_node(card, is_replaced):
    game = open_game("strannos/a", seed=1)
    node, adjustment = hiding(game, card), Adjustment(game)
    if is_replaced:
        lay(adjustment, "Plain", node.at)
    else:
        put(adjustment, node.piece, BOX)
    adjustment = gone_on(game, adjustment)
    assert to_come(game).count(card) == 1
    lay(adjustment, card)
    gone_on(game, adjustment)
    assert card not in to_come(game)


def test_a_needed_card_that_is_face_up_cannot_go_unless_it_is_laid_again():
    game = open_game("strannos/a", seed=1)
    piece, adjustment = hiding(game, FULCRUM).piece, Adjustment(game)
    flip(adjustment, piece)
    adjustment = gone_on(game, adjustment)
    put(adjustment, piece, BOX)
    with pytest.raises(Refused, match=f"needs {FULCRUM}"):
        adjustment.table()
    lay(adjustment, FULCRUM)
    assert adjustment.table().node_named(FULCRUM)


def test_no_needed_card_is_lost_from_the_stack():
    game, refusals = open_game("generic/a", seed=1), 0
    needed = set(game.level.named_nodes)
    while game.state.world.stack:
        adjustment = Adjustment(game)
        put(adjustment, lay(adjustment, ""), BOX)
        if adjustment.problems:
            refusals += 1
            adjustment.undo()
        gone_on(game, adjustment)
        assert needed <= set(to_come(game))
    assert refusals


def test_a_token_outlasts_its_node_and_can_be_laid_again_once_it_has_been_seen():
    tasks = [{"name": "Home", "goals": ["stock 9 data"]}, {"name": "Go", "goals": ["crew aboard"]}]
    played = field(
        nodes={"2,0": {"tokens": ["Key"]}}, cards={"token": {"Key": {}}}, objective=tasks
    )
    adjustment = Adjustment(played.controller)
    put(adjustment, played.node("2,0").piece, BOX)
    adjustment = gone_on(played.controller, adjustment)
    assert marked(played, "Key") == {"1,0"}
    put(adjustment, "token:0", BOX)
    assert ("token", "Key") in spares(gone_on(played.controller, adjustment).position)


def test_marking_a_repair_brings_out_its_token_once():
    played = calm(nodes={"1,0": "Organic Processor"})
    adjustment = Adjustment(played.controller)
    for done in ("Yes", "No", "Yes"):
        choose(adjustment, played.node("1,0").piece, "Repaired", done)
    assert [token.name for token in adjustment.table().tokens] == ["Processor Unit"]


def test_the_flower_is_not_used_up_by_handing_out_or_taking_away_an_anomaly():
    played = field(nodes={"0,0": "Metallic Forest"})
    game, adjustment = played.controller, Adjustment(played.controller)
    adjustment.edit(crew.set_anomalies(adjustment.position, 1, ("Twisted",)))
    gone_on(game, adjustment)
    played.do("pick wonder")
    adjustment = Adjustment(game)
    adjustment.edit(crew.set_anomalies(adjustment.position, 0, ()))
    gone_on(game, adjustment)
    assert "pick wonder" in played.finish_turn().options

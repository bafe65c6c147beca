"""The sandbox and an adjustment keep a level's own edge symbols and decks."""

from game.editor import sources
from game.editor.adjustment import Adjustment
from game.editor.controls import TABLE
from game.editor.document import document
from game.editor.sandbox import Sandbox
from game.framework.effects.own_decks import discards
from tests.editor.test_positions import choose, reread, resolve
from tests.framework.test_own_rules import VISIONS, thorny
from tests.soak.games import reloaded


def hedge():
    return thorny("gain 1 material", cards={"event": VISIONS}).controller


def test_the_sandbox_marks_an_edge_and_picks_a_decks_next_card():
    sandbox = Sandbox(sources.from_level(hedge().level))
    choose(sandbox, "node:0", "South edge", "Thorns")
    choose(sandbox, TABLE, "Next visions", "Ants")
    written = document(reread(sandbox.position))
    assert written["node"][0]["edges"] == {"south": ["Thorns"]}
    assert written["draws"] == {"visions": ["Ants"]}
    resolve(sandbox, "Thorns")
    assert sandbox.state.materials == 1


def test_an_adjustment_can_draw_a_card_which_is_then_out_of_its_deck():
    game = hedge()
    adjustment = Adjustment(game)
    choose(adjustment, "node:0", "South edge", "Thorns")
    resolve(adjustment, "Draw from the visions deck")
    after = game.adjust(adjustment.table()).state
    assert len(discards(after, "visions")) == len(after.decks["visions"]) == 1
    assert reloaded(game).state.nodes[0].edges[2] == ("Thorns",)

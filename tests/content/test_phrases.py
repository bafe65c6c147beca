import pytest

from tests.support import CROSS, calm, level, task, trial


@pytest.mark.parametrize(
    ("phrase", "text"),
    [
        ("Gain 1  Materials.", "Gain 1 material."),
        ("a crewmate: take 2 data here", "A crewmate takes 2 data from their node."),
        ("a crewmate: fetch a crewmate", "A crewmate fetches a crewmate to their node."),
        ("everyone: advance time 1", "For everyone, time +1."),
        ("everyone: may gain 1 focus", "Everyone may gain 1 focus."),
        ("may gain trust", "You may gain trust."),
        ("may advance time 1", "If you wish, time +1."),
        ("gain trust and gain 1 data or lose trust", "Gain trust and gain 1 data, or lose trust."),
    ],
)
def test_a_card_is_written_from_its_effects(phrase, text):
    assert level(**trial(phrase)).box.shared[0].text() == text


def test_a_cards_text_leaves_out_no_effect_and_no_target():
    game = calm(**trial("spend 2 power", "a crewmate: gain 1 insight or lose trust"))
    assert game.state.box.shared[0].text() == (
        "Spend 2 power. A crewmate gains an insight, or you lose trust."
    )


def test_a_bonus_that_repeats_the_action_is_said_briefly():
    assert level(**trial()).box.shared[1].text() == "Gain 1 power. Twice with energy."


def test_a_node_says_what_its_repair_does():
    text = level().box.nodes["Organic Processor"].repair_text()
    assert text == "When repaired: put the Processor Unit here."


@pytest.mark.parametrize(
    ("goal", "effect"),
    [
        ("reveal 8 nodes", "reveal a node"),
        ("find Dream Cache", "reveal a node"),
        ("repair 1 node", "repair the node"),
        ("repair Solder Falls", "repair the node"),
        ("clear all 1 Rubble", "clear the Rubble"),
        ("bring 1 Emotion to the Scarab", "put token Emotion at 2,2"),
        ("link Solder Falls to the Scarab by data", "turn LUNA's nexus"),
    ],
)
def test_a_goal_is_met_by_the_effect_that_it_asks_for(goal, effect):
    nodes = {
        "0,0": {"card": "Solder Falls", "tokens": ["Rubble"]},
        "2,0": {"card": "Dream Cache", "revealed": False},
    }
    nexus = {"0,0": {**CROSS, "flipped": True}}
    game = calm(nodes=nodes, nexus=nexus, objective=task({"goals": [goal]}), **trial(effect))
    assert game.state.task.objective == 0
    assert game.do("try energy").state.task.objective == 1


def test_two_choices_that_are_spelled_alike_can_each_be_picked():
    keys = trial("advance time 1 or share +1 focus if able or share -1 focus if able")
    picks = calm(**keys).do("try energy").options
    assert picks[2] == f"{picks[1]}-2"
    for pick, focus in ((picks[1], 3), (picks[2], 1)):
        game = calm(**keys).do("try energy", pick, "focus Ada wonder")
        assert game.ada.focus[1] == focus

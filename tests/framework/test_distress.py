import pytest

from tests.support import calm, trial

SPACES = ["recover", "theorize", "investigate", "traverse", "support"]
MILD = ["Static Haze", "Word Salad", "Short Fuse", "Access Denied", "Checksum Doubt"]
FULL = dict(zip(SPACES, MILD, strict=True))


def suffering(card: str, **keys):
    return calm(ada={"distress": {"support": card}, **keys.pop("ada", {})}, **keys)


@pytest.mark.parametrize(("more", "size"), [((), 6), (("mei",), 9), (("mei", "ravi"), 12)])
def test_f9_the_deck_has_three_cards_an_explorer(more, size):
    assert len(calm(**{name: {} for name in more}).state.decks["distress"]) == size


def test_f9_the_owner_covers_an_uncovered_action_but_never_rest():
    keys = trial("a crewmate: gain a distress")
    game = calm(kofi={"distress": {"support": "Stutter"}}, **keys).do("try energy")
    assert (game.decider, game.options) == ("Kofi", [f"cover {space}" for space in SPACES[:4]])
    assert game.refusal("cover rest").rule == "F9"
    assert game.do("cover recover").finish_turn().refusal("recover energy").rule == "F9"


def test_f9_a_removed_card_goes_to_the_bottom():
    game = suffering(
        "Stutter",
        **trial("drop 1 distress", *["gain a distress"] * 5, "a crewmate: gain a distress"),
    )
    game.do("try energy")
    while game.kind == "cover":
        game.do(game.options[0])
    assert [held.card for held in game.kofi.distress] == ["Stutter"]


def test_f9_a_sixth_card_costs_everyone_endurance_each_time():
    game = calm(ada={"distress": FULL}, **trial(*["gain a distress"] * 2)).do("try energy")
    assert (game.each("distress"), game.each("endurance")) == ([5, 0], [4, 4])


def test_f9_so_does_an_empty_deck():
    game = suffering("Stutter", kofi={"distress": FULL}, **trial("gain a distress"))
    game.do("try energy")
    assert (game.each("distress"), game.each("endurance")) == ([1, 5], [5, 5])


def test_f9_text_applies_to_its_owner_until_removed():
    assert suffering("Static Haze").do("charge energy").state.power == 1
    assert calm(kofi={"distress": {"support": "Static Haze"}}).do("charge energy").state.power == 2
    cured = suffering("Static Haze", **trial("drop 1 distress")).do("try wonder")
    assert cured.do("charge energy").state.power == 2


def test_f9_limits_on_moving():
    assert suffering("Short Fuse").do("move 1,0").kind == "turn"
    assert suffering("Pins and Needles").do("traverse energy").each("at") == [[1, 0], [0, 0]]
    game = suffering("Leaky Pockets", stock={"materials": 3}).do("move 1,0", "move 2,0")
    assert game.state.materials == 2


def test_f9_limits_on_science():
    keys = {"ada": {"breakthroughs": ["Catalyst"]}, "stock": {"data": 1}}
    assert suffering("Checksum Doubt", **keys).refusal("Ada uses catalyst").rule == "F9"
    game = suffering("Word Salad", **keys, **trial(needs=["chemistry"]))
    assert game.refusal("try energy").rule == "F5"
    hut = {"2,0": {"card": "Dream Cache", "structure": "Research Hut"}}
    game = suffering("Access Denied", nodes=hut, **keys)
    assert game.refusal("Ada uses research-hut").rule == "F9"
    assert suffering("Tunnel Vision").do("investigate energy").ada.focus == (2, 2, 0)


def test_f10_gaining_trust_while_high_shares_two_focus():
    game = calm(**trial("gain trust")).do("try energy", "focus Kofi wonder", "focus Ada energy")
    assert (game.ada.focus, game.kofi.focus, game.kind) == ((2, 2, 3), (2, 3, 2), "turn")


def test_f10_losing_trust_while_low_shares_minus_two():
    game = calm(trust="low").do("recover energy", "focus Kofi wonder", "focus Kofi wonder")
    assert (game.kofi.focus, game.view["trust"], game.kind) == ((2, 0, 2), "low", "turn")


def test_f10_the_altruist_at_high_trust():
    game = calm(ada={"trait": "Altruist", "distress": {"recover": "Stutter"}}).do("support energy")
    assert (game.ada.distress, game.ada.focus, game.events("trust")) == ((), (2, 2, 2), [])
    assert game.do("theorize awareness").each("insight") == [1, 1]


def test_f10_the_altruist_at_low_trust():
    game = calm(ada={"trait": "Altruist"}).do("recover energy", "theorize awareness")
    assert (game.each("insight"), game.ada.focus[0]) == ([0, 2], 2)


def test_f10_distress_covers_a_trait():
    assert suffering("Stutter", ada={"trait": "Altruist"}).refusal("support energy").rule == "F9"


@pytest.mark.parametrize("trust", ["high", "low"])
def test_f10_an_amended_rest_is_still_required_and_costs_time(trust):
    game = calm(trust=trust, ada={"trait": "Daydreamer"}).do("charge energy", "unearth wonder")
    assert game.refusal("theorize awareness").rule == "F3"
    assert game.do("rest awareness").state.time == 2

"""The editor of cards and tasks, in the window."""

import re

import pygame
import pytest

from game.content.documents import parse_toml, value_at
from game.editor.authoring import cards
from game.editor.authoring.values import Address
from game.editor.new_pack import start_empty_pack
from game.framework import pieces
from game.manifest import manifests
from game.ui import destinations as to
from game.ui.kit.dialog import Message
from game.ui.screens.packs.editor.screen import EditorScreen
from game.ui.screens.packs.gallery import GalleryScreen
from game.ui.screens.packs.samples import Samples
from tests.packs.packing import CARDS, EXAMPLE, TABLE, box, folder, zipped
from tests.support import Game
from tests.ui.driver import Driver
from tests.ui.test_packs import at_title, says, until, worked

DUNES = "card:pack.toml:node:Dunes"


class Owner(Driver):
    def __init__(self, path, **settings):
        super().__init__(**settings)
        self.path = path
        self.app.go(to.ToTitle())
        self.app.go(to.ToGallery(path))
        until(self, lambda: self.app.top.reading)

    def clicks(self, *item_ids):
        for item_id in item_ids:
            self.click(item_id)

    def control(self, name):
        self.key(name, mod=pygame.KMOD_CTRL)

    def phrase(self, field, words):
        self.click(field if ":" in field else f"field:{field}:add")
        self.type(words)
        self.key("enter")

    def written(self, *key, file="pack.toml"):
        self.control("s")
        return value_at(parse_toml((self.path / file).read_text(encoding="utf-8"), file), *key)

    def shows(self, words):
        until(self, lambda: says(self, words))
        return not self.app.view.images.clipped


@pytest.fixture
def owner():
    return Owner(start_empty_pack("Box", "generic"))


@pytest.fixture
def at_dunes(tmp_path):
    (owner := Owner(folder(tmp_path / "p", box()))).click(DUNES)
    return owner


def test_a_card_is_entered_and_tried_by_keyboard_alone(owner):
    owner.key("enter", "right", "enter")
    owner.type("Sulk")
    owner.key("enter", "right", "enter", "tab", "tab")
    for words in ("Lose group trust", "gain 2 power"):
        owner.type(words)
        owner.key("enter")
    owner.key("up", "right", "enter")
    wanted = {"cube": 0, "effects": ["gain 2 power", "lose trust"]}
    assert owner.written("cards", "action") == {"Sulk": wanted}
    assert owner.shows("Gain 2 power. Lose trust.")
    owner.control("t")
    owner.settle()
    owner.perform("sulk wonder")
    assert (owner.state.power, owner.state.high_trust) == (5, False)
    owner.key("escape")
    assert isinstance(owner.app.top, EditorScreen)
    owner.key("delete")
    assert len(owner.written("cards", "action", "Sulk", "effects")) == 1
    owner.control("z")
    assert owner.written("cards", "action", "Sulk") == wanted


def test_the_card_redraws_as_its_text_is_typed_and_that_text_stays_text(at_dunes):
    at_dunes.click("want:flavour")
    at_dunes.type(words := '{sand} [time] "#\\')
    at_dunes.key("enter")
    at_dunes.type("More")
    until(at_dunes, lambda: "More" in repr(at_dunes.app.top.item("preview").look))
    assert at_dunes.written("cards", "node", "Dunes", "flavour") == f"{words}\nMore"


def test_a_name_that_is_taken_says_so_and_another_is_followed_and_undone(at_dunes):
    at_dunes.type("Moss Bank")
    assert at_dunes.shows("Moss Bank is built in already")
    at_dunes.type("s")
    assert at_dunes.written("node", 2, "card", file="levels/walk.toml") == "Moss Banks"
    at_dunes.control("z")
    assert at_dunes.written("node", 2, "card", file="levels/walk.toml") == "Dunes"
    assert at_dunes.app.top.form.place.card == ("node", "Dunes")


def test_a_phrase_gets_the_token_that_it_needs_or_else_goes_by_hand(at_dunes):
    at_dunes.click("field:entry:add")
    at_dunes.type("put a token here")
    at_dunes.clicks("choice:New token, counter…", "offer:Token")
    at_dunes.type("Egg")
    at_dunes.key("enter", "enter")
    assert at_dunes.written("cards", "node", "Dunes", "entry", 2) == "put token Egg here"
    at_dunes.type("sing")
    at_dunes.key("tab", "enter")
    assert at_dunes.written("cards", "node", "Dunes", "by_hand").endswith("\nSing.")


def test_a_task_is_made_with_its_map_and_tried_at_an_objective(owner):
    owner.click("choice:Add a task")
    owner.key("enter")
    owner.clicks("map", "set:Power:plus", "choice:Done", "field:objective:add")
    assert owner.shows("Say what completes it")
    owner.click("choice:Try it")
    assert isinstance(owner.app.top, Message)
    owner.key("enter")
    owner.phrase("goals", "stock 2 power")
    owner.click("choice:Try it")
    owner.settle()
    owner.perform("charge wonder")
    assert owner.state.result == "won"
    assert not (owner.path.parents[1] / "records.json").exists()


def test_an_unfinished_card_holds_up_neither_a_map_nor_a_trial_and_is_kept(tmp_path):
    unfinished = '[cards.token.Egg]\neffects = ["sing"]\n'
    task = f'{TABLE}[[objective]]\nname = "Go Home"\ngoals = ["crew aboard"]\n{unfinished}'
    owner = Owner(folder(tmp_path / "p", box(levels__walk_toml=task)))
    owner.clicks("card:levels/walk.toml:task", "map")
    assert owner.table.tree[pieces.OBJECTIVE].detail.title == "Go Home"
    owner.clicks("set:Power:plus", "choice:Done", "choice:Try it")
    assert owner.state.power == 1
    assert any("leaves out Egg." in notice for notice in owner.app.notices.showing)
    assert unfinished in (owner.path / "levels" / "walk.toml").read_text()


@pytest.mark.parametrize(
    ("kind", "field", "typed", "message"),
    [
        ("Node", "field:name", "Moss Bank", "built in already"),
        ("Counter", "want:start", "x", "won't do"),
        ("Event", "field:deck", "distress", "distress"),
    ],
)
def test_a_message_moves_no_row_while_a_field_is_typed_in(owner, kind, field, typed, message):
    owner.clicks("choice:Add a card", f"offer:{kind}", field)
    screen = owner.app.top
    before = {item.id: item.box for item in screen.items if item.press}
    owner.control("a")
    owner.type(typed)
    until(owner, lambda: any(i.id[:7] == "remark:" and message in i.label for i in screen.items))
    assert {item.id: item.box for item in screen.items if item.id in before} == before


def test_a_clash_with_another_program_is_asked_about(at_dunes):
    at_dunes.click("want:flavour")
    at_dunes.type("Mine")
    (at_dunes.path / "pack.toml").write_text(f'{CARDS}flavour = "Theirs"\n')
    assert at_dunes.written("cards", "node", "Dunes", "flavour") == "Theirs"
    at_dunes.click("choice:Use mine")
    assert at_dunes.written("cards", "node", "Dunes", "flavour") == "Mine"


def test_closing_the_window_saves_what_has_just_been_typed(at_dunes):
    at_dunes.type("Sands")
    at_dunes.app.quit()
    assert not at_dunes.app.running and "node.Sands" in (at_dunes.path / "pack.toml").read_text()


def test_a_deleted_card_comes_back_from_the_gallery(at_dunes):
    at_dunes.click("choice:Delete")
    assert isinstance(at_dunes.app.top, GalleryScreen) and not at_dunes.written("cards")
    at_dunes.control("z")
    assert (at_dunes.path / "pack.toml").read_text() == CARDS


def test_a_zipped_pack_leads_to_an_editable_copy(home):
    owner = Owner(zipped(home / "packs" / "my-box.zip", box()))
    owner.click(DUNES)
    owner.key("enter")
    worked(owner)
    until(owner, lambda: owner.app.top.item(DUNES))
    owner.click(DUNES)
    assert owner.app.top.form.pack.path == home / "packs" / "my-box"


def test_the_gallery_outlasts_its_zip_being_replaced_by_a_folder(home):
    owner = Owner(zipped(home / "packs" / "my-box.zip", box()))
    folder(home / "packs" / "my-box", box())
    owner.path.unlink()
    owner.app.top.refresh()
    assert owner.app.top.item(DUNES)


def test_a_deck_can_have_only_the_packs_cards(at_dunes):
    at_dunes.clicks("choice:Done", "choice:Decks")
    while at_dunes.app.top.focus != "field:node":
        at_dunes.key("down")
    at_dunes.key("enter")
    at_dunes.clicks("offer:Only this pack's", "choice:Done")
    assert at_dunes.written("decks") == {"node": ["Dunes"]}


def pressed(owner, words):
    """Returns the items that a bold name in the manual can stand for."""
    names = (words, f"Add: {words}", f"{words}: add")
    items = sorted(owner.app.top.items, key=lambda item: item.on_felt)
    return [item.id for item in items if item.touchable and item.title in names]


def test_the_manuals_steps_make_a_task_that_can_be_won():
    page = (EXAMPLE.parent / "packs.md").read_text(encoding="utf-8")
    steps = page.partition("## Build one")[2].strip().partition("\n\n")[0]
    owner = at_title()
    for bold, typed in re.findall(r"\*\*(.+?)\*\*|`(.+?)`", steps):
        if typed:
            owner.type(typed)
        else:
            until(owner, lambda bold=bold: pressed(owner, bold))
            owner.click(pressed(owner, bold)[-1])
    game = Game(owner.table.game)
    assert game.do("move 0,1").state.power == 2
    game.do("stoke wonder").finish_turn().finish_turn().do("move 0,0")
    assert game.state.result == "won"


def test_a_built_in_cards_name_leads_to_that_card_and_leaves_no_blank_one(owner):
    owner.clicks("choice:Add a card", "offer:Node")
    owner.type("moss bank")
    owner.clicks("field:entry:add", "choice:Type another name")
    owner.key("enter", "enter")
    assert owner.app.top.form.place.card == ("node", "Moss Bank")
    assert not owner.written("cards") and not owner.app.notices.showing


def test_a_printed_rule_sets_its_moment_and_the_sheet_owns_up_to_what_it_leaves_out(owner):
    owner.clicks("choice:Add a card", "offer:Distress", "field:effects:add")
    owner.type("Sing aloud")
    owner.key("enter")
    assert owner.shows("No phrase is near")
    for words, note in {
        "Gain 2 data for every player wearing a hat": "No phrase says all of that",
        "When it rains, lose 1 endurance.": "These leave out “When it rains”",
        "When you rest, lose 1 endurance.": "also sets the moment: “When you rest”",
    }.items():
        owner.control("a")
        owner.type(words)
        assert owner.shows(note)
    assert "endurance" in owner.app.top.item("match:0").label.icons.values()
    owner.key("enter")
    wanted = {"effects": ["lose 1 endurance"], "when": "rest"}
    assert owner.written("cards", "distress", "New distress") == wanted


def test_a_late_warning_moves_no_control(owner):
    owner.clicks("choice:Add a card", "offer:Opportunity")
    owner.type("Loose Wiring")
    until(owner, lambda: owner.app.top.form.place.card[1] == "Loose Wiring")
    before = {item.id: item.box for item in owner.app.top.items if item.press}
    assert not says(owner, "gives nothing yet") and owner.shows("gives nothing yet")
    assert {item.id: item.box for item in owner.app.top.items if item.press} == before


def test_a_card_joins_a_full_deck_in_place_of_another():
    owner = Owner(start_empty_pack("Box", "luna"))
    owner.clicks("choice:Add a card", "offer:Tile", "deck:True", "offer:Alter Energy Streams")
    deck = owner.written("decks", "tile")
    assert (len(deck), deck[1]) == (4, "New tile") and not owner.app.top.form.proof.problems
    owner.clicks("choice:Done", "choice:Decks", "field:tile")
    assert owner.shows("Localized Internal Scanning")


def test_no_notice_hides_a_button_of_the_gallery(at_dunes):
    at_dunes.click("choice:Delete")
    app = at_dunes.app
    (notice,) = app.notice_sprites()
    buttons = [app.view.rect_of(item.box) for item in app.top.items if item.role == "button"]
    assert buttons and pygame.Rect(notice.visible).collidelist(buttons) == -1


def test_the_gallery_does_not_say_where_an_objectives_node_may_be(at_dunes):
    at_dunes.clicks("choice:Done", "choice:Add a task")
    at_dunes.key("enter")
    at_dunes.click("field:objective:0")
    at_dunes.phrase("goals", "find Dunes")
    sample = Samples(at_dunes.app.top.form.proof.level).of(("objective", 1))
    assert "Dunes" in repr(sample.look) and "face-down" not in repr(sample.look)


def test_a_new_card_that_is_left_blank_is_not_kept(owner):
    owner.clicks("choice:Add a card", "offer:Challenge", "choice:Done")
    assert not owner.written("cards")


@pytest.mark.long
@pytest.mark.parametrize("scale", [100, 200])
@pytest.mark.parametrize("planet", manifests())
def test_every_kind_of_card_shows_all_of_its_fields_whole(planet, scale):
    owner = Owner(start_empty_pack("Box", planet), scale=scale)
    owner.click("choice:Settings")
    screen, top = owner.app.top, owner.app.top.form
    for kind in top.proof.kinds:
        place = Address("pack.toml", ("cards", kind, "Mine"))
        screen.apply(cards.with_card(top.pack, top.documents, place), place=place)
        screen.want(*screen.form.fields.values())
        for _ in screen.tab_stops():
            owner.key("tab")
            assert screen.item(screen.focus).look, (kind, screen.focus)
    assert not owner.app.view.images.clipped and not owner.app.view.images.shortened

"""Keyboard alone, clicks alone, legible text, and nothing told by colour alone."""

import itertools

import pygame
import pytest

from game.framework.picture import Picture
from game.planets.luna.view.program import GLITCHED
from game.ui.art import colours, standees
from game.ui.art import pieces as figures
from game.ui.art.colours import SUITS
from game.ui.kit import bubbles, fonts, marks, palette, text
from game.ui.kit.canvas import look
from game.ui.kit.dialog import Message
from game.ui.kit.palette import NIGHT
from game.ui.screens.ending import EndingScreen
from game.ui.screens.title import TitleScreen
from game.ui.table.input import strokes
from game.ui.table.input.menus import menu_id
from tests.replays import recorded
from tests.support import calm
from tests.ui import crowded, legibility
from tests.ui.driver import SMALL, Driver

LONG_NAMES = ("Wwwwwwwwwwwwwwww", "Αλεξανδρόπουλος", "Жжжж Щщщщщщщщщщ", "Maximiliana Rose")


def tab_to(driver, wanted):
    """Tab or Shift+Tab, whichever is nearer, and then Enter."""
    screen = driver.app.top
    stops = screen.tab_stops()
    ids = [item.id for item in stops]
    found = [n for n, item in enumerate(stops) if wanted in item.names]
    assert found, f"{wanted} is not among {ids}"
    goal = ids.index(wanted) if wanted in ids else found[0]
    back = screen.focus in ids and (ids.index(screen.focus) - goal) % len(ids) < len(ids) / 2
    for _ in ids:
        if screen.focus != ids[goal]:
            driver.tap("tab", mod=pygame.KMOD_SHIFT * back)
    assert screen.focus == ids[goal]
    driver.tap("enter")


def click(driver, wanted):
    screen = driver.app.top
    driver.click(screen.stage.named(wanted).id if hasattr(screen, "stage") else wanted)


def play_by(driver, action, touch):
    """Each piece of the gesture is touched in turn; a turn or a flip is picked from its menu."""
    table, before = driver.table, driver.state
    intent = driver.intent(action)
    seat = strokes.dashboard_for(before, intent)
    if seat not in (None, table.selection.viewed):
        touch(driver, f"crew:{seat}")
    for piece in filter(None, (intent.piece or f"say:{action}", intent.onto)):
        if driver.state is before and not (table.selection.menu and table.item(menu_id(intent))):
            if table.selection.menu and touch is tab_to:
                driver.tap("escape")
            touch(driver, piece)
    if driver.state is before:
        touch(driver, menu_id(intent))
    driver.settle()
    while isinstance(driver.app.top, Message):
        touch(driver, driver.app.top.tab_stops()[0].id)
        driver.settle()


@pytest.mark.parametrize(
    ("task", "touch"),
    [
        ("luna/a", tab_to),
        ("strannos/a", click),
        pytest.param("luna/a", click, marks=pytest.mark.long),
        pytest.param("strannos/a", tab_to, marks=pytest.mark.long),
    ],
)
def test_a_recorded_win_replays_with_no_drag(task, touch):
    controller, actions = recorded.opening(task)
    driver = Driver(controller, windows="all", reduced_motion=True, speed=400)
    for action in actions:
        play_by(driver, action, touch)
        assert controller.history[controller.cursor].action.spelling == action
    assert controller.state.result == "won" and isinstance(driver.app.top, EndingScreen)
    assert touch is click or not driver.gestures


def test_the_menus_work_by_keys_and_show_their_focus():
    driver = Driver()
    driver.app.show(TitleScreen(driver.app))
    driver.frame()
    unfocused = pygame.image.tobytes(driver.app.surface, "RGB")
    driver.key("down", "up")
    assert pygame.image.tobytes(driver.app.surface, "RGB") != unfocused
    for item in ("choice:New game", "planet:strannos", "crew:4", "choice:Start", "choice:Begin"):
        tab_to(driver, item)
    assert (driver.state.box.planet.name, len(driver.state.explorers)) == ("strannos", 4)


@pytest.mark.parametrize("planet", ["luna", "strannos"])
@pytest.mark.parametrize(
    ("size", "scale"), [(SMALL, 100), ((1280, 720), 200), ((1920, 1080), 150), ((3840, 2160), 100)]
)
def test_text_fits_and_clicks_land_on_a_crowded_table(planet, size, scale):
    driver = Driver(crowded.game(planet, 2, LONG_NAMES), size, scale=scale, reduced_motion=True)
    view = driver.app.view
    for seat in range(4):
        # At a large scale, the first click may be on the tab that the badge is folded into.
        if (badge := driver.table.tree.named(f"crew:{seat}")).id != f"crew:{seat}":
            driver.click(badge.id)
        driver.click(f"crew:{seat}")
        if driver.table.selection.intents.kind == "turn":
            assert driver.table.selection.viewed == seat
        for item in driver.table.items:
            assert item.on_felt or view.area.inflate(3, 3).contains(item.box), item.id
            if item.detail and size == SMALL:
                box = marks.bubble_box(view, item.detail, item.box)
                view.show(look(bubbles.detail, item.detail), box)
                assert view.area.contains(box)
    assert not view.images.clipped | view.images.shortened


@pytest.mark.parametrize("planet", ["luna", "strannos"])
def test_every_card_can_be_read_in_full_in_the_smallest_window(planet, monkeypatch):
    sizes, render = set(), fonts.render
    monkeypatch.setattr(fonts, "render", lambda *given: sizes.add(given[2]) or render(*given))
    text._glyphs.cache_clear()
    driver = Driver(crowded.game(planet))
    box, view = driver.state.box, driver.app.view
    decks = (box.traits, box.opportunities, box.breakthroughs, box.distress, box.anomalies)
    words = [(card, card.text()) for deck in decks for card in deck.values()]
    sides = {card: dict.fromkeys(map(card.text_for, (False, True))) for card in box.nodes.values()}
    words += [(card, "\n".join(side.text() for side in both)) for card, both in sides.items()]
    for card, body in words:
        detail = bubbles.Detail(
            card.name, body, "Card", card.flavour, "F1", "house", Picture("nodes/plain")
        )
        marks.bubble(view, detail, view.area.scale_by(0.1))
    assert not view.images.clipped and min(sizes) >= 12


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768)])
@pytest.mark.parametrize("task", recorded.names())
def test_an_opening_table_prints_its_shared_actions_whole(task, size):
    controller, _ = recorded.opening(task)
    controller.take_defaults()
    said = {}
    for each in legibility.table_texts(legibility.table_of(controller, size)):
        said[each.of] = f"{said.get(each.of, '')} {each.block.text}"
    for space in controller.state.box.shared:
        assert all(part in said[f"slot:{space.id}"] for part in (space.name, space.text()))
    assert "Workshop" in said["slot:build-workshop"]
    if "weight:0" in said:
        assert said["weight:0"] == " Burden 1 Turn your node a quarter clockwise."


def luminance(colour):
    linear = [c / 3294 if c <= 10 else (c / 269 + 0.0521) ** 2.4 for c in colour[:3]]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def test_every_ink_has_enough_contrast_on_every_ground():
    grounds = [getattr(palette, name) for name in ("NIGHT", "BAR", "PANEL", "CARD", "RAISED")]
    grounds += [colours.SLATE, colours.RECESS]
    inks = ("INK", "MUTED", "GOLD", "RED", "GREEN", "BLUE", "ORANGE", "PURPLE", "PINK")
    papers = (palette.PAPER, colours.CARDBOARD, colours.WOUND, GLITCHED)
    pairs = [
        *itertools.product((*(getattr(palette, name) for name in inks), *SUITS), grounds),
        *itertools.product(papers, (palette.PRINT, palette.FAINT_PRINT)),
        *itertools.product(SUITS, [palette.PRINT]),
    ]
    for light, dark in pairs:
        assert (luminance(light) + 0.05) / (luminance(dark) + 0.05) >= 4.5, (light, dark)


def differ_in_shape(*surfaces):
    """Whether light and dark fall differently in each, whatever the hues."""
    shapes = []
    for surface in surfaces:
        flat = pygame.Surface(surface.size)
        flat.blit(surface)
        dark = pygame.mask.from_threshold(pygame.transform.grayscale(flat), "black", (90, 90, 90))
        shapes.append(dark)
    area = surfaces[0].width * surfaces[0].height
    return all(
        a.count() + b.count() - 2 * a.overlap_area(b, (0, 0)) > area * 0.015
        for a, b in itertools.combinations(shapes, 2)
    )


def test_energies_polarities_seats_and_legal_targets_differ_in_greyscale():
    driver = Driver(calm().controller, reduced_motion=True)
    view, nexus = driver.app.view, driver.table.item("nexus:0")
    assert differ_in_shape(view.paint(nexus.look, 80, 80), view.paint(nexus.back, 80, 80))
    signs = (look(figures.badge, name, NIGHT) for name in ("positive", "negative"))
    assert differ_in_shape(*(view.paint(sign, 30, 30) for sign in signs))
    alike = (standees.Suit(seat, SUITS[0], 0, "A") for seat in range(4))
    assert differ_in_shape(*(view.paint(look(standees.standee, suit), 30, 42) for suit in alike))
    target = view.rect_of(driver.table.item("slot:rest").box.inflate(8, 8))
    plain = driver.app.surface.subsurface(target).copy()
    driver.click("cube:0:0")
    assert differ_in_shape(plain, driver.app.surface.subsurface(target))


def test_the_fonts_have_latin_greek_and_cyrillic():
    for style in (text.BODY, text.BOLD, text.display(16)):
        drawn = (fonts.render(letter, style.family, 16, (255,) * 3) for letter in "\ue9f1éŁßΩάЖїё")
        missing, *letters = (pygame.image.tobytes(image, "RGBA") for image in drawn)
        assert missing not in letters

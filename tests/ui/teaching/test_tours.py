"""The tours, watched through the real loop, and the summaries that they end on."""

import re

import pytest
from pygame import Rect

from game.checking.strays import empty_rings
from game.cli import main
from game.content.errors import BadFile
from game.lessons import summary as limits
from game.lessons.library import load_lesson, tour_names
from game.lessons.walkthrough import Walkthrough
from game.storage.progress import PROGRESS
from game.ui.destinations import ToCourses, ToLesson, ToSummary
from game.ui.features.lesson.opening import ids_by_step
from game.ui.features.tour.guide import Guide
from game.ui.features.tour.pace import timings
from game.ui.layout import summary
from game.ui.screens.summary import SummaryScreen
from tests.ui import legibility
from tests.ui.driver import Driver, feature

GESTURES = r"\b(drag|click|press|tap|hover|mouse|pointer|key|button|scroll|screen)\w*"
FILE = """
format = 1
planet = "strannos"
node = [{ at = [0, 0], card = "The Scarab" }, { at = [1, 0] }]
explorer = [{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }]
[lesson]
"""
TOPIC = '[[lesson.topic]]\nheading = "Moving"\nlines = ["It takes no [time] {at all}."]\n'
TOUR = f"""tour = true
{TOPIC}
[[step]]
chapter = "Go"
say = "Ada moves."
do = ["move 1,0"]
[[step]]
say = "She rests."
do = ["rest wonder"]
show = ["slot:rest", "timeline"]
[[step]]
chapter = "Stop"
say = "That is all."
props = [{{ picture = "icons/time", title = "Time", note = "It flies" }}]
"""


@pytest.fixture
def written(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(FILE + text, encoding="utf-8")
        return str(tmp_path / "mine.toml")

    return write


def opened(name, mode="watch", **options):
    driver = Driver(**options)
    driver.app.go(ToLesson(name, mode))
    return driver, feature(driver.table, Guide)


def run(driver, until, most=700):
    """Lets time pass, and returns how many seconds did."""
    start = driver.app.now
    while not until() and driver.app.now - start < most:
        driver.app.now += 0.05
        driver.app.advance(0.05)
    return driver.app.now - start


def test_there_is_a_tour_of_the_base_game_and_of_each_planet():
    assert tour_names() == ["base-tour", "luna-tour", "strannos-tour"]


@pytest.mark.parametrize("name", tour_names())
def test_a_tour_takes_ten_minutes_at_most_and_can_be_read_aloud(name):
    walk = Walkthrough(load_lesson(name))
    seconds = [timing.ends_at for timing in timings(walk)]
    assert sum(seconds) <= 600
    rates = [len(s.say.split()) / t * 60 for s, t in zip(walk.lesson.steps, seconds, strict=True)]
    assert max(rates) <= 180


@pytest.mark.parametrize(
    "name", ["", *(pytest.param(n, marks=pytest.mark.long) for n in tour_names())]
)
def test_the_guide_keeps_to_the_timings(name, written):
    driver, guide = opened(name or written(TOUR))
    planned = guide.seconds_left
    taken = run(driver, lambda: guide.walk.finished)
    assert taken == pytest.approx(planned, abs=0.1 * len(guide.walk.lesson.steps))
    assert list(PROGRESS.load()[0].lessons.values()) == ["watch"]


@pytest.mark.parametrize("name", tour_names())
def test_a_tour_speaks_of_the_game_and_never_of_gestures(name):
    tour = load_lesson(name)
    said = [words for s in tour.steps for p in s.props for words in (p.title, p.note)]
    said += [step.say for step in tour.steps] + [line for t in tour.topics for line in t.lines]
    assert re.findall(GESTURES, " ".join([*said, tour.summary]), re.IGNORECASE) == []


@pytest.mark.parametrize("name", tour_names())
def test_every_step_that_shows_the_planet_rings_its_subject(name):
    assert [s.say for s in load_lesson(name).steps if "planet" in s.show and not s.look] == []


@pytest.mark.long
@pytest.mark.parametrize(("size", "scale"), [((1280, 680), 100), ((1920, 1080), 200)])
@pytest.mark.parametrize("name", tour_names())
def test_every_step_can_be_read(name, size, scale):
    driver, guide = opened(name, size=size, scale=scale, reduced_motion=True)
    driver.app.view.images.keep_lettering()
    for index, step in enumerate(guide.walk.lesson.steps):
        guide.go(index)
        guide.table.rewind(guide.walk.take_step)
        driver.table.sync()
        driver.table.stage.settle()
        guide.table.fit_at_once()
        texts = {text.block.text: text.block.px for text in legibility.table_texts(guide.table)}
        assert texts[step.say] >= 24 * driver.app.view.scale
    assert not (driver.app.view.images.clipped or driver.app.view.images.shortened)


def test_a_step_shows_only_what_it_names(written):
    driver, guide = opened(written(TOUR))
    tree = driver.table.tree
    assert "explorer:0" in tree and not {"timeline", "slot:rest", "prompt"} & set(tree)
    guide.go(1)
    tree = driver.table.tree
    assert tree["slot:rest"].box.h > 100 and "timeline" in tree
    assert not {"explorer:0", "slot:recover"} & set(tree)


def test_a_tour_is_watched_even_when_try_is_chosen_and_a_teacher_can_steer_it(written):
    driver, guide = opened(written(TOUR), "try")
    driver.key("space")
    run(driver, lambda: False, most=10)
    assert (guide.walk.index, driver.log) == (0, [])
    driver.key("right")
    run(driver, lambda: guide.table.is_idle)
    assert (guide.walk.index, driver.log) == (0, ["move 1,0"])
    driver.key("page down")
    assert guide.walk.index == 2 and driver.table.item("chapter:2").is_chosen
    driver.key("left", "page up")
    assert (guide.walk.index, driver.log) == (0, [])
    driver.click("chapter:3")
    assert driver.table.item("topic:0").text == "It takes no time {at all}."


def test_the_pen_keeps_off_a_tours_caption(written):
    driver, _ = opened(written(TOUR))
    driver.key("a")
    assert not driver.app.top.item("pen:done").box.colliderect(driver.table.item("caption").box)


def test_a_summary_is_saved_to_print_from_the_window_and_by_render(written, home):
    driver, _ = opened(path := written(TOUR))
    driver.key("end", "enter")
    assert main(["render", path, "-o", str(home / "aid.pdf")]) == 0
    for pdf in (home / "pictures" / "mine.pdf", home / "aid.pdf"):
        box = re.search(rb"/MediaBox \[ 0 0 ([\d.]+) ([\d.]+) \]", pdf.read_bytes())
        assert [round(float(side)) for side in box.groups()] == [595, 791]
    assert main(["render", "luna-moving", "-o", str(home / "none.pdf")]) == 2


@pytest.mark.parametrize("name", tour_names())
def test_a_summary_is_whole_on_the_smallest_screen_and_on_paper(name):
    driver, tour = Driver(), load_lesson(name)
    driver.app.view.images.keep_lettering()
    driver.app.go(ToSummary(tour))
    assert legibility.screen_faults(driver.app.top) == []
    sizes = {text.block.text: text.block.px for text in legibility.screen_texts(driver.app.top)}
    assert min(sizes[line] for topic in tour.topics for line in topic.lines) >= 15
    page = summary.page(tour)
    assert not (page.clipped or page.shortened)
    margin = Rect(0, 0, page.surface.width, 120)
    assert {page.surface.get_at(at)[:3] for at in (margin.topleft, margin.center)} == {(255,) * 3}


def test_the_longest_summary_allowed_is_whole(written):
    lines = [("word " * 40)[: limits.MOST_LETTERS // limits.MOST_LINES]] * (limits.MOST_LINES // 8)
    topics = f'[[lesson.topic]]\nheading = "More"\nlines = {lines}\n' * 8
    driver = Driver()
    driver.app.go(ToSummary(load_lesson(written(topics + '[[step]]\nsay = "Go."'))))
    driver.frame()
    assert not driver.app.view.images.clipped


def test_any_lesson_can_end_on_a_summary(written):
    driver = Driver()
    driver.app.go(ToLesson(written(TOPIC + '[[step]]\nsay = "Go."')))
    driver.key("n")
    assert isinstance(driver.app.top, SummaryScreen)


def test_the_lessons_screen_opens_a_tour_and_its_summary():
    driver = Driver()
    driver.app.go(ToCourses())
    driver.click("summary:strannos-tour")
    assert isinstance(driver.app.top, SummaryScreen)
    driver.key("escape")
    driver.click("lesson:strannos-tour")
    assert feature(driver.app.top, Guide).walk.lesson.name == "strannos-tour"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("[time]", "[tiem]", r'topic\[1\].lines\[1\].*did you mean "time"'),
        ("icons/time", "icons/tiem", r'props\[1\].picture.*did you mean "icons/time"'),
        ('say = "She', 'ask = "Go."\nsay = "She', r"step\[2\].ask"),
        ("tour = true", "", r"step\[1\].chapter"),
        (TOPIC, TOPIC * 13, "13 topics are too many"),
    ],
)
def test_a_fault_in_a_tour_is_named(written, old, new, complaint):
    with pytest.raises(BadFile, match=complaint):
        load_lesson(written(TOUR.replace(old, new)))


def test_showing_what_is_not_there_is_warned_of(written):
    walk = Walkthrough(load_lesson(written(TOUR.replace("timeline", "timelime"))))
    assert [each.key for each in empty_rings(walk.lesson, ids_by_step(walk))] == [
        ("step", 2, "show")
    ]


def test_a_buttons_tip_and_a_summarys_large_text_are_in_the_window(written):
    driver, _ = opened(written(TOUR), scale=200)
    window = Rect((0, 0), driver.app.view.pixels)
    driver.move(driver.table.item("tour:space").box.center)
    assert window.collidepoint(Rect(driver.table.bubble()[0].visible).center)
    driver.key("end")
    for _ in range([each.id for each in driver.table.tab_stops()].index("topic:0") - 1):
        driver.key("tab")
    assert driver.table.focus == "topic:0"
    assert window.colliderect(driver.table.bubble()[0].visible)


@pytest.mark.parametrize("do", ['"move 0,1"', '"rest wonder", "move 0,1"'])
def test_a_tour_shows_a_refusal_beside_its_caption_for_long_enough_to_read(written, do):
    step = f'[[step]]\nsay = "{"A long caption. " * 12}"\ndo = [{do}]\nrefused = "S2"'
    driver, guide = opened(written(f"tour = true\n{step}"))
    driver.app.view.images.keep_lettering()
    run(driver, lambda: guide.table.refusal, most=20)
    reason = guide.table.refusal.reason
    boxes = {text.block.text: text.block.box for text in legibility.table_texts(guide.table)}
    assert reason in boxes and not guide.table.message().box.colliderect(boxes[guide.walk.step.say])
    assert run(driver, lambda: guide.walk.finished) > len(reason) / 20
    assert guide.table.refusal is None


@pytest.mark.parametrize("key", ["a", "v", "f12"])
@pytest.mark.parametrize("text", [TOUR, '[[step]]\nsay = "Go."'], ids=["tour", "lesson"])
def test_a_tour_or_a_lesson_waits_under_the_pen_or_a_dialog(written, text, key):
    driver = Driver()
    driver.app.go(ToLesson(written(text)))
    driver.key(key)
    run(driver, lambda: False, most=8)
    assert driver.log == [] and not PROGRESS.load()[0].lessons
    driver.key("escape")
    run(driver, lambda: driver.log or PROGRESS.load()[0].lessons, most=8)
    assert driver.log or PROGRESS.load()[0].lessons


def test_a_picture_holds_the_table_as_it_was_pictured(written):
    driver, guide = opened(written(TOUR))
    driver.key("right")
    run(driver, lambda: guide.table.event)
    event = guide.table.event
    driver.key("f12")
    run(driver, lambda: False, most=4)
    assert guide.table.event is event
    driver.key("escape")
    run(driver, lambda: guide.table.event is not event, most=4)
    assert guide.table.event is not event


def test_a_tour_reads_alike_in_capitals_and_with_crlf(written, tmp_path):
    text = FILE + TOUR.replace('"timeline"', '"timeline", "planet"')
    loud = re.sub(
        r"(?m)^\[.*|^\w+ =|^show.*|icons/time|picture|\[time", lambda m: m[0].upper(), text
    )
    (tmp_path / "loud.toml").write_bytes(loud.replace("\n", "\r\n").encode("utf-8-sig"))
    usual, found = (
        load_lesson(written(text.removeprefix(FILE))),
        load_lesson(tmp_path / "loud.toml"),
    )
    assert Walkthrough(found).lesson.steps == usual.steps and found.is_tour
    assert found.topics[0].lines[0].lower() == usual.topics[0].lines[0].lower()

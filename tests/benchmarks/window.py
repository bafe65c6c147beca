"""The window's features at 1920x1080. It needs a display."""

import os
import time
from collections import defaultdict
from datetime import date
from functools import cache, partial
from itertools import islice
from statistics import median, quantiles

from PIL import Image

from game.puzzles.library import Recipe, planets
from game.storage.records import RECORDS, Win
from game.storage.saves import open_game
from game.ui import destinations as to
from game.ui.features.advice.hint import Hint
from game.ui.features.coach import Coach
from game.ui.features.play.game import GameInPlay
from game.ui.features.review.review import GameReview
from game.ui.features.showing import ShowingTools
from game.ui.kit import photos
from game.ui.kit.app import FRAME
from game.ui.kit.dialog import Message
from game.ui.kit.working import Working
from game.ui.launch import make_app
from game.ui.screens.days.making import open_days_task
from game.ui.screens.puzzles.searching import open_generated
from tests.benchmarks.measuring import AS_QUICKLY, SHAPES, cpu, in_turns, row
from tests.packs.packing import HEAD, folder
from tests.replays import recorded
from tests.storage.test_past_games import record
from tests.ui.driver import feature

LATE = round(FRAME * 1000, 1)
PHOTOGRAPH = (4000, 3000)
FILMED_TURN, COACHED_TURNS = 6, 3


@cache
def window():
    return make_app((1920, 1080))


def frame():
    """Returns a frame's milliseconds, with any by which a busy thread lengthens its wait."""
    start = time.perf_counter()
    window().frame(FRAME)
    wait = max(0, FRAME - (time.perf_counter() - start))
    time.sleep(wait)
    return (time.perf_counter() - start - wait) * 1000


def frames_while(is_busy):
    return [frame() for _ in iter(lambda: bool(is_busy()), False)]


def is_working():
    return isinstance(window().top, Working)


def frames_row(doing, costs):
    figures = ("median", median(costs)), (f"longest of {len(costs):,}", max(costs))
    return row(f"frames while {doing}", *figures, limit=LATE)


def show(destination, frames=1):
    window().go(destination)
    for _ in range(frames):
        window().frame(FRAME)
    return window().top


def opening(destination):
    """Returns the CPU time from the title to the first frame at a function's destination."""
    show(to.ToTitle())
    return cpu(lambda: show(destination()))


def lists(inputs):
    def with_packs(screen, packs):
        inputs.go_home(packs)
        return opening(screen)

    screens = {"New game": to.ToNewGame, "Puzzles": to.ToPuzzles, "Lessons": to.ToCourses}
    for name, screen in screens.items():
        figures = in_turns(partial(with_packs, screen), {"no pack": 0, "50 packs": 50})
        yield row(f"open {name}", *figures, most=2 if screen is to.ToNewGame else None)
    yield row("open Packs", *in_turns(partial(with_packs, to.ToPacks), {"5 packs": 5, "50": 50}))


def statistics(inputs):
    def with_records(screen, count):
        os.environ["UNSETTLED_HOME"] = str(inputs.folder / f"records-{count}")
        with RECORDS.changing() as records:
            records.wins = [record(Win, number, score=100) for number in range(count)]
        return opening(screen)

    for name, screen in {"Statistics": to.ToStatistics, "the calendar": to.ToDays}.items():
        figures = in_turns(partial(with_records, screen), {"20 games": 20, "2,000": 2000})
        yield row(f"open {name}", *figures)


def long_games(inputs):
    def open_save(path):
        return opening(lambda: to.ToGame(open_game(path)))

    def at_its_table(work, path):
        table = feature(show(to.ToGame(open_game(path))), GameInPlay).table
        return cpu(lambda: work(table))

    for shape in SHAPES:
        saves = inputs.saves(shape)
        yield row(f"open a save of {shape}", *in_turns(open_save, saves), most=AS_QUICKLY)
        saving = partial(at_its_table, lambda table: table.save())
        yield row(f"autosave, {shape}", *in_turns(saving, saves, times=3), limit=LATE)
        library = partial(at_its_table, lambda table: show(to.ToCards()))
        yield row(f"open the library, {shape}", *in_turns(library, saves, times=1))


def turn_starts(name):
    controller, actions = recorded.opening(name)
    turn = 0
    for action in actions:
        if controller.state.turn.number > turn and not controller.state.agenda:
            turn = controller.state.turn.number
            yield controller
        controller.do(action)


def hints(inputs):
    """Asks at the start of every sixth turn, when there is most to search and no plan is kept."""
    waits, costs = [], []
    for name in recorded.names():
        for controller in islice(turn_starts(name), 2, None, 6):
            hint, start = feature(show(to.ToGame(controller), 10), Hint), time.perf_counter()
            hint.ask()
            costs += frames_while(lambda hint=hint: hint.advice is None)
            waits.append(time.perf_counter() - start)
    figures = ("median", median(waits)), ("95th percentile", quantiles(waits, n=20)[-1])
    yield row(f"{len(waits)} hints", *figures, "s", limit=1)
    yield frames_row("a hint is found", costs)


def table_of_photographs(path, count):
    names = [f"{n}.{'jpg' if n % 4 else 'png'}" for n in range(count)]
    cards = "".join(f'[cards.node."N{n}"]\nface = "{name}"\n' for n, name in enumerate(names))
    nodes = ", ".join(f'{{ at = [{n % 4}, {n // 4}], card = "N{n}" }}' for n in range(count))
    crew = '{ name = "Ada", at = [0, 0] }, { name = "Kofi", at = [0, 0] }'
    level = f"node = [{nodes}]\nexplorer = [{crew}]"
    folder(path, {"pack.toml": HEAD + cards, "levels/all.toml": level, "art/notes.txt": ""})
    grain = Image.merge("RGB", [Image.effect_noise(PHOTOGRAPH, 12) for _ in range(3)])
    for name in names:
        grain.save(path / "art" / name, quality=92, compress_level=1)
    return open_game(path / "levels" / "all.toml")


def photographs(inputs):
    waits, costs = [], []
    # A window's first frames draw the scenery, whatever is on the table.
    show(to.ToGame(open_game("generic/a")), 3)
    for count in (2, 12):
        show(to.ToGame(table_of_photographs(inputs.folder / f"photographs-{count}", count)))
        start = time.perf_counter()
        costs += frames_while(photos.still_reading)
        waits.append((f"{count} faces", time.perf_counter() - start))
    yield row("photographs of 12 megapixels arrive", *waits, "s")
    yield frames_row("photographs arrive", costs)


def play_turn(table, actions):
    controller, costs = table.game, []
    turn = controller.state.turn.number
    while controller.state.turn.number == turn:
        table.director.skip()
        table.director.show(controller.state, controller.do(next(actions)).events)
        costs += [frame() for _ in range(30)]
    return costs


def recording(inputs):
    def press(choice):
        frame()
        window().top.item(f"choice:{choice}").press()
        return frames_while(is_working)

    costs = defaultdict(list)
    for name in ("luna/b", "strannos/b"):
        controller, actions = recorded.opening(name)
        left = iter(actions)
        while controller.state.turn.number < FILMED_TURN:
            controller.do(next(left))
        tools = feature(table := show(to.ToGame(controller), 60), ShowingTools)
        tools.take_picture()
        costs["a picture is saved"] += press("Save")
        window().top.back()
        tools.record()
        costs["a turn is recorded"] += play_turn(table, left)
        tools.record()
        costs["a GIF is saved"] += press("Save the GIF")
    yield from (frames_row(doing, each) for doing, each in costs.items())


def generating(inputs):
    costs = []
    for planet in planets():
        show(to.ToPuzzles(planet), 30)
        open_generated(window(), Recipe(planet, 4, 1000))
        # The first frame draws the sheet, and the last opens the table.
        costs += frames_while(is_working)[1:-1]
    yield frames_row("a puzzle is made", costs)
    show(to.ToDays(), 30)
    open_days_task(window(), date(2024, 2, 29))
    yield frames_row("a task is made", frames_while(is_working)[1:-1])


def teaching(inputs):
    costs = defaultdict(list)
    for planet in ("luna", "strannos"):
        if isinstance(show(to.ToFirstGame(planet), 3), Message):
            window().top.back()
        coach = feature(window().top, Coach)
        while coach.table.game.state.turn.number < COACHED_TURNS:
            costs["the coach advises"] += [frame() for _ in range(10)]
            window().top.key("n")
        game, actions = recorded.opening(f"{planet}/b")
        for action in actions:
            game.do(action)
        review = feature(show(to.ToReview(game), 3), GameReview)._background
        costs["a game is reviewed"] += frames_while(lambda review=review: not review.latest.is_done)
    yield from (frames_row(doing, each) for doing, each in costs.items())


def editing(inputs):
    for count in (2, 200):
        cards = "".join(f'[cards.node.N{n}]\nentry = ["gain 1 data"]\n' for n in range(count))
        path = folder(inputs.folder / f"cards-{count}", {"pack.toml": HEAD + cards})
        gallery = show(to.ToGallery(path))
        frames_while(lambda gallery=gallery: not gallery.item("card:pack.toml:node:N0"))
        costs = []
        for item in ("card:pack.toml:node:N0", "field:entry:add"):
            window().top.item(item).press()
            for _ in range(30):
                frame()
        for letter in "Lose group trust, and then each explorer gains two focus":
            window().top.typed(letter)
            costs += [frame() for _ in range(6)]
        yield frames_row(f"a rule is typed, among {count} cards", costs)


MEASURES = (
    lists,
    statistics,
    long_games,
    hints,
    photographs,
    recording,
    generating,
    teaching,
    editing,
)

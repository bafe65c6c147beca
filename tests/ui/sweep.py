"""Goes through recorded games and made tasks at many sizes, and finds what cannot be read.

    python -m tests.ui.sweep [GAME ...]

prints each fault once, with a table that has it. `show GAME STEP CREW WxH SCALE FILE.png` in place
of the games draws that table.
"""

import re
import sys
from functools import cache
from itertools import cycle, product
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import astuple, replace

from game.bot.playout import planning_player, play_out
from game.controller import referee
from game.controller.controller import Controller
from game.controller.next_trigger import next_trigger
from game.controller.setup import NAMES, make_setup
from game.editor import crew
from game.editor.position import Position
from game.editor.sources import small_level
from game.framework import pieces
from game.framework.cards import Ability
from game.framework.effects.opportunities import site
from game.framework.effects.resources import Spend
from game.framework.effects.structures import Build, Destroy
from game.framework.spaces import barred, in_play, pips
from game.framework.state import Distress
from game.framework.words import LOOSE
from game.tasks.maker import task_level
from game.ui.art.boards import pip_change
from game.ui.features.capture.films import still_table
from game.ui.features.capture.pictures import render_still
from game.ui.layout.components import nearby, node_rules, reading
from game.ui.table.input.folding import is_tab
from tests.replays import recorded
from tests.ui import legibility
from tests.ui.legibility import Fault

SIZES = [(1280, 680), (1280, 720), (1600, 900), (1920, 1080), (2560, 1440), (3840, 2160)]
SCALES = [100, 125, 150, 175, 200]
SMALLEST = (SIZES[0], 100)
VIEWS = list(product(SIZES, SCALES))
MADE = ["made-luna-91004", "made-luna-91009", "made-strannos-91005", "made-strannos-91011"]
"""Made tasks whose maps are wide or spread, so that their nodes are small."""
GAMES = recorded.names() + recorded.names(4) + MADE
TV, TV_PX = ((1920, 1080), 200), 28


class Case(NamedTuple):
    name: str
    step: int
    explorers: int
    size: tuple[int, int]
    scale: int

    def __str__(self):
        return (
            f"{self.name} {self.step} {self.explorers} {self.size[0]}x{self.size[1]} {self.scale}"
        )


def made_game(planet, seed):
    """The planner's game of a made task, with two explorers and a challenge."""
    level = task_level(planet, int(seed), 1)
    game = Controller(
        level, make_setup(level, 2, int(seed), challenges=[min(level.box.challenges)])
    )
    game.take_defaults()
    play_out(game, planning_player(level, int(seed)))
    return game


@cache
def whole_game(name):
    if name in MADE:
        return made_game(*name.split("-")[1:])
    game, actions = recorded.opening(name)
    for action in actions:
        game.do(action)
    return game


def steps_by_turn(name):
    """The places in a game's history at which it waits for a player, turn by turn."""
    turns = {}
    for step, entry in enumerate(whole_game(name).history[:-1]):
        turns.setdefault(entry.state.turn.number, []).append(step)
    return list(turns.values())


def with_four(game):
    """Seats two more explorers beside a recorded pair, each with a trait, a distress and a card."""
    state, box = game.state, game.state.box
    position = Position(small_level(box.planet.name), {}, "", state)
    for explorer in state.explorers:
        position = crew.add(position, explorer.node)
    pair, added = state.explorers, position.state.explorers[2:]
    held = {e.trait for e in pair} | {n for e in pair for n in e.breakthroughs}
    held |= {each.card for e in pair for each in e.distress}
    spare = [
        [n for n in kind if n not in held] for kind in (box.traits, box.distress, box.breakthroughs)
    ]
    added = [
        replace(
            explorer,
            trait=trait,
            distress=(Distress(distress, "investigate"),),
            breakthroughs=(card,),
            comprehension=(box.breakthroughs[card].discipline,),
        )
        for explorer, trait, distress, card in zip(added, *spare, strict=False)
    ]
    four = replace(state, explorers=(*pair, *added), world=position.state.world)
    game.history[-1] = replace(game.history[-1], state=four)
    game.setup = replace(game.setup, names=NAMES)
    return game


def game_at(name, step, explorers):
    game = whole_game(name).branch()
    game.seek(step)
    game = game.branch()
    return with_four(game) if explorers > len(game.state.explorers) else game


def planet_px(table):
    """The width of a node, in pixels."""
    node = table.tree[table.game.state.laid[0].piece]
    return table.home_of(node).w * table.app.view.scale


def _plain(words):
    """The words alone, in lower case, with a space before each so that only whole ones match."""
    return "".join(f" {word}" for word in re.findall(r"[\w+−]+", words.lower()))


def _demands(space):
    """What an action's face must say: its phrases, and the amounts in their fields."""
    for need in space.needs:
        yield need.as_check()
        yield from (str(value) for value in astuple(need) if type(value) is int and value > 1)
    for effect in space.effects:
        if isinstance(effect, Build | Destroy):
            # A structure's face words these in its own way, around what the structure does.
            yield from ("time +1", getattr(effect, "discipline", "on its node"))
        else:
            yield effect.text()
        if isinstance(effect, Spend):
            yield f"{effect.n} {effect.resource.removesuffix('s')}"


def _face_words(table, texts, space, node):
    """The words on an action's well and, for a node's action, on that node or its note."""
    slot = table.tree.named(pieces.slot(space.id))
    if slot and is_tab(slot):
        return None
    ids = {slot.id, *(item.id for item in table.tree.branch(slot))} if slot else set()
    if node is not None and (row := table.tree.named(nearby.rule_id(node.piece))):
        if is_tab(row):
            return None
        ids.add(row.id)
    if slot and slot.on_felt:
        # While nothing is pointed at, the reading place holds the notes that had no room.
        named = (text.of for text in texts if _plain(space.name) in _plain(text.block.text))
        ids |= {name for name in named if name.startswith(("node:", "note:", reading.ID))}
    return _plain(" ".join(text.block.text for text in texts if text.of in ids))


def each_page(table):
    """Brings out each page of folded boards in turn, and yields once if there are none."""
    tabs = [item for item in table.tree.values() if is_tab(item)]
    for tab in tabs:
        tab.press()
        yield
    if not tabs:
        yield


def omissions(table, texts):
    """What is missing from a face, and the open actions whose whole rule is folded away."""
    state, found = table.game.state, []
    if not state.turn.number or table.game.prompt.decision.kind() != "turn":
        return found
    for placed in in_play(state, state.turn.seat):
        node = state.nodes[placed.node] if placed.home == "node" else None
        space, shown = placed.space, _face_words(table, texts, placed.space, node)
        if shown is None:
            # The well is checked when its page is out.
            continue
        demands = [_plain(each) for each in _demands(space)]
        is_open = "" in state.turn.cubes and barred(state, placed) is None
        cube = [pip_change(pips(state, state.turn.seat, space))] if is_open else []
        is_begun = any(each in shown for each in demands if " " in each.strip())
        missing, slot = [d for d in (*demands, *cube) if d not in shown], pieces.slot(space.id)
        if is_begun or placed.home in ("objective", "opportunity"):
            found += [Fault("missing", slot, each.strip(), "not on its face") for each in missing]
        elif is_open and missing:
            found.append(Fault("folded", slot, space.name, "it can be taken, but has only a name"))
    return found


def _cards_in_view(state, seat):
    """Yields each held card and opportunity: its name, its card, and what else it must say."""
    box, who = state.box, state.explorers[seat]
    for name in who.breakthroughs:
        yield name, box.breakthroughs[name], []
    for found in who.discoveries:
        anomaly = box.anomalies[found.anomaly]
        yield found.name, anomaly, [anomaly.property, "once a turn" if anomaly.keeps else "consume"]
    for held in who.distress:
        yield held.card, box.distress[held.card], [box.distress[held.card].property]
    for each in state.opportunities:
        card = box.opportunities[each.card]
        yield card.name, card, [*_demands(card.action), state.nodes[site(state, each)].name]


def card_omissions(table, texts):
    """What is missing from a held card or an opportunity, and the cards that hide a needed rule."""
    state, found = table.game.state, []
    if not state.turn.number or table.game.prompt.decision.kind() not in ("turn", "window"):
        return found
    usable = {option.piece for option in table.game.prompt.free.options}
    for name, card, more in _cards_in_view(state, table.viewed):
        item = table.tree.named(piece := pieces.card(name))
        if item and is_tab(item):
            continue
        is_ability = isinstance(card, Ability)
        said = [
            *more,
            *(each.text() for each in card.ongoing),
            *(_demands(card) if is_ability else ()),
        ]
        demands = [_plain(each) for each in said if each]
        # While nothing is pointed at, the reading place holds the rules that had no room.
        is_noted = any(t.of == reading.ID and name in t.block.text for t in texts)
        ids = (item.id, reading.ID * is_noted) if item else ()
        shown = _plain(" ".join(t.block.text for t in texts if t.of in ids))
        missing = [each for each in demands if each not in shown]
        if any(each in shown for each in demands if " " in each.strip()) or not item:
            found += [Fault("missing", piece, each.strip(), "not on its face") for each in missing]
        elif missing and (piece in usable or not is_ability):
            found.append(Fault("folded", piece, name, "it applies now, but has only a name"))
    return found


def unwritten(table, texts):
    """The nodes without their names, and the piles and open wells on them without their numbers."""
    state, written = table.game.state, {text.of for text in texts}
    due = [node.piece for node in state.laid if node.card]
    due += [pieces.pile(node.id, each) for node in state.laid for each in LOOSE if node.holds(each)]
    actions = (says.action for node in state.laid if (says := state.box.text_of(node)))
    spaces = (each.id for each in actions if each and not each.is_free)
    due += [pieces.slot(space) for space in spaces if space not in state.turn.cubes]
    shown = (name for name in due if name in table.tree)
    return [Fault("missing", name, "", "it is blank") for name in shown if name not in written]


def unwritten_trigger(table, words):
    state = table.game.state
    coming = next_trigger(state) if state.turn.number else None
    rule = state.box.triggers[coming.name].text() if coming else ""
    return [] if _plain(rule) in words else [Fault("missing", "timeline", rule, "it comes next")]


def under_handles(table):
    """The words that a node's handles cover, as each node that may be turned is pointed at."""
    screen, found = table.app.top, []
    turning = {intent.piece for intent in screen.selection.intents.legal if intent.turn}
    for node in (node.piece for node in table.game.state.laid if node.piece in turning):
        screen.hover = node
        screen.follow_pointer()
        assert f"turn:1:{node}" in screen.sync()
        found += [each for each in legibility.table_faults(table) if "under turn:" in each.why]
    return found


def shrinking(table, plain):
    """The fault of a planet that is smaller than on a `plain` table of the same size."""
    now, usual = planet_px(table), planet_px(plain)
    why = f"a node is {now:.0f} px, and {usual:.0f} with two explorers at 100%"
    return [Fault("shrunk", "planet", "", why)] if now < usual - 1 else []


def too_small_for_a_tv(table, texts):
    """The small words off the planet, but for the last events, which are no part of a decision."""
    on_felt = {item.id for item in table.tree.values() if item.on_felt}
    why = f"a decision's words are under {TV_PX} px"
    return [
        Fault("small", text.of, text.block.text, why)
        for text in texts
        if text.block.px < TV_PX and text.of not in on_felt and not text.of.startswith("recent:")
    ]


def unmagnified_nodes(table, large):
    """The rules of nodes that an answer names or a move reaches, and that are not among `large`."""
    state, prompt = table.game.state, table.game.prompt
    if not state.turn.number:
        return []
    # No node's rule applies to LUNA.
    options = [option for option in prompt.answers.options if option.piece != pieces.LUNA]
    named = {piece for option in options for piece in (option.piece, option.onto)}
    nodes = [node for node in state.laid if named & {node.piece, pieces.space(node.at)}]
    rules = {node.piece: node_rules.as_it_stands(state, node) for node in nodes}
    why = f"its rule is nowhere at {TV_PX} px"
    return [Fault("small", n, rule, why) for n, rule in rules.items() if _plain(rule) not in large]


def faults(case):
    table = legibility.table_of(game_at(*case[:3]), case.size, case.scale)
    found, words, large, is_tv = [], "", "", (case.size, case.scale) == TV
    for _ in each_page(table):
        texts = legibility.table_texts(table)
        found += legibility.table_faults(table)
        found += omissions(table, texts) + card_omissions(table, texts) + unwritten(table, texts)
        words += _plain(" ".join(text.block.text for text in texts))
        if is_tv:
            found += too_small_for_a_tv(table, texts)
            large += _plain(" ".join(t.block.text for t in texts if t.block.px >= TV_PX))
    found += unwritten_trigger(table, words) + under_handles(table)
    found = list(dict.fromkeys(found + (unmagnified_nodes(table, large) if is_tv else [])))
    if (case.explorers, case.scale) != (2, 100):
        found += shrinking(table, legibility.table_of(game_at(case.name, case.step, 2), case.size))
    return found


def cases(name):
    """Every turn's start in the smallest window and a later moment, and each kind of decision.

    A game of two is also shown with four seats.
    The later moments take the sizes and the scales in rotation, so each game meets them all.
    """
    turns, crews = steps_by_turn(name), {len(whole_game(name).state.explorers), 4}
    found = [Case(name, steps[0], n, *SMALLEST) for steps in turns for n in sorted(crews)]
    moments = cycle(product(turns, sorted(crews)))
    views = VIEWS * -(-len(crews) * len(turns) // len(VIEWS))
    for index, ((steps, explorers), view) in enumerate(zip(moments, views, strict=False)):
        found.append(Case(name, steps[index * 3 % len(steps)], explorers, *view))
    return found + decisions(name)


def decisions(name):
    """The last decision of each kind in a game, on a TV."""
    game = whole_game(name)
    kinds = {referee.ask(e.state).decision.kind(): n for n, e in enumerate(game.history[:-1])}
    return [Case(name, step, len(game.state.explorers), *TV) for step in kinds.values()]


def sample(name):
    """Three tables from the middle of a game. Together, the games have each size and each scale."""
    number, turns = recorded.names().index(name), steps_by_turn(name)
    middle, late = turns[len(turns) // 2], turns[len(turns) * 3 // 4]
    view = SIZES[number % len(SIZES)], SCALES[-1 - number % len(SCALES)]
    return [
        Case(name, late[0], 4, *SMALLEST),
        Case(name, middle[0], 2 + number % 2 * 2, *view),
        Case(name, late[len(late) // 2], 2, *(TV if number % 2 else ((1280, 720), 100))),
    ]


def report(found):
    """A line for each fault of these cases, with the first case that has it, and how many do."""
    seen = {}
    for case in found:
        for fault in faults(case):
            seen.setdefault(fault, []).append(case)
    return [f"{fault} in {each[0]} (×{len(each)})" for fault, each in sorted(seen.items())]


if __name__ == "__main__":
    if sys.argv[1:2] == ["show"]:
        name, step, explorers, size, scale, path = sys.argv[2:]
        shown, pixels = game_at(name, int(step), int(explorers)), tuple(map(int, size.split("x")))
        render_still(lambda app: still_table(app, shown), pixels, Path(path), scale=int(scale))
    else:
        for name in sys.argv[1:] or GAMES:
            print(*report(cases(name)), sep="\n", flush=True)

"""Reads the cards and numbers that every planet has, into the box."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import replace
from functools import partial

from game.content import problems
from game.content.card_reader import NODE_RULE, CardReader, read_edges
from game.content.objectives import read_objectives
from game.content.schema import Schema
from game.content.section import Section, a_line, a_number, one_of
from game.framework.box import Box, Difficulty, Numbers, StructureCard
from game.framework.by_hand import JudgedByHand
from game.framework.cards import (
    Ability,
    ActionSpace,
    Card,
    ChallengeCard,
    DistressCard,
    EventCard,
    NodeCard,
    Ongoing,
    OpportunityCard,
    Trait,
)
from game.framework.effects.control import MOST_COUNTER
from game.framework.effects.structures import Build, Destroy
from game.framework.effects.timeline import AdvanceTime
from game.framework.phrases import Effect
from game.framework.words import DISCIPLINES, MOST_FOCUS, REST, slug

CREW_SIZES = (2, 3, 4)
DASHBOARD = ("Rest", "Recover", "Theorize", "Investigate", "Traverse", "Support")
_MOST_TURNS = 999
_USUAL_SCORE, _MOST_SCORE = 10, 100
_RESERVED_VERBS = frozenset(("move", "stop", "run", "pass", "end", "luna", "scan"))


def read_numbers(top: Section) -> Numbers:
    section = top.table("framework")
    die = section.each("die", a_number(1, 9))
    if not die:
        section.report("die", problems.NO_FACES())
    return Numbers(
        endurance=section.number("endurance", 1, 12),
        timeline=section.number("timeline", 2, 12),
        insight=section.number("insight", 1, 12),
        focus=section.number("focus", 0, MOST_FOCUS),
        power=section.number("power", 0, 99),
        distress_per_explorer=section.number("distress_per_explorer", 0, 12),
        comprehension_tokens=section.number("comprehension_tokens", 0, 12),
        comprehension_slots=section.number("comprehension_slots", 1, 4),
        opportunities=section.number("opportunities", 1, 2),
        trust_focus=section.number("trust_focus", 0, 9),
        die=die,
    )


def read_box(reader: CardReader, schema: Schema, numbers: Numbers) -> Box:
    top = reader.top
    actions = reader.read("action", partial(reader.action, rule="F5"))
    dashboard = tuple(actions.pop(name) for name in DASHBOARD)
    _check_rest(dashboard[0], reader.sections("action")[DASHBOARD[0]])
    turns = top.number("turns", 1, _MOST_TURNS, default=0)
    edges = schema.read_edge_symbols(reader)
    events = reader.read("event", partial(_event, reader))
    box = Box(
        planet=schema.planet,
        planet_cards=schema.read_cards(reader),
        numbers=numbers,
        difficulties={n: _difficulty(s) for n, s in top.table("difficulty").named().items()},
        dashboard=dashboard,
        shared=tuple(reader.deck("action", actions).values()),
        abilities=reader.deck("ability", reader.read("ability", partial(reader.action, rule="F2"))),
        structures=reader.deck("structure", reader.read("structure", partial(_structure, reader))),
        traits=reader.read("trait", partial(_trait, reader)),
        nodes=reader.read("node", partial(_node, reader, schema, edges)),
        opportunities=reader.read("opportunity", partial(_opportunity, reader)),
        breakthroughs=reader.read("breakthrough", partial(_breakthrough, reader)),
        distress=reader.read("distress", partial(_distress, reader)),
        anomalies=reader.read("anomaly", partial(_anomaly, reader)),
        discoveries=reader.read("discovery", partial(_discovery, reader)),
        triggers=reader.effect_cards("trigger", "F7", lasts=True),
        tokens=reader.effect_cards("token", "F24", lasts=True),
        edges=edges,
        events=events,
        own_decks=_own_decks(reader, events),
        objectives=read_objectives(reader, ends_aboard="turns" not in top),
        turns=turns,
        counters=reader.read("counter", partial(_counter, reader)),
        # The reader knows these only when every card has been read.
        has_ongoing=reader.has_ongoing,
        has_modifiers=reader.has_modifiers,
        reactions=dict(reader.reactions),
        # These come after the three above, since they must not count until they are taken on.
        challenges=reader.deck("challenge", reader.read("challenge", partial(_challenge, reader))),
    )
    _check_verbs(top, box)
    parts = [part for objective in box.objectives for part in objective.open_parts(())]
    free = [action.id for part in parts for action in part.actions if action.is_free]
    is_judged = any(isinstance(goal, JudgedByHand) for part in parts for goal in part.goals)
    # An objective and one beside it can share a name, which then spells both of their buttons.
    clash = is_judged or _names_clash(box, free)
    return replace(box, has_free_actions=bool(free), has_judged_goals=is_judged, names_clash=clash)


def _names_clash(box: Box, free: list[str]) -> bool:
    usable = [*map(slug, (*box.breakthroughs, *box.structures, *box.discoveries, *box.tokens))]
    parts = (objective.open_parts(()) for objective in box.objectives)
    groups = [
        usable + free,
        *([action.id for part in each for action in part.actions] for each in parts),
    ]
    return any(len(set(group)) < len(group) for group in groups)


def _check_rest(space: ActionSpace, section: Section) -> None:
    if not any(isinstance(effect, AdvanceTime) for effect in space.effects):
        section.report("effects", problems.FREE_REST())


def _check_verbs(top: Section, box: Box) -> None:
    """An action is spelled by its space's id, so spaces in play together need different ids."""
    groups: list[list[ActionSpace]] = [
        *([space] for space in (*box.dashboard, *box.shared, *box.abilities.values())),
        *([card.build, card.destroy] for card in box.structures.values()),
        *(card.actions() for card in box.nodes.values()),
        *([card.action] for card in box.opportunities.values()),
        [action for each in box.objectives for p in each.open_parts(()) for action in p.actions],
    ]
    taken = set(_RESERVED_VERBS)
    for group in groups:
        for space in group:
            if space.id in taken:
                top.report("cards", problems.VERB_CLASH(card=space.name))
        taken.update(space.id for space in group if space.id)


def _difficulty(section: Section) -> Difficulty:
    focus = section.table("focus")
    pips = {size: focus.each(str(size), a_number(0, MOST_FOCUS)) for size in CREW_SIZES}
    for size, cubes in pips.items():
        if len(cubes) not in (0, 3):
            focus.report(str(size), problems.NOT_THREE_CUBES())
    return Difficulty(
        {size: cubes for size, cubes in pips.items() if cubes},
        section.number("endurance", -11, 0, default=0),
        section.flag("ability"),
    )


def _breakthrough(reader: CardReader, name: str, section: Section, rule: str = "F11") -> Ability:
    return Ability(
        **reader.heading(name, section, rule),
        effects=reader.effects(section),
        needs=reader.needs(section),
        ongoing=reader.ongoing(section),
        discipline=section.need("discipline", one_of(DISCIPLINES), '"robotics"') or DISCIPLINES[0],
    )


def _anomaly(reader: CardReader, name: str, section: Section) -> Ability:
    return Ability(
        **reader.heading(name, section, "F14"),
        effects=reader.effects(section),
        needs=reader.needs(section),
        property=section.get("property", a_line, ""),
        keeps=section.flag("keeps"),
        ongoing=reader.ongoing(section),
    )


def _structure(reader: CardReader, name: str, section: Section) -> StructureCard:
    ability = _breakthrough(reader, name, section, "F12")
    cube = section.number("cube", -3, 3, default=-1)

    def space(verb: str, effect: Effect) -> ActionSpace:
        title = f"{verb} {name}"
        return ActionSpace(
            name=title, rule="F12", origin="printed", id=slug(title), cube=cube, effects=(effect,)
        )

    build = space("Build", Build(name, ability.discipline))
    return StructureCard(ability, build, space("Destroy", Destroy(name)))


def _trait(reader: CardReader, name: str, section: Section) -> Trait:
    heading = reader.heading(name, section, "F10")

    def side(key: str) -> ActionSpace:
        table = section.table(key)
        title = table.need("replaces", one_of(DASHBOARD), '"Theorize"') or DASHBOARD[1]
        space = reader.action(title, table, "F10", heading["origin"], slug(title))
        if space.id == REST:
            _check_rest(space, table)
        return space

    return Trait(**heading, high=side("high"), low=side("low"), ongoing=reader.ongoing(section))


def _node(
    reader: CardReader, schema: Schema, edges: Collection[str], name: str, section: Section
) -> NodeCard:
    heading = reader.heading(name, section, NODE_RULE)
    card = NodeCard(
        **heading,
        text=reader.node_text(section, heading["rule"], heading["origin"]),
        build_site=section.flag("build_site"),
        edges=read_edges(section, edges),
    )
    return schema.read_node_card(reader, section, card)


def _opportunity(reader: CardReader, name: str, section: Section) -> OpportunityCard:
    return OpportunityCard(
        **reader.heading(name, section, "F13"),
        action=reader.action(name, section, "F13"),
        immediate=reader.effects(section, "immediate"),
        persistent=section.flag("persistent"),
        engaged=section.flag("engaged"),
        ongoing=tuple(map(reader.ongoing_text, section.one_or_more("ongoing"))),
    )


def _distress(reader: CardReader, name: str, section: Section) -> DistressCard:
    texts = map(reader.ongoing_text, (section, *section.one_or_more("ongoing")))
    return DistressCard(
        **reader.heading(name, section, "F9"),
        ongoing=tuple(text for text in texts if text != Ongoing()),
        property=section.get("property", a_line, ""),
    )


def _event(reader: CardReader, name: str, section: Section) -> EventCard:
    heading = reader.heading(name, section, "F33")
    return EventCard(**heading, effects=reader.effects(section), deck=reader.deck_of[name])


def _own_decks(reader: CardReader, events: Mapping[str, EventCard]) -> dict[str, tuple[str, ...]]:
    listed = reader.deck("event", events).values()
    decks = dict.fromkeys(card.deck for card in events.values() if card.deck)
    return {deck: tuple(card.name for card in listed if card.deck == deck) for deck in decks}


def _challenge(reader: CardReader, name: str, section: Section) -> ChallengeCard:
    known = len(section.problems)
    card = ChallengeCard(
        **reader.heading(name, section, "F31"),
        setup=reader.effects(section, "setup"),
        ongoing=reader.ongoing(section),
        score=section.number("score", 1, _MOST_SCORE, default=_USUAL_SCORE),
    )
    is_idle = not card.setup and all(text == Ongoing() for text in card.ongoing)
    if is_idle and len(section.problems) == known:
        section.report("", problems.IDLE_CHALLENGE())
    return card


def _discovery(reader: CardReader, name: str, section: Section) -> Card:
    return Card(name=name, rule="F14", picture=reader.picture(name, section))


def _counter(reader: CardReader, name: str, section: Section) -> int:
    reader.heading(name, section, "F27")
    return section.number("start", 0, MOST_COUNTER)

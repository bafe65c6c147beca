"""Reads the cards and numbers that every planet has, into the box."""

from __future__ import annotations

from functools import partial

from game.content.phrases import Grammar
from game.content.section import Section, a_flag, a_line, a_number, a_text, one_of
from game.content.shelf import HOUSE, Shelf, read_edges, read_polarity
from game.content.worlds import PlanetReader
from game.framework.box import Box, Difficulty, Numbers, StructureCard
from game.framework.cards import (
    Ability,
    ActionSpace,
    DistressCard,
    NodeCard,
    NodeText,
    Objective,
    OpportunityCard,
    Trait,
)
from game.framework.conditions import CrewAboard
from game.framework.effect import Effect
from game.framework.planet import Planet
from game.framework.structures import Build, Destroy
from game.framework.timeline import AdvanceTime
from game.framework.vocabulary import VOCABULARY
from game.framework.words import DISCIPLINES, MOST_FOCUS, REST, slug

CREW_SIZES = (2, 3, 4)
DASHBOARD = ("Rest", "Recover", "Theorize", "Investigate", "Traverse", "Support")
_SPOKEN_FOR = frozenset(("move", "stop", "run", "pass", "end", "luna", "scan"))


def read_numbers(top: Section) -> Numbers:
    section = top.table("framework")

    def number(key: str, low: int, high: int) -> int:
        return section.get(key, a_number(low, high), low)

    die = section.each("die", a_number(1, 9))
    if not die:
        section.fault("die", "has no faces; list them, like [1, 2, 3]")
    return Numbers(
        endurance=number("endurance", 1, 12),
        timeline=number("timeline", 2, 12),
        insight=number("insight", 1, 12),
        focus=number("focus", 0, MOST_FOCUS),
        power=number("power", 0, 99),
        distress_per_explorer=number("distress_per_explorer", 0, 12),
        comprehension_tokens=number("comprehension_tokens", 0, 12),
        comprehension_slots=number("comprehension_slots", 1, 4),
        opportunities=number("opportunities", 1, 2),
        trust_focus=number("trust_focus", 0, 9),
        die=die,
    )


def open_shelf(top: Section, planet: Planet, numbers: Numbers) -> Shelf:
    def grammar(shelf: Shelf) -> Grammar:
        names = {
            kind: list(shelf.sections(kind)) for kind in ("node", "token", "trigger", "structure")
        }
        anomalies = shelf.sections("anomaly").values()
        names["property"] = [section.get("property", a_line, "") for section in anomalies]
        names.update((kind, list(shelf.sections(kind))) for kind in ("discovery", *planet.named))
        return Grammar(VOCABULARY + planet.vocabulary, names, numbers.timeline)

    return Shelf(top, grammar)


def read_box(top: Section, shelf: Shelf, reader: PlanetReader, numbers: Numbers) -> Box:
    actions = shelf.read("action", partial(shelf.action, rule="F5"))
    dashboard = tuple(actions.pop(name) for name in DASHBOARD)
    _check_rest(dashboard[0], shelf.sections("action")[DASHBOARD[0]])
    box = Box(
        planet=reader.planet,
        planet_cards=reader.read_cards(shelf),
        numbers=numbers,
        difficulties={name: _difficulty(name, s) for name, s in top.table("difficulty").named()},
        dashboard=dashboard,
        shared=tuple(shelf.deck("action", actions).values()),
        abilities=shelf.deck("ability", shelf.read("ability", partial(shelf.action, rule="F2"))),
        structures=shelf.deck("structure", shelf.read("structure", partial(_structure, shelf))),
        traits=shelf.read("trait", partial(_trait, shelf)),
        nodes=shelf.read("node", partial(_node, shelf)),
        opportunities=shelf.read("opportunity", partial(_opportunity, shelf)),
        breakthroughs=shelf.read("breakthrough", partial(_breakthrough, shelf)),
        distress=shelf.read("distress", partial(_distress, shelf)),
        anomalies=shelf.read("anomaly", partial(_anomaly, shelf)),
        discoveries=tuple(shelf.sections("discovery")),
        triggers=shelf.read("trigger", partial(shelf.effect_card, rule="F7")),
        tokens=shelf.read("token", partial(shelf.effect_card, rule="F18")),
        objectives=_objectives(top, shelf),
    )
    _check_verbs(top, box)
    return box


def _check_rest(space: ActionSpace, section: Section) -> None:
    if not any(isinstance(effect, AdvanceTime) for effect in space.effects):
        section.fault("effects", 'Rest must cost time (F10); add "advance time 1"')


def _check_verbs(top: Section, box: Box) -> None:
    """Actions are spelled by their space's id, so those that can meet must differ."""
    texts = [(card.text, card.repaired) for card in box.nodes.values()]
    groups: list[list[ActionSpace]] = [
        *([space] for space in (*box.dashboard, *box.shared, *box.abilities.values())),
        *([card.build, card.destroy] for card in box.structures.values()),
        *([text.action for text in sides if text.action] for sides in texts),
        *([card.action] for card in box.opportunities.values()),
        [action for objective in box.objectives for action in objective.actions],
    ]
    taken = set(_SPOKEN_FOR)
    for group in groups:
        for space in group:
            if space.id in taken or not space.id:
                cure = "rename it, or give it its own verb"
                top.fault("cards", f'the action "{space.name}" is spelled like another; {cure}')
        taken.update(space.id for space in group)


def _difficulty(name: str, section: Section) -> Difficulty:
    focus = section.table("focus")
    pips = {size: focus.each(str(size), a_number(0, MOST_FOCUS)) for size in CREW_SIZES}
    for size, cubes in pips.items():
        if len(cubes) not in (0, 3):
            focus.fault(str(size), "needs a number for each cube, like [2, 1, 1]")
    return Difficulty(
        name,
        {size: cubes for size, cubes in pips.items() if cubes},
        section.get("endurance", a_number(-11, 0), 0),
        section.get("ability", a_flag, False),
    )


def _discipline(section: Section) -> str:
    return section.need("discipline", one_of(DISCIPLINES), '"robotics"') or DISCIPLINES[0]


def _breakthrough(shelf: Shelf, name: str, section: Section, rule: str = "F11") -> Ability:
    return Ability(
        **shelf.heading(name, section, rule),
        effects=shelf.effects(section),
        needs=shelf.needs(section),
        discipline=_discipline(section),
    )


def _anomaly(shelf: Shelf, name: str, section: Section) -> Ability:
    return Ability(
        **shelf.heading(name, section, "F14"),
        effects=shelf.effects(section),
        needs=shelf.needs(section),
        property=section.get("property", a_line, ""),
    )


def _structure(shelf: Shelf, name: str, section: Section) -> StructureCard:
    ability = _breakthrough(shelf, name, section, "F12")
    cube = section.get("cube", a_number(-3, 3), -1)

    def space(verb: str, effect: Effect) -> ActionSpace:
        title = f"{verb} {name}"
        return ActionSpace(
            name=title, rule="F12", origin="printed", id=slug(title), cube=cube, effects=(effect,)
        )

    build = space("Build", Build(name, ability.discipline))
    return StructureCard(ability, build, space("Destroy", Destroy(name)))


def _trait(shelf: Shelf, name: str, section: Section) -> Trait:
    heading = shelf.heading(name, section, "F10")

    def side(key: str) -> ActionSpace:
        table = section.table(key)
        title = table.need("replaces", one_of(DASHBOARD), '"Theorize"') or DASHBOARD[1]
        space = shelf.action(title, table, "F10", slug(title), heading["origin"])
        if space.id == REST:
            _check_rest(space, table)
        return space

    return Trait(**heading, high=side("high"), low=side("low"))


def _node(shelf: Shelf, name: str, section: Section) -> NodeCard:
    heading = shelf.heading(name, section, "F15")

    def text(side: Section, origin: str) -> NodeText:
        table = side.table("action")
        action = shelf.named_action(table, heading["rule"], origin) if "action" in side else None
        return NodeText(shelf.effects(side, "entry"), action)

    return NodeCard(
        **heading,
        text=text(section, heading["origin"]),
        repaired=text(section.table("repaired"), HOUSE),
        on_repair=shelf.effects(section, "on_repair"),
        build_site=section.get("build_site", a_flag, False),
        polarity=read_polarity(section),
        edges=read_edges(section),
        picture=slug(section.get("picture", a_text, name)),
    )


def _opportunity(shelf: Shelf, name: str, section: Section) -> OpportunityCard:
    persistent = section.get("persistent", a_flag, False)
    engaged = section.get("engaged", a_flag, False)
    if "ongoing" in section and not (persistent or engaged):
        section.fault("ongoing", "applies only while it lasts; add persistent = true")
    return OpportunityCard(
        **shelf.heading(name, section, "F13"),
        action=shelf.action(name, section, "F13"),
        immediate=shelf.effects(section, "immediate"),
        persistent=persistent,
        engaged=engaged,
        ongoing=shelf.ongoing(section.table("ongoing")),
    )


def _distress(shelf: Shelf, name: str, section: Section) -> DistressCard:
    return DistressCard(**shelf.heading(name, section, "F9"), ongoing=shelf.ongoing(section))


def _objectives(top: Section, shelf: Shelf) -> tuple[Objective, ...]:
    sections = top.tables("objective")
    objectives = tuple(_objective(shelf, section) for section in sections)
    if objectives and CrewAboard() not in objectives[-1].goals:
        cure = 'add a last [[objective]] with goals = ["crew aboard"]'
        sections[-1].fault("goals", f"a task ends with everyone on the Scarab (F18); {cure}")
    return objectives


def _objective(shelf: Shelf, section: Section) -> Objective:
    actions = tuple(shelf.named_action(table, "F18") for table in section.tables("action"))
    times = section.get("times", a_number(0, 99), 0)
    goals = shelf.goals(section)
    if bool(section.each("goals", lambda goal: goal)) == bool(times) or (times and not actions):
        cure = "give it goals, or else times and an [[objective.action]]"
        section.fault("", f"must be met in exactly one way; {cure}")
    return Objective(
        **shelf.heading(section.need("name", a_line, '"Its Name"') or "?", section, "F18"),
        goals=goals,
        actions=actions,
        times=times,
        setup=shelf.effects(section, "setup"),
        reward=shelf.effects(section, "reward"),
    )

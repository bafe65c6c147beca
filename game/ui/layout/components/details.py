"""What each thing says when it is shown enlarged."""

from __future__ import annotations

from functools import lru_cache

from game.engine.templates import join, say, sentence
from game.framework import task
from game.framework.box import Box
from game.framework.cards import (
    Ability,
    ActionSpace,
    Card,
    ChallengeCard,
    EffectCard,
    EventCard,
    Objective,
    OpportunityCard,
    Trait,
    entry_text,
    run_on,
    standing_text,
    titled,
)
from game.framework.phrase_trees import mentions
from game.framework.picture import Picture
from game.framework.state import Discovery, Explorer, Node, State
from game.framework.words import CUBES, SCARAB, listing, name_for
from game.ui.art import cards
from game.ui.art.boards import pip_change
from game.ui.kit.bubbles import Detail
from game.ui.kit.palette import BLUE, GOLD, GREEN, PINK, RED, Colour

rule_of = lru_cache(maxsize=256)(ActionSpace.text)
"""An action's whole rule. It is kept, since every layout asks for it several times."""
_trait_text = lru_cache(maxsize=16)(Trait.text)


def card(printed: Card, kicker: str, body: str, accent: Colour = GOLD, kind: str = "") -> Detail:
    """Returns a card's detail. A kind without drawings has a picture only from a pack."""
    name, is_pictured = printed.name, kind or printed.picture.file
    picture = cards.picture_of(kind or "objective", printed) if is_pictured else None
    return Detail(
        name, body, kicker, printed.flavour, printed.rule, printed.origin, picture, accent
    )


def lines(*parts: str) -> str:
    return join(parts, "\n")


def space(action: ActionSpace, pips: int, why_not: str = "") -> Detail:
    kicker = "Anyone, in any turn" if action.is_free else f"Action · cube {pip_change(pips)}"
    return card(action, kicker, lines(rule_of(action), why_not))


def objective_rules(objective: Objective, with_actions: bool = False) -> str:
    """Returns all that an objective says besides its goal."""
    actions = objective.actions if with_actions else ()
    return lines(
        *map(titled, actions),
        standing_text(objective.ongoing),
        say("Once complete: {reward}", reward=run_on(objective.reward)) if objective.reward else "",
        *map(_side, objective.sides),
    )


def way(objective: Objective) -> Detail:
    body = lines(sentence(objective.text()), objective_rules(objective, with_actions=True))
    return card(objective, "One way on", body, kind="objective")


def _side(side: Objective) -> str:
    template = "{name}{optional:| (optional, while this objective lasts)}: {goal}."
    goal = say(template, name=side.name, optional=side.optional, goal=side.text())
    reward = say("Then {reward}", reward=run_on(side.reward)) if side.reward else ""
    return join((goal, reward, standing_text(side.ongoing)))


def node(state: State, laid: Node, status: str, notes: list[str]) -> Detail:
    text = state.box.text_of(laid)
    if laid.card is None or text is None:
        body = lines("Entering it reveals it, and ends the move.", *notes)
        return Detail("A face-down node", body, status, rule="F20")
    printed = state.box.nodes[laid.card]
    home = "Finish the task, then bring everyone here." if laid.card == SCARAB else ""
    home *= not state.box.turns
    built = (f"The {each.name} stands here." for each in state.structures if each.node == laid.id)
    site = next(built, "It has a build site." if printed.build_site else "")
    about = card(printed, status or "Node", lines(home, text.text(), *notes, site))
    return about if text.is_blank else about._replace(origin=text.origin)


def explorer(state: State, who: Explorer) -> Detail:
    numbers = state.box.numbers
    focus = ", ".join(f"{cube} {pips}" for cube, pips in zip(CUBES, who.focus, strict=True))
    body = lines(
        sentence(focus),
        say("{who.endurance} [endurance].", who=who) if who.conscious else "Unconscious.",
        say(
            "{who.insight} of {most} [insight] toward {who.pursuit}.", who=who, most=numbers.insight
        ),
        f"Comprehends {listing(who.comprehension)}." if who.comprehension else "",
        f"Distress: {listing([held.card for held in who.distress])}." if who.distress else "",
        _trait_text(state.box.traits[who.trait]) if who.trait else "",
    )
    return Detail(who.name, body, who.trait or "Explorer", rule="F10")


def opportunity_kind(printed: OpportunityCard) -> str:
    kind = "Persistent" if printed.persistent else "Engaged" if printed.engaged else "Opportunity"
    return f"{kind} · cube {pip_change(printed.action.cube)}"


def opportunity(printed: OpportunityCard, where: Node) -> Detail:
    kicker = f"{opportunity_kind(printed)} · on {where.name}"
    return card(printed, kicker, printed.text(), PINK, "opportunity")


def distress(state: State, name: str) -> Detail:
    printed = state.box.distress[name]
    shift = say("Drag it to another action for 1 [focus]. A crewmate's Support removes it.")
    return card(printed, "Distress", lines(printed.text(), shift), RED, "distress")


def challenge(box: Box, printed: ChallengeCard) -> Detail:
    added = (titled(each) for name, each in box.triggers.items() if mentions(printed.setup, name))
    body = lines(printed.text(), *added)
    return card(printed, f"Challenge · score +{printed.score}%", body, RED, "challenge")


def breakthrough(printed: Ability) -> Detail:
    kicker = f"{name_for(printed.discipline)} breakthrough · free, once a turn"
    return card(printed, kicker, printed.text(), BLUE, "breakthrough")


def discovery_picture(state: State, found: Discovery) -> Picture:
    """Returns a discovery's picture, or its anomaly's file if the discovery has none."""
    own = cards.picture_of("discovery", state.box.discoveries[found.name])
    other = state.box.anomalies[found.anomaly].picture
    return own if own.file else other._replace(drawing=own.drawing)


def discovery(state: State, found: Discovery) -> Detail:
    anomaly = state.box.anomalies[found.anomaly]
    held = f"While you hold it, you are {anomaly.property}." if anomaly.property else ""
    how = say("{keeps:Consume it|Use it once a turn}, as a free action.", keeps=anomaly.keeps)
    body = lines(held, join((how, anomaly.text())))
    about = card(anomaly, f"Discovery · {anomaly.name}", body, GREEN)
    return about._replace(title=found.name, picture=discovery_picture(state, found))


def structure(state: State, name: str) -> Detail:
    ability = state.box.structures[name].ability
    return card(ability, "Structure · free, from anywhere", ability.text(), kind="structure")


def rules_about(state: State, name: str) -> list[str]:
    """Returns the texts of the triggers and other cards in play that give a token its meaning."""
    triggers = map(state.box.triggers.__getitem__, dict.fromkeys(t.name for t in state.triggers))
    texts = [titled(each) for each in triggers if mentions(each, name)]
    lasting = (*task.open_parts(state), *state.box.in_force)
    parts = (part for part in lasting if mentions(part.ongoing, name))
    return texts + [standing_text(part.ongoing) for part in parts]


def token(state: State, name: str) -> Detail:
    printed = state.box.tokens[name]
    own = entry_text(printed.effects), standing_text(printed.ongoing)
    return card(printed, "Token", lines(*own, *rules_about(state, name)))


def edge(printed: EffectCard) -> Detail:
    body = say("On crossing: {effects}", effects=run_on(printed.effects)) if printed.effects else ""
    return card(printed, "Edge symbol", body)


def event(printed: EventCard) -> Detail:
    return card(printed, say("{deck!c} deck", deck=printed.deck), printed.text(), kind="event")


def triggers(state: State, names: tuple[str, ...], space: int) -> Detail:
    printed = [state.box.triggers[name] for name in names]
    body = lines(printed[0].text(), *map(titled, printed[1:]))
    return card(printed[0], f"Trigger on space {space}", body, RED, "trigger")

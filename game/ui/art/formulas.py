"""Effects as formulas: a few words and icons, for where a sentence will not fit."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping

from msgspec.structs import asdict

from game.framework import walking
from game.framework.cards import Ongoing
from game.framework.effects import (
    compound,
    control,
    discoveries,
    distress,
    focus,
    nodes,
    opportunities,
    resources,
    science,
    structures,
    timeline,
    tokens,
    travel,
)
from game.framework.phrases import Effect
from game.ui.kit.text import Line, TextRun

Templates = Mapping[type[Effect], str]
"""[name] is an icon, and {field} a field of the effect. One with no template shows its gist."""

BASE: Templates = {
    compound.Both: "{first} {second}",
    compound.Either: "{first} or {second}",
    compound.ForAll: "{effect} each",
    compound.ForOne: "{effect}",
    compound.IfAble: "{effect}",
    compound.May: "may {effect}",
    control.RollDie: "[die]",
    control.If: "maybe {effect}",
    control.IfElse: "{effect} else {otherwise}",
    discoveries.GainDiscovery: "+1 [discovery]",
    discoveries.GainNamed: "+1 [discovery]",
    distress.DropDistress: "−{n} [distress]",
    distress.GainDistress: "+1 [distress]",
    focus.GainFocus: "+{n} [focus]",
    focus.GainOnCube: "+{n} [{cube}]",
    focus.LoseOnCube: "−{n} [{cube}]",
    focus.GainTrust: "gain [trust]",
    focus.LoseFocus: "−{n} [focus]",
    focus.LoseTrust: "lose [trust]",
    nodes.RemovePile: "use [{loose}]",
    opportunities.Investigate: "draw [opportunity]",
    resources.Gain: "+{n} [{resource}]",
    resources.Lose: "−{n} [{resource}]",
    resources.PutHere: "put {n} [{loose}]",
    resources.Spend: "−{n} [{resource}]",
    resources.TakeByLuna: "take {n} [{loose}] [luna]",
    resources.TakeHere: "take {n} [{loose}]",
    science.GainInsight: "+{n} [insight]",
    science.LoseInsight: "−{n} [insight]",
    structures.Build: "+1 [time] or [{discipline}]",
    timeline.AdvanceTime: "+{n} [time]",
    timeline.GainEndurance: "+{n} [endurance]",
    timeline.LoseEndurance: "−{n} [endurance]",
    timeline.TurnBackTime: "−{n} [time]",
    tokens.Clear: "clear one",
    tokens.HandIn: "hand one in",
    tokens.PutTokenHere: "{token}",
    tokens.SetDown: "set it down",
    travel.Fetch: "fetch",
    travel.JumpToCrewmate: "jump",
    travel.JumpToLuna: "jump to [luna]",
    travel.RevealNode: "reveal",
    travel.Traverse: "move again",
    walking.MoveLuna: "move [luna]",
}


_LIMITS = {"no comprehension": "no science", "no breakthroughs": "no [breakthrough]"}


def ongoing_formula(texts: Iterable[Ongoing], templates: Templates) -> Line:
    return tuple(run for text in texts for run in _ongoing(text, templates))


def _ongoing(text: Ongoing, templates: Templates) -> Line:
    parts = _LIMITS.get(text.limit, text.limit).split()
    runs = [TextRun(p.strip("[]"), "") if p[0] == "[" else TextRun("", p) for p in parts]
    if text.strain:
        runs += [TextRun("", text.strain), TextRun("", "−1"), TextRun("focus", "")]
    runs += [TextRun("", word) for modifier in text.modifiers for word in modifier.text().split()]
    if text.when:
        runs += [TextRun("", f"{text.when}:"), *formula(text.effects, templates)]
    return tuple(runs)


def formula(effects: Iterable[Effect], templates: Templates) -> Line:
    runs: list[TextRun] = []
    for effect in effects:
        if runs and runs[-1].text:
            runs[-1] = runs[-1]._replace(text=f"{runs[-1].text},")
        runs += _runs(effect, templates)
    return tuple(runs)


def _runs(effect: Effect, templates: Templates) -> Iterator[TextRun]:
    if type(effect) not in templates:
        yield from (TextRun("", word) for word in effect.gist().split())
        return
    fields = asdict(effect)
    # The template is split before it is filled, so that a user's words can name no icon.
    for part in templates[type(effect)].split():
        inner = fields.get(part.strip("{}")) if part.startswith("{") else None
        if isinstance(inner, Effect):
            yield from _runs(inner, templates)
        elif part.startswith("["):
            yield TextRun(part.strip("[]").format_map(fields), "")
        else:
            yield from (TextRun("", word) for word in part.format_map(fields).split())

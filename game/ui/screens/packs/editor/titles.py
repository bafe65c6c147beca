"""What the editor calls the thing that is being edited."""

from __future__ import annotations

from game.content.documents import value_at
from game.editor.authoring import labels
from game.editor.authoring.forms import PackForm
from game.ui.screens.packs.remarks import TRAIL
from game.ui.screens.packs.samples import Samples


def title(form: PackForm) -> str:
    place, level = form.place, form.proof.level
    if place.card:
        return place.card[1]
    if place.objective:
        return level.box.objectives[place.objective - 1].name
    return str(value_at(form.own, "title") or form.pack.name) if place.is_setting else level.title


def trail(form: PackForm) -> str:
    """Returns what kind of thing it is, and the way from there to the part on show."""
    place, level = form.place, form.proof.level
    if place.card:
        kind = Samples(level).kind_name(place.card[0])
        steps = [f"{kind}, built in" if form.is_built_in else kind]
    elif place.objective:
        steps = [level.title, f"Objective {place.objective}"]
    else:
        steps = ["The whole pack" if place.is_setting else "Task"]
    keys = (place.key[:n] for n in range(len(place.whole.key) + 1, len(place.key) + 1))
    return TRAIL.join([*steps, *(labels.label(key) for key in keys if isinstance(key[-1], str))])

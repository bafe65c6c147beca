"""Reads the actions in a stored save or lesson as the releases spelled and timed them."""

from __future__ import annotations

from collections import Counter

from msgspec.structs import asdict

from game.content.errors import fold
from game.content.migrations import ABILITIES, unmarked
from game.controller import referee
from game.controller.history import History
from game.engine import Action
from game.framework import verbs
from game.framework.effects.compound import ForWhom, May
from game.framework.phrase_trees import all_phrases
from game.framework.phrases import Effect, Phrase
from game.framework.state import State
from game.framework.words import slug

_PICKS = {
    "advance time {n}": "time {n}",
    "add trigger {trigger} on {space}": "add the {trigger} trigger to space {space}",
    "remove trigger {trigger}": "remove the newest {trigger} trigger",
    "share +{n} focus": "share {n} focus among the crew",
    "share -{n} focus": "share {n} focus among the crew",
    "drop 1 distress": "drop a distress",
    "gain 1 insight": "gain an insight",
    "take {n} {loose} here": "take {n} {loose} from your node",
    "take {n} {loose} by LUNA": "take {n} {loose} from LUNA's node",
    "put {n} {loose} here": "put {n} {loose} on your node",
    "jump to LUNA": "jump to a node where LUNA is present",
    "fetch a crewmate": "fetch a crewmate to your node",
    "traverse": "move again alone or carrying someone",
    "reveal a node": "reveal any face-down node",
    "investigate": "reveal an opportunity here",
    "put token {token} here": "put the {token} here",
    "put token {token} at {at}": "put the {token} at {at}",
    "move LUNA": "move LUNA to an adjacent node",
    "call LUNA": "bring LUNA to your node",
    "turn {which}": "turn {which} a quarter clockwise",
    "turn a nexus": "turn a nexus a quarter either way",
    "turn a nexus here": "turn {which} a quarter either way",
    "place LUNA": "put LUNA on any other nexus",
    "redirect LUNA": "put LUNA on another nexus that matches the roll",
    "skip a tile": "skip a tile this turn",
    "set the die": "set the die before the run",
    "put the roll by LUNA": "put the roll as data or materials on a node by LUNA",
    "remove the roll by LUNA": "remove the roll in resources from nodes by LUNA",
    "take {n} linked data": "take {n} data linked to LUNA by data stream",
    "take {n} linked materials": "take {n} materials linked to LUNA by plasma channel",
    "glitch": "everyone whose energy does not reach their node gains a distress",
    "turn {which} clockwise": "turn {which} a quarter clockwise",
    "turn {which} anticlockwise": "turn {which} a quarter anticlockwise",
    "swap {which} with a space up to 1 away": "swap {which} with a space beside it",
    "place {which} beside yours": "place {which} on an empty space beside yours",
    "slide {which} {side}": "slide {which} one space {side} if that is empty",
    "leap up to 1 spaces": "leap 1 space",
    "hurtle up to 1 spaces": "leap 1 space and turn your new node a quarter",
    "hurtle up to {n} spaces": "leap up to {n} spaces and turn your new node a quarter",
    "pull a crewmate from up to 1 spaces": "pull a crewmate here from 1 space away",
    "pull a crewmate from up to {n} spaces": "pull a crewmate here from up to {n} spaces away",
    "sling a local explorer up to 1 spaces": "sling a local explorer 1 space",
    "stick {n} materials": "stick {n} materials to yourself",
    "shed 1 materials": "shed 1 material",
    "shed {n} materials": "shed up to {n} materials",
    "bank 1 materials": "shed 1 material into the stock",
    "bank {n} materials": "shed up to {n} materials into the stock",
    "draw a tempest": "draw a solar tempest and resolve it",
}
"""How `pick` spelled an effect, by its phrase with at most one placeholder filled."""
_WORDS = {
    "every nexus here": "every nexus touching your node",
    "every unmatched nexus": "every nexus that does not match the roll",
    "a nexus here": "a nexus touching your node",
}
_NOT_VERBS = ("time", "for", "if", "a", "an", "any", "every", "everyone")
_FITS = {slug(new): slug(old) for old, new in ABILITIES.items()}


def pass_minor_pauses(game: History) -> None:
    """Passes each pause at which nobody has an ability to use, since no release made one."""
    while game.window and game.window.is_minor:
        game.do(verbs.PASS(), joined=True)


def respelled(game: History, said: str) -> str:
    """Returns today's spelling of a stored action that the game is about to take."""
    state = game.state
    if referee.read(state, game.prompt, said).verb is not verbs.UNKNOWN:
        return said
    seen = Counter[str]()
    for option in referee.every_option(state, game.prompt):
        old = fold(_old_spelling(state, option.action))
        seen[old] += 1
        if fold(said) == (old if seen[old] == 1 else f"{old}-{seen[old]}"):
            return option.action.spelling
    return said


def _old_spelling(state: State, action: Action) -> str:
    spelling = action.spelling
    if action.verb is verbs.FIT:
        spelling = f"fit {_FITS.get(action.targets[0], action.targets[0])}"
    elif action.verb is verbs.PICK:
        old = {effect.id(): _old_id(effect) for effect in all_phrases(state.agenda[-1])}
        picked = action.targets[0]
        repeated, _, number = picked.rpartition("-")
        spelling = f"pick {old.get(picked) or f'{old[repeated]}-{number}'}"
    crew = " ".join(explorer.name for explorer in state.explorers).split()
    return " ".join(word if word in crew else unmarked(word) for word in spelling.split())


def _old_id(phrase: Phrase) -> str:
    """The releases made an effect's id from the text that its card had then."""
    parts = {
        name: _old_id(part) if isinstance(part, Phrase) else _WORDS.get(part, part)
        for name, part in asdict(phrase).items()
    }
    if isinstance(phrase, May):
        is_verb = parts["effect"].partition("-")[0] not in _NOT_VERBS
        return f"{'you-may' if is_verb else 'if-you-wish'}-{parts['effect']}"
    if isinstance(phrase, ForWhom):
        return _old_id_for(*parts.values())
    if not isinstance(phrase, Effect):
        return slug(phrase.phrase.format_map(parts))
    fields = ((k, v) for k, v in asdict(phrase).items() if not isinstance(v, Phrase))
    keys = [phrase.phrase.replace(f"{{{name}}}", str(value)) for name, value in fields]
    template = next((_PICKS[k] for k in (*keys, phrase.phrase) if k in _PICKS), phrase.phrase)
    spelled = f"-{slug(template.format_map(parts))}"
    return spelled.replace("-1-materials", "-1-material").replace("-1-spaces", "-1-space")[1:]


def _old_id_for(who: str, effect_id: str) -> str:
    effect_id = effect_id.replace("yourself", "themself").replace("your", "their")
    verb, _, rest = effect_id.partition("-")
    if verb in _NOT_VERBS:
        return slug(f"for {who} {effect_id}")
    inflected = "" if verb == "you" else f"{verb}{'es' if verb.endswith('ch') else 's'}"
    return slug(f"{who} {inflected} {rest}")

"""Gives each option on offer a spelling of its own."""

from __future__ import annotations

from itertools import count

from msgspec.structs import replace

from game.engine.menu import Menu, Option


def spelled_apart(answers: Menu, free: Menu) -> list[Option]:
    """The legal options of both, after numbering each repeat in its menu: "decline-2".

    Spellings are made of names that a level chooses, so no one rule can tell that they differ.
    The first keeps its own, which is the one that a script or a save has always meant by it.
    """
    options = answers.options + free.options
    taken = {option.action.spelling for option in options}
    if len(taken) == len(options):
        return options
    seen = set()
    for menu in (answers, free):
        for index, option in enumerate(menu.options):
            spelling = option.action.spelling
            if spelling in seen:
                numbered = (f"{spelling}-{n}" for n in count(2))
                action = replace(
                    option.action, spelling=next(s for s in numbered if s not in taken)
                )
                taken.add(action.spelling)
                menu.options[index] = replace(option, action=action)
            seen.add(spelling)
    return answers.options + free.options

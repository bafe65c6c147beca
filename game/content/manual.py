"""Writes the manual's page of rules from the text that the game shows."""

from __future__ import annotations

import argparse
from pathlib import Path

from game.content.rulebook import Rule, chapters

_INTRODUCTION = """\
# The rules

Unsettled is a cooperative game, played with a base game (the Framework) and one planet. A refusal
cites a rule by its id, and so do the tests. The wording is ours, and each statement has an origin:

| Origin | Meaning |
|---|---|
| printed | The Framework rulebook or the planet's booklet says so. |
| ruling | Our decision, where print is silent or unclear, or would not work on a screen. |
| departure | Where we differ from print, with the reason. |
| house | Our own design, in place of a number or card that appears only on the components. |

House numbers and cards are data in `levels/`; [levels.md](levels.md) says how to change them.

This page is generated from the `rules.toml` files in `levels/`. To rewrite it, run
`python -m game.content.manual docs/rules.md`."""


def rules_page() -> str:
    blocks = [_INTRODUCTION]
    for title, chapter in chapters().items():
        blocks += [f"## {title}", *map(_section, chapter)]
    return "\n\n".join(blocks) + "\n"


def _section(rule: Rule) -> str:
    lines = (f"- {text} *({origin})*" for origin, text in rule.statements)
    return "\n".join((f"### {rule.id} {rule.title}", "", *lines))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("page", type=Path, help="the file to write")
    parser.parse_args().page.write_text(rules_page(), encoding="utf-8", newline="\n")

"""`inspect`: what the players can see, after some actions."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from game.cli.arguments import opened, take
from game.cli.failures import complain
from game.controller.view import view


def run(arguments: Namespace) -> int:
    controller = opened(arguments)
    complain(*controller.notices)
    take(controller, arguments.do)
    shown = view(controller.state, controller.prompt)
    print(json.dumps(shown) if arguments.json else "\n".join(_outline(shown)))
    return 0


def _outline(shown: dict[str, Any]) -> Iterator[str]:
    """Yields a view as lines of text. It lists no keys, so it shows whatever a planet adds."""
    for key, value in shown.items():
        if key == "decision" and value:
            yield f"{key}:"
            yield from (f"  {line}" for line in _outline(value))
        elif value and isinstance(value, list) and isinstance(value[0], dict):
            yield f"{key}:"
            yield from (f"  - {_fields(item)}" for item in value)
        elif value and isinstance(value, list) and isinstance(value[0], str):
            yield f"{key}: {' | '.join(value)}"
        else:
            yield f"{key}: {_fields(value) if isinstance(value, dict) else _brief(value)}"


def _fields(item: dict[str, Any]) -> str:
    """Returns a table's fields on one line, without the empty ones."""
    return ", ".join(f"{key} {_brief(value)}" for key, value in item.items() if _is_filled(value))


def _is_filled(value: object) -> bool:
    return value is not None and value is not False and value not in ([], {})


def _brief(value: object) -> str:
    if isinstance(value, dict):
        return f"({_fields(value)})"
    if isinstance(value, list):
        return f"[{', '.join(map(_brief, value))}]"
    return "none" if value is None else "yes" if value is True else str(value)

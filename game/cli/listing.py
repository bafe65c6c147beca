"""`list`: what there is to play."""

from __future__ import annotations

import json
from argparse import Namespace

from game.cli.arguments import Commands, add_command, add_json
from game.content.library import built_in_levels, load_level


def register(commands: Commands) -> None:
    add_json(add_command(commands, "list", "list the levels", _list))


def _list(arguments: Namespace) -> int:
    levels = built_in_levels()
    if arguments.json:
        print(json.dumps({"levels": levels, "lessons": []}))
    else:
        width = max(map(len, levels))
        for name in levels:
            print(f"{name:{width}}  {load_level(name).title}")
    return 0

"""`render`: a picture of the table."""

from __future__ import annotations

import re
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from game.cli.arguments import SOURCE_HELP, Commands, add_command, add_setup, opened
from game.cli.failures import Failure, complain

_SHORTEST_SIDE, _LONGEST_SIDE = 100, 8192


def register(commands: Commands) -> None:
    parser = add_command(commands, "render", "draw the table to a PNG file", _render)
    parser.add_argument("source", metavar="LEVEL|SAVE", help=SOURCE_HELP)
    add = parser.add_argument
    add("-o", "--output", type=_picture, required=True, metavar="FILE", help="the PNG to write")
    add("--size", type=_size, default=(1920, 1080), metavar="WxH", help="default: 1920x1080")
    add_setup(parser)


def _picture(text: str) -> Path:
    if Path(text).suffix.lower() != ".png":
        raise ArgumentTypeError(f'"{text}" must end in .png')
    return Path(text)


def _size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if match is None:
        raise ArgumentTypeError(f'"{text}" is not a size; write one like 1920x1080')
    size = int(match[1]), int(match[2])
    if min(size) < _SHORTEST_SIDE or max(size) > _LONGEST_SIDE:
        raise ArgumentTypeError(f"each side must be {_SHORTEST_SIDE} to {_LONGEST_SIDE} pixels")
    return size


def _render(arguments: Namespace) -> int:
    controller, path = opened(arguments), arguments.output
    for notice in controller.notices:
        complain(notice)
    if not path.parent.is_dir():
        raise Failure(f"{path}: cannot be written, since there is no folder {path.parent}")
    if path.is_dir():
        raise Failure(f"{path}: is a folder; name a file")
    from game.ui.pictures import render_table

    render_table(controller, arguments.size, path)
    return 0

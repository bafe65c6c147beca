"""`pack`: starts a pack, shows its cards, or zips it."""

from __future__ import annotations

from argparse import Namespace

from game.cli.check import check_pack
from game.cli.failures import BadCall, complain
from game.cli.window import show
from game.content.errors import plain
from game.content.installing import write_zip, zip_path
from game.content.packs import find_pack
from game.editor.new_pack import start_pack
from game.ui.destinations import ToGallery, ToPacks, ToTitle


def new(arguments: Namespace) -> int:
    try:
        print(start_pack(arguments.name, arguments.planet))
    except ValueError as error:
        raise BadCall(error) from None
    return 0


def gallery(arguments: Namespace) -> int:
    return show(ToTitle(), ToPacks(), ToGallery(find_pack(arguments.pack).path))


def zip_up(arguments: Namespace) -> int:
    pack = find_pack(arguments.pack)
    complain(*(plain(f"warning: {each}") for each in check_pack(pack, arguments.pack)))
    write_zip(pack, path := arguments.output or zip_path(pack))
    print(path)
    return 0

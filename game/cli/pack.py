"""`pack`: installs a pack, starts one, shows its cards, or zips it."""

from __future__ import annotations

from argparse import Namespace

from game.cli.check import check_pack
from game.cli.failures import BadCall, Failure, complain
from game.cli.window import show
from game.content import installing
from game.content.errors import plain
from game.content.packs import Pack, find_pack, installed_paths, pack_holding
from game.editor.new_pack import start_pack
from game.ui.destinations import ToGallery, ToPacks, ToTitle


def install(arguments: Namespace) -> int:
    pack = installing.to_install(pack_holding(arguments.file) or arguments.file)
    is_there = installing.is_installed(pack)
    if not is_there and installed_paths(pack.name) and not arguments.replace:
        raise Failure(f"You have a pack called {pack.name}. To replace it, add --replace.")
    _check(pack, str(arguments.file))
    if not is_there:
        replaces = bool(installed_paths(pack.name))
        installing.install(pack)
        if replaces:
            complain(f"The pack that it replaces has moved to {installing.removed_folder()}")
    print(*installed_paths(pack.name), sep="\n")
    return 0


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
    _check(pack, arguments.pack)
    installing.write_zip(pack, path := arguments.output or installing.zip_path(pack))
    print(path)
    return 0


def _check(pack: Pack, shown: str) -> None:
    """Prints a pack's warnings, or raises BadFile if it has problems."""
    complain(*(plain(f"warning: {each}") for each in check_pack(pack, shown)))

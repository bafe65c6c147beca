# What PyInstaller puts in the download. build_download.py runs this.
import os
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_submodules, copy_metadata

sys.path.insert(0, SPECPATH)
from download_packages import PROJECT, ROOT, direct_modules, other_modules

TITLE = "Unsettled Tabletop"
icon = os.environ["UNSETTLED_ICON"] if sys.platform != "linux" else None

# Planets and commands are found by name, so no import statement leads to them.
sources = (path.relative_to(ROOT).with_suffix("") for path in (ROOT / "game").rglob("*.py"))
game = [".".join(path.parts).removesuffix(".__init__") for path in sources]
# Compiled modules import these, out of PyInstaller's sight.
compiled = ["_cffi_backend", *collect_submodules("pygame._sdl2")]
unused = ["_hashlib", "_ssl", "ssl", "_uuid", "readline", "curses", "sqlite3", "tkinter"]
unused += ["PIL._avif", "PIL.AvifImagePlugin", "PIL._imagingtk"]

found = Analysis(
    [str(ROOT / "game" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=game + compiled + direct_modules(),
    # Its licence asks that a user can replace it, so it stays as source beside the program.
    module_collection_mode={"crossfiledialog": "py"},
    excludes=unused + other_modules(),
    datas=[(str(ROOT / name), f"game/{name}") for name in ("assets", "levels")]
    # An error's log gives their versions.
    + [data for name in ("msgspec", "pygame-ce", "pymunk") for data in copy_metadata(name)],
)

# Every system has these. Bundled, an old C++ library would keep the graphics drivers from loading.
LEFT_OUT = ("libstdc++", "libgcc_s", "api-ms-win-", "ucrtbase")
# pygame's default font is never drawn with.
LEFT_OUT += ("freesansbold",)


def kept(entries):
    # On Linux each library finds the others without links, which not every unzipper restores.
    return [
        (name, source, kind)
        for name, source, kind in entries
        if not Path(name).name.lower().startswith(LEFT_OUT)
        and (kind != "SYMLINK" or sys.platform == "darwin")
    ]


modules = PYZ(found.pure)


def program(name, console):
    options = {"exclude_binaries": True, "upx": False, "icon": icon}
    return EXE(modules, found.scripts, name=name, console=console, **options)


programs = [program("unsettled", console=sys.platform != "darwin")]
if sys.platform == "win32":
    # A Windows program either always has a console or never prints, so there is one of each.
    programs.append(program(TITLE, console=False))
folder = COLLECT(*programs, kept(found.binaries), kept(found.datas), name="program", upx=False)
if sys.platform == "darwin":
    BUNDLE(folder, name=f"{TITLE}.app", icon=icon, version=PROJECT["version"])

"""Gathers the licence of everything in a download. It stops the build if one is missing."""

from __future__ import annotations

import platform
import re
import shutil
import sys
import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from download_packages import ROOT, needed

_KEPT = ROOT / ".ci" / "licences"
_NATIVE = {
    "brotli": "brotli(common|dec)",
    "bzip2": "bz2",
    "expat": "(py)?expat",
    "ffi": "ffi",
    "flac": "flac",
    "fluidsynth": "fluidsynth",
    "freetype": "freetype",
    "harfbuzz": "harfbuzz",
    "jpeg": "jpeg",
    "lzma": "lzma",
    "mpg123": "mpg123",
    "ogg-vorbis": "ogg|vorbis(enc|file)?",
    "opus": "opus",
    "opusfile": "opusfile",
    "png": "png16",
    "portmidi": "portmidi",
    "sdl2": "sdl2",
    "sdl2_image": "sdl2_image",
    "sdl2_mixer": "sdl2_mixer",
    "sdl2_ttf": "sdl2_ttf",
    "sdl_gfx": "gfxdraw|transform",
    "sndfile": "sndfile",
    "tiff": "tiff",
    "vcruntime": r"(vcruntime|msvcp)140\w*",
    "wavpack": "wavpack",
    "webp": "webp(demux|mux)?|sharpyuv",
    "xmp": "xmp",
    "zlib": "z|zlib1?",
}
"""Each text in `licences`, and the libraries that it covers. pygame-ce's wheel has none of them."""
_LIBRARY = re.compile(r"(lib.*\.so(\..*)?|.*\.dll|.*\.dylib)", re.IGNORECASE)
_NOTICE = re.compile(r"licen[cs]e|copying|notice|authors|lgpl\.txt|sboms/", re.IGNORECASE)


def gather(program: Path, into: Path) -> None:
    """`program` is the folder that PyInstaller made."""
    into.mkdir()
    index = []
    for what, name, texts in (_python(), *_packages(), *_fonts(), *_libraries(program)):
        if not texts:
            sys.exit(f"No licence was found for {what}. See docs/developing.md.")
        (into / name).mkdir(parents=True, exist_ok=True)
        for text in texts:
            shutil.copyfile(text, into / name / text.name)
        index.append(f"{what}: {name}\n")
    heading = "What this download bundles, and the folder that holds its licence.\n\n"
    (into / "README.txt").write_text(heading + "".join(index), encoding="utf-8")


Entry = tuple[str, str, list[Path]]
"""What is bundled, the folder for its licences, and their files."""


def _python() -> Entry:
    folders = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    texts = [text for folder in folders for text in folder.glob("LICENSE*.txt")]
    return f"Python {platform.python_version()}", "python", texts


def _packages() -> Iterator[Entry]:
    # PyInstaller's loader is the program that starts.
    packages = needed() | {"pyinstaller": metadata.distribution("pyinstaller")}
    for name, package in sorted(packages.items()):
        texts = [
            Path(file.locate())
            for file in package.files or []
            if _NOTICE.search(file.as_posix()) and file.suffix not in (".py", ".pyc", ".html")
        ]
        yield f"{name} {package.version}", f"packages/{name}", texts


def _fonts() -> Iterator[Entry]:
    """A font's licence is named for its family, or for the start of its family's name."""
    folder = ROOT / "assets" / "fonts"
    for font in sorted(folder.glob("*.[ot]t[fc]")):
        texts = [t for t in folder.glob("*.txt") if font.name.startswith(t.stem.partition("-")[0])]
        yield font.name, "fonts", texts


def _libraries(program: Path) -> Iterator[Entry]:
    for path in sorted(program.rglob("*")):
        name = re.split(r"[-.]", path.name.lower().removeprefix("lib"))[0]
        texts = [_KEPT / f"{text}.txt" for text, of in _NATIVE.items() if re.fullmatch(of, name)]
        is_library = _LIBRARY.fullmatch(path.name)
        if path.is_symlink() or not (is_library or (texts and path.suffix in (".so", ".pyd"))):
            continue
        # Pillow's licence file has a section for each library in its wheel.
        if not (
            name.startswith("python3") or {"pillow.libs", "Pillow.libs", "PIL"} & {*path.parts}
        ):
            yield path.name, "libraries", texts

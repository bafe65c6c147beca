"""Builds the download for the system that this runs on, as a zip in `dist`."""

from __future__ import annotations

import io
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import resvg_py
from download_licences import gather
from download_packages import PROJECT, ROOT
from PIL import Image

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_NAME = f"{PROJECT['name']}-{PROJECT['version']}-{_SYSTEM}-{platform.machine().lower()}"


def draw_icon(path: Path) -> None:
    """PyInstaller converts it to the system's own format."""
    svg = (ROOT / "assets" / "art" / "pieces" / "luna.svg").read_text(encoding="utf-8")
    Image.open(io.BytesIO(resvg_py.svg_to_bytes(svg, width=512, height=512))).save(path)


def freeze(work: Path, icon: Path) -> Path:
    command = [sys.executable, "-m", "PyInstaller", "--log-level", "WARN"]
    command += ["--workpath", str(work / "parts"), "--distpath", str(work)]
    env = {**os.environ, "UNSETTLED_ICON": str(icon)}
    subprocess.run([*command, str(ROOT / ".ci" / "download.spec")], env=env, check=True)
    if _SYSTEM != "macos":
        return (work / "program").rename(work / _NAME)
    (folder := work / _NAME).mkdir()
    shutil.move(next(work.glob("*.app")), folder)
    return folder


def zip_up(folder: Path) -> Path:
    (ROOT / "dist").mkdir(exist_ok=True)
    path = ROOT / "dist" / f"{folder.name}.zip"
    if _SYSTEM == "macos":
        # An app's signature covers its links, which Python would zip as copies.
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, path], check=True)
    else:
        shutil.make_archive(str(path.with_suffix("")), "zip", folder.parent, folder.name)
    return path


def main() -> None:
    with tempfile.TemporaryDirectory() as work:
        draw_icon(icon := Path(work, "icon.png"))
        folder = freeze(Path(work), icon)
        gather(folder, folder / "licences")
        shutil.copy(icon, folder)
        path = zip_up(folder)
    print(f"{path}: {path.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()

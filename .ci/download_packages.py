"""Which installed packages belong in a download: the game's dependencies, and theirs."""

from __future__ import annotations

import sys
import tomllib
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]


def needed() -> dict[str, metadata.Distribution]:
    found: dict[str, metadata.Distribution] = {}
    left = list(PROJECT["dependencies"])
    while left:
        wanted = Requirement(left.pop())
        name = canonicalize_name(wanted.name)
        if name not in found and (not wanted.marker or wanted.marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            left += found[name].requires or []
    return found


def _modules_of(names: set[str]) -> set[str]:
    owned = metadata.packages_distributions().items()
    return {module for module, owners in owned if names & set(map(canonicalize_name, owners))}


def direct_modules() -> list[str]:
    """Those of the game's own dependencies, which belong however late it imports them."""
    names = {str(canonicalize_name(Requirement(each).name)) for each in PROJECT["dependencies"]}
    return sorted(filter(str.isidentifier, _modules_of(names) - {"__pycache__"}))


def other_modules() -> list[str]:
    """Whatever else is installed, which a package's optional import would otherwise bring in."""
    wanted = _modules_of({*needed(), PROJECT["name"]}) | sys.stdlib_module_names
    return sorted(set(metadata.packages_distributions()) - wanted)

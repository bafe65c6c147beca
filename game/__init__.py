"""Unsettled Tabletop. These names are the public API; every submodule is internal."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.content.errors import BadFile
from game.controller.refused import Refused

__all__ = ["BadFile", "Refused", "Table", "load"]

if TYPE_CHECKING:
    from game.api import Table, load
else:

    def __getattr__(name: str) -> object:
        """The rules are loaded on first use, since the title screen needs none of them."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        return getattr(import_module("game.api"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})

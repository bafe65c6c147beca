"""Unsettled Tabletop. These names are the public API; every submodule is internal."""

from game.content.errors import BadFile
from game.controller.referee import Refused
from game.controller.table import Table, load

__all__ = ["BadFile", "Refused", "Table", "load"]

"""The router names its screens in strings, which the type checker cannot follow."""

from inspect import signature
from pkgutil import resolve_name

import pytest

from game.ui.destinations import Destination
from game.ui.kit.app import Closing, Dropping
from game.ui.kit.screen import Screen
from game.ui.router import OPENERS


@pytest.mark.parametrize("destination", [Closing, Dropping, *Destination.__subclasses__()])
def test_each_destination_has_an_opener_that_takes_its_fields(destination):
    opener = resolve_name(f"game.ui.{OPENERS[destination]}")
    fields = [destination.__annotations__[name] for name in destination.__struct_fields__]
    takes = signature(opener)
    given = takes.bind("App", *fields).arguments
    assert given == {name: takes.parameters[name].annotation for name in given}
    if isinstance(opener, type):
        assert issubclass(opener, Screen)
    else:
        assert takes.return_annotation == "None"

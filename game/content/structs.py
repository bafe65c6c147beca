"""From parsed JSON to a struct: keys and keywords in any spelling, and no key ignored."""

from __future__ import annotations

import re
from functools import cache
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from game.content import problems
from game.content.documents import value_at
from game.content.errors import Invalid, NewerFormat, fold, suggest

T = TypeVar("T")
_shape = cache(inspect.type_info)
_WHERE = re.compile(r"(.*?)(?: - at `(?:key` in `)?\$(.*)`)?", re.DOTALL)


def format_of(raw: object, known: int, file: str) -> object:
    """Returns a file's format. Raises NewerFormat, so call this before reading any other key."""
    found = value_at(raw, "format")
    if type(found) is int and found > known:
        raise NewerFormat(file, [problems.NEWER_FORMAT(found=found, known=known).under("format")])
    return found


def convert(raw: object, kind: type[T], path: str = "") -> T:
    """Converts parsed JSON to a type, whatever the spelling of its keys. Raises Invalid."""
    try:
        return msgspec.convert(_respelled(raw, _shape(cast(Any, kind)), path), kind)
    except msgspec.ValidationError as error:
        found = _WHERE.fullmatch(str(error))
        assert found
        cause, where = found[1], f"{path}{found[2] or ''}"
        problem = problems.WRONG_SHAPE(cause=cause)
        raise Invalid(problem.under(where)) from None
    except UnicodeError:
        raise Invalid(problems.HALF_A_CHARACTER().under(path)) from None


def _respelled(raw: object, shape: inspect.Type, path: str) -> object:
    """Returns the JSON with its keys spelled as the type's. Wrong types are left for msgspec."""
    match shape, raw:
        case inspect.StructType(), dict():
            return _fields(raw, shape, path)
        case ((inspect.ListType() | inspect.VarTupleType()), list()):
            item = shape.item_type
            return [_respelled(each, item, f"{path}[{n}]") for n, each in enumerate(raw)]
        case inspect.DictType(), dict():
            return {k: _respelled(v, shape.value_type, f"{path}.{k}") for k, v in raw.items()}
        case inspect.UnionType(), _:
            for member in shape.types:
                raw = _respelled(raw, member, path)
        case inspect.LiteralType(), str():
            return fold(raw)
    return raw


def _fields(raw: dict[str, object], shape: inspect.StructType, path: str) -> dict[str, object]:
    shapes = {field.encode_name: field.type for field in shape.fields}
    found: dict[str, object] = {}
    for written, value in raw.items():
        key = written if written in shapes else fold(written)
        if key not in shapes:
            unknown = problems.UNKNOWN_KEY(suggestion=suggest(key, shapes))
            raise Invalid(unknown.under(path, written))
        if key in found:
            raise Invalid(problems.RESPELLED_KEY().under(path, key))
        found[key] = _respelled(value, shapes[key], f"{path}.{key}")
    return found

"""From parsed JSON to a struct: keys and keywords in any spelling, and no key ignored."""

from __future__ import annotations

import re
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import msgspec
from msgspec import inspect

from game.content.documents import parse_json
from game.content.errors import BadFile, NewerFormat, cure, fold, newer
from game.content.files import read_text

T = TypeVar("T")
_WHERE = re.compile(r"(.*?)(?: - at `(?:key` in `)?\$(.*)`)?", re.DOTALL)


class Misfit(Exception):
    """Data that is not of the shape asked for. The message names the key."""


def check_format(raw: object, known: int, file: str) -> None:
    """Comes before all else, since a later format may differ in any other way."""
    keys = raw.items() if isinstance(raw, dict) else ()
    found = next((value for key, value in keys if fold(key) == "format"), None)
    if type(found) is int and found > known:
        raise NewerFormat(file, [f"format: {newer(found, known)}"])


def read_versioned(path: Path, kind: type[T], known: int) -> T:
    """A JSON file with a `format`. Raises BadFile."""
    file = str(path)
    raw = parse_json(read_text(path), file)
    check_format(raw, known, file)
    try:
        return convert(raw, kind)
    except Misfit as misfit:
        raise BadFile(file, [str(misfit)]) from None


def convert(raw: object, kind: type[T], path: str = "") -> T:
    """Raises Misfit."""
    try:
        return msgspec.convert(_respelled(raw, _shape(cast(Any, kind)), path), kind)
    except msgspec.ValidationError as error:
        found = _WHERE.fullmatch(str(error))
        assert found
        cause, where = found[1], f"{path}{found[2] or ''}"
        raise Misfit(_at(where, cause[0].lower() + cause[1:])) from None
    except UnicodeError:
        raise Misfit(_at(path, "has half of a character in it")) from None


def _at(path: str, problem: str) -> str:
    return f"{path.lstrip('.')}: {problem}" if path else problem


@cache
def _shape(kind: Any) -> inspect.Type:
    return inspect.type_info(kind)


def _respelled(raw: object, shape: inspect.Type, path: str) -> object:
    """Whatever is of the wrong type is left for msgspec to refuse."""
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
            raise Misfit(_at(f"{path}.{written}", f"is not a key here; {cure(key, shapes)}"))
        if key in found:
            raise Misfit(_at(f"{path}.{key}", "is given twice, in different spellings; remove one"))
        found[key] = _respelled(value, shapes[key], f"{path}.{key}")
    return found

"""Python types as JSON Schema, with one plain name for each model.

Where a name is taken, a function here puts its `prefix` in front, or with none raises `NameClash`.
"""

import re
from collections.abc import Callable, Container
from dataclasses import dataclass
from functools import partial
from itertools import count
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import (
    CoreModeRef,
    CoreRef,
    DefsRef,
    GenerateJsonSchema,
    JsonSchemaMode,
    JsonSchemaValue,
)
from pydantic_core import core_schema

Json = dict[str, Any]

_REF = "#/components/schemas/{model}"


class NameClash(Exception):
    """Two different things would have one name in the document."""


@dataclass(frozen=True)
class Shape:
    """Stands for a type's schema until `resolve` has seen every type and can name them."""

    annotation: Any
    mode: JsonSchemaMode


def in_request(annotation: Any) -> Shape:
    return Shape(annotation, "validation")


def in_reply(annotation: Any) -> Shape:
    return Shape(annotation, "serialization")


def define(schemas: Json, name: str, schema: Json, prefix: str | None = None) -> Json:
    """Add a named schema, and return a reference to it."""
    if name in schemas:
        name = _another_name(name, schemas, prefix)
    schemas[name] = schema
    return {"$ref": _REF.format(model=name)}


def inline(model: type[BaseModel]) -> Json:
    """The schema of a flat model, such as a query's, whose fields become parameters."""
    return model.model_json_schema(schema_generator=_Generator)


def resolve(tree: Json, prefix: str | None = None) -> tuple[Json, Json]:
    """The tree with a schema in place of each `Shape`, and the named schemas they refer to."""
    shapes: dict[Shape, None] = {}
    _map_leaves(tree, lambda leaf: shapes.setdefault(leaf) if isinstance(leaf, Shape) else None)
    generator: Any = _Generator if prefix is None else partial(_RenamingGenerator, prefix)
    found, top = TypeAdapter.json_schemas(
        [(shape, shape.mode, TypeAdapter(shape.annotation)) for shape in shapes],
        ref_template=_REF,
        schema_generator=generator,
    )
    schemas: Json = {}
    renamed = {}
    for name, schema in top.get("$defs", {}).items():
        schema.pop("title", None)
        renamed[_REF.format(model=name)] = define(schemas, _plain(name), schema, prefix)["$ref"]

    def settle(leaf: Any) -> Any:
        if isinstance(leaf, Shape):
            return _map_leaves(found[leaf, leaf.mode], settle)
        return renamed.get(leaf, leaf)

    return _map_leaves(tree, settle), _map_leaves(schemas, settle)


def merge(schemas: Json, tree: Json, reserved: set[str], prefix: str | None) -> Json:
    """Resolve `tree`, and add its schemas to those in `schemas`, which keep their names."""
    tree, own = resolve(tree, prefix)
    names: dict[str, str] = {}

    def renamed(part: Json) -> Json:
        refs = {_REF.format(model=old): _REF.format(model=new) for old, new in names.items()}
        return dict(_map_leaves(part, lambda leaf: refs.get(leaf, leaf)))

    def clashes(name: str) -> bool:
        return name in reserved or (name in schemas and schemas[name] != renamed(own[name]))

    # A rename changes each schema that refers to it, which may then clash in its turn.
    while clashing := [name for name in own if name not in names and clashes(name)]:
        for name in clashing:
            names[name] = _another_name(name, {*schemas, *own, *reserved, *names.values()}, prefix)
    for name, schema in own.items():
        schemas.setdefault(names.get(name, name), renamed(schema))
    return renamed(tree)


def _another_name(name: str, taken: Container[str], prefix: str | None) -> str:
    if prefix is None:
        raise NameClash(f"Two schemas are named {name}. Rename the model of that name.")
    choices = (f"{prefix}{name}{number if number > 1 else ''}" for number in count(1))
    return next(choice for choice in choices if choice not in taken)


def _plain(name: str) -> str:
    """A model that reads differently in a request, as a config does, gets a second name."""
    return name.removesuffix("-Output").replace("-Input", "Request")


def _map_leaves(tree: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _map_leaves(value, change) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_map_leaves(value, change) for value in tree]
    return change(tree)


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: Any) -> bool:
        return False


class _Generator(_Untitled):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self._models: dict[str, type] = {}

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        # pydantic would tell the two apart by their modules, and so rename a client's types.
        model = schema["cls"]
        if (other := self._models.setdefault(model.__name__, model)) is not model:
            where = f"{other.__module__} and {model.__module__}"
            raise NameClash(f"{where} both have a model named {model.__name__}. Rename one.")
        return super().model_schema(schema)


class _RenamingGenerator(_Untitled):
    """Of two types with one name, the first that it meets keeps the name."""

    def __init__(self, prefix: str, **options: Any) -> None:
        super().__init__(**options)
        self._prefix = prefix
        self._names: dict[CoreRef, str] = {}

    def get_defs_ref(self, core_mode_ref: CoreModeRef) -> DefsRef:
        ref, mode = core_mode_ref
        if ref not in self._names:
            # pydantic writes `module.Name:id`, and the same for the arguments of a generic.
            name = self.normalize_name(re.sub(r"[^.\[\],]+\.|:[^\[\],]+", "", ref))
            taken = self._names.values()
            self._names[ref] = _another_name(name, taken, self._prefix) if name in taken else name
        return super().get_defs_ref((CoreRef(self._names[ref]), mode))

"""Python types as JSON Schema, with one plain name for each model."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaMode, JsonSchemaValue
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


def define(schemas: Json, name: str, schema: Json) -> Json:
    """Add a named schema, and return a reference to it."""
    if name in schemas:
        raise NameClash(f"Two schemas are named {name}. Rename the model of that name.")
    schemas[name] = schema
    return {"$ref": _REF.format(model=name)}


def inline(model: type[BaseModel]) -> Json:
    """The schema of a flat model, such as a query's, whose fields become parameters."""
    return model.model_json_schema(schema_generator=_Generator)


def resolve(tree: Json) -> tuple[Json, Json]:
    """The tree with a schema in place of each `Shape`, and the named schemas they refer to."""
    shapes: dict[Shape, None] = {}
    _map_leaves(tree, lambda leaf: shapes.setdefault(leaf) if isinstance(leaf, Shape) else None)
    found, top = TypeAdapter.json_schemas(
        [(shape, shape.mode, TypeAdapter(shape.annotation)) for shape in shapes],
        ref_template=_REF,
        schema_generator=_Generator,
    )
    renamed = {_REF.format(model=name): _REF.format(model=_plain(name)) for name in top["$defs"]}

    def settle(leaf: Any) -> Any:
        if isinstance(leaf, Shape):
            return _map_leaves(found[leaf, leaf.mode], settle)
        return renamed.get(leaf, leaf)

    schemas: Json = {}
    for name, schema in top["$defs"].items():
        schema.pop("title", None)
        define(schemas, _plain(name), _map_leaves(schema, settle))
    return _map_leaves(tree, settle), schemas


def _plain(name: str) -> str:
    """A model that reads differently in a request, as a config does, gets a second name."""
    return name.removesuffix("-Output").replace("-Input", "Request")


def _map_leaves(tree: Any, change: Callable[[Any], Any]) -> Any:
    if isinstance(tree, dict):
        return {key: _map_leaves(value, change) for key, value in tree.items()}
    if isinstance(tree, list):
        return [_map_leaves(value, change) for value in tree]
    return change(tree)


class _Generator(GenerateJsonSchema):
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

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

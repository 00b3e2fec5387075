"""A set-up exactly as it was first stored, whatever game it is for.

The commitment covers it, so it must not gain a field that its game has added since, nor lose one.
"""

from typing import Annotated, Any, TypeVar

from pydantic import (
    ConfigDict,
    Field,
    SerializerFunctionWrapHandler,
    model_serializer,
    model_validator,
)

from parlour.games.setup import BaseSetup, Draw, Setup
from parlour.model import Model

SetupT = TypeVar("SetupT", bound=BaseSetup)


class _AsWritten(Model):
    model_config = ConfigDict(extra="allow", validate_by_name=False)

    @model_validator(mode="before")
    @classmethod
    def _from_a_games_own(cls, data: Any) -> Any:
        return data.model_dump(mode="json") if isinstance(data, Model) else data

    @model_serializer(mode="wrap")
    def _without_defaults(self, serialize: SerializerFunctionWrapHandler) -> dict[str, Any]:
        fields = self.__pydantic_fields__
        unset = {fields[name].alias for name in fields.keys() - self.model_fields_set}
        return {key: value for key, value in serialize(self).items() if key not in unset}


class _StoredDraw(_AsWritten, Draw):
    model_config = ConfigDict(strict=True)


class StoredSetup(_AsWritten, Setup):
    # A game with a set-up of its own may mean something else by this name.
    draw: Annotated[_StoredDraw | Any, Field(union_mode="left_to_right")] | None = None

    def read_as(self, setup_type: type[SetupT]) -> SetupT:
        return setup_type.model_validate(self.model_dump(mode="json"))

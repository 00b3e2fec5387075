"""The games and packs, as `/v2/games` describes them."""

import inspect
from functools import cache
from typing import Annotated, Any, Self
from urllib.parse import quote

from pydantic import BeforeValidator, Field

from parlour.games.files import screen_file
from parlour.games.game import AnyGame, House, with_earlier_versions
from parlour.model import Model
from parlour.packs.catalogue import Pack
from parlour.standings.leaderboards import rating_board
from parlour_routes.models.common import whole_number
from parlour_routes.models.packs import Playable


class ScreenQuery(Model):
    """Other parameters are ignored: a browser repeats a failed import only at a new address."""

    rules_version: Annotated[int, Field(ge=1), BeforeValidator(whole_number)] | None = Field(
        default=None, description="A match's `rulesVersion`. By default, that of new matches."
    )


class BoardInfo(Model):
    name: str
    unit: str = Field(description="What the score counts. Lower is better.")
    config: dict[str, Any] = Field(description="The config that counts for this board.")


class GameInfo(Model):
    name: str
    title: str = Field(description="The name that people see.")
    description: str = Field(description="Plain text: a line about the game, and maybe its rules.")
    rules_version: int = Field(description="The version of the rules that new matches use.")
    screen: str | None = Field(description="The path of its screen, if it has one.")
    watchable: bool = Field(description="Whether it has a public view.")
    fewest_seats: int = Field(description="With the default config.")
    seats: int = Field(description="The most, with the default config.")
    move_schemas: dict[str, dict[str, Any]] = Field(description="JSON Schema of each move `type`.")
    view_schema: dict[str, Any] = Field(description="JSON Schema of what a seat sees.")
    public_view_schema: dict[str, Any] | None = Field(description="And of what a watcher sees.")
    config_schema: dict[str, Any] = Field(description="JSON Schema of the config, with defaults.")
    defaults: dict[str, Any] = Field(description="The config that an account gets by default.")
    boards: list[BoardInfo]
    bots: bool
    review: bool
    daily: bool
    rooms: bool = Field(description="Whether a room can be hosted on it.")
    rating_board: str | None = Field(description="Its board of ratings, highest first, if any.")
    rated_config: dict[str, Any] | None = Field(description="The config that is rated in public.")

    @classmethod
    def of(cls, game: type[AnyGame], house: House) -> Self:
        schema = game.config_type.model_json_schema()
        for field, value in game.defaults(house).items():
            schema["properties"][field]["default"] = value
        rated = game.rated_config(house)
        config, public = game.configure({}, house), game.public_view_type
        return cls(
            name=game.name,
            title=game.title if game.title and isinstance(game.title, str) else game.name,
            description=_description(game),
            rules_version=game.rules_version,
            screen=f"/v2/games/{quote(game.name)}/screen" if screen_file(game) else None,
            watchable=public is not None,
            fewest_seats=game.fewest_seats(config),
            seats=game.seats(config),
            move_schemas={kind: _schema(model) for kind, model in game.move_types.items()},
            view_schema=_schema(game.view_type, sent=True),
            public_view_schema=_schema(public, sent=True) if public else None,
            config_schema=schema,
            defaults=config.model_dump(mode="json"),
            boards=[
                BoardInfo(name=name, unit=board.unit, config=dict(board.config))
                for name, board in game.boards.items()
            ],
            bots=game.has_bot,
            review=game.review_type is not None,
            rooms=game.has_score(),
            daily=game.daily_config is not None,
            rating_board=rating_board(game, house),
            rated_config=None if rated is None else rated.model_dump(mode="json"),
        )


@cache
def _schema(model: type[Model], sent: bool = False) -> dict[str, Any]:
    return model.model_json_schema(mode="serialization" if sent else "validation")


def _description(game: type[AnyGame]) -> str:
    """From the oldest version's docstring, since a later one tells what has changed."""
    text = next((each.__doc__ for each in with_earlier_versions(game) if each.__doc__), "")
    return inspect.cleandoc(text)


class PackInfo(Model):
    name: str
    size: int = Field(description="How many phrases it holds.")
    prices: dict[str, int] = Field(description="Coins for each letter of its alphabet.")
    language: str
    hints: bool
    practice_only: bool = Field(description="Whether `practice` is forced on.")
    starter: bool = Field(description="Whether it is the list for a first game in its language.")
    playable: Playable

    @classmethod
    def of(cls, pack: Pack) -> Self:
        header = pack.header
        return cls(
            name=header.name,
            size=header.size,
            prices=pack.prices.letters,
            language=header.language,
            hints=header.hinted,
            practice_only=header.practice_only,
            starter=header.is_starter,
            playable=Playable(**header.playable()._asdict()),
        )


class PhraseStakes(Model):
    reward: int = Field(description="The coins that a win pays.")
    timeout_penalty: int = Field(description="What running out of time costs, at most the balance.")


class Games(Model):
    items: list[GameInfo]
    next: None = Field(default=None, description="Every game fits one page.")
    packs: list[PackInfo]
    phrase_stakes: PhraseStakes
    sign_up: bool = Field(default=True, description="Whether this server takes new accounts.")
    mail: bool = Field(default=False, description="Whether it mails links to reset a password.")
    provider: str | None = Field(default=None, description="The word on its sign-in button.")

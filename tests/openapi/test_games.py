"""Other people's games, and later versions of a game, in the document."""

import runpy
import sys
from enum import Enum
from typing import Literal

import pytest
from openapi_spec_validator import validate
from pydantic import create_model

from parlour.games import registry
from parlour.games.number import Number
from parlour.model import Input, Model
from parlour_routes.openapi.document import build, dumps
from parlour_routes.openapi.schemas import NameClash
from tests.openapi.test_document import codes, fits
from tests.released.frozen import openapi
from tests.released.test_openapi import losses, without_required_inputs


@pytest.fixture(scope="module")
def bundled():
    return build(bundled=True)["components"]["schemas"]


@pytest.fixture
def register():
    added = []

    def add(base=Number, **changes):
        game = type("Variant", (base,), changes)
        registry.register(game)
        added.append((game.name, game.rules_version if game.rules_version > 1 else None))

    yield add
    for name, version in reversed(added):
        registry.unregister(name, version)


def model(name, base=Model, /, **fields):
    return create_model(name, __base__=base, **fields)


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def renamed(bundled):
    """The schemas with the added games, once it is seen that those changed no others."""
    schemas = build(rename=True)["components"]["schemas"]
    changed = {name for name in bundled if schemas[name] != bundled[name]}
    assert changed <= {"NewMatch", "Match", "MatchBrief", "Replay", "Review", "Move"}
    return schemas


@pytest.mark.parametrize("name", ["Card", "Player", "PhraseMatch", "CardsConfigRequest", "Move"])
def test_a_name_that_is_taken_gets_the_games_in_front(register, bundled, name):
    view = model(name, odd=int)
    register(name="odd", view_type=view, public_view_type=view)
    schemas = renamed(bundled)
    assert schemas["OddMatch"]["properties"]["view"] == ref(f"Odd{name}")
    assert list(schemas[f"Odd{name}"]["properties"]) == ["odd"]
    assert schemas["OddMatch"]["properties"]["config"] == ref("NumberConfig")


def test_a_schema_that_differs_only_in_what_it_refers_to_is_renamed_too(register, bundled):
    register(name="one", view_type=model("Hand", top=model("Tile", pips=int)))
    register(name="two", view_type=model("Hand", top=model("Tile", face=str)))
    schemas = renamed(bundled)
    assert schemas["Hand"]["properties"]["top"] == ref("Tile")
    assert schemas["TwoHand"]["properties"]["top"] == ref("TwoTile")


def test_one_game_may_have_several_types_of_one_name(register, bundled):
    tiles = {"a": model("Tile", pips=int), "b": model("Tile", face=str), "c": Enum("Tile", "X")}
    register(name="odd", view_type=model("Hand", **tiles))
    hand = renamed(bundled)["Hand"]["properties"]
    assert hand == {"a": ref("Tile"), "b": ref("OddTile"), "c": ref("OddTile2")}
    with pytest.raises(NameClash, match="Tile"):
        build()


def test_games_whose_own_names_clash_are_served(world, register, bundled):
    names = ("new", "a-b", "a_b", "new-phrase")
    for name in names:
        register(name=name)
    served = world.client().get("/v2/openapi.json").expect(200)
    validate(served)
    assert served["components"]["schemas"] == renamed(bundled)
    for name in names:
        assert fits(served, "NewMatch", {"game": name})
        assert fits(served, "Match", world.guest().start(name))


def test_the_command_renames_unless_it_keeps_to_the_bundled_games(register, tmp_path, monkeypatch):
    def written(*flags):
        monkeypatch.setattr(sys, "argv", ["openapi", *flags, str(tmp_path / "file")])
        runpy.run_module("parlour_routes.openapi")
        return (tmp_path / "file").read_text("utf-8")

    register(name="odd", view_type=model("Card", odd=int))
    assert written() == dumps(build(rename=True))
    assert written("--bundled") == dumps(build(bundled=True))


def test_a_second_version_is_described_and_nothing_released_is_lost(register):
    first = registry.find_version("phrase", 1)
    types = {
        kind: model(f"Next{getattr(first, kind).__name__}", getattr(first, kind), extra=(int, 0))
        for kind in ("config_type", "view_type", "setup_type")
    }
    moves = {k: model(f"Next{m.__name__}", m, extra=(int, 0)) for k, m in first.move_types.items()}
    register(first, rules_version=99, move_types=moves, **types)
    document = build()
    assert losses(without_required_inputs(openapi("8e9e828")), document) == []
    schemas = document["components"]["schemas"]
    replay = schemas["PhraseReplay"]["properties"]
    for kind, schema in zip(
        types, (replay["config"], replay["views"]["items"], replay["setup"]), strict=True
    ):
        assert schema["anyOf"][0] == ref(types[kind].__name__)
        assert schema["anyOf"][-1] == ref(getattr(first, kind).__name__)
    assert fits(document, "NewMatch", {"game": "phrase", "config": {"extra": 1}})
    assert fits(document, "Move", {"type": "letter", "letter": "R", "extra": 1})


def test_the_served_document_follows_the_versions(world, register):
    def served():
        return world.client().get("/v2/openapi.json").expect(200)

    def moves(**fields):
        return {"say": model("Say", Input, type=Literal["say"], **fields)}

    hush = {"hush": model("Hush", Input, type=Literal["hush"])}
    register(name="odd", move_types=moves(word=str) | hush, refusals=("too_old",))
    assert not fits(served(), "Move", {"type": "say", "count": 1})
    view = model("NumberView", Number.view_type, extra=(int, 0))
    register(
        registry.find("odd"),
        rules_version=2,
        view_type=view,
        move_types=moves(count=int),
        refusals=("too_new",),
    )
    both = served()
    match = both["components"]["schemas"]["OddMatch"]["properties"]
    assert match["view"] == {"anyOf": [ref("OddNumberView"), ref("NumberView")]}
    assert match["config"] == ref("NumberConfig")
    assert fits(both, "Move", {"type": "hush"})
    assert fits(both, "Move", {"type": "say", "count": 1})
    assert not fits(both, "Move", {"type": "say"})
    assert codes(both, "/v2/matches/{id}/moves", "post", "409") >= {"too_old", "too_new"}
    registry.unregister("odd", 1)
    assert not fits(served(), "Move", {"type": "hush"})

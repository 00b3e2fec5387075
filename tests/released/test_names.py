"""Every public Python name of release 1.0 still imports, and takes the arguments that it took."""

import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

from parlour import _moved

NAMES = (Path(__file__).parent / "names.txt").read_text("utf-8").splitlines()


def declared(owner, member):
    """Fields with no default are not attributes of their class."""
    fields = [f.name for f in dataclasses.fields(owner)] if dataclasses.is_dataclass(owner) else []
    annotated = [name for base in owner.__mro__ for name in inspect.get_annotations(base)]
    return member in (*fields, *annotated)


def check_call(function, parameters):
    signature = inspect.signature(function)
    for given in (parameters, [name for name in parameters if not name.endswith("=")]):
        signature.bind(**{name.strip("*="): None for name in given})
    positional = [name.strip("=") for name in parameters if not name.startswith("*")]
    assert list(signature.parameters)[: len(positional)] == positional


def check(line):
    path, _, parameters = line.removesuffix(")").partition("(")
    module, _, name = path.partition(":")
    found = import_module(module)
    for part in name.split(".") if name else []:
        if isinstance(found, type) and not parameters and declared(found, part):
            return
        found = getattr(found, part)
    if line.endswith(")"):
        check_call(found, parameters.split(", ") if parameters else [])


def test_every_name_is_there():
    broken = {}
    for line in NAMES:
        try:
            check(line)
        except (ImportError, AttributeError, TypeError, AssertionError) as error:
            broken[line] = repr(error)
    assert broken == {}


def test_an_old_module_is_the_new_one_so_that_patching_it_works():
    for old, new in _moved.MODULES.items():
        assert import_module(old) is import_module(new)
        assert import_module(new).__spec__.name == new


def test_a_program_in_the_old_names_plays(world):
    from parlour.matches.draft import Draft
    from parlour.matches.starting import NewMatch, start

    from parlour.games.game import Draw, Setup
    from parlour.matches.loading import read_by_origin, settled_player
    from parlour.players.caller import Caller

    asked = NewMatch("number", origin="mine", notes={"table": 4})
    match = start(world.ctx, Caller.nickname("ada"), asked).match
    draft = Draft(world.ctx, match)
    draft.referee.resign(0, match.created, match.created)
    draft.commit()
    stored = read_by_origin(world.ctx, match.id, "mine").match
    assert (stored.over, stored.notes, stored.setup.draw) == (True, {"table": 4}, None)

    ada = world.account()
    setup = world.stored(ada.start("phrase")).setup
    assert isinstance(setup, Setup)
    assert isinstance(setup.draw, Draw)
    assert "phrase" in settled_player(world.ctx, ada.player["id"]).open

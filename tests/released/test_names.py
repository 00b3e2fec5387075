"""Every public Python name of release 1.0 still imports, and takes the arguments that it took."""

import dataclasses
import inspect
from importlib import import_module
from pathlib import Path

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

"""Running `parlour` in this process, and playing on the data that it works on."""

from typer.testing import CliRunner

from parlour.clock import Clock, ManualClock
from parlour_cli.main import app
from parlour_cli.target import open_target
from tests.support.world import World


def run(*arguments, stdin=None):
    return CliRunner().invoke(app, [*map(str, arguments)], input=stdin, catch_exceptions=False)


def run_in(folder):
    """`run`, on a test's own data folder."""
    return lambda *arguments: run(*arguments, "--data", folder / "data")


def parlour(*arguments, stdin=None):
    """The output of a command that succeeds."""
    result = run(*arguments, stdin=stdin)
    assert result.exit_code == 0, result.output
    return result.stdout


def failure(*arguments, stdin=None):
    """The one line of a command that fails."""
    result = run(*arguments, stdin=stdin)
    assert result.exit_code == 1, result.output
    [line] = result.stderr.splitlines()
    return line


def world_in(folder=None, stack=None, *, seed=0, ago=0):
    """Commands read the real clock, so this world's starts there, or `ago` before."""
    return World(open_target(folder, stack).store, ManualClock(Clock().now() - ago), seed)

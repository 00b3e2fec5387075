"""Running `parlour` on a test's own data folder."""

from typer.testing import CliRunner

from parlour_cli.main import app


def run_in(folder):
    def run(*arguments):
        return CliRunner().invoke(app, [*map(str, arguments), "--data", str(folder / "data")])

    return run

"""The commands that an operator types."""

import os
import platform
import subprocess
import sys

from deploy import tools

NATIVE = tools.architecture(platform.machine())


def run(*command, ok=True, env=None):
    done = subprocess.run(
        command,
        cwd=tools.ROOT,
        # Not the flags and variables of the `make` that runs these tests.
        env=os.environ | {"MAKEFLAGS": "", "MAKELEVEL": "0"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (done.returncode == 0) == ok, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def sam(*arguments):
    return run(tools.sam(), *arguments)


def parlour(*arguments, **options):
    return run(sys.executable, "-m", "parlour_cli", *arguments, **options)


def make(*arguments, **options):
    return run("make", *arguments, **options)

"""The commands that an operator types."""

import os
import platform
import subprocess
import sys

from deploy import tools

NATIVE = tools.architecture(platform.machine())
NATIVE_LAYER = {"arm64": "Arm64Layer", "x86_64": "X86Layer"}[NATIVE]
# The emulator runs functions on this machine. Cheap hashes and long timers allow for a slow one.
PARAMETERS = [f"Architecture={NATIVE}", "BcryptCost=4", "PhraseSeconds=3600", "TurnSeconds=3600"]
# While it updates warm functions, the emulator answers nobody. That can take several minutes.
_RETRIES = {"AWS_RETRY_MODE": "standard", "AWS_MAX_ATTEMPTS": "20"}


def run(*command, ok=True, env=None, cwd=tools.ROOT):
    done = subprocess.run(
        command,
        cwd=cwd,
        # Not the flags and variables of the `make` that runs these tests.
        env=os.environ | {"MAKEFLAGS": "", "MAKELEVEL": "0"} | (env or {}),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
    )
    assert (done.returncode == 0) == ok, done.stdout[-3000:] + done.stderr[-3000:]
    return done


def sam(*arguments, **options):
    return run(tools.sam(), *arguments, **options)


def sam_deploy(stack, *arguments, **options):
    """As the manual gives it, for those who use the SAM CLI alone."""
    names = ("--stack-name", stack, "--s3-prefix", stack)
    return sam("deploy", *names, *arguments, env=_RETRIES, **options)


def parlour(*arguments, **options):
    return run(sys.executable, "-m", "parlour_cli", *arguments, **options)


def make(*arguments, **options):
    return run("make", *arguments, **options)


def lend_tools(checkout):
    """Let another checkout build with the tools that this one has fetched."""
    for name in (".tools", ".venv"):
        (checkout / name).symlink_to(tools.ROOT / name)

"""Puts the web client in the wheel, if this machine can build it."""

import subprocess
import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class WebClient(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # An editable install reads the checkout, where `make web` builds the client.
        if version != "editable":
            command = [sys.executable, "web/build.py", "--if-possible"]
            subprocess.run(command, cwd=self.root, check=False)

"""`make invoke`: run one function on its sample event, in Lambda's own image if Docker runs."""

import sys

from deploy import tools
from parlour_routes.table import FUNCTIONS


def invoke(function: str) -> None:
    event, failure = f"events/{function}.json", f"{function} did not answer."
    # Only an engine knows its processor, so a client with no engine prints nothing here.
    processor = tools.output("docker", "info", "--format", "{{.Architecture}}")
    if not processor:
        print("Docker is not running, so `parlour invoke` stands in.", file=sys.stderr)
        command = (sys.executable, "-m", "parlour_cli", "invoke", function, "-e", event)
        tools.run(*command, failure=failure)
        return
    native = ("--parameter-overrides", f"Architecture={tools.architecture(processor)}")
    sam = tools.sam()
    tools.run(sam, "build", function, *native, failure="The build failed.")
    sample = ("--event", event, "--env-vars", "events/env.json")
    tools.run(sam, "local", "invoke", function, *sample, *native, failure=failure)


def main() -> None:
    names = [entry.function for entry in FUNCTIONS]
    if len(sys.argv) != 2 or sys.argv[1] not in names:
        sys.exit(f"Name a function, as in `make invoke FUNCTION=V2GetMe`: {', '.join(names)}.")
    invoke(sys.argv[1])


if __name__ == "__main__":
    main()

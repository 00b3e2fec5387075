"""What `template.yaml` declares, as plain data."""

import json
from pathlib import Path

from cfnlint.decode import cfn_yaml

ROOT = Path(__file__).parents[2]
TEMPLATE = json.loads(json.dumps(cfn_yaml.load(str(ROOT / "template.yaml"))))
GLOBALS = TEMPLATE["Globals"]["Function"]


def of_type(kind):
    return {name: each for name, each in TEMPLATE["Resources"].items() if each["Type"] == kind}


def properties(name):
    return TEMPLATE["Resources"][name]["Properties"]


FUNCTIONS = {name: GLOBALS | properties(name) for name in of_type("AWS::Serverless::Function")}

# SAM adds a role, a permission, a version and an alias to each function, and a stage to each API.
# A socket's route is two more: itself and an integration. `make test-deploy` counts them for real.
PROCESSED_RESOURCES = (
    len(TEMPLATE["Resources"]) + 4 * len(FUNCTIONS) + 2 + 2 * len(properties("LiveApi")["Routes"])
)

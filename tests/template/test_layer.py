"""The layer's build drops botocore's data for every service that it is not told of."""

import re

from deploy.build import SERVICES
from tests.template.declared import ROOT


def test_the_build_keeps_exactly_the_services_that_deployed_code_calls():
    sources = [path for top in ("layers", "functions") for path in (ROOT / top).rglob("*.py")]
    code = "".join(path.read_text() for path in sources)
    assert set(re.findall(r'\bclient\(\s*"([\w-]+)"', code)) == set(SERVICES)

"""What CloudFormation would refuse, and what an idle stack would cost."""

from collections import Counter

import cfnlint

from tests.template import declared
from tests.template.declared import FUNCTIONS, ROOT, TEMPLATE

# Dollars a month in us-east-1, with no free allowance. All else is paid for by use.
STANDING_CHARGES = {
    "AWS::SecretsManager::Secret": 0.40,
    "AWS::CloudWatch::Alarm": 0.10,
    "AWS::CloudWatch::Dashboard": 3.00,
}


def test_cfn_lint_finds_nothing():
    assert cfnlint.lint((ROOT / "template.yaml").read_text()) == []


def test_the_stack_fits_the_quotas_of_a_new_account():
    assert declared.PROCESSED_RESOURCES <= 500
    assert len(FUNCTIONS) <= 300
    for function in FUNCTIONS.values():
        # SAM adds one policy to each role.
        assert len(function.get("Policies", [])) + 1 <= 10
        assert function["Timeout"] < 30
        assert function["MemorySize"] <= 3008
        assert "ReservedConcurrentExecutions" not in function


def test_an_idle_stack_costs_under_a_dollar_a_month():
    assert TEMPLATE["Parameters"]["Dashboard"]["Default"] == "off"
    on = [r for r in TEMPLATE["Resources"].values() if r.get("Condition") != "WithDashboard"]
    kinds = Counter(resource["Type"] for resource in on)
    assert sum(price * kinds[kind] for kind, price in STANDING_CHARGES.items()) < 1
    for table in declared.of_type("AWS::DynamoDB::Table"):
        assert declared.properties(table)["BillingMode"] == "PAY_PER_REQUEST"
    for function in FUNCTIONS.values():
        assert not function.keys() & {"SnapStart", "ProvisionedConcurrencyConfig"}


def test_the_manual_says_how_much_room_is_left():
    manual = " ".join((ROOT / "docs/deploy.md").read_text().split())
    assert f"{declared.PROCESSED_RESOURCES} of the 500 resources" in manual

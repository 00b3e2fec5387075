import botocore.session
import pytest
from cfnlint.decode import cfn_yaml

from parlour.accounts.directory import find_account
from parlour.accounts.signin import sign_in
from parlour.packs.catalogue import require_seeded
from parlour.storage import Table
from parlour_cli.target import open_target
from tests.support.commands import failure, parlour
from tests.support.dynamo import STACK, TEMPLATE, moto_store


def test_a_new_folder_is_seeded_and_a_repeat_keeps_the_operators_own(tmp_path):
    here = ("--data", tmp_path / "data")
    assert "sample accounts" in parlour("seed", *here)
    (tmp_path / "own.txt").write_text("The ferry leaves before the market opens\n")
    parlour("phrases", "import", tmp_path / "own.txt", "--replace", *here)
    parlour("letters", "set", "Q=7", *here)

    assert "No pack is missing" in parlour("seed", *here)
    assert parlour("phrases", "list", *here) == "The ferry leaves before the market opens\n"
    assert "Q 7" in parlour("letters", "show", *here)


def test_a_stack_has_sample_accounts_only_when_asked(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with moto_store():
        assert "standard, demo, italiano" in parlour("seed", "--stack", STACK)
        ctx = open_target(None, STACK).ctx
        require_seeded(ctx)
        assert find_account(ctx, "test") is None

        for _ in range(2):
            parlour("seed", "--stack", STACK, "--with-samples")
        assert list(tmp_path.iterdir()) == []
        assert sign_in(ctx, "newuser", "user", "").player.coins == 100


def test_tables_are_made_as_the_template_makes_them():
    resources = cfn_yaml.load(str(TEMPLATE))["Resources"].values()
    declared = [r["Properties"] for r in resources if r["Type"] == "AWS::DynamoDB::Table"]
    with moto_store(tables=False):
        assert "--create-tables" in failure("seed", "--stack", "by-hand")
        for _ in range(2):
            parlour("seed", "--stack", "by-hand", "--create-tables")

        client = botocore.session.get_session().create_client("dynamodb")
        assert len(client.list_tables()["TableNames"]) == len(declared) == len(Table)
        for wanted in declared:
            name = wanted["TableName"]["Fn::Sub"].replace("${AWS::StackName}", "by-hand")
            made = client.describe_table(TableName=name)["Table"]
            ttl = client.describe_time_to_live(TableName=name)["TimeToLiveDescription"]
            assert made["KeySchema"] == wanted["KeySchema"]
            assert made["AttributeDefinitions"] == wanted["AttributeDefinitions"]
            assert made["BillingModeSummary"]["BillingMode"] == wanted["BillingMode"]
            assert ttl["TimeToLiveStatus"] == "ENABLED"
            assert ttl["AttributeName"] == wanted["TimeToLiveSpecification"]["AttributeName"]


@pytest.mark.parametrize("flags", [(), ("--create-tables",)])
@pytest.mark.parametrize(
    ("environment", "cause"),
    [
        ({"AWS_DEFAULT_REGION": None}, "No AWS region"),
        ({"AWS_ACCESS_KEY_ID": None, "AWS_SECRET_ACCESS_KEY": None}, "No AWS credentials"),
        ({"AWS_PROFILE": "missing"}, "(missing) could not be found"),
        ({"AWS_ENDPOINT_URL": "not a url"}, "Invalid endpoint"),
        ({"AWS_DEFAULT_REGION": None, "AWS_REGION": "eu-south-1"}, "Could not connect"),
    ],
)
def test_a_wrong_aws_setting_gets_one_line(
    environment, cause, flags, closed_url, tmp_path, monkeypatch
):
    files = ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG")
    isolated = {"AWS_ENDPOINT_URL": closed_url} | dict.fromkeys(files, str(tmp_path / "none"))
    for name, value in (isolated | environment).items():
        monkeypatch.setenv(name, value) if value else monkeypatch.delenv(name)
    assert cause in failure("seed", "--stack", STACK, *flags)


def test_a_folder_that_cannot_be_used_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert "it is a file" in failure("seed", "--data", tmp_path / "file")
    assert "Not a directory" in failure("seed", "--data", tmp_path / "file" / "below")
    assert "too long" in failure("seed", "--data", tmp_path / ("x" * 300))
    (tmp_path / "parlour.sqlite3").write_text("This was never a database. " * 50)
    assert "not a database" in failure("seed", "--data", tmp_path)
    assert "not both" in failure("seed", "--data", tmp_path, "--stack", STACK)

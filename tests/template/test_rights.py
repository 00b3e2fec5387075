"""Each function may do what the journey shows it doing, and nothing else."""

import pytest

from parlour.clock import ManualClock
from parlour.http import runtime
from parlour.packs.seeding import seed_packs
from parlour.storage.sqlite import SqliteStore
from parlour_routes.table import FALLBACK, ROUTES
from tests.support.world import START
from tests.template import declared
from tests.template.journey import travel
from tests.template.recording import RecordingWorld

OWN_TABLE = (
    "arn:${AWS::Partition}:dynamodb:${AWS::Region}:${AWS::AccountId}:table/${AWS::StackName}-"
)
OWN_SOCKETS = "arn:${AWS::Partition}:execute-api:${AWS::Region}:${AWS::AccountId}:${LiveApi}/live/"


def granted(function):
    rights = set()
    for policy in declared.FUNCTIONS[function].get("Policies", []):
        for statement in declared.properties(policy["Ref"])["PolicyDocument"]["Statement"]:
            assert statement.keys() == {"Effect", "Action", "Resource"}
            assert statement["Effect"] == "Allow"
            actions = statement["Action"]
            for action in [actions] if isinstance(actions, str) else actions:
                rights.add((target(statement["Resource"]), action.partition(":")[2]))
    return rights


def target(resource):
    if resource == {"Fn::GetAtt": ["SigningSecret", "Id"]}:
        return "secret"
    if resource == "*":  # Any other action on it shows as one that is never used.
        return "mail"
    for method in ("POST", "DELETE"):
        if resource["Fn::Sub"] == f"{OWN_SOCKETS}{method}/@connections/*":
            return f"sockets {method}"
    assert resource["Fn::Sub"].startswith(OWN_TABLE)
    return resource["Fn::Sub"].removeprefix(OWN_TABLE)


@pytest.fixture(scope="module")
def travelled():
    clock = ManualClock(START)
    store = SqliteStore(":memory:", clock)
    seed_packs(store)
    world = RecordingWorld(store, clock)
    world.configure(stack="parlour")
    travel(world)
    yield world
    runtime.use(None)
    store.close()


def test_each_route_that_changes_a_shared_match_pushes(travelled):
    assert travelled.unpushed == set(), "Give these routes `after=push`, and the Push policy."


def test_each_function_has_exactly_the_rights_that_it_uses(travelled):
    used = travelled.used
    assert used.keys() == declared.FUNCTIONS.keys(), "The journey must call every route."
    served = (entry for entry in ROUTES if entry.classic or entry.path == "/v2/health")
    used[FALLBACK.function].update(*(used[entry.function] for entry in served))
    differences = {
        name: {"lacks": rights - granted(name), "never uses": granted(name) - rights}
        for name, rights in used.items()
        if rights != granted(name)
    }
    assert differences == {}


def test_no_function_may_scan_or_write_a_pack():
    rights = set().union(*map(granted, declared.FUNCTIONS))
    assert "Scan" not in {action for _, action in rights}
    on_packs = {action for table, action in rights if table in ("phrases", "letters")}
    assert on_packs == {"BatchGetItem", "Query"}

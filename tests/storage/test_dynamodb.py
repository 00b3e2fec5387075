"""The contract on moto, and on a stub the replies that moto never gives."""

import json
from collections import defaultdict

import pytest
from botocore.exceptions import ReadTimeoutError
from botocore.stub import Stubber

from parlour.clock import DAY, HOUR, ManualClock
from parlour.records import BY_FEATURE, RECORD_TYPES
from parlour.storage import Conflict, Item, Key, Put, Table, Unavailable, Unusable, aws
from parlour.storage.deflate import inflate
from parlour.storage.dynamodb import DynamoStore
from tests.simulation.dynamodb import Tables
from tests.storage.contract import StoreContract
from tests.support.dynamo import moto_store

A, B = Key(Table.USERS, "a"), Key(Table.USERS, "b")


class TestDynamo(StoreContract):
    @pytest.fixture(scope="class")
    @staticmethod
    def store():
        with moto_store() as store:
            yield store


@pytest.fixture
def stubbed():
    client = aws.client("dynamodb")
    with Stubber(client) as stub:
        yield DynamoStore(client, "s", ManualClock(0)), stub
        stub.assert_no_pending_responses()


def row(key):
    return {
        "pk": {"S": key.partition},
        "sk": {"S": "-"},
        "body": {"S": "{}"},
        "revision": {"N": "1"},
    }


def test_unprocessed_keys_are_asked_for_again(stubbed):
    store, stub = stubbed
    left = {"s-users": {"Keys": [{"pk": {"S": "b"}, "sk": {"S": "-"}}], "ConsistentRead": True}}
    stub.add_response(
        "batch_get_item", {"Responses": {"s-users": [row(A)]}, "UnprocessedKeys": left}
    )
    stub.add_response(
        "batch_get_item", {"Responses": {"s-users": [row(B)]}}, {"RequestItems": left}
    )
    assert [item.key for item in store.get([A, B])] == [A, B]


@pytest.mark.parametrize(
    ("reason", "raised"),
    [
        ("TransactionConflict", Conflict),
        ("ThrottlingError", Conflict),
        ("ValidationError", Unusable),
    ],
)
def test_a_cancelled_transaction_is_read_by_its_reasons(stubbed, reason, raised):
    store, stub = stubbed
    reasons = {"CancellationReasons": [{"Code": "None"}, {"Code": reason}]}
    stub.add_client_error(
        "transact_write_items", "TransactionCanceledException", modeled_fields=reasons
    )
    with pytest.raises(raised):
        store.commit([Put(A, "{}"), Put(B, "{}")])


@pytest.mark.parametrize(
    ("code", "status", "raised"),
    [
        ("TransactionConflictException", 400, Conflict),
        ("ProvisionedThroughputExceededException", 400, Unavailable),
        ("InternalServerError", 500, Unavailable),
        ("AccessDeniedException", 400, Unusable),
        ("ResourceNotFoundException", 400, Unusable),
    ],
)
def test_one_write_is_a_plain_put_whose_errors_are_translated(stubbed, code, status, raised):
    store, stub = stubbed
    stub.add_client_error("put_item", code, http_status_code=status)
    with pytest.raises(raised):
        store.commit([Put(A, "{}", 0)])


def test_a_timeout_leaves_the_outcome_open():
    class Silent:
        def put_item(self, **_):
            raise ReadTimeoutError(endpoint_url="")

    with pytest.raises(Unavailable):
        DynamoStore(Silent(), "s").commit([Put(A, "{}")])


def test_ttl_is_in_seconds_and_never_early(stubbed):
    store, stub = stubbed
    item = row(A) | {"expires": {"N": "5500"}, "ttl": {"N": "3605"}}
    stub.add_response("put_item", {}, {"TableName": "s-users", "Item": item})
    store.commit([Put(A, "{}", expires=5500)])


def test_only_a_match_and_its_summaries_stay_for_30_days_after_they_expire():
    tables, parts = Tables(), defaultdict(int)
    types = {Key(t.table, *(s.format_map(parts) for s in t.template[1:])): t for t in RECORD_TYPES}
    DynamoStore(tables, "s").put_many(Item(key, "{}", expires=0) for key in types)

    def left(now):
        return {types[key] for key in types.keys() - tables.due_for_deletion(now)}

    assert left(HOUR) == left(30 * DAY - 1) == set(BY_FEATURE["matches"])
    assert not left(30 * DAY)


def test_a_body_deflated_by_the_first_release_still_opens():
    stored = bytes.fromhex("78bb1936c857abc64860e6b852182e2300c8961607")
    assert json.loads(inflate(stored))["game"] == "minesweeper"

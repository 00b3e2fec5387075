"""The deployed store: one DynamoDB table, named `<stack>-<table>`, for each `Table`."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from botocore.exceptions import BotoCoreError, ClientError, HTTPClientError
from botocore.exceptions import ConnectionError as NoConnection

from parlour.clock import DAY, HOUR, SECOND, Clock
from parlour.storage.deflate import deflate, inflate
from parlour.storage.store import Conflict, Item, Key, Put, Table, Unavailable, Unusable, Write

Attributes = dict[str, dict[str, Any]]

# A smaller body is one write unit as it is, and stays readable in the console.
_DEFLATE_ABOVE = 900
# Late enough that no request or delayed write can still count on the item.
_TIDY_AFTER = HOUR
# A guest's match may expire while it waits for the worker to extend it. The worker has this long
# to bring it back.
_TIDY_MATCHES_AFTER = 30 * DAY
_SUMMARIES = ("open#", "done#", "unlisted#")
_MOST_READS = 100
_MOST_WRITES = 25
_BATCH_TRIES = 8
_CONFLICTS = {
    "ConditionalCheckFailedException",
    "TransactionCanceledException",
    "TransactionConflictException",
}
_TEMPORARY = {
    "ProvisionedThroughputExceededException",
    "RequestLimitExceeded",
    "ThrottlingException",
    "TransactionInProgressException",
}


class DynamoStore:
    def __init__(self, client: Any, stack: str, clock: Clock | None = None) -> None:
        self._client = client
        self._stack = stack
        self._clock = clock or Clock()

    def get(self, keys: Sequence[Key]) -> list[Item | None]:
        found: dict[Key, Item] = {}
        distinct = list(dict.fromkeys(keys))
        for start in range(0, len(distinct), _MOST_READS):
            wanted: dict[str, Any] = {}
            for key in distinct[start : start + _MOST_READS]:
                table = wanted.setdefault(self._name(key.table), {"Keys": []})
                table["Keys"].append(_key(key))
            for reply in self._batch("batch_get_item", wanted, "UnprocessedKeys"):
                for name, rows in reply["Responses"].items():
                    items = (_item(Table(name.rpartition("-")[2]), row) for row in rows)
                    found.update((item.key, item) for item in items)
        return [found.get(key) for key in keys]

    def query(
        self,
        table: Table,
        partition: str,
        *,
        limit: int,
        prefix: str = "",
        after: str | None = None,
        descending: bool = False,
    ) -> list[Item]:
        request: dict[str, Any] = {
            "KeyConditionExpression": "pk = :pk",
            "ExpressionAttributeValues": {":pk": {"S": partition}},
            "ScanIndexForward": not descending,
        }
        if prefix:
            request["KeyConditionExpression"] += " AND begins_with(sk, :prefix)"
            request["ExpressionAttributeValues"][":prefix"] = {"S": prefix}
        if after is not None:
            request["ExclusiveStartKey"] = _key(Key(table, partition, after))
        items: list[Item] = []
        for item in self._pages("query", table, Limit=limit, **request):
            items.append(item)
            if len(items) == limit:
                break
        return items

    def commit(self, writes: Sequence[Write]) -> None:
        if len(writes) == 1:  # Half the price of a transaction.
            operation = "put_item" if isinstance(writes[0], Put) else "delete_item"
            self._call(operation, **self._action(writes[0]))
        elif writes:
            actions = [{"Put" if isinstance(w, Put) else "Delete": self._action(w)} for w in writes]
            self._call("transact_write_items", TransactItems=actions)

    def bump(self, key: Key, *, now: int, window: int) -> Item:
        # Count in the running window, or else open a new one. Losing the race to open it
        # means that one is running after all.
        try:
            return self._count(key, now)
        except Conflict:
            first = Item(key, "{}", 1, now + window)
        try:
            self._call(
                "put_item",
                TableName=self._name(key.table),
                Item=_attributes(first),
                ConditionExpression="attribute_not_exists(pk) OR expires <= :now",
                ExpressionAttributeValues={":now": {"N": str(now)}},
            )
        except Conflict:
            return self._count(key, now)
        return first

    def scan(self, table: Table) -> Iterator[Item]:
        return self._pages("scan", table)

    def put_many(self, items: Iterable[Item]) -> None:
        self._write_many({i.key: {"PutRequest": {"Item": _attributes(i)}} for i in items})

    def delete_many(self, keys: Iterable[Key]) -> None:
        self._write_many({key: {"DeleteRequest": {"Key": _key(key)}} for key in keys})

    def _name(self, table: Table) -> str:
        return f"{self._stack}-{table}"

    def _count(self, key: Key, now: int) -> Item:
        reply = self._call(
            "update_item",
            TableName=self._name(key.table),
            Key=_key(key),
            UpdateExpression="ADD revision :one",
            ConditionExpression="expires > :now",
            ExpressionAttributeValues={":one": {"N": "1"}, ":now": {"N": str(now)}},
            ReturnValues="ALL_NEW",
        )
        return _item(key.table, reply["Attributes"])

    def _action(self, write: Write) -> dict[str, Any]:
        action: dict[str, Any] = {"TableName": self._name(write.key.table)}
        if isinstance(write, Put):
            action["Item"] = _attributes(write.item())
        else:
            action["Key"] = _key(write.key)
        if write.expect == 0:
            action["ConditionExpression"] = "attribute_not_exists(pk)"
        elif write.expect is not None:
            action["ConditionExpression"] = "revision = :expect"
            action["ExpressionAttributeValues"] = {":expect": {"N": str(write.expect)}}
        return action

    def _pages(self, operation: str, table: Table, **request: Any) -> Iterator[Item]:
        request.update(TableName=self._name(table), ConsistentRead=True)
        while True:
            reply = self._call(operation, **request)
            yield from (_item(table, row) for row in reply["Items"])
            if "LastEvaluatedKey" not in reply:
                return
            request["ExclusiveStartKey"] = reply["LastEvaluatedKey"]

    def _write_many(self, requests: dict[Key, Any]) -> None:
        pending = list(requests.items())
        for start in range(0, len(pending), _MOST_WRITES):
            batch: dict[str, Any] = {}
            for key, request in pending[start : start + _MOST_WRITES]:
                batch.setdefault(self._name(key.table), []).append(request)
            self._batch("batch_write_item", batch, "UnprocessedItems")

    def _batch(self, operation: str, request: dict[str, Any], leftover: str) -> list[Any]:
        """Send a batch, then again whatever DynamoDB left unprocessed."""
        replies = []
        for tries in range(_BATCH_TRIES):
            if operation == "batch_get_item":
                request = {name: {**keys, "ConsistentRead": True} for name, keys in request.items()}
            replies.append(self._call(operation, RequestItems=request))
            if not (request := replies[-1].get(leftover)):
                return replies
            self._clock.sleep(10 * 2**tries)
        raise Unavailable("DynamoDB keeps leaving part of a batch unprocessed.")

    def _call(self, operation: str, **request: Any) -> Any:
        try:
            return getattr(self._client, operation)(**request)
        except ClientError as error:
            raise self._translate(error) from error
        except (NoConnection, HTTPClientError) as error:
            raise Unavailable(str(error)) from error
        except BotoCoreError as error:
            raise Unusable(f"Cannot use DynamoDB: {error}") from error

    def _translate(self, error: ClientError) -> Exception:
        reply: Any = error.response
        code = reply.get("Error", {}).get("Code")
        reasons = {reason.get("Code") for reason in reply.get("CancellationReasons", ())}
        if code in _CONFLICTS and "ValidationError" not in reasons:
            return Conflict(code)
        if code in _TEMPORARY or reply.get("ResponseMetadata", {}).get("HTTPStatusCode", 0) >= 500:
            return Unavailable(code)
        if code == "ResourceNotFoundException":
            return Unusable(
                f"The tables of stack {self._stack!r} do not exist. Deploy it, or run "
                f"`parlour seed --stack {self._stack} --create-tables`."
            )
        return Unusable(f"Cannot use DynamoDB: {error}")


def _key(key: Key) -> Attributes:
    return {"pk": {"S": key.partition}, "sk": {"S": key.sort}}


def _attributes(item: Item) -> Attributes:
    encoded = item.body.encode()
    body = {"B": deflate(encoded)} if len(encoded) > _DEFLATE_ABOVE else {"S": item.body}
    row: Attributes = {**_key(item.key), "body": body, "revision": {"N": str(item.revision)}}
    if item.expires is not None:
        row["expires"] = {"N": str(item.expires)}
        grace = _TIDY_MATCHES_AFTER if _is_match_or_summary(item.key) else _TIDY_AFTER
        row["ttl"] = {"N": str((item.expires + grace) // SECOND)}
    return row


def _is_match_or_summary(key: Key) -> bool:
    """The keys are declared in `matches/records.py`."""
    return key.partition.startswith("match#") or key.sort.startswith(_SUMMARIES)


def _item(table: Table, row: Attributes) -> Item:
    body = row["body"]
    return Item(
        Key(table, row["pk"]["S"], row["sk"]["S"]),
        body["S"] if "S" in body else inflate(body["B"]).decode(),
        int(row["revision"]["N"]),
        int(row["expires"]["N"]) if "expires" in row else None,
    )

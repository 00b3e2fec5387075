"""Reaching a stack's DynamoDB tables from an operator's machine, and making them by hand."""

import os
from contextlib import suppress
from typing import Any

import botocore.session
from botocore.config import Config
from botocore.exceptions import (
    BotoCoreError,
    ClientError,
    NoCredentialsError,
    NoRegionError,
)

from parlour.storage import Key, Table, Unavailable, Unusable
from parlour.storage.dynamodb import DynamoStore
from parlour_cli.console import Failure, progress

# A wrong setting should show at once, and long work should outlast a bad moment on the line.
_FIRST_CONTACT = Config(connect_timeout=3, read_timeout=5, retries={"total_max_attempts": 1})
_LONG_WORK = Config(
    connect_timeout=3,
    read_timeout=20,
    retries={"mode": "standard", "total_max_attempts": 5},
    max_pool_connections=32,
    parameter_validation=False,
)
_KEYS = {"pk": "HASH", "sk": "RANGE"}
_TTL = {"AttributeName": "ttl", "Enabled": True}
_NO_CREDENTIALS = "No AWS credentials were found. Set AWS_PROFILE, or run `aws configure`."


class Stack:
    def __init__(self, name: str) -> None:
        self._name = name
        self._session = botocore.session.get_session()

    def open(self) -> DynamoStore:
        """The store, once every table has answered."""
        client = self._client(_FIRST_CONTACT)
        try:
            DynamoStore(client, self._name).get([Key(table, "-") for table in Table])
        except (Unavailable, Unusable) as error:
            raise _explained(error, client) from error
        return DynamoStore(self._client(_LONG_WORK), self._name)

    def create_tables(self) -> list[str]:
        """Make the missing tables as the template would, and return their names."""
        names = [f"{self._name}-{table}" for table in Table]
        client = self._client(_FIRST_CONTACT)
        try:
            missing = [name for name in names if not _exists(client, name)]
            client = self._client(_LONG_WORK)
            for name in missing:
                _create(client, name)
            # Every table, since an earlier run may have stopped between the two steps.
            with progress("Waiting for tables", len(names)) as advance:
                for name in names:
                    _finish(client, name)
                    advance(1)
        except (BotoCoreError, ClientError) as error:
            raise Failure(
                _NO_CREDENTIALS
                if isinstance(error, NoCredentialsError)
                else f"Cannot create the tables: {error}"
            ) from error
        return missing

    def _client(self, config: Config) -> Any:
        # The AWS and SAM command lines prefer AWS_REGION, which botocore does not read.
        region = os.environ.get("AWS_REGION") or None
        try:
            return self._session.create_client("dynamodb", region, config=config)
        except NoRegionError as error:
            raise Failure(
                "No AWS region is set. Set AWS_REGION, or run `aws configure`."
            ) from error
        except (BotoCoreError, ValueError) as error:
            raise Failure(f"The AWS settings cannot be used: {error}") from error


def _explained(error: Exception, client: Any) -> Failure:
    if isinstance(error.__cause__, NoCredentialsError):
        return Failure(_NO_CREDENTIALS)
    if isinstance(error, Unavailable):
        return Failure(f"DynamoDB at {client.meta.endpoint_url} did not answer: {error}")
    return Failure(f"{error} (The region is {client.meta.region_name}.)")


def _exists(client: Any, name: str) -> bool:
    try:
        client.describe_table(TableName=name)
    except client.exceptions.ResourceNotFoundException:
        return False
    return True


def _create(client: Any, name: str) -> None:
    with suppress(client.exceptions.ResourceInUseException):  # Another run got there first.
        client.create_table(
            TableName=name,
            BillingMode="PAY_PER_REQUEST",
            AttributeDefinitions=[{"AttributeName": key, "AttributeType": "S"} for key in _KEYS],
            KeySchema=[{"AttributeName": key, "KeyType": role} for key, role in _KEYS.items()],
        )


def _finish(client: Any, name: str) -> None:
    client.get_waiter("table_exists").wait(
        TableName=name, WaiterConfig={"Delay": 1, "MaxAttempts": 120}
    )
    ttl = client.describe_time_to_live(TableName=name)["TimeToLiveDescription"]
    if ttl["TimeToLiveStatus"] == "DISABLED":
        client.update_time_to_live(TableName=name, TimeToLiveSpecification=_TTL)

"""AWS clients, from botocore alone: importing boto3 would lengthen every cold start."""

from functools import cache
from typing import Any

import botocore.session
from botocore.config import Config

# Two tries of these fit well inside a function's timeout; botocore's own 60 s would not.
_CONFIG = Config(
    connect_timeout=1,
    read_timeout=3,
    retries={"mode": "standard", "total_max_attempts": 2},
    max_pool_connections=32,
    parameter_validation=False,
)


@cache
def _session() -> botocore.session.Session:
    return botocore.session.get_session()


def client(service: str, endpoint: str | None = None, overrides: Config | None = None) -> Any:
    config = _CONFIG.merge(overrides) if overrides else _CONFIG
    return _session().create_client(service, endpoint_url=endpoint, config=config)


def read_secret(secret_id: str) -> str:
    secret: str = client("secretsmanager").get_secret_value(SecretId=secret_id)["SecretString"]
    return secret

"""One structured log line for each request, and CloudWatch metrics for those that matter.

Nothing that a client sent is logged, so no password, token, address or secret can be.
"""

import json
import logging
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from parlour.clock import SECOND, Clock, rfc3339

NAMESPACE = "Parlour"
METRICS_OF_ERRORS = {
    "internal_error": "Faults",
    "game_failed": "Faults",
    "busy": "Busy",
    "throttled": "Throttled",
    "bad_credentials": "FailedSignIns",
}

_NOT_EXTRA = {*vars(logging.makeLogRecord({})), "message"}
_encode = json.JSONEncoder(separators=(",", ":"), default=str).encode


class _JsonLines(logging.Formatter):
    """Each entry is one JSON object, which includes whatever was passed as `extra`."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "level": record.levelname,
            "message": record.getMessage(),
            "timestamp": rfc3339(int(record.created * SECOND)),
            "service": record.name,
        }
        line |= {k: v for k, v in vars(record).items() if k not in _NOT_EXTRA and v is not None}
        if record.exc_info:
            line["exception"] = self.formatException(record.exc_info)
            line["exception_name"] = type(record.exc_info[1]).__name__
        return _encode(line)


log_handler = logging.StreamHandler(sys.stderr)
log_handler.setFormatter(_JsonLines())
logger = logging.getLogger("parlour")
logger.addHandler(log_handler)
_level = os.environ.get("AWS_LAMBDA_LOG_LEVEL", "")
logger.setLevel(logging.getLevelNamesMapping().get(_level, logging.INFO))
logger.propagate = False  # Lambda's own handler would write each line again.


def record(
    route: str,
    event: dict[str, Any],
    status: int,
    milliseconds: float,
    code: str | None,
    cause: BaseException | None,
) -> None:
    line = {
        "route": route,
        "status": status,
        "code": code,
        "duration_ms": round(milliseconds, 2),
        "request_id": (event.get("requestContext") or {}).get("requestId"),
    }
    if cause is None:
        logger.info("request", extra=line)
    else:
        logger.error("request", extra=line, exc_info=cause)


@contextmanager
def best_effort(what: str) -> Iterator[None]:
    """For work that the request does not depend on: a failure is logged, and goes no further."""
    try:
        yield
    except Exception:
        logger.warning(f"{what} failed", exc_info=True)


def count(metric: str, stack: str) -> None:
    """CloudWatch makes a metric of a line in its "embedded metric format"."""
    declared = {
        "Namespace": NAMESPACE,
        "Dimensions": [["service"]],
        "Metrics": [{"Name": metric, "Unit": "Count"}],
    }
    about = {"Timestamp": Clock().now(), "CloudWatchMetrics": [declared]}
    print(_encode({"_aws": about, "service": stack, metric: [1]}), flush=True)

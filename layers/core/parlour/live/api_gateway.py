"""The sockets of a deployed stack, reached through API Gateway's management API."""

from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import suppress
from functools import partial
from math import ceil
from random import uniform
from threading import Event

from botocore.config import Config
from botocore.exceptions import ClientError

from parlour.storage import aws

LONGEST_WAIT = 0.5  # seconds
LONGEST_PAUSE = 0.1  # seconds, before a throttled call is made again
# A match's players fit in one wait. A full room needs more, and only one request waits for it.
_POSTS_A_WAIT = 40
_MOST_WAITS = 10
_THREADS = 16
_ONE_QUICK_TRY = Config(connect_timeout=1, read_timeout=1, retries={"total_max_attempts": 1})


def time_for(posts: int) -> float:
    return LONGEST_WAIT * min(ceil(posts / _POSTS_A_WAIT), _MOST_WAITS)


def _repeat_if_throttled(call: Callable[[], object], time_up: Event) -> None:
    """A throttled call sent nothing, so it is safe to repeat. Any other failure is final."""
    while True:
        try:
            call()
        except ClientError as error:
            throttled = error.response["ResponseMetadata"]["HTTPStatusCode"] == 429
            if not throttled or time_up.wait(uniform(LONGEST_PAUSE / 4, LONGEST_PAUSE)):
                raise
        else:
            return


class ApiGatewaySockets:
    def __init__(self, url: str) -> None:
        """`url` is the one that clients connect to. The management API is there too, over HTTP."""
        endpoint = "http" + url.removeprefix("ws") if url.startswith("ws") else url
        self._client = aws.client("apigatewaymanagementapi", endpoint, _ONE_QUICK_TRY)
        self._threads = ThreadPoolExecutor(_THREADS, "push")

    def post(self, messages: Iterable[tuple[str, str]]) -> None:
        post = self._client.post_to_connection
        self._run(partial(post, ConnectionId=to, Data=text.encode()) for to, text in messages)

    def close(self, connection_ids: Iterable[str]) -> None:
        delete = self._client.delete_connection
        self._run(partial(delete, ConnectionId=each) for each in connection_ids)

    def _run(self, calls: Iterable[Callable[[], object]]) -> None:
        """Make the calls side by side, and wait only so long for them all."""
        time_up = Event()
        futures = [self._threads.submit(_repeat_if_throttled, call, time_up) for call in calls]
        seconds = time_for(len(futures))
        done, late = wait(futures, seconds)
        time_up.set()
        for future in late:
            future.cancel()
        for future in done:
            # "Gone" can also mean that it is still connecting, so its record is kept.
            with suppress(self._client.exceptions.GoneException):
                future.result()
        if late:
            raise TimeoutError(f"{len(late)} connections took over {seconds} s.")

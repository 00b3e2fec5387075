"""The queue of a local server. It is in the store, so it outlasts a restart."""

from parlour.clock import DAY, MINUTE, Clock
from parlour.context import Job
from parlour.storage import Delete, Item, Put, Store
from parlour.worker.records import JOB

_AT_ONCE = 50


class StoredQueue:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock

    def send(self, job: Job, delay: int) -> None:
        if job.kind == "deadline":  # The server looks for the other work every second anyway.
            # As on SQS, no job waits longer. A room may have moved the end of its matches.
            due = self._clock.now() + max(min(delay, 15 * MINUTE), 1)
            key = JOB.key(due=due, match=job.match_id, alarm=job.alarm)
            self._store.commit([Put(key, job.text(), expires=due + 30 * DAY)])

    def due(self) -> list[Item]:
        """Each stays until it is `done`. Its body is the job."""
        later = f"{self._clock.now() + 1:014d}"
        return [item for item in JOB.query(self._store, _AT_ONCE) if item.key.sort < later]

    def done(self, item: Item) -> None:
        self._store.commit([Delete(item.key)])

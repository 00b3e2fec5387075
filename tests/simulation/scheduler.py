"""Runs many tasks one at a time, in an order that depends on nothing but simulated time."""

import heapq
import threading
from contextvars import copy_context
from itertools import count

from parlour.clock import Clock


class Scheduler(Clock):
    """The clock of a simulation. To sleep on it is to hand over to whichever task is due next.

    Each task has a thread, since handlers block, but only the one that holds its baton runs.
    """

    def __init__(self, start):
        self._elapsed = 0
        self._offset = self._furthest = start
        self._due = []
        self._order = count()

    def now(self):
        return self._offset + self._elapsed

    @property
    def latest(self):
        """The latest time that it has ever been."""
        return max(self._furthest, self.now())

    @property
    def elapsed(self):
        """No jump changes this."""
        return self._elapsed

    def jump(self, milliseconds):
        """Change the time of day, either way, under every request in flight."""
        self._furthest = self.latest
        self._offset += milliseconds

    def sleep(self, milliseconds):
        if not self._due or self._elapsed + milliseconds < self._due[0][0]:
            self._elapsed += milliseconds
            return
        baton = _held_lock()
        self._wake(baton, milliseconds)
        self._hand_over()
        baton.acquire()

    def later(self, milliseconds, task):
        """Start a task that nobody waits for. It inherits the context variables."""
        baton, context = _held_lock(), copy_context()

        def run():
            baton.acquire()
            try:
                context.run(task)
            finally:
                self._hand_over()

        threading.Thread(target=run, daemon=True).start()
        self._wake(baton, milliseconds)

    def together(self, tasks):
        """Run tasks side by side, and return their results once all have ended."""
        if len(tasks) == 1:
            return [tasks[0]()]
        baton, results, errors = _held_lock(), {}, []

        def run(place):
            try:
                results[place] = tasks[place]()
            except BaseException as error:
                errors.append(error)
            if len(results) + len(errors) == len(tasks):
                self._wake(baton, 0)

        for place in range(len(tasks)):
            self.later(0, lambda place=place: run(place))
        self._hand_over()
        baton.acquire()
        if errors:
            raise errors[0]
        return [results[place] for place in range(len(tasks))]

    def _wake(self, baton, milliseconds):
        heapq.heappush(self._due, (self._elapsed + milliseconds, next(self._order), baton))

    def _hand_over(self):
        self._elapsed, _, baton = heapq.heappop(self._due)
        baton.release()


def _held_lock():
    lock = threading.Lock()
    lock.acquire()
    return lock

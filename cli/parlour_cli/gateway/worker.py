"""The loop that stands for SQS and the schedule. It runs the worker's real handler."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import uvicorn

from parlour.clock import DAY, MINUTE
from parlour.context import Context, Job
from parlour.http import runtime
from parlour.http.telemetry import best_effort, logger
from parlour.worker.stored_queue import StoredQueue
from parlour_cli.gateway.sockets import LocalSockets
from parlour_routes.worker import event_for, handler


def run_due_jobs(ctx: Context) -> None:
    queue = StoredQueue(ctx.store, ctx.clock)
    while items := queue.due():
        for item in items:
            job = Job.of(item.body)
            try:
                run_job(job, ctx)
            except Exception:
                logger.exception("job failed")
                if ctx.clock.now() < job.sent + DAY:  # As long as SQS keeps it.
                    queue.send(job, MINUTE)
            queue.done(item)


def run_job(job: Job, ctx: Context) -> None:
    with runtime.using(ctx):
        handler(event_for(job))


class ServerWithWorker(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, ctx: Context, sockets: LocalSockets) -> None:
        super().__init__(config)
        self._ctx, self._sockets = ctx, sockets

    async def main_loop(self) -> None:
        # Each has a thread, so that a slow receiver holds up no deadline.
        chores: dict[Callable[[Context], None], float] = {run_due_jobs: 0.25}
        chores[partial(run_job, Job("backlogs"))] = 1
        if self._ctx.receiver:
            chores[partial(run_job, Job("events"))] = 1
        tasks = [asyncio.create_task(self._repeat(*chore)) for chore in chores.items()]
        try:
            await super().main_loop()
        finally:
            for task in tasks:
                task.cancel()

    async def _repeat(self, chore: Callable[[Context], None], seconds: float) -> None:
        thread = ThreadPoolExecutor(1, "worker")
        while True:
            with best_effort("job"):
                await asyncio.get_running_loop().run_in_executor(thread, chore, self._ctx)
            await self._sockets.deliver()
            await asyncio.sleep(seconds)

"""The one function that is no route. SQS calls it with jobs, and so does `parlour serve`."""

from dataclasses import replace
from typing import Any

from parlour.context import Job
from parlour.http import Request, runtime, telemetry
from parlour.http.route import explain
from parlour.worker.backlogs import work_off
from parlour.worker.deadlines import settle
from parlour.worker.sending import send_due
from parlour_routes._push import push


def event_for(job: Job) -> dict[str, Any]:
    return {"Records": [{"body": job.text()}]}


def handler(event: dict[str, Any], context: object = None) -> None:
    """If this raises, the job comes again."""
    for record in event["Records"]:
        job = Job.of(record["body"])
        try:
            run(job)
        except Exception:
            if job.kind != "events":
                raise
            # The schedule tries again in a minute. Each event sends one of these jobs, so if they
            # came again too, they would pile up in front of the deadlines.
            telemetry.logger.exception("job failed")


def run(job: Job) -> None:
    ctx = replace(runtime.context(), changes=[], room_news={})
    try:
        if job.kind == "deadline":
            settle(ctx, job)
        elif job.kind == "backlogs":
            work_off(ctx)
        else:
            send_due(ctx)
    except Exception as error:
        metric = telemetry.METRICS_OF_ERRORS.get(explain(error)[0].code)
        if metric and ctx.settings.deployed:
            telemetry.count(metric, ctx.settings.stack)
        raise
    finally:
        with telemetry.best_effort("push"):
            push(Request({}, ctx))

"""`@route` turns a typed function into a Lambda handler.

The gateway has chosen the function already, so there is no routing left to do here.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from time import perf_counter
from typing import Any, Literal, NamedTuple

from parlour.errors import Invalid, Refused, busy
from parlour.http import runtime, telemetry
from parlour.http.api import Api
from parlour.http.browser import cors_headers
from parlour.http.reply import Reply, response
from parlour.http.request import LARGEST_BODY, Request
from parlour.model import checked
from parlour.players.caller import identify, unauthenticated
from parlour.storage import Conflict, DiskFault, Unavailable

Session = Literal["required", "optional", "none"]
_INPUTS = ("body", "query", "headers")
_ABOUT_INPUT = ("malformed_json", "body_too_large", "invalid_input", "not_found")


class Param(NamedTuple):
    """What the OpenAPI document says about a parameter in a route's path."""

    description: str
    example: str


@dataclass(frozen=True)
class Route:
    """The handler itself, and all that the OpenAPI document says about it."""

    function: Callable[..., Any]
    api: Api
    status: int
    session: Session
    errors: Sequence[str | Refused]
    metric: str | None
    slow: bool
    hashes: bool
    params: Mapping[str, Param] = field(default_factory=dict)
    sets_cookie: bool = False
    etag: bool = False
    game_refusals: bool = False
    any_body: bool = False
    largest_body: int = LARGEST_BODY
    after: Callable[[Request], None] | None = None
    also_answers: Mapping[str, str] = field(default_factory=dict)

    def __call__(self, event: dict[str, Any], context: object = None) -> dict[str, Any]:
        return self._respond(event, self._run)

    def refuse(self, event: dict[str, Any], refusal: Refused) -> dict[str, Any]:
        """For a gateway that turns a request away itself: the refusal in this route's shape."""

        def run(_: Request) -> Reply[Any]:
            raise refusal

        return self._respond(event, run)

    def _respond(
        self, event: dict[str, Any], run: Callable[[Request], Reply[Any]]
    ) -> dict[str, Any]:
        began = perf_counter()
        ctx = runtime.context()
        request = Request(event, replace(ctx, changes=[], room_news={}) if self.after else ctx)
        headers = cors_headers(request)
        code, cause, metric = None, None, self.metric
        try:
            answer = response(run(request), self.status, headers)
        except Exception as error:
            refusal, cause = explain(error)
            code, metric = refusal.code, telemetry.METRICS_OF_ERRORS.get(refusal.code)
            if "retryAfter" in refusal.facts:
                headers["Retry-After"] = str(refusal.facts["retryAfter"])
            answer = response(self.api.render(refusal), self.status, headers)
        if self.after:
            with telemetry.best_effort(self.after.__name__):
                self.after(request)
        elapsed = (perf_counter() - began) * 1000
        telemetry.record(self.name, event, answer["statusCode"], elapsed, code, cause)
        if metric and request.ctx.settings.deployed:
            telemetry.count(metric, request.ctx.settings.stack)
        return answer

    @property
    def name(self) -> str:
        return self.function.__module__.partition(".")[2]

    @property
    def inputs(self) -> dict[str, Any]:
        """The models that the function's `body`, `query` and `headers` are annotated with."""
        annotations = self.function.__annotations__
        return {name: annotations[name] for name in _INPUTS if name in annotations}

    def _run(self, request: Request) -> Reply[Any]:
        """A stranger is told so before anything about their input."""
        caller = request.caller if self.session == "required" else None
        if self.api.admit:
            caller = self.api.admit(request)
        try:
            return self._answer(request)
        except Refused as refusal:
            # Only the store knows that a session has ended. A good request learns it for free.
            if caller and refusal.code in _ABOUT_INPUT:
                ctx = request.ctx
                player = ctx.retry(lambda: identify(ctx, caller, even_if_deleting=True))
                if self.api.accounts_only and not player.is_account:
                    raise unauthenticated() from None
            raise

    def _answer(self, request: Request) -> Reply[Any]:
        arguments = {
            name: self._body(request, model)
            if name == "body"
            else checked(model.model_validate, getattr(request, name))
            for name, model in self.inputs.items()
        }
        result = self.function(request, **arguments)
        return result if isinstance(result, Reply) else Reply(result)

    def _body(self, request: Request, model: Any) -> Any:
        try:
            data = request.data(forms=self.api.forms, largest=self.largest_body)
            if not isinstance(data, dict):
                raise Invalid("", "The body should be a JSON object")
            return checked(model.model_validate, data)
        except Refused:
            if self.any_body:
                return model()
            raise


def route(
    api: Api,
    *,
    status: int = 200,
    session: Session = "required",
    errors: Sequence[str | Refused] = (),
    metric: str | None = None,
    slow: bool = False,
    hashes: bool = False,
    params: Mapping[str, Param] | None = None,
    sets_cookie: bool = False,
    etag: bool = False,
    game_refusals: bool = False,
    any_body: bool = False,
    largest_body: int = LARGEST_BODY,
    after: Callable[[Request], None] | None = None,
    also_answers: Mapping[str, str] | None = None,
) -> Callable[[Callable[..., Any]], Route]:
    """Declare a route.

    `errors` lists the refusals of this route in particular, as codes or examples. `metric` is
    counted on success. `slow` marks one that may work for seconds, and `hashes` one that is slow
    because it hashes a password. `largest_body` is in bytes. `after` runs once the reply is
    decided, be it a refusal, and cannot change it. It finds what was committed in `ctx.changes`.

    With `any_body`, a body that does not fit its model is read as an empty one.

    The rest only inform the OpenAPI document. `params` describes the parameters in the path.
    `sets_cookie` marks a route that sets or clears the session cookie, `etag` one that sends an
    `ETag`, and `game_refusals` one that can answer with the games' own refusals.
    `also_answers` gives an example of each type of text that it can send in place of JSON.
    """
    return partial(
        Route,
        api=api,
        status=status,
        session=session,
        errors=errors,
        metric=metric,
        slow=slow or hashes,
        hashes=hashes,
        params=params or {},
        sets_cookie=sets_cookie,
        etag=etag,
        game_refusals=game_refusals,
        any_body=any_body,
        largest_body=largest_body,
        after=after,
        also_answers=also_answers or {},
    )


def explain(error: Exception) -> tuple[Refused, BaseException | None]:
    """What to tell the caller, and what, if anything, the operator should see."""
    if isinstance(error, Refused):
        return error, error.__cause__
    if isinstance(error, Conflict | Unavailable):
        return busy(), error
    if isinstance(error, DiskFault):
        detail = "The server's disk is full or failing. Tell whoever runs it."
        return Refused("busy", detail, retryAfter=5), error
    return Refused("internal_error", "Something went wrong on our side. Try again."), error

"""`@route` turns a typed function into a Lambda handler.

The gateway has chosen the function already, so there is no routing left to do here.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field, replace
from time import perf_counter
from typing import Any, Literal

from parlour.errors import Coded, Invalid, Refused, busy
from parlour.http import returning, runtime, telemetry
from parlour.http.api import Api
from parlour.http.browser import cors_headers
from parlour.http.declaring import Access, Param, Role, Sample, decorator_for
from parlour.http.reply import Reply, response
from parlour.http.request import LARGEST_BODY, Request
from parlour.model import checked
from parlour.players.caller import identify, unauthenticated
from parlour.storage import Conflict, DiskFault, Unavailable

_INPUTS = ("body", "query", "headers")
_ABOUT_INPUT = ("malformed_json", "body_too_large", "invalid_input", "not_found")


@dataclass(frozen=True)
class Route:
    """A Lambda handler. Its fields after `function` are the arguments of `@route`."""

    function: Callable[..., Any]
    api: Api
    key: str
    """The method and the path, such as `GET /v2/matches/{id}`."""
    _: KW_ONLY
    access: Access
    role: Role
    sample: Sample
    status: int = 200
    errors: Sequence[str | Refused] = ()
    """The refusals of this route in particular, as codes or as examples."""
    metric: str | None = None
    """A CloudWatch metric that counts its successes."""
    slow: bool | Literal["sometimes"] = False
    """It may work for seconds, so its function gets more memory and time.

    With "sometimes", it is quick unless it calls `Context.before_slow_work`.
    """
    hashes: bool = False
    """It hashes a password, which also makes it `slow`."""
    any_body: bool = False
    """A body that does not fit the model is read as an empty one."""
    largest_body: int = LARGEST_BODY
    """In bytes."""
    after: Callable[[Request], None] | None = None
    """Runs after a reply or a refusal is decided. `ctx.changes` holds what was committed."""

    # Only the OpenAPI document reads these.
    params: Mapping[str, Param] = field(default_factory=dict)
    sets_cookie: bool = False
    etag: bool = False
    text_type: str = "text/html"
    """The media type of a reply whose body is text."""
    game_refusals: bool = False
    """It can also answer with the games' own refusals."""
    also_answers: Mapping[str, str] = field(default_factory=dict)
    """An example of each type of text that it can send in place of JSON."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "slow", self.slow or self.hashes)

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
        lists: dict[str, Any] = {"changes": [], "room_news": {}} if self.after else {}
        if self.role in returning.RENEWING_ROLES:
            lists["due_guests"] = []
        request = Request(event, replace(ctx, **lists) if lists else ctx)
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
        # A reply that signs someone in or out keeps its own cookie.
        renewed = returning.renew(request)
        answer["cookies"] = answer["cookies"] or renewed
        elapsed = (perf_counter() - began) * 1000
        telemetry.record(self.name, event, answer["statusCode"], elapsed, code, cause)
        if metric and request.ctx.settings.deployed:
            telemetry.count(metric, request.ctx.settings.stack)
        return answer

    @property
    def name(self) -> str:
        return self.function.__module__.partition(".")[2]

    @property
    def needs_session(self) -> bool:
        return self.access not in ("anyone", "optional")

    @property
    def inputs(self) -> dict[str, Any]:
        """The models that the function's `body`, `query` and `headers` are annotated with."""
        annotations = self.function.__annotations__
        return {name: annotations[name] for name in _INPUTS if name in annotations}

    def _run(self, request: Request) -> Reply[Any]:
        """A caller with no session gets 401, even if the input is wrong too."""
        caller = request.caller if self.needs_session else None
        if self.api.admit:
            caller = self.api.admit(request)
        try:
            return self._answer(request)
        except Refused as refusal:
            # The session may have ended, which only the store knows. That also comes first.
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


route = decorator_for(Route)


def explain(error: Exception) -> tuple[Refused, BaseException | None]:
    """What to tell the caller, and what, if anything, the operator should see."""
    if isinstance(error, Refused):
        return error, error.__cause__
    if isinstance(error, Conflict | Unavailable):
        return busy(), error
    if isinstance(error, DiskFault):
        detail = Coded("disk_fault", "The server's disk is full or failing. Tell whoever runs it.")
        return Refused("busy", detail, retryAfter=5), error
    return Refused("internal_error", "Something went wrong on our side. Try again."), error

from parlour.accounts.recovery import accept_request, mail_link
from parlour.http import V2, Reply, Request, Sample, route
from parlour.http.reply import empty
from parlour.http.telemetry import best_effort
from parlour.languages.messages import best_language
from parlour.model import Input
from parlour.players.fields import Email


class ResetRequest(Input):
    email: Email


@route(
    V2,
    "POST /v2/password-resets",
    access="anyone",
    role="mail",
    sample=Sample(body={"email": "ada@example.com"}),
    status=202,
    errors=["mail_off", "throttled"],
)
def handler(request: Request, body: ResetRequest) -> Reply[None]:
    """Ask for a link to reset my password.

    The answer is the same, and takes as long, whether or not an account has this address. The mail
    is in the language of `Accept-Language`, or else in English.
    """
    ctx = request.ctx
    ctx.before_slow_work()
    mailer = accept_request(ctx, body.email, request.address)
    answer_at = ctx.clock.now() + mailer.usual_time
    with best_effort("reset mail"):  # An error too would tell that the address is known.
        mail_link(ctx, mailer, body.email, best_language(request.headers.get("accept-language")))
    ctx.clock.sleep(max(0, answer_at - ctx.clock.now()))
    return empty()

"""GET /v2/health"""

from typing import Literal

from parlour.http import V2, Request, route
from parlour.model import Model
from parlour.packs.catalogue import require_seeded


class Health(Model):
    status: Literal["ok"] = "ok"


@route(V2, session="none", errors=["not_seeded"])
def handler(request: Request) -> Health:
    """Check that the store answers and is seeded."""
    require_seeded(request.ctx)
    return Health()

import gzip
from typing import Any, Literal

from pydantic import Field

from parlour.http import V2, Reply, Request, Sample, route
from parlour.languages.messages import best_language
from parlour.model import Input
from parlour.rooms.loading import visit_as_host
from parlour.spreadsheets import XLSX
from parlour_routes import samples
from parlour_routes.models.report_sheets import report_as_csv, report_as_xlsx
from parlour_routes.models.room_reports import RoomReport
from parlour_routes.models.rooms import ROOM_ID

_MANY_RESULTS = 10_000
_SHEETS = {
    "text/csv": "Rank,Name,Solved,Score,Seconds,Round 1: otter\r\n1,José,1,7,12,7\r\n",
    XLSX: "(the bytes of a workbook with the same rows)",
}


class ReportQuery(Input):
    format: Literal["json", "csv", "xlsx"] = Field(
        default="json", description="A spreadsheet has a row for each member."
    )
    language: str | None = Field(
        default=None,
        description="Of a spreadsheet's headings. By default, English.",
        examples=["it"],
    )


@route(
    V2,
    "GET /v2/rooms/{id}/report",
    access="owner",
    role="read",
    sample=Sample(by="ada", url=f"/v2/rooms/{samples.ROOM}/report"),
    errors=["not_found"],
    params={"id": ROOM_ID},
    also_answers=_SHEETS,
)
def handler(request: Request, query: ReportQuery) -> Reply[RoomReport]:
    """Get every member's result in every round, as the host."""
    ctx, room_id = request.ctx, request.params["id"]
    room = ctx.retry(lambda: visit_as_host(ctx, request.caller, room_id)).room
    report = RoomReport.of(ctx, room)
    if query.format == "json":
        return _as_json(report, request.headers.get("accept-encoding") or "")
    is_csv = query.format == "csv"
    language = best_language(query.language)
    sheet: Any = report_as_csv(report, language) if is_csv else report_as_xlsx(report, language)
    headers = {"Content-Disposition": f'attachment; filename="room-{room.code}.{query.format}"'}
    return Reply(sheet, headers=headers, content_type="text/csv; charset=utf-8" if is_csv else XLSX)


def _as_json(report: RoomReport, encodings: str) -> Reply[Any]:
    """Lambda returns 6 MB at most, and 1,000 members can have more than that in 50 rounds."""
    many = sum(len(member.results) for member in report.members) > _MANY_RESULTS
    if not (many and "gzip" in encodings.replace(",", " ").split()):
        return Reply(report)
    body = gzip.compress(report.model_dump_json().encode(), compresslevel=3)
    return Reply(body, headers={"Content-Encoding": "gzip"})

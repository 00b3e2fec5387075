from base64 import b64decode
from collections.abc import Iterator

from pydantic.alias_generators import to_camel

from parlour.errors import Invalid, reworded
from parlour.games.spelling.alphabets import ALPHABETS
from parlour.http import V2, Request, Sample, route
from parlour.http.problems import Cause
from parlour.packs import files, own_packs
from parlour.packs.files.entries import explained
from parlour.packs.files.types import MOST_COLUMNS, listed, numbers_in
from parlour.packs.own_packs import require_account
from parlour.packs.playable import Entry, Rule
from parlour_routes.models.packs import LARGEST_PACK_BODY, PackPhrase, Playable
from parlour_routes.models.previews import (
    FileColumn,
    FileColumns,
    FileQuestion,
    FileRow,
    LineFault,
    PackFile,
    PackPreview,
)

_LIMITS = files.Limits(
    megabytes=2, rows=20_000, phrases=own_packs.MOST_PHRASES, unpacked_megabytes=4, xml_tags=100_000
)
_LONGEST_QUOTED = 300
_MOST_ROWS = 2000
# A workbook's cells can share one long string, and Lambda's reply is limited to 6 MB.
_MOST_ROW_BYTES = 2**20


@route(
    V2,
    "POST /v2/packs/preview",
    access="account",
    role="read",
    sample=Sample(by="ada", body={"file": "d29yZCxoaW50Cm90dGVyLEl0IHN3aW1zCg=="}),
    errors=["account_required"],
    slow=True,
    largest_body=LARGEST_PACK_BODY,
)
def handler(request: Request, body: PackFile) -> PackPreview:
    """Read a file as a pack, and store nothing.

    If the file reads in two ways, the 422 names the field that would settle it. With `ask`, the
    reply is 200 and has a `question`.
    """
    request.ctx.retry(lambda: require_account(request.ctx, request.caller))
    options = files.Options(
        Rule(ALPHABETS[body.language or body.likely_language]),
        _LIMITS,
        **body.model_dump(by_alias=False, exclude={"file", "language", "likely_language", "ask"}),
        language_known=body.language is not None,
        spell=_in_words if body.ask else _as_field,
    )
    listing = _read(body.file, options)
    question, entries = listing.question, listing.entries()
    if question and not body.ask:
        answer = f"Give {_as_field(question.option)} one of: {listed(question.choices)}."
        message = reworded(question.message, f"Cannot read the file. {question.message} {answer}")
        raise Invalid(to_camel(question.option), message)
    text, hint = listing.column("text"), listing.column("hint")
    return PackPreview(
        phrases=list(map(PackPhrase.of, entries)),
        faults=[_fault(line, options) for line in listing.having("fault")[: _LIMITS.phrases]],
        notes=listing.notes if body.ask else listing.notes + _left_out(listing),
        note_causes=list(map(Cause.of, listing.notes)),
        columns=FileColumns(
            found=[FileColumn(**column._asdict()) for column in listing.columns],
            phrase=text.number if text else None,
            hint=hint.number if hint else None,
        ),
        encoding=listing.encoding,
        rows=list(_rows(listing, options)),
        row_count=len(listing.lines),
        header=listing.header,
        separator=listing.separator,
        language=options.rule.alphabet.language,
        sheets=list(map(_quoted, listing.sheets[:100])),
        sheet=listing.sheet and _quoted(listing.sheet),
        playable=Playable(**options.rule.playable(entries)._asdict()),
        question=FileQuestion(
            option=to_camel(question.option),
            message=question.message,
            cause=Cause.of(question.message),
            choices=list(map(_quoted, question.choices)),
        )
        if question
        else None,
    )


def _read(encoded: str, options: files.Options) -> files.Listing:
    try:
        data = b64decode("".join(encoded.split()), validate=True)
    except ValueError:
        raise Invalid("file", "Send the file's bytes in base64") from None
    try:
        return files.read(data, options)
    except files.Unreadable as error:
        message = reworded(error.message, f"Cannot read the file: {error}")
        raise Invalid(to_camel(error.option or "file"), message) from None


def _left_out(listing: files.Listing) -> list[str]:
    """Notes for a client that does not show the rows."""
    repeats, skips = listing.having("repeat"), listing.having("skip")
    notes = [f"Repeats left out: {len(repeats):,}."] if repeats else []
    if len(skips) > listing.header:
        reasons = "; ".join(f"{line.place} {line.reason}" for line in skips[:10])
        notes.append(f"Rows skipped: {len(skips):,} ({reasons}).")
    return notes


def _rows(listing: files.Listing, options: files.Options) -> Iterator[FileRow]:
    size = 0
    for line in listing.lines[:_MOST_ROWS]:
        reason = explained(line, options) if line.outcome == "fault" else line.reason
        row = FileRow(
            place=line.place,
            lines=numbers_in(line.place),
            cells=list(map(_quoted, line.cells[:MOST_COLUMNS])),
            outcome=line.outcome,
            reason=reason,
            cause=Cause.of(reason) if reason else None,
            entry=PackPhrase.of(_shortened(line.entry)) if line.entry else None,
        )
        if (size := size + len(row.model_dump_json().encode())) > _MOST_ROW_BYTES:
            return
        yield row


def _fault(line: files.Line, options: files.Options) -> LineFault:
    entry, reason = _shortened(line.entry or Entry("")), explained(line, options)
    return LineFault(
        line=numbers_in(line.place)[0],
        message=f"{line.place.capitalize()} {reason}",
        cause=Cause.of(reason),
        text=entry.text,
        hint=entry.hint,
    )


def _shortened(entry: Entry) -> Entry:
    also, wrong = (tuple(map(_quoted, texts[:30])) for texts in (entry.also, entry.wrong))
    return Entry(_quoted(entry.text), entry.hint and _quoted(entry.hint), also, wrong)


def _quoted(text: str) -> str:
    """Short, and without the half characters that JSON can spell."""
    return text[:_LONGEST_QUOTED].encode(errors="replace").decode()


def _as_field(option: str) -> str:
    return f"`{to_camel(option)}`"


def _in_words(option: str) -> str:
    return f"the {option}"

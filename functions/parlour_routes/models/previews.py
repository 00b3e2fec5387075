"""A file to be read as a pack, and what came of reading it."""

from typing import Annotated, Literal

from pydantic import Field

from parlour.http.problems import Cause
from parlour.model import Input, Model
from parlour_routes.models.packs import Language, PackPhrase, Playable

_Choice = Annotated[str, Field(max_length=200)]


class PackFile(Input):
    file: str = Field(description="A text, CSV, TSV, Markdown, JSON or xlsx file, in base64.")
    language: Language | None = Field(
        default=None, description="Without it, `likelyLanguage`, unless the list plainly is not."
    )
    likely_language: Language = Field(default="en", description="Such as your page's language.")
    column: _Choice | None = Field(default=None, description="A name, or a number from 1.")
    hint_column: _Choice | None = Field(default=None, description="As `column`, or `none`.")
    also_column: _Choice | None = Field(default=None, description="As `column`, or `none`.")
    wrong_columns: list[_Choice] | None = Field(
        default=None, max_length=5, description="Each as `column`. An empty list means none."
    )
    separator: Annotated[str, Field(min_length=1, max_length=10)] | None = Field(
        default=None, description="What divides a line, such as `=` or `tab`, or `none`."
    )
    header: Literal["yes", "no"] | None = Field(
        default=None, description="Whether the first row names the columns."
    )
    sheet: _Choice | None = Field(default=None, description="The sheet or JSON list to read.")
    encoding: _Choice | None = Field(default=None, description="Send `utf-8` with pasted text.")
    ask: bool = Field(default=False, description="Return a `question` with 200, not with 422.")


class LineFault(Model):
    line: int
    message: str
    cause: Cause
    text: str
    hint: str | None


class FileColumn(Model):
    number: int
    name: str | None
    example: str
    role: Literal["text", "hint", "also", "wrong", "choice", "correct"] | None = Field(
        description="`correct` says which `choice` is right. Null for a column that is not used."
    )


class FileColumns(Model):
    found: list[FileColumn]
    phrase: int | None = Field(description="The number of the column that gave the phrases.")
    hint: int | None


class FileRow(Model):
    place: str = Field(description="Such as `line 3`, `row 3` or `item 3`.")
    lines: list[int] = Field(description="The number in `place`, or its first and its last.")
    cells: list[str] = Field(description="From column 1, each cut to 300 characters.")
    outcome: Literal["entry", "repeat", "skip", "fault"]
    reason: str | None = Field(description="It follows the place: `is the header`.")
    cause: Cause | None = Field(description="Of `reason`. Null for an entry.")
    entry: PackPhrase | None = Field(description="What the row was read as. Null for a skip.")


class FileQuestion(Model):
    option: str = Field(description="The field of the request that answers it.")
    message: str
    cause: Cause
    choices: list[str] = Field(description="Likely values of that field.")


class PackPreview(Model):
    phrases: list[PackPhrase] = Field(description="Empty while there is a `question`.")
    faults: list[LineFault] = Field(description="The first 1,000.")
    notes: list[str]
    note_causes: list[Cause] = Field(description="Of `notes`, less those that only count `rows`.")
    columns: FileColumns
    encoding: str | None = Field(description="Null for a workbook.")
    rows: list[FileRow] = Field(
        description="The rows that are not blank, up to 2,000. Provisional with a `question`."
    )
    row_count: int = Field(description="How many rows the file has that are not blank.")
    header: bool = Field(description="Whether a row was taken to name the columns.")
    separator: str | None = Field(description="`none` for whole lines. Null if none can be chosen.")
    language: str
    sheets: list[str] = Field(description="The sheets of a workbook, or the lists in JSON.")
    sheet: str | None
    playable: Playable
    question: FileQuestion | None

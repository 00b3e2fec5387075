"""`python -m parlour_routes.openapi FILE` writes the document."""

from argparse import ArgumentParser
from pathlib import Path

from parlour_routes.openapi.document import build, dumps

parser = ArgumentParser("python -m parlour_routes.openapi", description="Write the OpenAPI file.")
parser.add_argument("file", type=Path)
parser.add_argument(
    "--bundled", action="store_true", help="describe only the bundled games, and rename no schema"
)
arguments = parser.parse_args()
file = arguments.file
text = dumps(build(rename=not arguments.bundled, bundled=arguments.bundled))
try:
    file.write_text(text, encoding="utf-8", newline="\n")
except OSError as error:
    parser.exit(1, f"Cannot write {file}: {error.strerror}\n")

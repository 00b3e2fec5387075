"""`python -m parlour_routes.openapi FILE` writes the document."""

from argparse import ArgumentParser
from pathlib import Path

from parlour_routes.openapi.document import build, dumps

parser = ArgumentParser("python -m parlour_routes.openapi", description="Write the OpenAPI file.")
parser.add_argument("file", type=Path)
file = parser.parse_args().file
text = dumps(build())
try:
    file.write_text(text, encoding="utf-8", newline="\n")
except OSError as error:
    parser.exit(1, f"Cannot write {file}: {error.strerror}\n")

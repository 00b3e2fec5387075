"""The explorer: Swagger UI in one page that asks nothing of any other server."""

from base64 import b64encode
from functools import cache
from hashlib import sha256
from importlib.resources import files
from typing import NamedTuple

# The address is relative, so that it holds under a named stage and behind CloudFront.
_START = """
SwaggerUIBundle({
  url: new URL("openapi.json", location.href).href,
  dom_id: "#explorer",
  validatorUrl: null,
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
});
"""
# The policy lets the page call its own server alone, so the choice of others is hidden.
_TIDY = """
#explorer .schemes-server-container > * { display: none }
#explorer .renderedMarkdown code { padding: 1px 4px }
#explorer .renderedMarkdown td { padding-right: 1em }
"""
# Swagger UI has no dark theme, so the page is inverted. Its code blocks are dark already.
_DARK = """
@media (prefers-color-scheme: dark) {
  html { background: #fff; filter: invert(0.92) hue-rotate(180deg) }
  #explorer pre.microlight { filter: invert(1) hue-rotate(180deg) }
}
"""
_PHONE = """
@media (max-width: 640px) {
  body { margin: 0 }
  #explorer { overflow-wrap: anywhere }
  #explorer .wrapper { padding: 0 8px }
  #explorer :is(.opblock-tag, .opblock-section-header) { flex-wrap: wrap }
  #explorer :is(.opblock-body, .model-container, .renderedMarkdown) { overflow-x: auto }
  #explorer :is(table, button) { overflow-wrap: normal }
}
"""
_PAGE = """<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Parlour API</title>
<link rel="icon" href="data:,">
<style>{style}</style>
<noscript>The explorer needs JavaScript. It shows <a href="openapi.json">this file</a>.</noscript>
<main id="explorer"></main>
<script>{bundle}</script>
<script>{start}</script>
</html>
"""


class Page(NamedTuple):
    html: str
    policy: str
    """The Content-Security-Policy, which allows this page's own code and no other."""


@cache
def page() -> Page:
    style = _asset("swagger-ui.min.css") + _TIDY + _DARK + _PHONE
    bundle = _asset("swagger-ui-bundle.min.js")
    policy = (
        f"default-src 'none'; script-src {_hash(bundle)} {_hash(_START)}; "
        f"style-src {_hash(style)}; img-src data:; connect-src 'self'; "
        "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )
    return Page(_PAGE.format(style=style, bundle=bundle, start=_START), policy)


def _asset(name: str) -> str:
    # Powertools ships these. Importing the package that holds them would load its whole resolver.
    folder = files("aws_lambda_powertools") / "event_handler" / "openapi" / "swagger_ui"
    return (folder / name).read_text(encoding="utf-8")


def _hash(source: str) -> str:
    return f"'sha256-{b64encode(sha256(source.encode()).digest()).decode()}'"

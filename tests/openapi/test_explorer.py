import subprocess
import sys
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.code = {"script": [], "style": []}
        self.addresses = []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.addresses += [value for name, value in attrs if name in ("src", "href")]

    def handle_data(self, data):
        if self.cdata_elem in self.code:
            self.code[self.cdata_elem].append(data)


def test_the_page_holds_all_its_code_and_may_call_only_its_own_server(world):
    reply = world.client().get("/v2/docs")
    assert (reply.status, reply.headers["Content-Type"]) == (200, "text/html; charset=utf-8")
    page = Page(reply.text)
    rules = (rule.split() for rule in reply.headers["Content-Security-Policy"].split(";"))
    policy = {name: sources for name, *sources in rules}
    assert page.addresses == ["data:,", "openapi.json"]
    assert (policy["default-src"], policy["connect-src"]) == (["'none'"], ["'self'"])
    for tag, blocks in page.code.items():
        digests = [b64encode(sha256(block.encode()).digest()).decode() for block in blocks]
        assert policy[f"{tag}-src"] == [f"'sha256-{digest}'" for digest in digests]


def test_serving_it_does_not_import_the_powertools_resolver():
    script = "import sys, parlour_routes.v2.get_docs as docs; docs.page(); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "aws_lambda_powertools" in loaded
    assert "aws_lambda_powertools.event_handler" not in loaded

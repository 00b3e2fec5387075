"""The OpenAPI 3.1 document, built from the route table, the handlers and the game registry.

`overview.md` is its introduction. `make generate` writes `examples.json` and `causes.json`.
"""

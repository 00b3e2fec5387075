"""The smoke test: a client of `/v2` that knows a deployment only by its URL."""

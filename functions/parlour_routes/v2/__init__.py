"""The `/v2` API, which serves every game. Modules that start with `_` hold its shapes."""

"""The `parlour` command: a local gateway and the tools of an operator."""

import parlour  # noqa: F401  (It keeps the names that have moved importable.)

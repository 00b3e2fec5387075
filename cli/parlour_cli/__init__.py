"""The `parlour` command: a local gateway and the tools of an operator."""

"""The in-process client, which ships with the conformance suite."""

from parlour.testing.client import PASSWORD, Client, Response

__all__ = ["PASSWORD", "Client", "Response"]

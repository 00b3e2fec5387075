"""The conformance suite, for pytest. `Conformance` is the one public name."""

from parlour.testing.suite import Conformance

__all__ = ["Conformance"]

"""A finished match: its replay, the check of one, and its review."""

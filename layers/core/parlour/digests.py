"""Digests of JSON values."""

import json
from hashlib import sha256
from typing import Any

_CANONICAL = json.JSONEncoder(sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def canonical(value: Any) -> bytes:
    """JSON with sorted keys and no spaces, as UTF-8: one spelling for one value."""
    return _CANONICAL.encode(value).encode()


def short_digest(value: Any) -> str:
    return sha256(canonical(value)).hexdigest()[:16]

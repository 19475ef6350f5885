"""SHA-256 digests, as 64 hexadecimal digits."""

import hashlib
import json

_canonical = json.JSONEncoder(
    sort_keys=True, separators=(",", ":"), allow_nan=False, check_circular=False
).encode


def text_digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogateescape")).hexdigest()


def json_digest(document: object) -> str:
    """Of `document` as ASCII JSON with sorted keys and no spaces."""
    return hashlib.sha256(_canonical(document).encode()).hexdigest()

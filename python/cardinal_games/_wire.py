"""Requests and replies as lines of JSON."""

from __future__ import annotations

import json
import re
import reprlib
from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any

from cardinal_games._errors import CardinalError, EngineError

Message = dict[str, Any]

LONGEST_RESPONSE = 4_000_000

_LARGEST_REQUEST = 16 << 20
_MOST_DECIMAL_PLACES = 64
_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x08\x0b\x0e-\x1f]")


def _plain(value: object) -> object:
    """Turns the scalars and arrays of NumPy, pandas and PyTorch into Python's own.

    An exact number becomes text, in a form that has one reading.
    """
    if isinstance(value, Fraction):
        return str(value)
    if isinstance(value, Decimal):
        # The engine refuses a huge exponent, which a Fraction would expand here.
        small = value.is_finite() and abs(value.adjusted()) < _MOST_DECIMAL_PLACES
        return str(Fraction(value)) if small else f"{value:E}"
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, Iterable) and not isinstance(value, (bytes, bytearray)):
        return list(value)
    raise TypeError(f"{reprlib.repr(value)} is of type {type(value).__name__}")


_to_json = json.JSONEncoder(
    ensure_ascii=False, allow_nan=False, separators=(",", ":"), default=_plain
).encode


def encode(request: Message) -> bytes:
    """The line for a request. Whatever a model wrote fits into one, and so gets a verdict."""
    line = _line(request)
    if len(line) > _LARGEST_REQUEST:
        line = _line({name: _shrunk(name, value) for name, value in request.items()})
    return line


def _line(request: Message) -> bytes:
    try:
        text = _to_json(request)
    except (TypeError, ValueError) as fault:
        raise CardinalError(f"{fault}; pass text, finite numbers or lists of them") from None
    try:
        return text.encode()
    except UnicodeEncodeError:
        return _SURROGATE.sub("\ufffd", text).encode()


def _shrunk(name: str, value: object) -> object:
    if name not in ("response", "answer") or not isinstance(value, str):
        return value
    # One character past the limit is still too long. A control takes six bytes in JSON, and any
    # other character at most four, which fits.
    return _CONTROL.sub("\ufffd", value[: LONGEST_RESPONSE + 1])


def decode(line: bytes) -> Message:
    """The reply on a line, which may be an error."""
    try:
        reply = json.loads(line.decode())
    except ValueError:
        reply = None
    if not isinstance(reply, dict):
        raise EngineError(
            f"the engine wrote {line[:200]!r}, which is no reply; "
            "check CARDINAL, and that JAVA_OPTS prints nothing"
        )
    return reply


def raise_if_failed(reply: Message) -> None:
    if "error" in reply:
        error = reply["error"]
        kind = EngineError if error["code"] == "internal" else CardinalError
        raise kind(error["message"], error["code"])

"""The operations of the pipe as functions.

Further keywords are the fields of the request, such as rules="countdown", extras=["power"],
order="fixed" or timeout_ms=0. The engine alone knows their defaults and limits, and one that is
None is left out.
"""

from __future__ import annotations

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from typing import Any, SupportsIndex, Union, cast

from cardinal_games._engine import call
from cardinal_games._replies import CheckReply, GenerateReply, GradeReply, ReachReply, SolveReply

Number = Union[SupportsIndex, Fraction, Decimal, float, str]
Cards = Iterable[Number]


def _run(op: str, **fields: object) -> object:
    if "from_" in fields:
        fields["from"] = fields.pop("from_")
    request = {name: value for name, value in fields.items() if value is not None}
    return call([{"op": op, **request}])[0]


def solve(cards: Cards, target: Number | None = None, **fields: Any) -> SolveReply:
    """Solves a puzzle, or proves it unsolvable. Takes all, limit, nearest and explain."""
    return cast(SolveReply, _run("solve", cards=cards, target=target, **fields))


def reach(cards: Cards, **fields: Any) -> ReachReply:
    """Lists the whole numbers that a hand makes. Takes from_ and to, or all; and explain."""
    return cast(ReachReply, _run("reach", cards=cards, **fields))


def check(answer: str, cards: Cards, target: Number | None = None, **fields: Any) -> CheckReply:
    """Judges an expression, an equation or a list of steps. A wrong answer is no error."""
    return cast(CheckReply, _run("check", answer=answer, cards=cards, target=target, **fields))


def grade(response: str, cards: Cards, target: Number | None = None, **fields: Any) -> GradeReply:
    """Finds the one answer in a model's whole output, and judges it. Takes require."""
    return cast(GradeReply, _run("grade", response=response, cards=cards, target=target, **fields))


def generate(count: SupportsIndex | None = None, **fields: Any) -> GenerateReply:
    """Deals distinct puzzles. Takes seed, deck, size, target, from_, to, unsolvable and split."""
    return cast(GenerateReply, _run("generate", count=count, **fields))

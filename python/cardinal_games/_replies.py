"""The types of replies. At run time they are plain dicts, and a release may add keys."""

from typing import Literal, TypedDict, Union

# A whole number, or else exact text such as "2/3", which fractions.Fraction reads.
Exact = Union[int, str]

Status = Literal["solvable", "unsolvable", "unknown"]

Verdict = Literal[
    "too_long",
    "unreadable",
    "forbidden_operation",
    "wrong_cards",
    "division_by_zero",
    "forbidden_step",
    "wrong_value",
    "correct",
    "no_answer",
    "gave_up",
    "unknown",
]


class Step(TypedDict):
    """One operation of a solution. Values are exact, such as "8/3".

    After the op "sqrt" or "!", right is empty.
    """

    left: str
    op: str
    right: str
    result: str


class Nearest(TypedDict):
    """The whole number closest to a target that cannot be made."""

    value: str
    expression: str


class _Decided(TypedDict):
    cards: list[Exact]
    target: Exact
    status: Status


class SolveReply(_Decided, total=False):
    """The reply of solve."""

    solutions: list[str]
    reason: Literal["time", "memory", "interrupted"]
    complete: bool
    nearest: Nearest
    working: list[list[Step]]


_Range = TypedDict("_Range", {"from": int, "to": int})


class _Reached(TypedDict):
    cards: list[Exact]
    reachable: list[int]
    complete: bool


class ReachReply(_Reached, _Range, total=False):
    """The reply of reach."""

    reason: Literal["time", "memory", "interrupted"]
    truncated: bool
    expressions: list[str]


class _Judged(TypedDict):
    verdict: Verdict
    message: str


class CheckReply(_Judged, total=False):
    """The reply of check."""

    value: str


class GradeReply(CheckReply, total=False):
    """The reply of grade, with the answer that it judged if it found one."""

    answer: str


class Puzzle(_Decided, total=False):
    """A generated puzzle."""

    solution: str
    level: str
    difficulty: float


class GenerateReply(TypedDict):
    """The reply of generate."""

    seed: int
    puzzles: list[Puzzle]

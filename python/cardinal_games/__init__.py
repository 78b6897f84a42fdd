"""A client for Cardinal, the exact engine for the 24 game and Countdown.

Every function is safe across threads and fork. All share one ``cardinal pipe`` process, which is
found through the environment variable CARDINAL or the PATH, and started on first use.
"""

# Imports are absolute because verl loads this file by its path, under another name.
from cardinal_games._engine import close
from cardinal_games._errors import CardinalError, EngineError
from cardinal_games._operations import check, generate, grade, reach, solve
from cardinal_games._replies import (
    CheckReply,
    GenerateReply,
    GradeReply,
    Nearest,
    Puzzle,
    ReachReply,
    SolveReply,
    Status,
    Step,
    Verdict,
)
from cardinal_games._rewards import (
    compute_score,
    configure,
    score_answer,
    tinyzero_score,
    trl_reward,
)

__all__ = [
    "CardinalError",
    "CheckReply",
    "EngineError",
    "GenerateReply",
    "GradeReply",
    "Nearest",
    "Puzzle",
    "ReachReply",
    "SolveReply",
    "Status",
    "Step",
    "Verdict",
    "check",
    "close",
    "compute_score",
    "configure",
    "generate",
    "grade",
    "reach",
    "score_answer",
    "solve",
    "tinyzero_score",
    "trl_reward",
]

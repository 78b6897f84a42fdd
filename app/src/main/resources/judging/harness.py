"""Calls a Python solution, and speaks as the class Sitting describes."""

import os
import sys
import traceback
from contextlib import redirect_stdout
from types import ModuleType
from typing import Any, Callable, Dict

SOURCE = "solution.py"
MOST_BYTES = 4 << 30
# Later names win, so Python's own pow and open come last.
IMPLIED = (
    "typing string re collections heapq bisect copy math fractions random itertools functools "
    "operator builtins"
).split()

exercise, mark, printing = sys.argv[1:]
out = os.dup(1)
nowhere = open(os.devnull, "w", encoding="utf-8")


def say(words: str) -> None:
    sys.stdout.flush()
    os.write(out, (mark + words.replace("\n", " ") + "\n").encode(errors="replace"))


def describe(fault: BaseException) -> str:
    """The fault, and the learner's line that led to it."""
    frames = traceback.extract_tb(fault.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == SOURCE]
    what = f"{type(fault).__name__}: {fault}".rstrip(": ")
    return what + (f", at line {lines[-1]}" if lines else "")


def loader() -> Callable[[], Dict[str, Any]]:
    """A function that runs the file afresh, and returns what it defines."""
    implied: Dict[str, Any] = {}
    exec("".join(f"import {name}; from {name} import *\n" for name in IMPLIED), implied)
    exec("import sys, copy, bisect, random", implied)
    with open(SOURCE, encoding="utf-8") as source:
        code = compile(source.read(), SOURCE, "exec")

    def load() -> Dict[str, Any]:
        module = sys.modules["solution"] = ModuleType("solution")
        vars(module).update(implied)
        # What tests at the foot of the file print belongs to no case.
        with redirect_stdout(nowhere):
            exec(code, vars(module))
        return vars(module)

    return load


def call_all() -> None:
    try:
        load = loader()
        names = load()
    except (Exception, SystemExit) as fault:
        return say("unfit " + describe(fault))
    pairs = exercise == "pairs"
    if not ("solution" in names if pairs else hasattr(names.get("Solution"), "judgePoint24")):
        return say("missing")
    with open("cases", encoding="ascii") as cases:
        for line in cases:
            coins, *cards = map(int, line.split())
            if pairs:
                got = load()["solution"](coins, cards)
                say(f"got {got!r}" if isinstance(got, str) else f"got {got}")
            else:
                got = names["Solution"]().judgePoint24(cards)
                say("got " + (str(bool(got)).lower() if got in (None, 0, 1) else repr(got)))


if sys.platform == "linux":
    import resource

    if resource.getrlimit(resource.RLIMIT_AS)[1] == resource.RLIM_INFINITY:
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
if printing == "mute":
    sys.stdout = sys.stderr = nowhere
try:
    call_all()
except (Exception, SystemExit) as crash:
    say("crash " + describe(crash))
os._exit(0)

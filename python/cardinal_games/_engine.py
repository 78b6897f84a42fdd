"""Shares one engine among the threads of this process, and replaces it when it is lost."""

from __future__ import annotations

import atexit
import os
import threading
from collections.abc import Iterable

from cardinal_games._errors import EngineError
from cardinal_games._process import Process
from cardinal_games._wire import Message, decode, encode, raise_if_failed


class _Engine:
    def __init__(self) -> None:
        self._turn = threading.Lock()
        # Held while pipes are opened or closed, and across a fork, so that a child knows of every
        # pipe that it inherits. A fork never waits for a request.
        self._plumbing = threading.RLock()
        self._process: Process | None = None
        # Whether the process is known to owe no reply. An interrupt, wherever it lands, leaves
        # this false, so that a stale reply is never taken for the next one.
        self._in_step = False

    def ask(self, lines: list[bytes]) -> list[Message]:
        with self._turn:
            try:
                if self._process and self._in_step:
                    try:
                        return self._exchange(self._process, lines)
                    except (EOFError, BrokenPipeError):
                        pass  # Requests have no effects, so a new process can take them again.
                return self._ask_afresh(lines)
            except BaseException:
                # Nobody waits for the search any more, and it may have no time limit.
                self._stop()
                raise

    def _ask_afresh(self, lines: list[bytes]) -> list[Message]:
        self._stop()
        with self._plumbing:
            process = self._process = Process()
        try:
            return self._exchange(process, lines)
        except (EOFError, BrokenPipeError):
            raise EngineError(
                f"{process.program} ended with status {self._stop()} before it replied; "
                "see its message on standard error"
            ) from None

    def _exchange(self, process: Process, lines: list[bytes]) -> list[Message]:
        self._in_step = False
        replies = [decode(line) for line in process.exchange(lines)]
        if len(replies) != len(lines):
            raise EngineError(f"{process.program} gave more replies than it had requests")
        self._in_step = True
        return replies

    def _stop(self) -> int | None:
        self._in_step = False
        with self._plumbing:
            status = self._process.stop() if self._process else None
            self._process = None
        return status

    def close(self) -> None:
        with self._turn:
            self._stop()

    def at_exit(self) -> None:
        # If a daemon thread is in mid-request, the guard ends the engine once Python is gone.
        if not self._turn.locked():
            self.close()

    def before_fork(self) -> None:
        self._plumbing.acquire()

    def after_fork_in_parent(self) -> None:
        self._plumbing.release()

    def after_fork_in_child(self) -> None:
        self._turn = threading.Lock()
        self._plumbing = threading.RLock()
        if self._process:
            self._process.disown()
            self._process = None


_ENGINE = _Engine()
atexit.register(_ENGINE.at_exit)
if os.name == "posix":
    os.register_at_fork(
        before=_ENGINE.before_fork,
        after_in_parent=_ENGINE.after_fork_in_parent,
        after_in_child=_ENGINE.after_fork_in_child,
    )


def call_each(requests: Iterable[Message]) -> list[Message]:
    """The replies to requests, which are sent together. Any of them may be an error."""
    lines = [encode(request) for request in requests]
    return _ENGINE.ask(lines) if lines else []


def call(requests: Iterable[Message]) -> list[Message]:
    """The replies to requests, which are sent together. Raises the first error among them."""
    replies = call_each(requests)
    for reply in replies:
        raise_if_failed(reply)
    return replies


def close() -> None:
    """Ends the engine, after any call in progress. The next call starts another."""
    _ENGINE.close()

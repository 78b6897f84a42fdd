"""Calls every operation, and holds its reply to its type."""

import typing
import unittest

import cardinal_games as games
from cardinal_games import _operations

HAND = [3, 3, 8, 8]
DECK = [1, 2, 5, 6, 3, 4]
CALLS = {
    "solve": lambda: games.solve(HAND, explain=True),
    "check": lambda: games.check("8/(3-8/3)", HAND, 24),
    "grade": lambda: games.grade("I give up", HAND),
    "rate": lambda: games.rate(HAND),
    "hint": lambda: games.hint(HAND, so_far=["8 / 3 = 8/3"]),
    "reach": lambda: games.reach(HAND, from_=1, to=5),
    "census": lambda: games.census(deck="1..4", breakdown=True),
    "generate": lambda: games.generate(2, seed=1, layout="verl"),
    "worksheet": lambda: games.worksheet(2, seed=1),
    "deal": lambda: games.deal(seed=1),
    "daily": lambda: games.daily("2026-01-01"),
    "review": lambda: games.review("8 / 3 = 8/3, 3 + 8 = 12", HAND),
    "position": lambda: games.position(HAND, move="8 / 3"),
    "score": lambda: games.score("3 * 8", HAND, 25, rules="countdown"),
    "pairs_solve": lambda: games.pairs_solve(DECK, 2),
    "pairs_check": lambda: games.pairs_check(DECK, 2, games.pairs_solve(DECK, 2)["plan"]),
    "pairs_advise": lambda: games.pairs_advise(6, 2, hand=[1, 2], drawn=[5, 6]),
    "pairs_odds": lambda: games.pairs_odds(n=6, coins=2, seed=1),
    "pairs_deal": lambda: games.pairs_deal(n=6, seed=1),
    "pairs_move": lambda: games.pairs_move(DECK, 2),
}


def fits(value, kind):
    origin, parts = typing.get_origin(kind), typing.get_args(kind)
    if origin is typing.Literal:
        return value in parts
    if origin is typing.Union:
        return any(fits(value, part) for part in parts)
    if origin is list:
        return isinstance(value, list) and all(fits(item, parts[0]) for item in value)
    if hasattr(kind, "__required_keys__"):
        members = typing.get_type_hints(kind)
        return kind.__required_keys__ <= value.keys() <= members.keys() and all(
            fits(member, members[name]) for name, member in value.items()
        )
    return type(value) is kind or (kind is float and type(value) is int)


class TypesTest(unittest.TestCase):
    def test_every_operation_gives_what_its_type_says(self):
        self.assertCountEqual(CALLS, _operations.__all__)
        for name, call in CALLS.items():
            with self.subTest(name):
                kind = eval(getattr(games, name).__annotations__["return"], vars(_operations))
                reply = call()
                self.assertTrue(fits(reply, kind), reply)
                self.assertFalse(fits({**reply, "stray": 1}, kind))

    def test_the_released_types_are_exported(self):
        released = "CheckReply GenerateReply GradeReply Nearest Puzzle ReachReply SolveReply Status"
        self.assertLessEqual({*released.split(), "Step", "Verdict"}, set(games.__all__))

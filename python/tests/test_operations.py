import doctest
import pickle
import unittest

from cardinal_games import CardinalError, check, generate, grade, solve
from tests import ROOT

HAND = [3, 3, 8, 8]


class OperationsTest(unittest.TestCase):
    def test_solve_takes_the_fields_of_the_pipe(self):
        self.assertEqual(solve(HAND)["solutions"], ["8 / (3 - 8 / 3)"])
        self.assertEqual(solve(range(1, 3), 4, nearest=True)["nearest"]["value"], "3")
        self.assertEqual(solve(("A", "K"), 14)["cards"], [1, 13])

    def test_a_hand_may_be_written(self):
        self.assertEqual(solve("3388")["cards"], HAND)
        self.assertEqual(solve([3, 8, 11], target_last=True)["target"], 11)

    def test_a_wrong_answer_is_a_verdict(self):
        self.assertEqual(check("3 × 8", HAND)["verdict"], "wrong_cards")
        self.assertEqual(check("3 × 8", HAND, use="some")["verdict"], "correct")

    def test_grade_says_what_it_judged(self):
        self.assertEqual(grade("So \\boxed{8/(3-8/3)}", HAND)["answer"], "8/(3-8/3)")

    def test_generate_is_seeded_and_spells_from_with_an_underscore(self):
        reply = generate(20, seed=7, rules="llm", from_=10, to=12)
        self.assertEqual(reply, generate(20, seed=7, rules="llm", to=12, **{"from": 10}))
        self.assertEqual({puzzle["target"] for puzzle in reply["puzzles"]}, {10, 11, 12})

    def test_a_bad_request_raises_with_its_code_and_the_next_one_works(self):
        for code, words, request in [
            ("invalid_input", "nearest", lambda: solve(HAND, neerest=True)),
            ("invalid_input", "object", lambda: solve([object()])),
            ("invalid_input", "whole numbers", lambda: solve(HAND, float("nan"))),
            ("over_limit", "20", lambda: solve([1] * 21)),
        ]:
            with self.subTest(words), self.assertRaisesRegex(CardinalError, words) as raised:
                request()
            self.assertEqual(pickle.loads(pickle.dumps(raised.exception)).code, code)
        self.assertEqual(solve(HAND)["status"], "solvable")

    def test_a_response_larger_than_a_request_gets_a_verdict(self):
        self.assertEqual(grade("\U0001f600" * 5_000_000, HAND)["verdict"], "too_long")

    def test_the_examples_in_the_manual(self):
        result = doctest.testfile(
            str(ROOT / "docs" / "python.md"), module_relative=False, encoding="utf-8"
        )
        self.assertEqual(result.failed, 0)
        self.assertGreater(result.attempted, 0)

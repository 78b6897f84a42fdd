@cache
def makes(numbers):
    if len(numbers) == 1:
        return isclose(numbers[0], 24)
    for a, b, *rest in set(permutations(numbers)):
        for made in [a + b, a - b, a * b] + ([a / b] if b else []):
            if makes(tuple(sorted(rest + [made]))):
                return True


class Solution:
    def judgePoint24(self, cards: List[int]) -> bool:
        return makes(tuple(sorted(cards)))

class Solution {
 public:
  bool judgePoint24(vector<int>& cards) { return makes({cards.begin(), cards.end()}); }

  bool makes(vector<double> numbers) {
    if (numbers.size() == 1) return abs(numbers[0] - 24) < 1e-6;
    for (size_t i = 0; i < numbers.size(); i++) {
      for (size_t j = 0; j < i; j++) {
        double a = numbers[i], b = numbers[j];
        vector<double> rest = numbers;
        rest.erase(rest.begin() + i);
        for (double made : {a + b, a - b, b - a, a * b, a / b, b / a}) {
          rest[j] = made;
          if (isfinite(made) && makes(rest)) return true;
        }
      }
    }
    return false;
  }
};

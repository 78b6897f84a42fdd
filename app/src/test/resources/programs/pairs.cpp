#include <vector>
using namespace std;

// Globals that are never reset, with names that more includes would make ambiguous.
int count[3], sort[1000];
// These two are functions of libc.
bool dup, fork;

int solution(int coin, vector<int> cards) {
  int n = cards.size(), round = 1;
  for (int place = 0; round <= n / 3; round++) {
    for (; place < n / 3 + 2 * round; place++) {
      int own = sort[cards[place]] = place < n / 3 ? 1 : 2, other = sort[n + 1 - cards[place]];
      if (other) count[own + other - 2]++;
    }
    int price = count[0] ? 0 : count[1] ? 1 : 2;
    if (!count[price]-- || (coin -= price) < 0) break;
  }
  return round;
}

int main() { return solution(0, {1, 2, 3, 4, 5, 6}); }

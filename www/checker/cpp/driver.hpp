// Comes before the pasted code, so that the code's macros cannot reach it.
#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

namespace blockframe {

#define BLOCKFRAME_IMPORT(name) __attribute__((import_module("blockframe"), import_name(#name))) name
int BLOCKFRAME_IMPORT(take)();
void BLOCKFRAME_IMPORT(give)(double number);
void BLOCKFRAME_IMPORT(open_list)();
void BLOCKFRAME_IMPORT(close_list)();

template <class Value> void give_all(const Value& value) {
  if constexpr (std::is_arithmetic_v<Value>) {
    give(value);
  } else {
    open_list();
    for (const auto& item : value) give_all(item);
    close_list();
  }
}

template <class Solution> void blocks(Solution solution) {
  int m = take(), n = take();
  std::vector<std::string> board(m, std::string(n, ' '));
  for (auto& row : board)
    for (char& cell : row) cell = take();
  give_all(solution(m, n, board));
}

template <class Solution> void frame(Solution solution) {
  int n = take();
  std::vector<std::vector<int>> build_frame(take(), std::vector<int>(4));
  for (auto& command : build_frame)
    for (int& number : command) number = take();
  give_all(solution(n, build_frame));
}

// Defined after the pasted code.
void call_solution();

} // namespace blockframe

int main() {
  // A crash must not lose what was printed before it.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  blockframe::call_solution();
}

#define main blockframe_unused_main

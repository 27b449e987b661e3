// Passes a case to the solution, and its answer back. It comes before the pasted code, out of its macros' reach.

namespace blockframe {
[[noreturn]] void BLOCKFRAME_IMPORT(missing_return)(int line);
}

// Printing a tree is slow, and only that of the pasted code is wanted.
#ifndef BLOCKFRAME_TREE_ONLY

namespace blockframe {

void BLOCKFRAME_IMPORT(give)(double number);
void BLOCKFRAME_IMPORT(open_list)();
void BLOCKFRAME_IMPORT(close_list)();
[[noreturn]] void BLOCKFRAME_IMPORT(out_of_memory)();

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
  auto board = take_board(m, n);
  give_all(solution(m, n, board));
}

template <class Solution> void frame(Solution solution) {
  int n = take();
  auto build_frame = take_commands();
  give_all(solution(n, build_frame));
}

// Defined after the pasted code.
void call_solution();

__attribute__((export_name("run"))) void run() {
  // A crash must not lose what was printed before it.
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  call_solution();
}

// Zeros on both sides of every block, so that an index just outside a vector reads 0 and spoils nothing.
constexpr std::size_t MARGIN = 64;

} // namespace blockframe

__attribute__((noinline)) void* operator new(std::size_t size) {
  using blockframe::MARGIN;
  char* block = size < SIZE_MAX / 2 ? static_cast<char*>(std::malloc(size + 2 * MARGIN)) : nullptr;
  if (!block) blockframe::out_of_memory();
  std::memset(block, 0, MARGIN);
  std::memset(block + MARGIN + size, 0, MARGIN);
  return block + MARGIN;
}

__attribute__((noinline)) void operator delete(void* block) noexcept {
// The recorder may follow a pointer that dangles, so there nothing is freed.
#ifndef BLOCKFRAME_RECORDS
  if (block) std::free(static_cast<char*>(block) - blockframe::MARGIN);
#endif
}

#endif

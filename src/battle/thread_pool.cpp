#include "battle/thread_pool.hpp"

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>

#include <optional>

namespace sitrep {
namespace {

class ThreadPool final : public Workers {
 public:
  explicit ThreadPool(int threads) : threads_(threads), arena_(threads) {
    if (threads > available_threads()) allowance_.emplace(tbb::global_control::max_allowed_parallelism, threads);
  }

  [[nodiscard]] int count() const override { return threads_; }

  void run(int jobs, const Job& job) override {
    arena_.execute([&] {
      tbb::parallel_for(
          0, jobs, [&](int index) { job(index, tbb::this_task_arena::current_thread_index()); },
          tbb::simple_partitioner());
    });
  }

 private:
  int threads_;
  /// Without it oneTBB starts no more threads than there are cores.
  std::optional<tbb::global_control> allowance_;
  tbb::task_arena arena_;
};

}  // namespace

std::unique_ptr<Workers> make_thread_pool(int threads) {
  return threads > 1 ? std::make_unique<ThreadPool>(threads) : nullptr;
}

int available_threads() { return tbb::info::default_concurrency(); }

}  // namespace sitrep

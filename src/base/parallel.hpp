#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>

#include "base/column.hpp"

namespace sitrep {

/// Threads that a battle borrows. A host game implements this over its own job system.
class Workers {
 public:
  /// `worker` is below `count()`, and no two jobs that run at the same moment share it.
  using Job = std::function<void(int index, int worker)>;

  virtual ~Workers() = default;

  [[nodiscard]] virtual int count() const = 0;

  /// Calls `job` once for each index below `jobs`, in any order on any threads, and returns when all are done.
  virtual void run(int jobs, const Job& job) = 0;
};

/// While it lives, this thread rounds to nearest, keeps subnormal numbers and traps on nothing, whatever the host
/// chose.
class StandardFloatMode {
 public:
  StandardFloatMode();
  ~StandardFloatMode();
  StandardFloatMode(const StandardFloatMode&) = delete;
  StandardFloatMode& operator=(const StandardFloatMode&) = delete;

 private:
  std::uint64_t former_;
};

/// Runs `job(index, worker)` for each index below `jobs`: on `workers`, or on this thread if that is null.
template <class Job>
void run_jobs(Workers* workers, int jobs, const Job& job) {
  if (workers == nullptr || jobs < 2) {
    for (int index = 0; index < jobs; ++index) job(index, 0);
    return;
  }
  workers->run(jobs, [&job](int index, int worker) {
    const StandardFloatMode mode;
    job(index, worker);
  });
}

/// Cuts `total` items into pieces of `size`. The cut does not depend on the threads, so neither does a result that is
/// put together piece by piece.
struct Chunks {
  int total = 0;
  int size = 1;

  [[nodiscard]] int count() const { return (total + size - 1) / size; }
  [[nodiscard]] Range operator[](int index) const { return {index * size, std::min(total, (index + 1) * size)}; }
};

/// The `index`th of `parts` nearly equal parts of `total` items.
inline Range share_of(std::size_t total, int index, int parts) {
  return {static_cast<int>(total * index / parts), static_cast<int>(total * (index + 1) / parts)};
}

}  // namespace sitrep

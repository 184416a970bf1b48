#pragma once

#include <memory>

#include "base/parallel.hpp"

namespace sitrep {

/// Workers on oneTBB, the calling thread among them; null for one thread. No thread starts until a battle is large
/// enough to use it.
std::unique_ptr<Workers> make_thread_pool(int threads);

/// How many threads this process can run at once.
int available_threads();

}  // namespace sitrep

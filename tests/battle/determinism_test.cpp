#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cfenv>

#include "base/simd.hpp"
#include "battle/battles.hpp"
#include "battle/thread_pool.hpp"

namespace sitrep {
namespace {

using namespace battles;

/// Enough actors for every phase to be split into several jobs.
std::uint64_t hash_of_large_battle(Workers* workers = nullptr, std::uint64_t seed = 1) {
  static const auto mission = mission_of(town(700));
  Battle battle(mission, seed, {.workers = workers});
  run_for(battle, 8);
  EXPECT_GT(total(battle, &TeamState::deaths), 20);
  return battle.hash();
}

/// Takes the jobs last first, each as another worker.
class ContraryWorkers final : public Workers {
 public:
  [[nodiscard]] int count() const override { return 3; }
  void run(int jobs, const Job& job) override {
    ++batches;
    for (int index = jobs - 1; index >= 0; --index) job(index, (index + batches) % count());
  }

  int batches = 0;
};

TEST(Determinism, TheThreadCountChangesNothing) {
  const std::uint64_t alone = hash_of_large_battle();
  EXPECT_EQ(hash_of_large_battle(make_thread_pool(2).get()), alone);
  EXPECT_EQ(hash_of_large_battle(make_thread_pool(7).get()), alone);
}

TEST(Determinism, AHostsWorkersMayTakeTheJobsInAnyOrder) {
  ContraryWorkers workers;
  EXPECT_EQ(hash_of_large_battle(&workers), hash_of_large_battle());
  EXPECT_GT(workers.batches, 0);
}

TEST(Determinism, ASmallBattleLeavesTheWorkersAlone) {
  ContraryWorkers workers;
  Battle battle(mission_of(town(20)), 1, {.workers = &workers});
  run_for(battle, 5);
  EXPECT_EQ(workers.batches, 0);
}

TEST(Determinism, TheInstructionSetChangesNothing) {
  use_simd(false);
  EXPECT_EQ(simd_name(), "off");
  const std::uint64_t portable = hash_of_large_battle();
  use_simd(true);
  for (const std::int64_t target : hwy::SupportedAndGeneratedTargets()) {
    hwy::SetSupportedTargetsForTest(target);
    EXPECT_EQ(hash_of_large_battle(), portable) << hwy::TargetName(target);
  }
  hwy::SetSupportedTargetsForTest(0);
}

TEST(Determinism, TheHostsRoundingModeChangesNothingAndIsRestored) {
  const auto fight = [] {
    Battle battle(mission_of(town(20)), 1);
    run_for(battle, 10);
    return battle.hash();
  };
  const std::uint64_t usual = fight();
  std::fesetround(FE_UPWARD);
  const std::uint64_t upward = fight();
  volatile float third = 1;
  third = third / 3;
  volatile float negative_third = -1;
  negative_third = negative_third / 3;
  std::fesetround(FE_TONEAREST);
  EXPECT_EQ(upward, usual);
  EXPECT_GT(third + negative_third, 0);
}

TEST(Determinism, AnotherSeedIsAnotherBattle) { EXPECT_NE(hash_of_large_battle(nullptr, 2), hash_of_large_battle()); }

TEST(Determinism, BattlesInOneProcessDoNotDisturbEachOther) {
  const auto mission = mission_of(town(20));
  Battle alone(mission, 1);
  run_for(alone, 20);
  Battle first(mission, 1);
  Battle second(mission, 2);
  while (first.seconds() < 20) {
    first.step();
    second.step();
  }
  EXPECT_EQ(first.hash(), alone.hash());
}

}  // namespace
}  // namespace sitrep

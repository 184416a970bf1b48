#include "study/expect/trial.hpp"

#include <fmt/format.h>

#include <mutex>
#include <numeric>

#include "base/parallel.hpp"
#include "formats/text/numbers.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {
namespace {

struct Outcome {
  int winning_side = none;
  std::vector<std::vector<Miss>> misses;  ///< By expectation.
};

/// One expectation over the seeds so far.
struct Tally {
  int seeds_missed = 0;
  int first_missed = 0;  ///< The lowest such seed, so that the report does not depend on the threads.
  std::vector<Miss> misses;
};

Outcome fight_seed(const Trial& trial, int seed, Workers* workers) {
  std::vector<std::pair<std::size_t, std::unique_ptr<Fact>>> facts;
  for (std::size_t index = 0; index < trial.expectations.size(); ++index) {
    const ExpectDef& def = trial.expectations[index];
    facts.emplace_back(index, make_result_fact(def));
    if (def.events) facts.emplace_back(index, make_event_fact(*def.events));
    if (def.actors) facts.emplace_back(index, make_actor_fact(*def.actors));
  }

  Battle battle(trial.mission, static_cast<std::uint64_t>(seed), {.workers = workers});
  while (true) {
    for (const auto& [index, fact] : facts) fact->observe(battle);
    if (battle.is_over() || battle.state().tick == trial.length) break;
    battle.step();
  }

  Outcome outcome{battle.state().winner};
  outcome.misses.resize(trial.expectations.size());
  for (const auto& [index, fact] : facts) fact->judge(battle, outcome.misses[index]);
  return outcome;
}

std::string command_for(const Trial& trial, int seed) {
  const MissionSource& source = trial.mission->source;
  std::string command = fmt::format("sitrep run {} --seed {}", shell_word(source.path), seed);
  if (trial.length) command += " --for " + format_time(trial.mission->theatre.seconds(*trial.length));
  for (const std::string& setting : source.settings) command += " --set " + shell_word(setting);
  return command;
}

double percent(int part, int whole) { return 100.0 * part / whole; }

/// Judges the facts that each seed has or lacks.
Verdict judge_seeds(const Trial& trial, const ExpectDef& def, const Tally& tally) {
  const int held = trial.seeds - tally.seeds_missed;
  Verdict verdict{.command = command_for(trial, tally.seeds_missed > 0 ? tally.first_missed : trial.first_seed)};
  if (def.holds_in || (trial.seeds > 1 && tally.seeds_missed > 0)) {
    verdict.figures = fmt::format("held in {} of {}", with_commas(held), counted(trial.seeds, "seed"));
  }
  if (def.holds_in) {
    const double share = percent(held, trial.seeds);
    if (def.holds_in->holds(share)) return verdict;
    verdict.misses.push_back({def.holds_in->origin, "holds_in: " + def.holds_in->text, fmt::format("{:.1f}%", share)});
  }
  for (Miss miss : tally.misses) {
    if (trial.seeds > 1) miss.happened += fmt::format(" (seed {})", tally.first_missed);
    verdict.misses.push_back(std::move(miss));
  }
  return verdict;
}

void judge_wins(const Trial& trial, const ExpectDef& def, std::span<const int> wins_by_side, Verdict& verdict) {
  if (def.wins.empty()) return;
  const int won = std::accumulate(wins_by_side.begin(), wins_by_side.end(), 0);
  std::vector<std::string> figures;
  if (!verdict.figures.empty()) figures.push_back(verdict.figures);
  for (const auto& [team, share] : def.wins) {
    const int wins = wins_by_side[trial.mission->theatre.side_of(team.index)];
    figures.push_back(fmt::format("{} won {}", team.name, with_commas(wins)));
    if (won > 0 && share.holds(percent(wins, won))) continue;
    verdict.misses.push_back({share.origin, fmt::format("wins for {}: {}", team.name, share.text),
                              won == 0 ? "nobody won any" : fmt::format("{:.1f}%", percent(wins, won))});
  }
  verdict.figures = fmt::format("{}, of {} won in {}", fmt::join(figures, ", "), counted(won, "battle"),
                                counted(trial.seeds, "seed"));
}

}  // namespace

std::vector<Verdict> run_trial(const Trial& trial, Workers* workers, const std::function<void(int)>& on_battle_done) {
  std::vector<Tally> tallies(trial.expectations.size());
  std::vector<int> wins_by_side(trial.mission->theatre.mission().side_count);
  int battles_done = 0;
  std::mutex tallying;
  run_jobs(workers, trial.seeds, [&](int job, int /*worker*/) {
    const int seed = trial.first_seed + job;
    Outcome outcome = fight_seed(trial, seed, trial.seeds == 1 ? workers : nullptr);
    const std::scoped_lock lock(tallying);
    if (outcome.winning_side != none) ++wins_by_side[outcome.winning_side];
    for (std::size_t index = 0; index < tallies.size(); ++index) {
      Tally& tally = tallies[index];
      if (outcome.misses[index].empty() || (++tally.seeds_missed > 1 && seed > tally.first_missed)) continue;
      tally.first_missed = seed;
      tally.misses = std::move(outcome.misses[index]);
    }
    on_battle_done(++battles_done);
  });

  std::vector<Verdict> verdicts;
  for (std::size_t index = 0; index < tallies.size(); ++index) {
    verdicts.push_back(judge_seeds(trial, trial.expectations[index], tallies[index]));
    judge_wins(trial, trial.expectations[index], wins_by_side, verdicts.back());
  }
  return verdicts;
}

}  // namespace sitrep

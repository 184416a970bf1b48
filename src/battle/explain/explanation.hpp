#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/maths.hpp"
#include "state/ids.hpp"

// An answer to "why did it do that?", in the mission's own names. An actor's id of 0 is nobody.
namespace sitrep {

struct Sentence {
  std::string text;
  std::uint32_t actor = 0;  ///< Another actor that it speaks of.
};

struct Section {
  std::string topic;  ///< `told`, `knew`, `moving`, `firing` or `members`.
  std::string heading;
  std::string reason;  ///< For `moving` and `firing`, the deciding code's word for it.
  std::vector<Sentence> sentences;
};

struct NamedTerm {
  std::string name;
  float value = 0;
};

struct ExplainedOption {
  std::string name;
  float score = 0;
  std::vector<NamedTerm> terms;
  std::uint32_t actor = 0;
  std::string verdict;  ///< Why it won or lost.
};

struct ExplainedDecision {
  std::string what;
  double seconds = 0;
  std::string heading;
  std::string chosen;
  std::vector<ExplainedOption> options;  ///< The best first.
};

struct ActorFacts {
  std::uint32_t id = 0;
  std::string team;
  std::string type;
  std::string doing;
  Vec2 place{};
  float health = 0;
  float full_health = 0;
  float sight = 0;
  float range = 0;
  std::uint32_t target = 0;
};

struct SquadFacts {
  std::string team;
  int number = 0;
  std::uint32_t leader = 0;
  std::vector<std::uint32_t> members;  ///< The living.
  std::string task;                    ///< A point's name, or empty.
};

struct KnownEnemy {
  std::uint32_t id = 0;
  Vec2 place{};
};

struct Explanation {
  Tick tick = 0;
  double seconds = 0;
  std::string title;
  std::string summary;
  std::optional<ActorFacts> actor;  ///< Nothing if the subject is a squad.
  std::optional<SquadFacts> squad;
  /// Of the actor, or of the squad's leader. The route starts where it stands.
  std::vector<Vec2> route;
  std::optional<Vec2> goal;
  std::vector<KnownEnemy> enemies;  ///< The nearest that its side knows of.
  std::vector<Section> sections;
  std::vector<ExplainedDecision> decisions;
  bool is_verified = false;  ///< Whether the re-run matched the recorded hashes.
  std::string verification;  ///< The same in words.
};

/// One line, with no line break after it.
std::string to_json(const Explanation& explanation);

std::string to_text(const Explanation& explanation);

}  // namespace sitrep

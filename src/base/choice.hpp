#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <string>
#include <string_view>
#include <vector>

// A decision scores named options and takes the best:
//
//   Choice<int> choice("task", none, log);
//   for (int point : shortlist) choice.consider(point, worth_of(point), [&] { return name_of(point); });
//   go_to(choice.best());
//
// With a log, the same code leaves a record of every option and term. Without one, no name is ever made.
namespace sitrep {

struct Term {
  const char* name;  ///< A string literal.
  float value;
};

class Score {
 public:
  void add(const char* name, float value) {
    terms_.at(count_++) = {name, value};
    total_ += value;
  }

  [[nodiscard]] float total() const { return total_; }
  [[nodiscard]] std::span<const Term> terms() const { return {terms_.data(), count_}; }

 private:
  static constexpr std::size_t most_terms = 12;

  std::array<Term, most_terms> terms_;
  std::size_t count_ = 0;
  float total_ = 0;
};

struct ScoredOption {
  std::string name;
  float score = 0;
  std::vector<Term> terms;
  std::uint32_t actor = 0;  ///< The serial of the actor that it is, if it is one.
};

struct Decision {
  std::string_view what;
  std::string chosen;  ///< Empty if there was no option.
  std::vector<ScoredOption> options;
};

using DecisionLog = std::vector<Decision>;

template <class Option>
class Choice {
 public:
  /// `log` is null unless someone has asked why.
  Choice(std::string_view what, Option fallback, DecisionLog* log) : best_(fallback), log_(log) {
    if (log_ != nullptr) log_->push_back({.what = what});
  }

  /// Of equal options the first wins. `name()` gives the option's name.
  template <class Name>
  void consider(Option option, const Score& score, const Name& name, std::uint32_t actor = 0) {
    const bool wins = score.total() > best_score_;
    if (wins) {
      best_ = option;
      best_score_ = score.total();
    }
    if (log_ == nullptr) [[likely]] {
      return;
    }
    Decision& decision = log_->back();
    decision.options.push_back(
        {std::string(name()), score.total(), {score.terms().begin(), score.terms().end()}, actor});
    if (wins) decision.chosen = decision.options.back().name;
  }

  [[nodiscard]] Option best() const { return best_; }

 private:
  Option best_;
  float best_score_ = -std::numeric_limits<float>::infinity();
  DecisionLog* log_;
};

}  // namespace sitrep

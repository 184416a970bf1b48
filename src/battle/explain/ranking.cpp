#include "battle/explain/ranking.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "battle/explain/phrases.hpp"

namespace sitrep {
namespace {

const NamedTerm* term_named(const ExplainedOption& option, const std::string& name) {
  const auto found = std::ranges::find(option.terms, name, &NamedTerm::name);
  return found == option.terms.end() ? nullptr : &*found;
}

/// The terms that one option has and another has not. The text names those with the given sign.
struct OwnTerms {
  OwnTerms(const ExplainedOption& option, const ExplainedOption& other, float sign) {
    for (const NamedTerm& term : option.terms) {
      if (term.value == 0 || term_named(other, term.name) != nullptr) continue;
      sum += term.value;
      if (term.value * sign < 0) continue;
      text += fmt::format("{}\"{}\" ({})", text.empty() ? "" : " and ", term.name, signed_figure(term.value));
    }
  }

  float sum = 0;
  std::string text;
};

/// Where the loser fell farthest behind: on a term that both have, or on those that they do not share taken together.
std::string widest_gap(const ExplainedOption& loser, const ExplainedOption& winner) {
  const OwnTerms losers(loser, winner, -1);
  const OwnTerms winners(winner, loser, 1);
  float widest = winners.sum - losers.sum;
  std::string text = losers.text.empty() ? "to the winner's " + winners.text
                                         : fmt::format("on {}{}{}", losers.text,
                                                       winners.text.empty() ? "" : " and the winner's ", winners.text);
  for (const NamedTerm& term : loser.terms) {
    const NamedTerm* rival = term_named(winner, term.name);
    if (rival == nullptr || rival->value - term.value <= widest) continue;
    widest = rival->value - term.value;
    text = fmt::format("on \"{}\" ({} against {})", term.name, signed_figure(term.value), signed_figure(rival->value));
  }
  return widest > 2 * (winner.score - loser.score) ? text + ", though other terms made up most of that" : text;
}

std::string verdict_on(const ExplainedOption& option, std::span<const ExplainedOption> ranked) {
  if (ranked.size() == 1) return "The only option.";
  const bool won = &option == &ranked.front();
  const float margin = ranked.front().score - (won ? ranked[1] : option).score;
  if (margin == 0) return won ? "Won a tie, by being considered first." : "Lost a tie, by being considered later.";
  if (won) return fmt::format("Won by {}.", rounded(margin));
  return fmt::format("Lost by {}, mostly {}.", rounded(margin), widest_gap(option, ranked.front()));
}

}  // namespace

std::vector<ExplainedOption> rank_options(const Decision& decision) {
  std::vector<ExplainedOption> options;
  for (const ScoredOption& scored : decision.options) {
    options.push_back({.name = scored.name, .score = scored.score, .actor = scored.actor});
    for (const Term& term : scored.terms) options.back().terms.push_back({term.name, term.value});
  }
  std::ranges::stable_sort(options, std::greater{}, &ExplainedOption::score);
  for (ExplainedOption& option : options) option.verdict = verdict_on(option, options);
  return options;
}

std::string signed_figure(float value) { return fmt::format("{}{}", value > 0 ? "+" : "", rounded(value)); }

}  // namespace sitrep

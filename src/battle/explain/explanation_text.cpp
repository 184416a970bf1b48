#include <fmt/core.h>

#include <algorithm>

#include "battle/explain/explanation.hpp"
#include "battle/explain/phrases.hpp"
#include "battle/explain/ranking.hpp"
#include "formats/text/numbers.hpp"

namespace sitrep {
namespace {

void add_line(std::string& text, std::size_t indent, std::string_view line) {
  text.append(indent, ' ').append(printable(line)) += '\n';
}

std::string terms_of(const ExplainedOption& option) {
  std::string text;
  for (const NamedTerm& term : option.terms) {
    if (term.value != 0) text += fmt::format("{}{} {}", text.empty() ? "" : "; ", term.name, signed_figure(term.value));
  }
  return text.empty() ? "nothing for or against" : text;
}

void add_decision(std::string& text, const ExplainedDecision& decision) {
  constexpr std::size_t widest_name = 32;
  constexpr std::size_t score_width = 7;
  constexpr std::size_t margins = 7;
  text += '\n';
  add_line(text, 0, fmt::format("{}: {}", decision.heading, decision.chosen));
  std::size_t width = 0;
  for (const ExplainedOption& option : decision.options) width = std::clamp(option.name.size(), width, widest_name);
  for (const ExplainedOption& option : decision.options) {
    const bool won = &option == &decision.options.front();
    add_line(text, 2,
             fmt::format("{} {:{}} {:>{}}  {}", won ? '*' : ' ', option.name, width, rounded(option.score), score_width,
                         terms_of(option)));
    if (!won) add_line(text, width + score_width + margins, option.verdict);
  }
}

}  // namespace

std::string to_text(const Explanation& explanation) {
  std::string text;
  add_line(text, 0, fmt::format("{}, at {}", explanation.title, format_time(explanation.seconds)));
  add_line(text, 2, explanation.summary);
  for (const Section& section : explanation.sections) {
    text += '\n';
    add_line(text, 0, section.heading);
    for (const Sentence& sentence : section.sentences) add_line(text, 2, sentence.text);
  }
  for (const ExplainedDecision& decision : explanation.decisions) add_decision(text, decision);
  text += '\n';
  add_line(text, 0, as_sentence(explanation.verification));
  return text;
}

}  // namespace sitrep

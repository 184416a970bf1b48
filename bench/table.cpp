#include "table.hpp"

#include <fmt/core.h>

#include <cmath>
#include <cstdio>

namespace sitrep::bench {
namespace {

constexpr int what_width = 34;

/// Three digits, or more where they are before the point.
std::string amount(double value, std::string_view unit) {
  constexpr double many_digits = 100;
  return value >= many_digits ? fmt::format("{:.0f}{}", value, unit) : fmt::format("{:.3g}{}", value, unit);
}

}  // namespace

void Table::heading(std::string_view text) {
  fmt::print("\n{}\n", text);
  std::fflush(stdout);
}

void Table::note(std::string_view what, std::string_view figure) {
  fmt::print("        {:{}} {}\n", what, what_width, figure);
  std::fflush(stdout);
}

void Table::at_least(std::string_view what, double figure, double target, std::string_view unit,
                     std::string_view detail) {
  line(what, amount(figure, unit), "at least " + amount(target, unit), figure >= target, detail);
}

void Table::at_most(std::string_view what, double figure, double target, std::string_view unit,
                    std::string_view detail) {
  line(what, amount(figure, unit), "at most " + amount(target, unit), figure <= target, detail);
}

void Table::line(std::string_view what, const std::string& figure, const std::string& target, bool passed,
                 std::string_view detail) {
  ++checks_;
  if (!passed) ++misses_;
  fmt::print("  {}  {:{}} {:9} {}\n", passed ? "pass" : "FAIL", what, what_width, figure,
             detail.empty() ? target : fmt::format("{:16} {}", target, detail));
  std::fflush(stdout);
}

}  // namespace sitrep::bench

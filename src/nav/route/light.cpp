#include "nav/route/light.hpp"

#include <algorithm>

namespace sitrep::route {
namespace {

/// Cells of leeway, so that rounding never loses a ray that runs exactly through a point.
constexpr double leeway = 1e-6;

/// These two take numbers above -2.
int round_down(double value) { return static_cast<int>(value + leeway + 2) - 2; }
int round_up(double value) { return static_cast<int>(value - leeway + 3) - 2; }

Point flipped(Point point) { return {point.y, point.x}; }

bool is_steep(Point way) { return std::abs(way.x) <= std::abs(way.y); }

/// Cells sideways for each line, but no more than one.
double slope_of(Point way) { return static_cast<double>(way.x) / std::max(std::abs(way.x), std::abs(way.y)); }

BitRows with_next_row(BitRows rows) {
  for (int row = 0; row < rows.height(); ++row) {
    for (int word = 0; word < rows.words(); ++word) rows.set_word(word, row, rows.window(64 * word, row + 1));
  }
  return rows;
}

}  // namespace

Light::Light(const Lattice& lattice)
    : shut_rows_(with_next_row(lattice.closed())), shut_columns_(with_next_row(lattice.closed().transposed())) {}

std::span<const Stretch> Light::shine(Point origin, Cone cone) {
  lit_.clear();
  shine_across(false, origin, cone);
  shine_across(true, flipped(origin), {flipped(cone.left), flipped(cone.right)});
  return lit_;
}

/// Lights the part of the cone that is within an eighth of a turn of the y axis, a line at a time.
void Light::shine_across(bool columns, Point origin, Cone cone) {
  if (!is_steep(cone.right) && !is_steep(cone.left)) return;
  const int step = cone.right.y + cone.left.y > 0 ? 1 : -1;
  const double one_edge = slope_of(cone.right);
  const double other_edge = slope_of(cone.left);
  beams_ = {{0, std::min(one_edge, other_edge), std::max(one_edge, other_edge)}};
  while (!beams_.empty()) {
    const Beam beam = beams_.back();
    beams_.pop_back();
    advance(beam, columns, origin, step);
  }
}

/// Takes a beam one line further, split by what is in its way. A ray gets through if it is within one open run both
/// before and after the step.
void Light::advance(const Beam& beam, bool columns, Point origin, int step) {
  const BitRows& shut = columns ? shut_columns_ : shut_rows_;
  const int lines = beam.lines + 1;
  const int line = origin.y + step * lines;
  const int lower_line = step > 0 ? line - 1 : line;
  const int left = round_down(origin.x + std::min(beam.least * beam.lines, beam.least * lines));
  const int right = round_up(origin.x + std::max(beam.most * beam.lines, beam.most * lines));
  for (int first = left; first <= right; ++first) {
    if (shut.at(first, lower_line)) continue;
    const int last = std::min(shut.next_set(first, right, lower_line) - 1, right);
    const double to_first = first - origin.x;
    const double to_last = last - origin.x;
    Beam part{lines, beam.least, beam.most};
    if (first > left) part.least = std::max(part.least, to_first / (to_first > 0 ? beam.lines : lines));
    if (last < right) part.most = std::min(part.most, to_last / (to_last < 0 ? beam.lines : lines));
    first = last + 1;
    if (part.least > part.most) continue;
    beams_.push_back(part);
    const Stretch lit{columns, line, round_up(origin.x + part.least * lines), round_down(origin.x + part.most * lines)};
    if (lit.first <= lit.last) lit_.push_back(lit);
  }
}

}  // namespace sitrep::route

#pragma once

#include "base/choice.hpp"
#include "battle/explain/explanation.hpp"

namespace sitrep {

/// A decision's options, the best first, each with the terms on which it won or lost.
std::vector<ExplainedOption> rank_options(const Decision& decision);

/// With its sign, as terms are shown.
std::string signed_figure(float value);

}  // namespace sitrep

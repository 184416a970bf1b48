#include "formats/mission/name_index.hpp"

#include <fmt/core.h>

#include "formats/text/wording.hpp"

namespace sitrep {

NameIndex::NameIndex(std::string_view noun, std::vector<std::string_view> names, Diagnostics& diagnostics)
    : noun_(noun), names_(std::move(names)), diagnostics_(diagnostics) {
  for (const std::string_view name : names_) indices_.emplace(name, static_cast<int>(indices_.size()));
}

void NameIndex::resolve(Reference& reference) const {
  if (reference.name.empty() && !reference.origin.file) return;
  if (const auto found = indices_.find(reference.name); found != indices_.end()) {
    reference.index = found->second;
  } else if (!is_flooded(diagnostics_)) {
    diagnostics_.error(reference.origin, fmt::format("there is no {} {}; {}", noun_, in_quotes(reference.name),
                                                     suggestion(reference.name, names_)));
  }
}

void NameIndex::resolve_if_named(Reference& reference) const {
  if (!reference.name.empty()) resolve(reference);
}

}  // namespace sitrep

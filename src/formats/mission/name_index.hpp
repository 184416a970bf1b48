#pragma once

#include <unordered_map>

#include "defs/keys.hpp"

namespace sitrep {

/// Resolves references to one list of defs, which must outlive it.
class NameIndex {
 public:
  /// `noun` is what messages call one of the defs.
  template <class Def>
  NameIndex(std::string_view noun, const NamedList<Def>& defs, Diagnostics& diagnostics)
      : NameIndex(noun, names_in(defs), diagnostics) {}
  NameIndex(std::string_view noun, std::vector<std::string_view> names, Diagnostics& diagnostics);

  /// Passes over a reference that was never written: if it is required, reading has said so.
  void resolve(Reference& reference) const;
  /// For a reference that may also be written as empty.
  void resolve_if_named(Reference& reference) const;

 private:
  std::string_view noun_;
  std::vector<std::string_view> names_;
  std::unordered_map<std::string_view, int> indices_;
  Diagnostics& diagnostics_;
};

}  // namespace sitrep

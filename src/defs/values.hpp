#pragma once

#include <string>
#include <vector>

#include "base/diagnostics.hpp"

// The kinds of value that defs hold besides numbers, text, flags, vectors, lists and other records.
namespace sitrep {

/// Written as seconds, or as `90s`, `10m` or `2m30s`.
struct Duration {
  double seconds = 0;
};

/// The name of another def. Loading a mission resolves it.
struct Reference {
  std::string name;
  Origin origin;
  int index = -1;  ///< Its place in the list that it names; -1 if the name is empty.
};

/// Defs under their names, in the order written. Each has a `name` and an `origin`.
template <class Def>
struct NamedList : std::vector<Def> {};

template <class Value>
struct Keyed {
  Reference key;
  Value value{};
};

/// Plain values under names, in the order written.
template <class Value>
struct Mapping : std::vector<Keyed<Value>> {};

}  // namespace sitrep

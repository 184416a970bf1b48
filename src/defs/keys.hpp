#pragma once

#include "base/fields.hpp"
#include "defs/values.hpp"

// Defs as a file spells them.
namespace sitrep {

/// Like `for_each_field`, but gives the fields of an inlined record in its stead.
template <Record Def, class Visit>
void for_each_key(Def& def, const Visit& visit) {
  for_each_field(def, [&](const FieldInfo& field, auto& member) {
    if constexpr (Record<decltype(member)>) {
      if (field.inlined) {
        for_each_key(member, visit);
        return;
      }
    }
    visit(field, member);
  });
}

template <Record Def>
std::vector<std::string_view> keys_of(const Def& def) {
  std::vector<std::string_view> keys;
  for_each_key(def, [&](const FieldInfo& field, const auto& /*member*/) { keys.push_back(field.name); });
  return keys;
}

template <class Def>
std::vector<std::string_view> names_in(const NamedList<Def>& defs) {
  std::vector<std::string_view> names;
  names.reserve(defs.size());
  for (const Def& def : defs) names.emplace_back(def.name);
  return names;
}

}  // namespace sitrep

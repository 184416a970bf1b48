#pragma once

#include <limits>
#include <string_view>
#include <type_traits>
#include <utility>

// A record is a plain struct whose members are each declared once, with all there is to say of them:
//
//   struct SpawnDef {
//     SITREP_RECORD();
//     SITREP_FIELD(float, radius, 5, "How far from the centre soldiers appear.", .unit = "m", .min = 0);
//   };
//
// `for_each_field` then serves whatever must know every member: readers, schemas, reference pages, saves and hashes.
namespace sitrep {

struct FieldInfo {
  std::string_view name;
  std::string_view help;
  std::string_view unit;
  /// The range of a number, or of each number that the field holds.
  double min = -std::numeric_limits<double>::infinity();
  double max = std::numeric_limits<double>::infinity();
  bool required = false;
  /// The field is a record whose own fields stand among its owner's, with no key above them.
  bool inlined = false;
};

/// A member is known by its name, less the underscore that a keyword such as `for_` needs.
constexpr std::string_view field_name(std::string_view member) {
  return member.ends_with('_') ? member.substr(0, member.size() - 1) : member;
}

template <int Index>
using FieldIndex = std::integral_constant<int, Index>;

/// Overload resolution prefers the nearest base, which is how a field counts those declared before it.
template <int Count>
struct FieldCount : FieldCount<Count - 1> {
  static constexpr int value = Count;
};
template <>
struct FieldCount<0> {
  static constexpr int value = 0;
};
using MostFields = FieldCount<255>;

template <class Type>
concept Record = requires { std::remove_cvref_t<Type>::fields_so_far(MostFields{}); };

template <Record Type>
inline constexpr int field_count = decltype(std::remove_cvref_t<Type>::fields_so_far(MostFields{}))::value;

/// Calls `visit(const FieldInfo&, member)` for each field of `record`, in the order of declaration.
template <Record Type, class Visit>
void for_each_field(Type& record, const Visit& visit) {
  [&]<int... Index>(std::integer_sequence<int, Index...>) {
    (Type::visit_field(FieldIndex<Index>{}, record, visit), ...);
  }(std::make_integer_sequence<int, field_count<Type>>{});
}

/// Calls `visit(member of first, member of second)` for each field.
template <Record Type, class Visit>
void for_each_field_pair(Type& first, Type& second, const Visit& visit) {
  const auto visit_pair = [&](auto index) {
    Type::visit_field(index, first, [&](const FieldInfo& /*unused*/, auto& one) {
      Type::visit_field(index, second, [&](const FieldInfo& /*unused*/, auto& other) { visit(one, other); });
    });
  };
  [&]<int... Index>(std::integer_sequence<int, Index...>) {
    (visit_pair(FieldIndex<Index>{}), ...);
  }(std::make_integer_sequence<int, field_count<Type>>{});
}

}  // namespace sitrep

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are types and names.

/// Opens a record, before its first field.
#define SITREP_RECORD() static ::sitrep::FieldCount<0> fields_so_far(::sitrep::FieldCount<0>)

/// A member with its default, then its help and any further members of FieldInfo.
#define SITREP_FIELD(Type, member, initial, ...)                                                           \
  static constexpr int member##_field = decltype(fields_so_far(::sitrep::MostFields{}))::value;            \
  static ::sitrep::FieldCount<member##_field + 1> fields_so_far(::sitrep::FieldCount<member##_field + 1>); \
  template <class Self, class Visit>                                                                       \
  static void visit_field(::sitrep::FieldIndex<member##_field>, Self& self, const Visit& visit) {          \
    static constexpr ::sitrep::FieldInfo info{.name = ::sitrep::field_name(#member), .help = __VA_ARGS__}; \
    visit(info, self.member);                                                                              \
  }                                                                                                        \
  Type member = initial

/// A member of the battle's state, which is saved and hashed under its name. Renaming one changes the save format.
#define SITREP_STATE(Type, member, initial) SITREP_FIELD(Type, member, initial, "")

// NOLINTEND(bugprone-macro-parentheses)

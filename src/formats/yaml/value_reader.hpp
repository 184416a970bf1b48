#pragma once

#include <optional>

#include "base/fields.hpp"
#include "base/maths.hpp"
#include "defs/values.hpp"
#include "formats/text/parse_bounds.hpp"
#include "formats/yaml/tree.hpp"

namespace sitrep::yaml {

/// Reads the plain kinds of value. After a fault it reports it and leaves the value as it was.
class ValueReader {
 public:
  ValueReader(const Tree& tree, Diagnostics& diagnostics) : tree_(tree), diagnostics_(diagnostics) {}

  void read(Node node, const FieldInfo& field, bool& value);
  void read(Node node, const FieldInfo& field, int& value);
  void read(Node node, const FieldInfo& field, float& value);
  void read(Node node, const FieldInfo& field, double& value);
  void read(Node node, const FieldInfo& field, Duration& value);
  void read(Node node, const FieldInfo& field, Vec2& value);
  void read(Node node, const FieldInfo& field, std::string& value);
  void read(Node node, const FieldInfo& field, Reference& value);
  void read(Node node, const FieldInfo& field, Bounds& value);
  void read(Node node, const FieldInfo& field, TimeBounds& value);
  void read(Node node, const FieldInfo& field, ShareBounds& value);

 protected:
  [[nodiscard]] const Tree& tree() const { return tree_; }
  [[nodiscard]] bool should_stop() const;

  /// The index of the node's word among `words`.
  std::optional<std::size_t> read_word(Node node, const FieldInfo& field, std::span<const std::string_view> words);
  /// Whether the node is a collection of this kind, or null, which stands for an empty one.
  bool expect(Kind kind, Node node, const FieldInfo& field);

  void report_unknown_key(Node key, Node value, std::span<const std::string_view> keys);
  void report_unknown_name(Node key, const FieldInfo& field, std::span<const std::string_view> names);
  /// Unless `map` has the key, or a misspelling of it that is reported anyway.
  void require_key(Node map, const FieldInfo& owner, const FieldInfo& field);

 private:
  void report_wrong_type(Node node, const FieldInfo& field, std::string_view wanted, std::string_view fix = {});
  std::optional<double> read_number(Node node, const FieldInfo& field, double largest);
  void read_bounds(Node node, const FieldInfo& field, AmountParser parse_amount, std::string_view fix, Bounds& value);
  bool check_range(Node node, const FieldInfo& field, double value, double largest);

  const Tree& tree_;
  Diagnostics& diagnostics_;
};

}  // namespace sitrep::yaml

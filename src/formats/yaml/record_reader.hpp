#pragma once

#include <unordered_map>

#include "defs/keys.hpp"
#include "formats/yaml/value_reader.hpp"

namespace sitrep::yaml {

/// Reads any record from its field descriptions, and reports every fault on the way.
///
/// What it reads is laid over what the record holds: records and named defs field by field, and all else whole.
class RecordReader : public ValueReader {
 public:
  using ValueReader::read;
  using ValueReader::ValueReader;

  template <Record Def>
  void read(Node node, const FieldInfo& field, Def& def) {
    if (!expect(Kind::map, node, field)) return;
    if constexpr (requires { def.origin; }) {
      // A def that an earlier file began already has what it must have.
      if (!def.origin.file) require_keys(node, field, def);
      if (!def.origin.file || !node.implied) def.origin = tree().origin(node);
    } else {
      require_keys(node, field, def);
    }
    tree().for_each_entry(node, [&](Node key, Node value) {
      if (!should_stop() && !read_key(tree().text(key), value, def)) report_unknown_key(key, value, keys_of(def));
    });
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  void read(Node node, const FieldInfo& field, Enum& value) {
    if (const auto index = read_word(node, field, names_of(value))) value = static_cast<Enum>(*index);
  }

  template <class Value>
  void read(Node node, const FieldInfo& field, std::optional<Value>& value) {
    if (node.kind == Kind::null) {
      value.reset();
    } else {
      read(node, field, value ? *value : value.emplace());
    }
  }

  template <class Value>
  void read(Node node, const FieldInfo& field, std::vector<Value>& values) {
    if (!expect(Kind::list, node, field)) return;
    values.clear();
    values.reserve(node.size);
    for (const Node item : tree().children(node)) {
      if (!should_stop()) read(item, field, values.emplace_back());
    }
  }

  template <class Value>
  void read(Node node, const FieldInfo& field, Mapping<Value>& values) {
    if (!expect(Kind::map, node, field)) return;
    values.clear();
    tree().for_each_entry(node, [&](Node key, Node value) {
      if (should_stop()) return;
      Keyed<Value>& entry = values.emplace_back();
      read(key, field, entry.key);
      read(value, named(field, key), entry.value);
    });
  }

  template <class Def>
  void read(Node node, const FieldInfo& field, NamedList<Def>& defs) {
    if (!expect(Kind::map, node, field)) return;
    std::unordered_map<std::string, std::size_t> earlier;
    for (const Def& def : defs) earlier.emplace(def.name, earlier.size());
    tree().for_each_entry(node, [&](Node key, Node value) {
      if (should_stop()) return;
      const std::string name(tree().text(key));
      const auto found = earlier.find(name);
      if (found != earlier.end()) {
        read(value, named(field, key), defs[found->second]);
      } else if (value.implied) {
        report_unknown_name(key, field, names_in(defs));
      } else {
        defs.emplace_back().name = name;
        read(value, named(field, key), defs.back());
        defs.back().origin = tree().origin(key);
      }
    });
  }

 private:
  /// The field as messages about one of its entries should call it.
  [[nodiscard]] FieldInfo named(FieldInfo field, Node key) const {
    field.name = tree().text(key);
    return field;
  }

  template <Record Def>
  void require_keys(Node node, const FieldInfo& owner, const Def& def) {
    for_each_key(def, [&](const FieldInfo& field, const auto& /*member*/) {
      if (field.required) require_key(node, owner, field);
    });
  }

  template <Record Def>
  bool read_key(std::string_view key, Node value, Def& def) {
    bool is_known = false;
    for_each_key(def, [&](const FieldInfo& field, auto& member) {
      if (field.name != key) return;
      is_known = true;
      read(value, field, member);
    });
    return is_known;
  }
};

}  // namespace sitrep::yaml

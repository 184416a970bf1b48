#include "battle/state_columns.hpp"

#include <fmt/core.h>
#include <xxhash.h>

#include <bit>
#include <cmath>
#include <optional>

namespace sitrep {
namespace {

static_assert(std::endian::native == std::endian::little);

template <class Type>
concept Number = std::is_arithmetic_v<Type> || std::is_enum_v<Type>;

template <class Type>
concept List = requires(std::remove_const_t<Type> list) { list.resize(0); };

template <Number Type>
std::string type_name() {
  const char kind = std::is_floating_point_v<Type> ? 'f' : (std::is_signed_v<Type> ? 'i' : 'u');
  return fmt::format("{}{}", kind, 8 * sizeof(Type));
}

/// Walks a value, and gives each number and each list's length to `Codec` with its column. The columns are looked up by
/// name only once, and then kept in a tree of the value's shape.
template <class Codec>
class Walker {
 public:
  struct Node {
    std::string path;
    std::optional<typename Codec::Stream> stream;
    std::vector<Node> children;
  };

  explicit Walker(Codec& codec) : codec_(codec) {}

  template <class Value>
  void walk(Value& value, Node& node) {
    if constexpr (Number<Value>) {
      codec_.number(stream_for<std::remove_const_t<Value>>(node), value);
    } else if constexpr (List<Value>) {
      if (!node.stream) node.stream = codec_.open(node.path + ":count");
      codec_.length(*node.stream, value);
      using Element = typename Value::value_type;
      Node& elements = child(node, 0, List<Element> ? "each" : "");
      if constexpr (Number<Element> && requires { codec_.numbers(*node.stream, value); }) {
        if (value.size() > 0) codec_.numbers(stream_for<Element>(elements), value);
      } else {
        for (auto& element : value) walk(element, elements);
      }
    } else if constexpr (Record<Value>) {
      std::size_t index = 0;
      for_each_field(value, [&](const FieldInfo& info, auto& field) { walk(field, child(node, index++, info.name)); });
    } else {
      constexpr std::string_view axes = "xyz";
      for (int axis = 0; axis < Value::length(); ++axis) walk(value[axis], child(node, axis, axes.substr(axis, 1)));
    }
  }

 private:
  template <Number Value>
  typename Codec::Stream& stream_for(Node& node) {
    if (!node.stream) node.stream = codec_.open(node.path + ":" + type_name<Value>());
    return *node.stream;
  }

  static Node& child(Node& node, std::size_t index, std::string_view name) {
    if (index == node.children.size()) [[unlikely]]
      add_child(node, name);
    return node.children[index];
  }

  [[gnu::noinline]] static void add_child(Node& node, std::string_view name) {
    node.children.push_back(
        {.path = fmt::format("{}{}{}", node.path, node.path.empty() || name.empty() ? "" : ".", name)});
  }

  Codec& codec_;
};

struct Writer {
  using Stream = std::string*;

  Stream open(const std::string& name) { return &columns[name]; }

  template <class Value>
  static void number(Stream stream, const Value& value) {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    stream->append(bytes.data(), bytes.size());
  }

  static void numbers(Stream stream, const List auto& list) {
    stream->append(reinterpret_cast<const char*>(list.data()), list.size() * sizeof(list[0]));
  }

  static void length(Stream stream, const List auto& list) { number(stream, static_cast<std::uint32_t>(list.size())); }

  StateColumns columns;
};

class Reader {
 public:
  struct Stream {
    const std::string* name = nullptr;  ///< Null if the column is missing.
    std::string_view rest;
  };

  explicit Reader(const StateColumns& columns) : columns_(columns) {
    for (const auto& [name, bytes] : columns) elements_left_ += bytes.size();
  }

  [[nodiscard]] Stream open(const std::string& name) const {
    const auto found = columns_.find(name);
    return found == columns_.end() ? Stream{} : Stream{&found->first, found->second};
  }

  template <class Value>
  void number(Stream& stream, Value& value) {
    if (stream.name == nullptr) return;
    if (stream.rest.size() < sizeof(Value)) return fail(stream, "is too short");
    if constexpr (std::is_same_v<Value, bool>) {
      value = stream.rest.front() != 0;
    } else {
      stream.rest.copy(reinterpret_cast<char*>(&value), sizeof(Value));
    }
    stream.rest.remove_prefix(sizeof(Value));
    if constexpr (std::is_floating_point_v<Value>) {
      if (!std::isfinite(value)) fail(stream, "holds something that is not a number");
    }
  }

  void length(Stream& stream, List auto& list) {
    std::uint32_t count = 0;
    number(stream, count);
    if (count > elements_left_) return fail(stream, "counts more than there is");
    elements_left_ -= count;
    list.resize(count);
  }

  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  void fail(const Stream& stream, std::string_view what) {
    if (fault_.empty()) fault_ = fmt::format("its column \"{}\" {}", *stream.name, what);
  }

  const StateColumns& columns_;
  std::size_t elements_left_ = 0;  ///< Each element of a list takes at least a byte.
  std::string fault_;
};

template <class Codec, class State>
void walk_state(Codec& codec, State& state) {
  typename Walker<Codec>::Node root;
  Walker(codec).walk(state, root);
}

}  // namespace

StateColumns to_columns(const BattleState& state) {
  Writer writer;
  walk_state(writer, state);
  return std::move(writer.columns);
}

tl::expected<BattleState, std::string> from_columns(const StateColumns& columns) {
  Reader reader(columns);
  BattleState state;
  walk_state(reader, state);
  if (!reader.fault().empty()) return tl::unexpected(reader.fault());
  return state;
}

std::uint64_t hash_of(const StateColumns& columns) {
  std::uint64_t hash = 0;
  for (const auto& [name, bytes] : columns) {
    hash = XXH3_64bits_withSeed(name.data(), name.size(), hash);
    hash = XXH3_64bits_withSeed(bytes.data(), bytes.size(), hash);
  }
  return hash;
}

}  // namespace sitrep

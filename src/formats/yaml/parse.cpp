#include "formats/yaml/parse.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

#include "base/limits.hpp"
#include "formats/text/wording.hpp"
#include "formats/yaml/events.hpp"

namespace sitrep::yaml {
namespace {

std::string_view view_of(const yaml_char_t* text) { return text == nullptr ? "" : reinterpret_cast<const char*>(text); }

bool spells_null(std::string_view text) {
  return text.empty() || text == "~" || text == "null" || text == "Null" || text == "NULL";
}

/// A value, and what it would come to with its aliases written out.
struct Measured {
  Node node;
  std::size_t bytes = 0;
  std::size_t depth = 0;
};

/// A list or map whose end has not come yet.
struct Open {
  Measured value;
  std::string anchor;
  std::size_t first_child = 0;
};

struct Entry {
  Node key;
  Node value;
  bool merged = false;
};

class Builder {
 public:
  Builder(Tree& tree, Node file, Diagnostics& diagnostics) : tree_(tree), file_(file), diagnostics_(diagnostics) {}

  /// Returns false if there is no going on.
  bool take(const yaml_event_t& event) {
    Node place = file_;
    place.line = static_cast<int>(event.start_mark.line) + 1;
    place.column = static_cast<int>(event.start_mark.column) + 1;
    switch (event.type) {
      case YAML_DOCUMENT_START_EVENT:
        return pending_.empty() || refuse(place, "a second YAML document starts here; keep one to a file");
      case YAML_SCALAR_EVENT:
        return add_scalar(place, event);
      case YAML_ALIAS_EVENT:
        return add_alias(place, view_of(event.data.alias.anchor));
      case YAML_SEQUENCE_START_EVENT:
        return open(place, Kind::list, view_of(event.data.sequence_start.anchor));
      case YAML_MAPPING_START_EVENT:
        return open(place, Kind::map, view_of(event.data.mapping_start.anchor));
      case YAML_SEQUENCE_END_EVENT:
      case YAML_MAPPING_END_EVENT:
        return close();
      default:
        return true;
    }
  }

  [[nodiscard]] Node root() const { return pending_.empty() ? file_ : pending_.front(); }

 private:
  bool refuse(Node place, std::string message) {
    diagnostics_.error(tree_.origin(place), std::move(message));
    return false;
  }

  bool refuse_depth(Node place) {
    return refuse(place, fmt::format("this is nested deeper than the limit of {} levels", limits::nesting));
  }

  [[nodiscard]] bool expects_key() const {
    return !open_.empty() && open_.back().value.node.kind == Kind::map &&
           (pending_.size() - open_.back().first_child) % 2 == 0;
  }

  bool add(const Measured& value, std::string_view anchor) {
    if (expects_key() && value.node.kind != Kind::scalar) {
      return refuse(value.node, "a key must be a plain name; look for a doubled bracket");
    }
    if (!anchor.empty()) anchors_[std::string(anchor)] = value;
    if (!open_.empty()) {
      Measured& parent = open_.back().value;
      parent.bytes += value.bytes;
      parent.depth = std::max(parent.depth, value.depth + 1);
    }
    pending_.push_back(value.node);
    return !is_flooded(diagnostics_);
  }

  bool add_scalar(Node place, const yaml_event_t& event) {
    const auto& scalar = event.data.scalar;
    const std::string_view text(reinterpret_cast<const char*>(scalar.value), scalar.length);
    if (const std::string_view tag = view_of(scalar.tag); tag.size() > 1 && tag.starts_with('!')) {
      return refuse(place, fmt::format("the tag {} means nothing here; remove it, or quote the text", in_quotes(tag)));
    }
    place.quoted = scalar.style != YAML_PLAIN_SCALAR_STYLE;
    const bool is_null = !place.quoted && spells_null(text) && !expects_key();
    expanded_bytes_ += text.size() + 1;
    return add({is_null ? place : tree_.add_scalar(place, text), text.size() + 1}, view_of(scalar.anchor));
  }

  bool add_alias(Node place, std::string_view anchor) {
    const auto found = anchors_.find(anchor);
    if (found == anchors_.end()) {
      return refuse(place, fmt::format("no anchor {} is complete before this alias; mark a value above with &{}",
                                       in_quotes(anchor), anchor));
    }
    const Measured& value = found->second;
    if (open_.size() + value.depth > limits::nesting) return refuse_depth(place);
    expanded_bytes_ += value.bytes;
    if (expanded_bytes_ > limits::text_bytes) return refuse(place, "the aliases expand past the limit of 64 MB");
    return add(value, {});
  }

  bool open(Node place, Kind kind, std::string_view anchor) {
    if (open_.size() >= limits::nesting) return refuse_depth(place);
    constexpr std::size_t brackets = 2;
    place.kind = kind;
    expanded_bytes_ += brackets;
    open_.push_back({{place, brackets, 1}, std::string(anchor), pending_.size()});
    return true;
  }

  bool close() {
    Open done = std::move(open_.back());
    open_.pop_back();
    Node& node = done.value.node;
    if (node.kind == Kind::map) settle_keys(done.first_child);
    node = tree_.add_collection(node, node.kind, std::span(pending_).subspan(done.first_child));
    pending_.resize(done.first_child);
    return add(done.value, done.anchor);
  }

  /// Rewrites the entries of the map that is closing, with merges spelt out and each key once.
  void settle_keys(std::size_t first_child) {
    entries_.clear();
    for (std::size_t child = first_child; child < pending_.size(); child += 2) {
      const Node key = pending_[child];
      if (!key.quoted && tree_.text(key) == "<<") {
        merge(pending_[child + 1]);
      } else {
        entries_.push_back({key, pending_[child + 1]});
      }
    }
    drop_repeated_keys();
    pending_.resize(first_child);
    for (const Entry& entry : entries_) {
      if (entry.key.kind != Kind::null) pending_.insert(pending_.end(), {entry.key, entry.value});
    }
  }

  void merge(const Node& source) {
    for (const Node map : source.kind == Kind::list ? tree_.children(source) : std::span(&source, 1)) {
      if (map.kind != Kind::map) refuse(map, "<< merges the keys of a map; give it one, as in <<: *name");
      tree_.for_each_entry(map, [&](Node key, Node value) { entries_.push_back({key, value, true}); });
    }
  }

  /// Nulls the keys that lose. A written key beats a merged one, and otherwise the first wins.
  void drop_repeated_keys() {
    order_.resize(entries_.size());
    std::iota(order_.begin(), order_.end(), 0);
    std::ranges::sort(order_, {}, [&](std::size_t index) {
      return std::tuple(tree_.text(entries_[index].key), entries_[index].merged, index);
    });
    const Entry* winner = nullptr;
    for (const std::size_t index : order_) {
      Entry& entry = entries_[index];
      if (winner == nullptr || tree_.text(winner->key) != tree_.text(entry.key)) {
        winner = &entry;
        continue;
      }
      if (!entry.merged && !is_flooded(diagnostics_)) {
        refuse(entry.key, fmt::format("duplicate key {}, first given on line {}; remove or rename one",
                                      in_quotes(tree_.text(entry.key)), winner->key.line));
      }
      entry.key.kind = Kind::null;
    }
  }

  Tree& tree_;
  Node file_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::vector<Node> pending_;  ///< The children so far of everything in `open_`; at the end, the root.
  std::map<std::string, Measured, std::less<>> anchors_;
  std::size_t expanded_bytes_ = 0;
  std::vector<Entry> entries_;
  std::vector<std::size_t> order_;
};

}  // namespace

std::optional<Node> parse(Tree& tree, Node file, std::string_view text, Diagnostics& diagnostics) {
  EventStream events(text);
  Builder builder(tree, file, diagnostics);
  while (const yaml_event_t* event = events.next()) {
    if (event->type == YAML_STREAM_END_EVENT) return builder.root();
    if (!builder.take(*event)) return std::nullopt;
  }
  diagnostics.add(events.fault(tree.origin(file)));
  return std::nullopt;
}

}  // namespace sitrep::yaml

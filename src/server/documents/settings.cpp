#include "battle/foundations.hpp"
#include "defs/keys.hpp"
#include "server/documents/battle_documents.hpp"
#include "server/documents/json.hpp"

namespace sitrep::server {
namespace {

/// Each is tried against the whole mission, so a mission with a vast content gets only its first.
constexpr int most_tried = 2000;

/// Finds the single values that a branch may change, by changing each and asking what a branch would ask.
class SettingFinder {
 public:
  explicit SettingFinder(const MissionDef& mission) : before_{mission}, after_{mission} {
    for_each_key(after_.def, [&](const FieldInfo& field, auto& value) { find(std::string(field.name), field, value); });
  }

  [[nodiscard]] const Json& found() const { return found_; }

 private:
  /// Lists, places and text are no single values, and the terrain and the points are foundations as a whole.
  template <class Other>
  void find(const std::string& /*path*/, const FieldInfo& /*field*/, Other& /*value*/) {}
  void find(const std::string& /*path*/, const FieldInfo& /*field*/, TerrainDef& /*terrain*/) {}
  void find(const std::string& /*path*/, const FieldInfo& /*field*/, NamedList<CapturePointDef>& /*points*/) {}

  template <Record Def>
  void find(const std::string& path, const FieldInfo& /*field*/, Def& def) {
    for_each_key(def, [&](const FieldInfo& key, auto& value) { find((path + '.') += key.name, key, value); });
  }

  template <Record Def>
  void find(const std::string& path, const FieldInfo& field, std::optional<Def>& def) {
    if (def) find(path, field, *def);
  }

  template <class Def>
  void find(const std::string& path, const FieldInfo& field, NamedList<Def>& defs) {
    for (Def& def : defs) {
      if (def.name.find_first_of(".[]=") == std::string::npos) find(path + '.' + def.name, field, def);
    }
  }

  void find(const std::string& path, const FieldInfo& field, bool& value) { probe(path, field, "flag", value, !value); }
  void find(const std::string& path, const FieldInfo& field, int& value) {
    probe(path, field, "whole_number", value, value + 1);
  }
  void find(const std::string& path, const FieldInfo& field, float& value) {
    probe(path, field, "number", value, value + 1);
  }
  void find(const std::string& path, FieldInfo field, Duration& value) {
    field.unit = "s";
    probe(path, field, "time", value.seconds, value.seconds + 1);
  }
  void find(const std::string& path, const FieldInfo& field, Reference& value) {
    probe(path, field, "name", value.name, value.name + '?');
  }

  template <class Value>
  void probe(const std::string& path, const FieldInfo& field, std::string_view kind, Value& value, Value other) {
    if (field.min == field.max || ++tried_ > most_tried) return;
    std::swap(value, other);
    const bool is_foundation = changed_foundation(before_, after_).has_value();
    std::swap(value, other);
    if (is_foundation) return;
    // An endless bound is written as null.
    found_.push_back({{"path", path},
                      {"kind", kind},
                      {"value", value},
                      {"unit", field.unit},
                      {"min", field.min},
                      {"max", field.max},
                      {"help", field.help}});
  }

  Mission before_;
  Mission after_;
  int tried_ = 0;
  Json found_ = Json::array();
};

}  // namespace

std::string settings_json(const MissionDef& mission) { return text_of({{"settings", SettingFinder(mission).found()}}); }

}  // namespace sitrep::server

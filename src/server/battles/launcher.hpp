#pragma once

#include "server/battles/registry.hpp"

namespace sitrep::server {

/// What is to differ from the mission, or from the battle before.
struct Changes {
  std::vector<std::string> settings;
  std::optional<std::uint64_t> seed;
};

/// Starts and replaces live battles one at a time, and stops them, from any thread. Each start returns the new battle's
/// id, or throws a Refusal and leaves all as it was.
class Launcher {
 public:
  using Report = std::function<void(const Diagnostics&)>;

  /// `report` is told of each reload, and of the faults of each edit.
  Launcher(ServedFolder& folder, Shelf& shelf, Registry& registry, int threads, Report report);

  /// The home battle is what the command line named, or whatever has replaced that.
  void set_home(std::string id);
  [[nodiscard]] std::string home() const;

  std::string open(Recipe recipe, const Changes& changes);
  std::string restart(const std::string& id, const Changes& changes);
  std::string branch(const std::string& id, Tick tick, const Changes& changes);
  void stop(const std::string& id);

  /// Call it a few times a second. It reloads a mission once its files have changed and then stayed the same from one
  /// call to the next.
  void reload_edited();

 private:
  /// How a battle was made from files that may be edited.
  struct Watch {
    Recipe recipe;
    std::uint64_t seed = 1;
    Stamps loaded;
    Stamps seen;
  };

  /// Starts the battle in place of `old`, if there is one. Its warnings go to `diagnostics`.
  std::string launch(Watch& watch, const BattleHandle& old, std::string_view cause, Diagnostics& diagnostics);
  std::string record(const std::string& mission_path, const std::function<Fight(const std::string& path)>& begin,
                     Pace pace, const std::string& parent);
  void make_room(const BattleHandle& leaving);
  void reload(const std::string& id);

  ServedFolder& folder_;
  Shelf& shelf_;
  Registry& registry_;
  int threads_;
  Report report_;

  std::mutex mutex_;
  std::map<std::string, Watch> watches_;  ///< By battle.
  mutable std::mutex home_mutex_;
  std::string home_;
};

}  // namespace sitrep::server

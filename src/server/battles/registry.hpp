#pragma once

#include "server/battles/open_battle.hpp"
#include "server/files/served_folder.hpp"
#include "server/files/shelf.hpp"

namespace sitrep::server {

/// Whoever holds one keeps the battle open.
using BattleHandle = std::shared_ptr<OpenBattle>;

/// The battles that are open, by id. It opens recordings as they are asked for, and closes those that have long been
/// idle. Any thread may call it.
class Registry {
 public:
  Registry(const ServedFolder& folder, const Shelf& shelf) : folder_(folder), shelf_(shelf) {}

  [[nodiscard]] std::string path_of(std::string_view id) const;

  BattleHandle find(const std::string& id);
  void add(const BattleHandle& battle);

  [[nodiscard]] std::set<std::string> ids() const;
  [[nodiscard]] bool is_live(const std::string& id) const;
  /// Whether a viewer or a request holds it.
  [[nodiscard]] bool is_watched(const std::string& id) const;
  /// The one that was asked for longest ago comes first.
  [[nodiscard]] std::vector<std::string> live_ids() const;

 private:
  /// Null if it is not open. Otherwise it counts as asked for.
  BattleHandle recall(const std::string& id);
  /// Null if it is not open. The caller holds the lock.
  [[nodiscard]] const BattleHandle* entry_of(const std::string& id) const;

  const ServedFolder& folder_;
  const Shelf& shelf_;
  mutable std::mutex mutex_;
  std::vector<BattleHandle> entries_;  ///< The one that was asked for longest ago comes first.
};

}  // namespace sitrep::server

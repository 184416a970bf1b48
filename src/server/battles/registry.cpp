#include "server/battles/registry.hpp"

namespace sitrep::server {

std::string Registry::path_of(std::string_view id) const {
  return id.starts_with(shelf_prefix) ? shelf_.path_of(id) : std::filesystem::absolute(folder_.path_of(id)).string();
}

BattleHandle Registry::recall(const std::string& id) {
  const std::lock_guard lock(mutex_);
  const auto place = std::ranges::find(entries_, id, &OpenBattle::id);
  if (place == entries_.end()) return nullptr;
  std::rotate(place, place + 1, entries_.end());
  return entries_.back();
}

BattleHandle Registry::find(const std::string& id) {
  if (BattleHandle known = recall(id); known && !known->is_replaced()) return known;
  auto file = std::make_unique<RecordingWatch>(path_of(id));
  auto mission = open_recording(id, file->path())->mission();
  auto battle = std::make_shared<OpenBattle>(id, std::move(file), std::move(mission));
  add(battle);
  return battle;
}

void Registry::add(const BattleHandle& battle) {
  const auto is_idle = [](const BattleHandle& entry) { return entry.use_count() == 1 && !entry->progress().is_live; };
  const std::lock_guard lock(mutex_);
  // A request for a battle that was still starting must not put its bare recording in the battle's place.
  if (const BattleHandle* old = entry_of(battle->id());
      old != nullptr && (*old)->live() != nullptr && !(*old)->is_replaced())
    return;
  std::erase_if(entries_, [&](const BattleHandle& entry) { return entry->id() == battle->id(); });
  std::ptrdiff_t surplus = std::ranges::count_if(entries_, is_idle) - limits::idle_battles;
  std::erase_if(entries_, [&](const BattleHandle& entry) { return is_idle(entry) && surplus-- > 0; });
  entries_.push_back(battle);
}

const BattleHandle* Registry::entry_of(const std::string& id) const {
  const auto found = std::ranges::find(entries_, id, &OpenBattle::id);
  return found == entries_.end() ? nullptr : &*found;
}

std::set<std::string> Registry::ids() const {
  const std::lock_guard lock(mutex_);
  std::set<std::string> ids;
  for (const BattleHandle& entry : entries_) ids.insert(entry->id());
  return ids;
}

bool Registry::is_live(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const BattleHandle* entry = entry_of(id);
  return entry != nullptr && (*entry)->progress().is_live;
}

bool Registry::is_watched(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const BattleHandle* entry = entry_of(id);
  return entry != nullptr && entry->use_count() > 1;
}

std::vector<std::string> Registry::live_ids() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> ids;
  for (const BattleHandle& entry : entries_) {
    if (entry->progress().is_live) ids.push_back(entry->id());
  }
  return ids;
}

}  // namespace sitrep::server

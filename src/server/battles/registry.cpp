#include "server/battles/registry.hpp"

namespace sitrep::server {

bool Registry::Entry::is_current() const {
  if (battle->live() != nullptr) return true;
  const Stamp now = stamp_of(battle->path());
  return now == stamp || (is_growing && now.inode == stamp.inode);
}

std::string Registry::path_of(std::string_view id) const {
  return id.starts_with(shelf_prefix) ? shelf_.path_of(id) : std::filesystem::absolute(folder_.path_of(id)).string();
}

BattleHandle Registry::find(const std::string& id) {
  {
    const std::lock_guard lock(mutex_);
    if (const Entry* entry = entry_of(id); entry != nullptr && entry->is_current()) {
      const auto place = entries_.begin() + (entry - entries_.data());
      std::rotate(place, place + 1, entries_.end());
      return entries_.back().battle;
    }
  }
  const std::string path = path_of(id);
  const Stamp stamp = stamp_of(path);
  Diagnostics diagnostics;
  const std::unique_ptr<Recording> recording = Recording::open(path, diagnostics);
  if (!recording) throw Refusal(Code::faulty, "the recording cannot be opened", diagnostics);
  auto battle = std::make_shared<OpenBattle>(id, path, recording->mission());
  insert({battle, stamp, !value_of(recording->info()).is_closed});
  return battle;
}

void Registry::add(const BattleHandle& battle) { insert({battle}); }

void Registry::insert(Entry added) {
  const std::string id = added.battle->id();
  const auto is_idle = [](const Entry& entry) {
    return entry.battle.use_count() == 1 && !entry.battle->progress().is_live;
  };
  const std::lock_guard lock(mutex_);
  // A request for a battle that was still starting must not put its bare recording in the battle's place.
  if (const Entry* old = entry_of(id); old != nullptr && old->battle->live() != nullptr) return;
  std::erase_if(entries_, [&](const Entry& entry) { return entry.battle->id() == id; });
  std::ptrdiff_t surplus = std::ranges::count_if(entries_, is_idle) - limits::idle_battles;
  std::erase_if(entries_, [&](const Entry& entry) { return is_idle(entry) && surplus-- > 0; });
  entries_.push_back(std::move(added));
}

const Registry::Entry* Registry::entry_of(const std::string& id) const {
  const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.battle->id(); });
  return found == entries_.end() ? nullptr : &*found;
}

std::set<std::string> Registry::ids() const {
  const std::lock_guard lock(mutex_);
  std::set<std::string> ids;
  for (const Entry& entry : entries_) ids.insert(entry.battle->id());
  return ids;
}

bool Registry::is_live(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const Entry* entry = entry_of(id);
  return entry != nullptr && entry->battle->progress().is_live;
}

bool Registry::is_watched(const std::string& id) const {
  const std::lock_guard lock(mutex_);
  const Entry* entry = entry_of(id);
  return entry != nullptr && entry->battle.use_count() > 1;
}

std::vector<std::string> Registry::live_ids() const {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> ids;
  for (const Entry& entry : entries_) {
    if (entry.battle->progress().is_live) ids.push_back(entry.battle->id());
  }
  return ids;
}

}  // namespace sitrep::server

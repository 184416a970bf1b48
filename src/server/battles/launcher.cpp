#include "server/battles/launcher.hpp"

#include <fmt/core.h>

#include "battle/thread_pool.hpp"

namespace sitrep::server {
namespace {

Recipe with_settings(Recipe recipe, const Changes& changes) {
  std::vector<std::string>& settings = recipe.source.settings;
  settings.insert(settings.end(), changes.settings.begin(), changes.settings.end());
  // Only the command line's own settings may lead out of the folder.
  if (recipe.reach == Reach::anywhere && !changes.settings.empty()) recipe.reach = Reach::folder;
  return recipe;
}

}  // namespace

Launcher::Launcher(ServedFolder& folder, Shelf& shelf, Registry& registry, int threads, Report report)
    : folder_(folder), shelf_(shelf), registry_(registry), threads_(threads), report_(std::move(report)) {}

void Launcher::set_home(std::string id) {
  const std::lock_guard lock(home_mutex_);
  home_ = std::move(id);
}

std::string Launcher::home() const {
  const std::lock_guard lock(home_mutex_);
  return home_;
}

std::string Launcher::open(Recipe recipe, const Changes& changes) {
  const std::lock_guard lock(mutex_);
  Watch watch{with_settings(std::move(recipe), changes), changes.seed.value_or(1)};
  Diagnostics diagnostics;
  std::string id = launch(watch, nullptr, {}, diagnostics);
  report_(diagnostics);
  return id;
}

std::string Launcher::restart(const std::string& id, const Changes& changes) {
  const std::lock_guard lock(mutex_);
  const BattleHandle old = registry_.find(id);
  const auto known = watches_.find(id);
  Watch watch =
      known != watches_.end() ? known->second : Watch{{old->mission().source}, value_of(old->read()->info()).seed};
  watch.recipe = with_settings(std::move(watch.recipe), changes);
  watch.seed = changes.seed.value_or(watch.seed);
  Diagnostics diagnostics;
  // Those who watch a recording of another day are left to it.
  return launch(watch, old->live() != nullptr || known != watches_.end() ? old : nullptr, "restart", diagnostics);
}

std::string Launcher::branch(const std::string& id, Tick tick, const Changes& changes) {
  const std::lock_guard lock(mutex_);
  const BattleHandle parent = registry_.find(id);
  const std::shared_ptr<Recording> recording = parent->read_at(tick);
  Diagnostics diagnostics;
  const auto begin = [&](const std::string& path) {
    std::unique_ptr<Workers> workers = make_thread_pool(threads_);
    std::optional<Branch> made =
        sitrep::branch(*recording, {tick, changes.settings, changes.seed}, path, {workers.get()}, diagnostics);
    diagnostics = with_id(diagnostics, parent->path(), id);
    if (!made) throw Refusal(Code::faulty, "the battle cannot be played on like that", diagnostics);
    make_room(nullptr);
    return Fight{std::move(workers), std::move(made->battle), std::move(made->recorder)};
  };
  std::string branched = record(parent->mission().source.path, begin, {}, id);
  registry_.find(branched)->show(diagnostics);
  return branched;
}

void Launcher::stop(const std::string& id) {
  if (const BattleHandle battle = registry_.find(id); battle->live() != nullptr) battle->live()->stop();
}

std::string Launcher::launch(Watch& watch, const BattleHandle& old, std::string_view cause, Diagnostics& diagnostics) {
  watch.loaded.clear();
  std::optional<Mission> read = folder_.load(watch.recipe, watch.loaded, diagnostics);
  const auto mission = read ? prepare_mission(std::move(*read), diagnostics) : nullptr;
  if (!mission) throw Refusal(Code::faulty, "the mission has faults", diagnostics);

  const auto begin = [&](const std::string& path) {
    std::unique_ptr<Workers> workers = make_thread_pool(threads_);
    Battle battle(mission, watch.seed, {workers.get()});
    std::unique_ptr<Recorder> recorder = value_of(Recorder::start(path, battle));
    make_room(old);
    return Fight{std::move(workers), std::move(battle), std::move(recorder)};
  };
  Pace pace = old ? old->progress().pace : Pace{};
  // Saving a file is no order to play.
  if (cause != "reload") pace.is_playing = true;
  std::string id = record(mission->source.path, begin, pace, {});
  registry_.find(id)->show(diagnostics);
  if (!watch.loaded.empty()) watches_.emplace(id, watch);
  if (old) {
    if (old->live() != nullptr) old->live()->stop();
    if (home() == old->id()) set_home(id);
    old->move_to(id, cause);
    watches_.erase(old->id());
  }
  return id;
}

std::string Launcher::record(const std::string& mission_path, const std::function<Fight(const std::string&)>& begin,
                             Pace pace, const std::string& parent) {
  std::string id = shelf_.reserve(mission_path);
  try {
    const std::string path = shelf_.path_of(id);
    Fight fight = begin(path);
    auto mission = fight.battle.shared_mission();
    auto live = std::make_unique<LiveBattle>(std::move(fight), path, pace);
    registry_.add(std::make_shared<OpenBattle>(id, std::make_unique<RecordingWatch>(path), std::move(mission),
                                               std::move(live), parent));
  } catch (const std::exception&) {
    shelf_.remove(id);
    throw;
  }
  std::set<std::string> in_use = registry_.ids();
  in_use.insert(home());
  shelf_.trim(in_use);
  std::erase_if(watches_, [&](const auto& watch) { return !in_use.contains(watch.first); });
  return id;
}

void Launcher::make_room(const BattleHandle& leaving) {
  const std::vector<std::string> live = registry_.live_ids();
  if (std::ssize(live) < limits::live_battles || (leaving && leaving->progress().is_live)) return;
  const auto unwatched = std::ranges::find_if(live, [&](const std::string& id) { return !registry_.is_watched(id); });
  if (unwatched == live.end()) {
    throw Refusal(Code::busy, fmt::format("the server is at its limit of {} live battles, and all are being watched; "
                                          "stop one first",
                                          limits::live_battles));
  }
  registry_.find(*unwatched)->live()->stop();
}

void Launcher::reload_edited() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> edited;
  for (auto& [id, watch] : watches_) {
    Stamps now = restamped(watch.loaded);
    if (now != watch.loaded && now == watch.seen) edited.push_back(id);
    watch.seen = std::move(now);
  }
  for (const std::string& id : edited) reload(id);
}

void Launcher::reload(const std::string& id) {
  auto watch = watches_.extract(id);
  // A battle that is over and that nobody is looking at is left in the past.
  if (!watch || !(registry_.is_live(id) || registry_.is_watched(id) || id == home())) return;
  const Stamps before = watch.mapped().seen;
  Diagnostics diagnostics;
  BattleHandle old;
  try {
    old = registry_.find(id);
    launch(watch.mapped(), old, "reload", diagnostics);
    diagnostics.add({Severity::note, Origin::of_file(watch.mapped().recipe.source.path), "reloaded"});
  } catch (const std::exception& fault) {
    if (diagnostics.error_count() == 0) diagnostics.error({}, fmt::format("cannot reload: {}", fault.what()));
    if (old) old->show(diagnostics);
    // A fault may have kept the load from coming to files that the next edit mends.
    watch.mapped().loaded.insert(before.begin(), before.end());
    watches_.insert(std::move(watch));
  }
  report_(diagnostics);
}

}  // namespace sitrep::server

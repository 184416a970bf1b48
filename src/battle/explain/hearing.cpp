#include "battle/explain/hearing.hpp"

#include <algorithm>
#include <utility>

namespace sitrep {
namespace {

/// Every actor and commander has thought again within this many seconds.
constexpr double slowest_beat = 3;

class Listener {
 public:
  Listener(RecordingFile& file, const Witness& witness, Tick from, Host host)
      : witness_(witness), replay_(file, from, host), start_(replay_.tick()) {
    const BattleState& state = replay_.battle().state();
    const auto squad = std::ranges::find_if(
        state.squads, [&](const Squad& one) { return one.team == witness.team && one.number == witness.squad_number; });
    if (squad != state.squads.end()) hearing_.squad = static_cast<int>(squad - state.squads.begin());
    const std::vector<ActorId>& ids = state.actors.bodies.id;
    if (const auto found = std::ranges::find(ids, witness.actor, &ActorId::serial); found != ids.end()) actor_ = *found;
    was_there_at_start_ = static_cast<bool>(actor_);
    follow_leader();
  }

  void listen_until(Tick tick) {
    while (replay_.tick() < tick && step(true)) follow_leader();
    hearing_.state = replay_.battle().state();
    hearing_.row = hearing_.state.actors.row_of(actor_);
  }

  /// A long reload is the one thing that an actor remarks on only when it begins.
  [[nodiscard]] bool began_too_late() const {
    return was_there_at_start_ && !hearing_.testimony.contains(Topic::firing);
  }
  [[nodiscard]] Tick start() const { return start_; }

  Hearing finish(RecordingFile& file, Tick tick) {
    hearing_.mission = file.mission_at(std::max(start_, tick - 1));
    const Tick last = tick + hearing_.theatre().ticks(slowest_beat);
    while (hearing_.row != none && !has_all_decisions() && replay_.tick() < last && step(false)) {
    }
    hearing_.verdict = replay_.verify(tick);
    return std::move(hearing_);
  }

 private:
  [[nodiscard]] bool has_all_decisions() const {
    return hearing_.decisions.contains("tactic") && hearing_.decisions.contains("target") &&
           (hearing_.squad == none || hearing_.decisions.contains("task"));
  }

  void follow_leader() {
    if (witness_.actor != 0 || hearing_.squad == none) return;
    const ActorId leader = replay_.battle().state().squads[hearing_.squad].leader;
    if (std::exchange(actor_, leader) == leader) return;
    hearing_.testimony.clear();
    std::erase_if(hearing_.decisions, [](const auto& entry) { return is_actors_own(entry.first); });
  }

  /// What is heard after the moment only fills gaps.
  bool step(bool is_before_the_moment) {
    if (!replay_.step(actor_, hearing_.squad)) return false;
    const Battle& battle = replay_.battle();
    const auto keep = [&](auto& kept, const auto& key, auto heard) {
      if (is_before_the_moment || !kept.contains(key)) kept.insert_or_assign(key, std::move(heard));
    };
    for (const Decision& decision : battle.decisions())
      keep(hearing_.decisions, decision.what, PastDecision{replay_.tick(), decision});
    std::map<Topic, std::vector<Remark>> by_topic;
    for (const Remark& remark : battle.remarks()) by_topic[topic_of(remark.reason)].push_back(remark);
    for (auto& [topic, remarks] : by_topic)
      keep(hearing_.testimony, topic, Testimony{replay_.tick(), std::move(remarks)});

    for (const Event& event : battle.events()) {
      if (event.type == EventType::spawn && event.actor.serial == witness_.actor) actor_ = event.actor;
      if (event.type == EventType::death) hearing_.fallen[event.actor.serial] = event.unit_type;
    }
    return true;
  }

  Witness witness_;
  Replay replay_;
  Tick start_;
  ActorId actor_;
  bool was_there_at_start_ = false;
  Hearing hearing_;
};

}  // namespace

Hearing hear(RecordingFile& file, const Witness& witness, Tick tick, Host host) {
  const RecordingInfo info = file.info();
  auto lead = static_cast<Tick>(slowest_beat * info.tick_rate);
  while (true) {
    const Tick from = std::max(info.first, tick - lead);
    Listener listener(file, witness, from, host);
    listener.listen_until(tick);
    if (listener.start() <= info.first || !listener.began_too_late()) return listener.finish(file, tick);
    lead = 2 * (tick - listener.start());
  }
}

}  // namespace sitrep

#include "server/stream.hpp"

#include "formats/text/wording.hpp"
#include "server/battles/playhead.hpp"
#include "server/documents/arguments.hpp"

namespace sitrep::server {
namespace {

/// For a status in which only the ticks have moved.
constexpr double seconds_between_statuses = 0.1;
/// A client that does not read its errors is not owed every one.
constexpr std::size_t most_unsent_errors = 8;
constexpr double seconds_between_tries = 0.25;
/// A file that is being copied cannot be opened for a moment, which is no fault.
constexpr int quiet_tries = 4;

struct Verb {
  std::string_view name;
  Keys keys{"do"};
};

constexpr auto verbs = std::to_array<Verb>({{"hello", {"do", "token", "acks"}},
                                            {"play"},
                                            {"pause"},
                                            {"speed", {"do", "speed"}},
                                            {"step", {"do", "back"}},
                                            {"seek", {"do", "tick"}},
                                            {"live"}});

/// Refuses an unknown command, and one with a key that it does not take.
std::string_view verb_of(const Arguments& command) {
  const std::string name = command.text("do");
  const auto* verb = std::ranges::find(verbs, name, &Verb::name);
  if (verb == verbs.end()) {
    std::array<std::string_view, verbs.size()> names;
    std::ranges::transform(verbs, names.begin(), &Verb::name);
    throw Refusal(Code::malformed, "unknown command " + in_quotes(name) + "; " + suggestion(name, names));
  }
  command.allow_only(verb->keys);
  return verb->name;
}

class Stream final : public Channel {
 public:
  Stream(BattleHandle battle, std::optional<Tick> tick, Registry& registry, Gate& gate, const Request& request)
      : battle_(std::move(battle)),
        playhead_(battle_, tick, Clock::now()),
        registry_(registry),
        gate_(gate),
        client_(request.client),
        is_operator_(gate.is_operator(request)),
        moved_to_(battle_->news().moved_to) {}

  void receive(std::string_view bytes, bool is_binary) override {
    const bool is_ack = is_binary && bytes.empty();
    if (is_ack && unacknowledged_ > 0) {
      --unacknowledged_;
      return;
    }
    try {
      gate_.count_command(client_, Clock::now());
      if (is_ack) throw Refusal(Code::malformed, "there is no frame left to acknowledge");
      obey(Arguments(bytes));
      status_at_ = {};
    } catch (const std::exception& fault) {
      complain(fault.what());
    }
  }

  std::vector<Message> poll() override {
    const Clock::time_point now = Clock::now();
    battle_->is_replaced() ? tell_of_replacement(now) : play(now);
    return std::exchange(outbox_, {});
  }

 private:
  [[nodiscard]] bool is_viewer_ready() const { return !sends_acks_ || unacknowledged_ < limits::unacknowledged_frames; }

  void play(Clock::time_point now) {
    std::optional<std::string> frame;
    try {
      frame = playhead_.advance(now, is_viewer_ready());
    } catch (const std::exception& fault) {
      if (battle_->is_replaced()) return;
      playhead_.set_playing(false, false);
      complain(fault.what());
    }
    tell_status(now);
    if (frame) {
      outbox_.push_back({std::move(*frame), true});
      ++unacknowledged_;
    }
    tell_news();
  }

  /// The viewer is moved once there is something to move to.
  void tell_of_replacement(Clock::time_point now) {
    if (now < try_at_) return;
    try_at_ = later(now, seconds_between_tries);
    try {
      tell_moved(registry_.find(battle_->id())->id(), "replace");
      try_at_ = Clock::time_point::max();
    } catch (const std::exception& fault) {
      if (tries_++ == quiet_tries)
        complain(std::string("the recording has been removed or overwritten: ") + fault.what());
    }
  }

  void greet(const Arguments& hello) {
    sends_acks_ = hello.flag("acks");
    if (!hello.has("token")) return;
    is_operator_ = gate_.is_token(hello.text("token"));
    if (!is_operator_)
      complain("the operator token is wrong, so you can only watch; open the address that sitrep serve printed");
  }

  void obey(const Arguments& command) {
    const std::string_view verb = verb_of(command);
    if (verb == "hello") {
      greet(command);
    } else if (verb == "play" || verb == "pause") {
      playhead_.set_playing(verb == "play", is_operator_);
    } else if (verb == "speed") {
      playhead_.set_speed(command.number("speed", Pace::slowest, Pace::fastest), is_operator_);
    } else if (verb == "step") {
      command.flag("back") ? playhead_.step_back() : playhead_.step(is_operator_);
    } else if (verb == "seek") {
      playhead_.seek(command.count("tick"));
    } else if (verb == "live") {
      playhead_.go_live();
    }
  }

  void send(const Json& message) { outbox_.push_back({text_of(message)}); }

  void tell_moved(const std::string& id, std::string_view cause) {
    send({{"type", "moved"}, {"battle", id}, {"cause", cause}});
  }

  void complain(const std::string& error) {
    if (outbox_.size() < most_unsent_errors) send({{"type", "error"}, {"error", error}});
  }

  [[nodiscard]] Json ending() const {
    const RecordingInfo& info = playhead_.recorded();
    if (info.ending == word_for(Ending::unfinished)) return nullptr;
    const NamedList<TeamDef>& teams = battle_->mission().theatre.mission().teams;
    const auto winner = std::ranges::find(teams, info.winner, &TeamDef::name);
    return {{"winner", winner == teams.end() ? Json() : Json(winner - teams.begin())}, {"reason", info.ending}};
  }

  void tell_status(Clock::time_point now) {
    const Playhead::Status status = playhead_.status();
    Json state{{"type", "status"},
               {"operator", is_operator_},
               {"live", status.is_live},
               {"following", status.is_following},
               {"playing", status.pace.is_playing},
               {"speed", status.pace.speed},
               {"ending", ending()}};
    const std::pair ticks(status.tick, status.last_tick);
    if (state == told_state_ && (ticks == told_ticks_ || now < status_at_ || !is_viewer_ready())) return;
    told_state_ = state;
    told_ticks_ = ticks;
    status_at_ = later(now, seconds_between_statuses);
    state.update({{"tick", status.tick}, {"last_tick", status.last_tick}});
    send(state);
  }

  void tell_news() {
    const News news = battle_->news();
    if (std::exchange(edition_, news.edition) != news.edition) {
      send({{"type", "diagnostics"}, {"diagnostics", json_of(*news.diagnostics)}});
    }
    if (std::exchange(moved_to_, news.moved_to) != news.moved_to) tell_moved(news.moved_to, news.cause);
    if (const std::string fault = battle_->progress().fault; std::exchange(fault_, fault) != fault) {
      complain("the battle has stopped: " + fault);
    }
  }

  BattleHandle battle_;
  Playhead playhead_;
  Registry& registry_;
  Gate& gate_;
  std::string client_;
  bool is_operator_;
  std::vector<Message> outbox_;
  bool sends_acks_ = false;
  std::int64_t unacknowledged_ = 0;
  std::int64_t tries_ = 0;  ///< To open what has replaced the recording.
  Clock::time_point try_at_;

  // What the viewer has been told. One who came after the battle was replaced has asked for this one, and stays.
  std::string moved_to_;
  int edition_ = 0;
  std::string fault_;
  Json told_state_;
  std::pair<Tick, Tick> told_ticks_;
  Clock::time_point status_at_;
};

}  // namespace

std::unique_ptr<Channel> open_stream(BattleHandle battle, std::optional<Tick> tick, Registry& registry, Gate& gate,
                                     const Request& request) {
  return std::make_unique<Stream>(std::move(battle), tick, registry, gate, request);
}

}  // namespace sitrep::server

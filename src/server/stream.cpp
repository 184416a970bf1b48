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

class Stream final : public Channel {
 public:
  Stream(BattleHandle battle, std::optional<Tick> tick, Gate& gate, const Request& request)
      : battle_(std::move(battle)),
        playhead_(battle_, tick, Clock::now()),
        gate_(gate),
        client_(request.client),
        is_operator_(gate.is_operator(request)),
        moved_to_(battle_->news().moved_to) {}

  void receive(std::string_view text) override {
    try {
      gate_.count_command(client_, Clock::now());
      obey(Arguments(text));
      status_at_ = {};
    } catch (const std::exception& fault) {
      complain(fault.what());
    }
  }

  std::vector<Message> poll() override {
    const Clock::time_point now = Clock::now();
    std::optional<std::string> frame;
    try {
      frame = playhead_.advance(now);
    } catch (const std::exception& fault) {
      playhead_.set_playing(false, false);
      complain(fault.what());
    }
    tell_status(now);
    if (frame) outbox_.push_back({std::move(*frame), true});
    tell_news();
    return std::exchange(outbox_, {});
  }

 private:
  void obey(const Arguments& command) {
    const std::string verb = command.text("do");
    if (verb == "hello") {
      is_operator_ = gate_.is_token(command.text("token"));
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
    } else {
      constexpr auto verbs =
          std::to_array<std::string_view>({"hello", "play", "pause", "speed", "step", "seek", "live"});
      throw Refusal(Code::malformed, "unknown command " + in_quotes(verb) + "; " + suggestion(verb, verbs));
    }
  }

  void send(const Json& message) { outbox_.push_back({text_of(message)}); }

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
    if (state == told_state_ && (ticks == told_ticks_ || now < status_at_)) return;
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
    if (std::exchange(moved_to_, news.moved_to) != news.moved_to) {
      send({{"type", "moved"}, {"battle", news.moved_to}, {"cause", news.cause}});
    }
    if (const std::string fault = battle_->progress().fault; std::exchange(fault_, fault) != fault) {
      complain("the battle has stopped: " + fault);
    }
  }

  BattleHandle battle_;
  Playhead playhead_;
  Gate& gate_;
  std::string client_;
  bool is_operator_;
  std::vector<Message> outbox_;

  // What the viewer has been told. One who came after the battle was replaced has asked for this one, and stays.
  std::string moved_to_;
  int edition_ = 0;
  std::string fault_;
  Json told_state_;
  std::pair<Tick, Tick> told_ticks_;
  Clock::time_point status_at_;
};

}  // namespace

std::unique_ptr<Channel> open_stream(BattleHandle battle, std::optional<Tick> tick, Gate& gate,
                                     const Request& request) {
  return std::make_unique<Stream>(std::move(battle), tick, gate, request);
}

}  // namespace sitrep::server

#include "battle/recording/recorder.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "battle/recording/publishing.hpp"
#include "battle/recording/recording_file.hpp"
#include "battle/recording/snapshot_codec.hpp"

namespace sitrep {
namespace {

// Seconds of battle.
constexpr int between_scores = 5;
constexpr int between_saves = 15;

constexpr std::chrono::milliseconds between_flushes{500};

/// The larger a battle, the less often it is looked at.
struct Cadence {
  int most_actors;
  int samples_a_second;
  int seconds_between_hashes;
};

constexpr auto cadences =
    std::to_array<Cadence>({{500, 10, 5}, {2000, 5, 5}, {5000, 2, between_saves}, {INT_MAX, 1, between_saves}});

const Cadence& cadence_of(const Battle& battle) {
  return *std::ranges::lower_bound(cadences, battle.state().actors.count(), {}, &Cadence::most_actors);
}

/// Every whole second is sampled, whatever the tick rate.
bool is_sample_due(const Battle& battle) {
  const int per_second = cadence_of(battle).samples_a_second;
  const int tick_rate = battle.theatre().mission().tick_rate;
  return battle.state().tick % tick_rate * per_second % tick_rate < per_second;
}

bool is_multiple_of(int seconds, const Battle& battle) {
  return battle.state().tick % battle.theatre().ticks(seconds) == 0;
}

}  // namespace

Result<std::unique_ptr<Recorder>> Recorder::start(const std::string& path, Battle& battle) {
  const Tick tick = battle.state().tick;
  try {
    TrackBlock block;
    std::string snapshot;
    encode(Camera().take(battle), snapshot);
    block.add(snapshot);
    Database database = publish_recording(path, [&](Database& draft) {
      const StateColumns columns = to_columns(battle.state());
      RecordingWriter writer(draft);
      writer.write_mission(battle);
      writer.write_step(battle, {});
      writer.write_scores(battle);
      writer.write_hash(tick, columns);
      writer.write_save(tick, columns);
      writer.write_tracks(block);
      writer.write_info(battle, tick, false);
    });
    return std::make_unique<Recorder>(path, std::move(database), tick, std::move(block), battle);
  } catch (const StorageFault& fault) {
    return tl::unexpected(RecordingFile::diagnostic_for(path, fault));
  }
}

Recorder::Recorder(std::string path, Database database, Tick first, TrackBlock block, Battle& battle)
    : path_(std::move(path)),
      database_(std::move(database)),
      writer_(database_),
      block_(std::move(block)),
      first_(first),
      recorded_at_(battle.state().tick),
      sampled_at_(recorded_at_),
      hashed_at_(recorded_at_) {
  battle.keep_plans();
}

Recorder::~Recorder() { stop_logging(database_); }

template <class Work>
Result<void> Recorder::attempt(const Work& work) {
  try {
    if (!fault_ && !is_closed_) work();
  } catch (const StorageFault& fault) {
    fault_ = RecordingFile::diagnostic_for(path_, fault);
  }
  return fault_ ? tl::unexpected(*fault_) : Result<void>();
}

void Recorder::record(const Battle& battle, std::span<const Command> commands) {
  const Tick tick = battle.state().tick;
  if (tick == recorded_at_) return;
  recorded_at_ = tick;
  attempt([&] {
    writer_.write_step(battle, commands);
    camera_.note_shots(battle);
    if (!is_sample_due(battle)) return;
    sample(battle);
    if (is_multiple_of(between_scores, battle)) writer_.write_scores(battle);
    if (is_multiple_of(cadence_of(battle).seconds_between_hashes, battle)) check_point(battle);
    if (std::chrono::steady_clock::now() - committed_at_ >= between_flushes) commit(battle, false);
  });
}

Result<void> Recorder::flush(const Battle& battle) {
  return attempt([&] { commit(battle, false); });
}

Result<void> Recorder::finish(const Battle& battle) {
  return attempt([&] {
    writer_.write_scores(battle);
    commit(battle, true);
    is_closed_ = true;
    stop_logging(database_);
  });
}

void Recorder::sample(const Battle& battle) {
  if (block_.is_full()) {
    writer_.write_tracks(block_);
    block_ = {};
  }
  encoded_.clear();
  encode(camera_.take(battle), encoded_);
  block_.add(encoded_);
  sampled_at_ = battle.state().tick;
}

void Recorder::check_point(const Battle& battle) {
  hashed_at_ = battle.state().tick;
  const StateColumns columns = to_columns(battle.state());
  writer_.write_hash(hashed_at_, columns);
  if (is_multiple_of(between_saves, battle)) writer_.write_save(hashed_at_, columns);
}

/// A recording always ends on a sample and a hash. Its last block is written again each time, until it is full.
void Recorder::commit(const Battle& battle, bool is_closed) {
  const Tick tick = battle.state().tick;
  if (sampled_at_ != tick) sample(battle);
  if (std::exchange(hashed_at_, tick) != tick) writer_.write_hash(tick, to_columns(battle.state()));
  writer_.write_tracks(block_);
  writer_.write_info(battle, first_, is_closed);
  database_.execute("COMMIT; BEGIN IMMEDIATE");  // The lock is what keeps a second run from recording over it.
  committed_at_ = std::chrono::steady_clock::now();
}

}  // namespace sitrep

#include "cli/run_outputs.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "battle/save.hpp"
#include "formats/mission/file_kind.hpp"

namespace sitrep {
namespace {

Sink sink_into(OutputFile* file) {
  return [file](std::string_view bytes) { file->write(bytes); };
}

}  // namespace

std::optional<std::string> find_clash(const OutputPaths& paths, const MissionSource& source, const std::string& resumed,
                                      bool prints_json) {
  std::map<std::filesystem::path, std::string> uses;
  for (const auto& file : source.files) uses[identity_of(file.first)] = "the mission is made from";
  if (!resumed.empty()) uses[identity_of(resumed)] = "--resume reads";
  if (prints_json) uses[identity_of("/dev/stdout")] = "--json writes";

  const std::initializer_list<std::pair<std::string, std::string>> outputs{{"--events", paths.events},
                                                                           {"--trace", paths.trace},
                                                                           {"--picture", paths.picture},
                                                                           {"--save", paths.save},
                                                                           {"--record", paths.record}};
  for (const auto& [option, path] : outputs) {
    if (path.empty() || path == "/dev/null") continue;
    const auto [use, is_new] = uses.emplace(identity_of(path == "-" ? "/dev/stdout" : path), option + " writes");
    if (!is_new && (option != "--save" || resumed.empty() || use->first != identity_of(resumed))) {
      return fmt::format("{} would overwrite \"{}\", which {}; choose another name", option, path, use->second);
    }
    if (std::error_code unknown; (is_yaml(path) || is_map(path)) && std::filesystem::exists(path, unknown)) {
      return fmt::format("{} would overwrite \"{}\", which is named like a mission or a map; choose another name",
                         option, path);
    }
  }
  return std::nullopt;
}

RunOutputs::RunOutputs(const OutputPaths& paths, Battle& battle, bool is_resumed, Diagnostics& diagnostics) {
  const MissionDef& mission = battle.theatre().mission();
  OutputFile* events = open(paths.events, diagnostics);
  OutputFile* trace = open(paths.trace, diagnostics);
  picture_file_ = open(paths.picture, diagnostics);
  save_file_ = open(paths.save, diagnostics);

  if (events != nullptr) events_.emplace(mission, sink_into(events));
  // The run that was saved has traced its last tick already.
  if (trace != nullptr) trace_.emplace(mission, battle.state().tick + (is_resumed ? 1 : 0), sink_into(trace));
  if (picture_file_ != nullptr) picture_.emplace(battle);

  // Last, since it replaces its file at once.
  if (paths.record.empty() || diagnostics.error_count() > 0) return;
  if (Result<std::unique_ptr<Recorder>> recorder = Recorder::start(paths.record, battle)) {
    recording_.emplace(std::move(*recorder));
  } else {
    diagnostics.add(recorder.error());
  }
}

std::vector<Observer*> RunOutputs::observers() {
  std::vector<Observer*> observers;
  if (events_) observers.push_back(&*events_);
  if (trace_) observers.push_back(&*trace_);
  if (picture_) observers.push_back(&*picture_);
  if (recording_) observers.push_back(&*recording_);
  return observers;
}

bool RunOutputs::has_failed() const {
  return std::ranges::any_of(files_, &OutputFile::has_failed) || (recording_ && recording_->recorder->has_failed());
}

bool RunOutputs::take_standard_output() const { return std::ranges::any_of(files_, &OutputFile::is_standard_output); }

void RunOutputs::finish(const Battle& battle, Diagnostics& diagnostics) {
  if (const Result<void> done = recording_ ? recording_->recorder->finish(battle) : Result<void>(); !done) {
    diagnostics.add(done.error());
    return;
  }
  if (picture_) picture_file_->write(picture_->to_png(battle));
  if (save_file_ != nullptr) save_file_->write(write_save(battle));
  for (const auto step : {&OutputFile::close, &OutputFile::publish}) {
    for (const std::unique_ptr<OutputFile>& file : files_) {
      if (const Result<void> done = std::invoke(step, file); !done) {
        diagnostics.add(done.error());
        return;
      }
    }
  }
}

OutputFile* RunOutputs::open(const std::string& path, Diagnostics& diagnostics) {
  if (path.empty()) return nullptr;
  Result<std::unique_ptr<OutputFile>> file = OutputFile::open(path);
  if (file) return files_.emplace_back(std::move(*file)).get();
  diagnostics.add(file.error());
  return nullptr;
}

}  // namespace sitrep

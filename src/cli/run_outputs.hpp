#pragma once

#include "cli/output_file.hpp"
#include "study/picture/picture.hpp"
#include "study/run/event_writer.hpp"
#include "study/run/recording_observer.hpp"
#include "study/run/trace_writer.hpp"

namespace sitrep {

/// The files that a run is asked to write. Those that are not wanted are empty.
struct OutputPaths {
  std::string events;
  std::string trace;
  std::string picture;
  std::string save;
  std::string record;
};

/// Why the outputs cannot be written as asked, if one would replace an input or another output. Saving over the save
/// that was `resumed` is allowed.
std::optional<std::string> find_clash(const OutputPaths& paths, const MissionSource& source, const std::string& resumed,
                                      bool prints_json);

/// Writes a run's files: all of them, or none if one fails. A recording is the exception: it is there from the start.
class RunOutputs {
 public:
  /// Opens them at once, so that no battle is fought for a file that cannot be written.
  RunOutputs(const OutputPaths& paths, Battle& battle, bool is_resumed, Diagnostics& diagnostics);

  [[nodiscard]] std::vector<Observer*> observers();
  [[nodiscard]] bool has_failed() const;
  [[nodiscard]] bool take_standard_output() const;

  void finish(const Battle& battle, Diagnostics& diagnostics);

 private:
  /// Null if the path is empty or cannot be written.
  OutputFile* open(const std::string& path, Diagnostics& diagnostics);

  std::vector<std::unique_ptr<OutputFile>> files_;
  OutputFile* picture_file_ = nullptr;
  OutputFile* save_file_ = nullptr;
  std::optional<EventWriter> events_;
  std::optional<TraceWriter> trace_;
  std::optional<Picture> picture_;
  std::optional<RecordingObserver> recording_;
};

}  // namespace sitrep

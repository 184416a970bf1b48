#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "defs/mission.hpp"

namespace sitrep {

/// All that a mission is made from. A save keeps it, and so loads the same mission with no disk.
struct MissionSource {
  std::string path;
  std::vector<std::string> settings;  ///< `PATH=VALUE`, applied in order.
  /// Bytes by name, used instead of the disk. A file that the mission names goes by `path`'s folder joined with that
  /// name. The built-in content's files start with `<built-in>/`, and if any is here the program's own are not used.
  std::map<std::string, std::string> files;
  /// If set, it is asked before any other file is read from the disk, and says why that file must not be.
  std::function<std::optional<std::string>(const std::string& path)> refusal;
};

/// A mission with no fault in it: references are resolved, sides are numbered and limits hold.
struct Mission {
  MissionDef def;
  GroundMap ground;
  MissionSource source;  ///< Its `files` hold every file that was read.
};

/// Reports every fault that it can find, and returns nothing if one was an error.
std::optional<Mission> load_mission(MissionSource source, Diagnostics& diagnostics);

/// The sound parts of a mission that does not load, so that they can be checked against the ground in the same pass.
/// Nothing if the terrain itself is at fault. It is not for fighting.
std::optional<Mission> salvage_mission(MissionSource source);

/// A content file on its own, laid over the built-in content.
std::optional<ContentDef> load_content(MissionSource source, Diagnostics& diagnostics);

/// Reads a test file, but not the mission that it names.
std::optional<TestFileDef> load_test_file(MissionSource source, Diagnostics& diagnostics);

/// Where a file that `owner` names is. Backslashes are separators everywhere, so that what was written on Windows runs
/// on any system.
std::string path_beside(const std::string& owner, std::string name);

}  // namespace sitrep

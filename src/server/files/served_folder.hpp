#pragma once

#include <mutex>
#include <set>

#include "formats/mission/load.hpp"
#include "server/files/stamp.hpp"

namespace sitrep::server {

inline constexpr std::string_view folder_prefix = "folder/";
inline constexpr std::string_view sample_prefix = "sample/";

/// Which files a mission may name.
enum class Reach : std::uint8_t {
  held,      ///< Only those that its source already holds.
  folder,    ///< Those that the server may read.
  anywhere,  ///< Any, as the operator named it on the command line. The server may read them from then on.
};

/// How to load a mission, and to load it again after an edit.
struct Recipe {
  MissionSource source;
  Reach reach = Reach::held;
};

/// The one way to the disk for what clients ask for. It allows the files of a folder, wherever links lead within it,
/// and those that the operator named. Any thread may call it.
class ServedFolder {
 public:
  /// Throws if there is no such folder. An empty path is the working folder.
  explicit ServedFolder(std::filesystem::path path);

  [[nodiscard]] std::string name() const { return real_path_.filename(); }
  /// For a file of the folder itself that the operator named. It may then be asked for by the id that is returned, even
  /// if it is hidden or a link that leads out.
  std::string admit(const std::filesystem::path& path);

  /// The file that an id starting with `folder_prefix` stands for. Refuses one that is missing, hidden or out of
  /// bounds.
  [[nodiscard]] std::string path_of(std::string_view id) const;
  /// For a mission of the folder or a sample.
  [[nodiscard]] Recipe recipe_of(std::string_view id) const;

  /// `stamps` gets each file that it tried to read, as it was just before.
  std::optional<Mission> load(Recipe recipe, Stamps& stamps, Diagnostics& diagnostics);

  /// The ids of its files, the shallowest first. Hidden ones are left out, and in a huge folder the deeper ones.
  [[nodiscard]] std::vector<std::string> list() const;

 private:
  void allow(const std::filesystem::path& path);
  [[nodiscard]] std::optional<std::string> refusal_of_id(std::string_view id) const;
  [[nodiscard]] std::optional<std::string> refusal(const std::string& path) const;

  std::filesystem::path path_;  ///< As the operator wrote it, for diagnostics.
  std::filesystem::path real_path_;
  mutable std::mutex mutex_;
  std::set<std::filesystem::path> allowed_;
  std::set<std::string, std::less<>> admitted_;
};

/// The ids of the missions that are built in.
std::vector<std::string> list_samples();

}  // namespace sitrep::server

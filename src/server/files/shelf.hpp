#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <vector>

namespace sitrep::server {

inline constexpr std::string_view shelf_prefix = "battles/";
inline constexpr std::string_view recording_extension = ".sitrep";

/// Whether it has our extension, or one that people give to recordings and to SQLite files.
bool is_named_like_a_recording(const std::filesystem::path& file);

/// The folder that the server's own battles are recorded into. `reserve` and `trim` are for one thread at a time.
class Shelf {
 public:
  /// Makes the folder if need be. Without one it uses a private folder, which lasts as long as it does.
  explicit Shelf(const std::filesystem::path& folder);
  Shelf(const Shelf&) = delete;
  Shelf& operator=(const Shelf&) = delete;
  ~Shelf();

  /// Makes an empty file that is named after a mission's, and returns its id. No id is given twice.
  std::string reserve(const std::filesystem::path& mission);
  void remove(const std::string& id) const;

  /// Refuses an id that is not on the shelf.
  [[nodiscard]] std::string path_of(std::string_view id) const;
  [[nodiscard]] bool holds(const std::filesystem::path& file) const;
  /// The ids, oldest first.
  [[nodiscard]] std::vector<std::string> list() const;

  /// Brings a temporary shelf within its limits, by removing the oldest recordings that are not in use.
  void trim(const std::set<std::string>& in_use) const;

 private:
  [[nodiscard]] std::filesystem::path place_of(std::string_view id) const;

  std::filesystem::path folder_;
  bool is_temporary_;
  std::string mark_;  ///< Keeps a temporary shelf's ids apart from those of other runs, which links may still hold.
  std::uint64_t last_number_ = 0;
};

}  // namespace sitrep::server

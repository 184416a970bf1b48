#include "server/files/shelf.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <random>

#include "formats/text/wording.hpp"
#include "server/files/stamp.hpp"
#include "server/http/exchange.hpp"
#include "server/limits.hpp"

namespace sitrep::server {
namespace {

namespace fs = std::filesystem;

[[noreturn]] void fail(const fs::path& folder, int fault) {
  throw std::system_error(fault, std::generic_category(),
                          fmt::format("cannot keep recordings in \"{}\"", folder.string()));
}

fs::path make_private_folder() {
  std::string pattern = fs::temp_directory_path() / "sitrep-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) fail(fs::temp_directory_path(), errno);
  return pattern;
}

/// The 3 of `river-3.sitrep`, or else 0.
std::uint32_t number_of(std::string_view id) {
  std::uint32_t number = 0;
  std::from_chars(id.data() + id.rfind('-') + 1, id.data() + id.size(), number);
  return number;
}

/// A recording's mission may be called anything, so only plain characters are kept.
std::string plain_stem(const fs::path& mission) {
  constexpr std::size_t longest = 60;
  std::string stem = mission.stem().string().substr(0, longest);
  std::ranges::replace_if(stem, [](unsigned char letter) { return std::isalnum(letter) == 0; }, '-');
  stem.erase(0, stem.find_first_not_of('-'));
  return stem.empty() ? "battle" : stem;
}

bool is_recording(const fs::path& file) {
  std::error_code unknown;
  return file.extension() == recording_extension && !file.filename().string().starts_with('.') &&
         fs::is_regular_file(fs::symlink_status(file, unknown));
}

}  // namespace

bool is_named_like_a_recording(const fs::path& file) {
  constexpr auto extensions = std::to_array<std::string_view>({recording_extension, ".rec", ".db", ".sqlite"});
  return std::ranges::count(extensions, file.extension().string()) > 0;
}

Shelf::Shelf(const fs::path& folder)
    : folder_(folder.empty() ? make_private_folder() : folder),
      is_temporary_(folder.empty()),
      mark_(is_temporary_ ? fmt::format("-{:08x}", std::random_device()()) : "") {
  std::error_code fault;
  fs::create_directories(folder_, fault);
  if (fault || access(folder_.c_str(), W_OK | X_OK) != 0) fail(folder_, fault ? fault.value() : errno);
  folder_ = fs::canonical(folder_);
  for (const std::string& id : list()) last_number_ = std::max<std::uint64_t>(last_number_, number_of(id));
}

Shelf::~Shelf() {
  std::error_code ignored;
  if (is_temporary_) fs::remove_all(folder_, ignored);
}

std::string Shelf::reserve(const fs::path& mission) {
  while (true) {
    std::string id =
        fmt::format("{}{}{}-{}{}", shelf_prefix, plain_stem(mission), mark_, ++last_number_, recording_extension);
    if (std::FILE* file = std::fopen(place_of(id).c_str(), "wx")) {
      std::fclose(file);
      return id;
    }
    if (errno != EEXIST) fail(folder_, errno);
  }
}

void Shelf::remove(const std::string& id) const {
  std::error_code ignored;
  for (const char* suffix : {"", "-wal", "-shm"}) fs::remove(place_of(id + suffix), ignored);
}

fs::path Shelf::place_of(std::string_view id) const { return folder_ / id.substr(shelf_prefix.size()); }

std::string Shelf::path_of(std::string_view id) const {
  constexpr std::string_view ends_of_a_name("/\0", 2);
  if (id.starts_with(shelf_prefix) && id.find_first_of(ends_of_a_name, shelf_prefix.size()) == std::string_view::npos &&
      is_recording(place_of(id))) {
    return place_of(id);
  }
  throw Refusal(Code::not_found,
                fmt::format("there is no battle {}{}", in_quotes(id),
                            is_temporary_ ? "; without --state, only the latest battles of this run are kept" : ""));
}

bool Shelf::holds(const fs::path& file) const {
  std::error_code unknown;
  return fs::canonical(file, unknown).parent_path() == folder_;
}

std::vector<std::string> Shelf::list() const {
  std::vector<std::string> ids;
  std::error_code unreadable;
  for (const fs::path& file : fs::directory_iterator(folder_, unreadable)) {
    if (is_recording(file)) ids.push_back(std::string(shelf_prefix) += file.filename());
  }
  std::ranges::sort(ids, {}, number_of);
  return ids;
}

void Shelf::trim(const std::set<std::string>& in_use) const {
  if (!is_temporary_) return;
  std::vector<std::string> ids = list();
  std::ranges::reverse(ids);
  int count = 0;
  std::uintmax_t bytes = 0;
  for (const std::string& id : ids) {
    bytes += stamp_of(place_of(id)).size;
    const bool is_surplus = ++count > limits::temporary_recordings || bytes > limits::temporary_bytes;
    if (is_surplus && !in_use.contains(id)) remove(id);
  }
}

}  // namespace sitrep::server

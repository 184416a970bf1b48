#include "cli/program.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <cstdlib>
#include <fstream>
#include <set>

#include "formats/text/read_file.hpp"
#include "formats/text/wording.hpp"

namespace sitrep {

Program::Program() {
  std::string pattern = std::filesystem::temp_directory_path() / "sitrep test XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  root_ = pattern;
  folder_ = root_ / "work";
  std::filesystem::create_directory(folder_);
}

Program::~Program() {
  std::error_code ignored;
  std::filesystem::remove_all(root_, ignored);
}

Printed Program::shell(const std::string& command) const {
  const std::string script = fmt::format("cd {} && PATH={}:$PATH && ({}) </dev/null >../out 2>../err",
                                         shell_word(folder_.string()), shell_word(SITREP_PROGRAM_FOLDER), command);
  const int status = std::system(script.c_str());
  return {WEXITSTATUS(status), read("../out"), read("../err")};
}

void Program::write(const std::string& name, std::string_view text) const {
  std::filesystem::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << text;
}

std::string Program::read(const std::string& name) const { return read_file(folder_ / name).value_or("(unreadable)"); }

std::string Program::listing() const {
  std::set<std::string> names;
  for (const auto& entry : std::filesystem::directory_iterator(folder_)) names.insert(entry.path().filename());
  return fmt::format("{}", fmt::join(names, " "));
}

}  // namespace sitrep

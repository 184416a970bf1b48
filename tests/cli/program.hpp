#pragma once

#include <gtest/gtest.h>

#include <filesystem>
#include <string>

namespace sitrep {

struct Printed {
  int status = -1;
  std::string out;
  std::string err;
};

/// Drives the real program, in an empty folder of the test's own.
class Program : public testing::Test {
 protected:
  Program();
  ~Program() override;

  /// Runs a shell command, in which `sitrep` is the program that was built.
  Printed shell(const std::string& command) const;

  [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }
  void write(const std::string& name, std::string_view text) const;
  [[nodiscard]] std::string read(const std::string& name) const;
  /// The names in the folder, hidden ones too, sorted and with a space between them.
  [[nodiscard]] std::string listing() const;

 private:
  std::filesystem::path root_;
  std::filesystem::path folder_;
};

}  // namespace sitrep

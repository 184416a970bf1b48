#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>

#include "base/diagnostics.hpp"

namespace sitrep {

/// One name for a file, whichever way a path reaches it and whether or not it exists.
std::filesystem::path identity_of(const std::filesystem::path& path);

/// A file that takes its name only once it is whole, so that a failure leaves what was there before. A device, a pipe
/// or the program's own standard output (`-`) is written directly.
class OutputFile {
 public:
  static Result<std::unique_ptr<OutputFile>> open(const std::string& name);

  explicit OutputFile(std::string name) : name_(std::move(name)) {}
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  /// Discards it unless it was published.
  ~OutputFile();

  /// A failure is kept for `close` to report.
  void write(std::string_view bytes);
  [[nodiscard]] bool has_failed() const { return error_ != 0; }
  [[nodiscard]] bool is_standard_output() const { return is_standard_output_; }

  Result<void> close();
  /// After `close`.
  Result<void> publish();

 private:
  /// These return a descriptor, or -1 with `errno` set.
  int open_descriptor();
  int open_temporary(unsigned mode);
  [[nodiscard]] tl::unexpected<Diagnostic> fault(int error) const;

  std::string name_;
  std::string temporary_;
  std::FILE* stream_ = nullptr;
  int error_ = 0;
  bool is_standard_output_ = false;
};

}  // namespace sitrep

#include "cli/output_file.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <utility>

namespace sitrep {
namespace {

using FileStatus = struct stat;

bool is_open_as(const FileStatus& file, int descriptor) {
  FileStatus open{};
  return fstat(descriptor, &open) == 0 && open.st_dev == file.st_dev && open.st_ino == file.st_ino;
}

mode_t mode_of_new_files() {
  const mode_t mask = umask(0);
  umask(mask);
  return DEFFILEMODE & ~mask;
}

}  // namespace

std::filesystem::path identity_of(const std::filesystem::path& path) {
  std::error_code fault;
  const std::filesystem::path whole = std::filesystem::absolute(path, fault);
  const std::filesystem::path canonical = std::filesystem::weakly_canonical(whole, fault);
  return fault ? whole : canonical;
}

Result<std::unique_ptr<OutputFile>> OutputFile::open(const std::string& name) {
  auto file = std::make_unique<OutputFile>(name);
  const int descriptor = file->open_descriptor();
  if (descriptor >= 0) file->stream_ = fdopen(descriptor, "wb");
  if (file->stream_ == nullptr) return file->fault(errno);
  return file;
}

OutputFile::~OutputFile() {
  if (stream_ != nullptr) std::fclose(stream_);
  if (!temporary_.empty()) std::remove(temporary_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  if (error_ == 0 && std::fwrite(bytes.data(), 1, bytes.size(), stream_) != bytes.size()) error_ = errno;
}

Result<void> OutputFile::close() {
  if (std::fclose(std::exchange(stream_, nullptr)) != 0 && error_ == 0) error_ = errno;
  if (error_ != 0) return fault(error_);
  return {};
}

Result<void> OutputFile::publish() {
  if (!temporary_.empty() && std::rename(temporary_.c_str(), identity_of(name_).c_str()) != 0) return fault(errno);
  temporary_.clear();
  return {};
}

int OutputFile::open_descriptor() {
  FileStatus existing{};
  if (name_ != "-" && stat(name_.c_str(), &existing) != 0) {
    return errno == ENOENT && !name_.ends_with('/') ? open_temporary(mode_of_new_files()) : -1;
  }
  // Going through the descriptor keeps the shell's redirection, such as `>>`, in force.
  is_standard_output_ = name_ == "-" || (is_open_as(existing, STDOUT_FILENO) && name_ != "/dev/null");
  if (is_standard_output_) return dup(STDOUT_FILENO);
  if (is_open_as(existing, STDERR_FILENO)) return dup(STDERR_FILENO);
  if (!S_ISREG(existing.st_mode)) return ::open(name_.c_str(), O_WRONLY);
  return access(name_.c_str(), W_OK) == 0 ? open_temporary(existing.st_mode & ACCESSPERMS) : -1;
}

int OutputFile::open_temporary(unsigned mode) {
  std::string temporary = identity_of(name_).replace_filename(".sitrep-XXXXXX");
  const int descriptor = mkstemp(temporary.data());
  if (descriptor < 0) return descriptor;
  temporary_ = std::move(temporary);
  fchmod(descriptor, mode);
  return descriptor;
}

tl::unexpected<Diagnostic> OutputFile::fault(int error) const {
  return failure(Origin::of_file(name_), fmt::format("cannot write it: {}{}", std::generic_category().message(error),
                                                     error == ENOENT ? "; make its folder first" : ""));
}

}  // namespace sitrep

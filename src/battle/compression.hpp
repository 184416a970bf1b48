#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sitrep {

/// One zstd frame, with its size and a checksum.
std::string compress(std::string_view bytes);

/// Takes the unpacked size from `bytes_left`. Throws a StorageFault if it is more than that, or the frame is damaged.
std::string decompress(std::string_view frame, std::uint64_t& bytes_left);

}  // namespace sitrep

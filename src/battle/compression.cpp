#include "battle/compression.hpp"

#include <zstd.h>

#include "battle/database.hpp"

namespace sitrep {

std::string compress(std::string_view bytes) {
  constexpr int level = 1;
  const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
  if (context == nullptr) throw std::bad_alloc();
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel, level);
  ZSTD_CCtx_setParameter(context.get(), ZSTD_c_checksumFlag, 1);
  std::string frame(ZSTD_compressBound(bytes.size()), 0);
  const std::size_t size = ZSTD_compress2(context.get(), frame.data(), frame.size(), bytes.data(), bytes.size());
  if (ZSTD_isError(size) != 0) throw std::bad_alloc();
  frame.resize(size);
  return frame;
}

std::string decompress(std::string_view frame, std::uint64_t& bytes_left) {
  // The format's best is a block of 128 KB in four bytes, so a frame that claims more is refused before any allocation.
  constexpr std::uint64_t best_ratio = ZSTD_BLOCKSIZE_MAX / 4;
  const std::uint64_t size = ZSTD_getFrameContentSize(frame.data(), frame.size());
  if (size > best_ratio * frame.size()) throw_damaged("a part of it does not unpack");
  if (size > bytes_left) throw_damaged("it unpacks to more than any battle needs");
  bytes_left -= size;
  std::string bytes(size, 0);
  if (ZSTD_decompress(bytes.data(), bytes.size(), frame.data(), frame.size()) != size) {
    throw_damaged("a part of it does not unpack");
  }
  return bytes;
}

}  // namespace sitrep

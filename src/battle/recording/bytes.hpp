#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string>
#include <string_view>

// Little-endian numbers, and parts that follow their size as a u32.
namespace sitrep {

template <class Number>
void append_number(std::string& bytes, Number number) {
  bytes.append(reinterpret_cast<const char*>(&number), sizeof number);
}

inline void append_part(std::string& bytes, std::string_view part) {
  append_number(bytes, static_cast<std::uint32_t>(part.size()));
  bytes += part;
}

/// These take from the front of `bytes`, and give nothing if there is too little.
inline std::optional<std::string_view> take_bytes(std::string_view& bytes, std::size_t size) {
  if (bytes.size() < size) return std::nullopt;
  const std::string_view taken = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return taken;
}

template <class Number>
std::optional<Number> take_number(std::string_view& bytes) {
  const std::optional<std::string_view> taken = take_bytes(bytes, sizeof(Number));
  if (!taken) return std::nullopt;
  Number number{};
  std::memcpy(&number, taken->data(), taken->size());
  return number;
}

inline std::optional<std::string_view> take_part(std::string_view& bytes) {
  const std::optional<std::uint32_t> size = take_number<std::uint32_t>(bytes);
  return size ? take_bytes(bytes, *size) : std::nullopt;
}

}  // namespace sitrep

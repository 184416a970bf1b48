#pragma once

#include <cstddef>
#include <cstdint>

/// What bounds a server's memory, threads and disk. A refusal names the one that was reached.
namespace sitrep::limits {

inline constexpr std::size_t request_bytes = std::size_t{16} << 20;
inline constexpr std::size_t header_bytes = std::size_t{32} << 10;
inline constexpr int request_values = 10'000;  ///< In one JSON request.
inline constexpr int commands_a_second = 100;  ///< From one address.
inline constexpr int connections = 128;
inline constexpr int waiting_reruns = 32;      ///< Of the viewers, and again of the operators. A page has two at most.
inline constexpr int folder_entries = 20'000;  ///< Looked at for the library.
inline constexpr int events = 20'000;          ///< In one answer.
inline constexpr int live_battles = 8;
inline constexpr int idle_battles = 8;  ///< Kept loaded while nobody watches them.
inline constexpr int temporary_recordings = 32;
inline constexpr std::uintmax_t live_recording_bytes = std::uintmax_t{2} << 30;
inline constexpr std::uintmax_t temporary_bytes = std::uintmax_t{4} << 30;
inline constexpr double stream_bytes_a_second = 1.2e6;  ///< To one viewer.
inline constexpr int frames_a_second = 30;
inline constexpr int unacknowledged_frames = 2;

}  // namespace sitrep::limits

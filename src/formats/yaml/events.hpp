#pragma once

#include <yaml.h>

#include <string_view>

#include "base/diagnostics.hpp"

namespace sitrep::yaml {

/// libyaml's events, one at a time. The text must outlive it.
class EventStream {
 public:
  explicit EventStream(std::string_view text);
  EventStream(const EventStream&) = delete;
  EventStream& operator=(const EventStream&) = delete;
  ~EventStream();

  /// Valid until the next call. Null at a syntax error.
  const yaml_event_t* next();
  /// The syntax error that stopped `next`, with its likely fix.
  [[nodiscard]] Diagnostic fault(Origin file) const;

 private:
  std::string_view text_;
  yaml_parser_t parser_{};
  yaml_event_t event_{};
};

}  // namespace sitrep::yaml

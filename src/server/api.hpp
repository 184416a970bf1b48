#pragma once

#include "server/battles/launcher.hpp"
#include "server/documents/library.hpp"
#include "server/http/gate.hpp"
#include "server/http/listener.hpp"

namespace sitrep::server {

/// All that the routes work on.
struct Parts {
  Gate& gate;
  ServedFolder& folder;
  Registry& registry;
  Launcher& launcher;
  Library& library;
  Changes defaults;  ///< For the missions that are opened from the library.
};

/// The routes of docs/protocol.md.
class Api final : public Site {
 public:
  explicit Api(Parts parts) : parts_(std::move(parts)) {}

  void admit(const Request& request) override;
  [[nodiscard]] Lane lane_of(const Request& request) const override;
  Response answer(const Request& request) override;
  std::unique_ptr<Channel> connect(const Request& request) override;
  [[nodiscard]] Response explain(const Refusal& refusal) const override;

 private:
  Parts parts_;
};

}  // namespace sitrep::server

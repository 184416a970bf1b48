#pragma once

#include "server/battles/registry.hpp"

namespace sitrep::server {

/// Lists what there is to open. Any thread may call it.
class Library {
 public:
  Library(ServedFolder& folder, const Shelf& shelf, const Registry& registry)
      : folder_(folder), shelf_(shelf), registry_(registry) {}

  /// `home` is listed even if its name does not say that it is a recording.
  std::string json(const std::string& home);

 private:
  /// A mission's entry, which is good until one of its files changes.
  struct Card {
    Stamps stamps;
    std::string json;  ///< Empty if the file is no mission.
  };

  [[nodiscard]] Card make_card(const std::string& id) const;
  [[nodiscard]] std::string missions_json(const std::vector<std::string>& files);
  [[nodiscard]] std::string recordings_json(const std::vector<std::string>& files, const std::string& home) const;

  ServedFolder& folder_;
  const Shelf& shelf_;
  const Registry& registry_;
  std::mutex mutex_;
  std::map<std::string, Card> cards_;
};

}  // namespace sitrep::server

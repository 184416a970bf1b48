#pragma once

#include "mind/scene.hpp"
#include "world/landmarks.hpp"

namespace sitrep {

/// A capture point that a squad can reach, and the length of the way there.
struct Destination {
  int point = none;
  float length = 0;
};

/// Lists the capture points that are worth a commander's thought. It keeps only working memory, so each thread has one.
class PointLister {
 public:
  /// The squad's present task, the nearest points, and the nearest that its side does not hold. It must have a leader.
  void list(const Scene& scene, const Landmarks& landmarks, std::span<const PointState> points, const Squad& squad,
            std::vector<Destination>& shortlist);

 private:
  Nearby scratch_;
};

}  // namespace sitrep

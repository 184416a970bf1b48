#include "base/fields.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

namespace sitrep {
namespace {

struct Crate {
  SITREP_RECORD();
  SITREP_FIELD(int, count, 3, "How many.", .min = 1);
  int undescribed = 0;
  SITREP_FIELD(float, mass, 2.5F, "How heavy.", .unit = "kg");
};

TEST(Fields, AreVisitedInOrderWithTheirDescriptionsAndDefaults) {
  std::vector<std::string> seen;
  const Crate crate;
  for_each_field(crate, [&](const FieldInfo& info, const auto& value) {
    seen.push_back(std::string(info.name) + " " + std::to_string(static_cast<int>(2 * value)) + std::string(info.unit));
  });
  EXPECT_THAT(seen, testing::ElementsAre("count 6", "mass 5kg"));
}

TEST(Fields, CanBeWrittenThroughTheVisitor) {
  Crate crate;
  for_each_field(crate, [](const FieldInfo& /*info*/, auto& value) { value = 7; });
  EXPECT_EQ(crate.count, 7);
  EXPECT_EQ(crate.mass, 7);
  EXPECT_EQ(crate.undescribed, 0);
}

}  // namespace
}  // namespace sitrep

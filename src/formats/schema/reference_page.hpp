#pragma once

#include <string>

namespace sitrep {

/// Every key of a mission, a content file and a test file, in Markdown.
std::string reference_page();

}  // namespace sitrep

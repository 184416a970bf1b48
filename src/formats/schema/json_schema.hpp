#pragma once

#include "formats/schema/shape.hpp"

namespace sitrep {

/// A JSON Schema (draft 7), with which editors complete and check a file as it is typed.
std::string json_schema(FileKind file);

}  // namespace sitrep

#pragma once

#include "battle/explain/hearing.hpp"

// The pieces that an explanation's sentences are made of.
namespace sitrep {

/// To three figures or so, with no trailing zeros.
std::string rounded(float value);

/// `1m29.55s`.
std::string clock_at(const Theatre& theatre, Tick tick);

/// `rifleman 12`.
std::string name_of(const Hearing& hearing, ActorId actor);

/// `red:2`, as `--squad` takes it.
std::string name_of(const Theatre& theatre, const Squad& squad);

/// A diagnostic's words, with a capital and a full stop.
std::string as_sentence(std::string words);

/// With anything that a terminal would act on replaced, since names may be a stranger's.
std::string printable(std::string_view text);

}  // namespace sitrep

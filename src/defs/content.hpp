#pragma once

#include "defs/commander.hpp"
#include "defs/terrain.hpp"
#include "defs/unit_type.hpp"
#include "defs/weapon.hpp"

namespace sitrep {

/// What missions are made from. The built-in content comes first; content files, the mission and `--set` are each laid
/// over it field by field.
struct ContentDef {
  SITREP_RECORD();

  SITREP_FIELD(NamedList<WeaponDef>, weapons, {}, "Weapons, by name.");
  SITREP_FIELD(NamedList<UnitTypeDef>, classes, {}, "Kinds of soldier, by name.");
  SITREP_FIELD(NamedList<GroundDef>, grounds, {}, "Kinds of ground, by name.");
  SITREP_FIELD(NamedList<CommanderDef>, commanders, {}, "Ways of weighing capture points, by name.");
};

/// A file that holds only content.
struct ContentFileDef {
  SITREP_RECORD();

  SITREP_FIELD(int, format, 1, "The version of this file format.", .min = 1, .max = 1, .required = true);
  SITREP_FIELD(ContentDef, library, {}, "New content, and changes to the rest.", .inlined = true);
};

}  // namespace sitrep

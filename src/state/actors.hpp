#pragma once

#include <span>
#include <vector>

#include "base/column.hpp"
#include "state/memory.hpp"

namespace sitrep {

class Workers;

/// What anyone can see of each actor, a row to an actor. Minds only read these columns.
struct Bodies {
  SITREP_RECORD();
  SITREP_STATE(std::vector<ActorId>, id, {});
  /// The middle of its feet.
  SITREP_STATE(Column<float>, x, {});
  SITREP_STATE(Column<float>, y, {});
  SITREP_STATE(Column<float>, z, {});
  SITREP_STATE(Column<float>, velocity_x, {});
  SITREP_STATE(Column<float>, velocity_y, {});
  SITREP_STATE(Column<float>, health, {});
  /// Indices into the mission's classes, teams and sides.
  SITREP_STATE(Column<std::uint16_t>, type, {});
  SITREP_STATE(Column<std::uint8_t>, team, {});
  SITREP_STATE(Column<std::uint8_t>, side, {});
  /// 1 if the host game moves it and fires its weapon.
  SITREP_STATE(Column<std::uint8_t>, hosted, {});
  /// Copies of its type's figures, for the kernels.
  SITREP_STATE(Column<float>, radius, {});
  SITREP_STATE(Column<float>, top_speed, {});
  SITREP_STATE(Column<float>, acceleration, {});
  /// How far it can go in any direction before it might touch a wall.
  SITREP_STATE(Column<float>, leeway, {});
  SITREP_STATE(Column<std::int32_t>, script_id, {});
  /// Its squad or `none`, and its place among the squad's members.
  SITREP_STATE(Column<std::int32_t>, squad, {});
  SITREP_STATE(Column<std::uint8_t>, rank, {});
  /// A bit for each side that has lately seen or heard it, and when they lose track.
  SITREP_STATE(Column<std::uint32_t>, known_to, {});
  SITREP_STATE(Column<Tick>, known_until, {});

  [[nodiscard]] Vec2 place(int row) const { return {x[row], y[row]}; }
  [[nodiscard]] Vec3 position(int row) const { return {x[row], y[row], z[row]}; }
  [[nodiscard]] Vec2 velocity(int row) const { return {velocity_x[row], velocity_y[row]}; }
};

/// What each actor remembers and wants. A mind touches only its own row.
struct Minds {
  SITREP_RECORD();
  /// When it next looks round, thinks about where to go, and tries to fire.
  SITREP_STATE(Column<Tick>, look_at, {});
  SITREP_STATE(Column<Tick>, decide_at, {});
  SITREP_STATE(Column<Tick>, fire_at, {});
  /// Between thoughts it heads for this place at this speed.
  SITREP_STATE(Column<float>, heading_x, {});
  SITREP_STATE(Column<float>, heading_y, {});
  SITREP_STATE(Column<float>, pace, {});
  /// The velocity that it asks of its body, after avoidance.
  SITREP_STATE(Column<float>, intent_x, {});
  SITREP_STATE(Column<float>, intent_y, {});
  SITREP_STATE(std::vector<Travel>, travel, {});
  SITREP_STATE(std::vector<Combat>, combat, {});
  /// The orders after the present one, the next at the back.
  SITREP_STATE(std::vector<std::vector<Order>>, later_orders, {});
};

struct ActorSlot {
  SITREP_RECORD();
  SITREP_STATE(std::uint32_t, serial, 0);
  SITREP_STATE(std::int32_t, row, none);
};

/// Every living actor. Rows are packed and change between ticks; an ActorId is how to keep hold of one.
struct Actors {
  SITREP_RECORD();
  SITREP_STATE(Bodies, bodies, {});
  SITREP_STATE(Minds, minds, {});
  SITREP_STATE(std::vector<ActorSlot>, slots, {});
  SITREP_STATE(std::vector<std::uint32_t>, free_slots, {});
  SITREP_STATE(std::uint32_t, last_serial, 0);

  [[nodiscard]] int count() const { return static_cast<int>(bodies.id.size()); }

  /// `none` if the actor is dead, or never was.
  [[nodiscard]] int row_of(ActorId id) const {
    return id.slot < slots.size() && slots[id.slot].serial == id.serial && id ? slots[id.slot].row : none;
  }
};

/// Appends a row of zeros and defaults under a new id, and returns it.
int add_row(Actors& actors);

/// The last row takes its place.
void remove_row(Actors& actors, int row);

/// Moves the row `order[i]` to row `i`, for every row. `spare` is working memory, and `workers` may be null.
void reorder_rows(Actors& actors, std::span<const int> order, Actors& spare, Workers* workers);

}  // namespace sitrep

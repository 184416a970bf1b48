#include "state/actors.hpp"

#include "base/parallel.hpp"

namespace sitrep {
namespace {

template <class Visit>
void for_each_column(Actors& actors, const Visit& visit) {
  const auto visit_column = [&](const FieldInfo& /*unused*/, auto& column) { visit(column); };
  for_each_field(actors.bodies, visit_column);
  for_each_field(actors.minds, visit_column);
}

}  // namespace

int add_row(Actors& actors) {
  const int row = actors.count();
  for_each_column(actors, [](auto& column) { column.push_back({}); });

  if (actors.free_slots.empty()) {
    actors.free_slots.push_back(static_cast<std::uint32_t>(actors.slots.size()));
    actors.slots.emplace_back();
  }
  const ActorId id{.slot = actors.free_slots.back(), .serial = ++actors.last_serial};
  actors.free_slots.pop_back();
  actors.slots[id.slot] = {.serial = id.serial, .row = row};
  actors.bodies.id[row] = id;
  return row;
}

void remove_row(Actors& actors, int row) {
  const int last = actors.count() - 1;
  const std::uint32_t slot = actors.bodies.id[row].slot;
  actors.slots[actors.bodies.id[last].slot].row = row;
  actors.slots[slot] = {};
  actors.free_slots.push_back(slot);
  for_each_column(actors, [&](auto& column) {
    if (row != last) column[row] = std::move(column[last]);
    column.resize(last);
  });
}

void reorder_rows(Actors& actors, std::span<const int> order, Actors& spare, Workers* workers) {
  constexpr int rows_per_job = 1024;
  const Chunks chunks{actors.count(), rows_per_job};
  for_each_column(spare, [&](auto& column) { column.resize(order.size()); });
  run_jobs(workers, chunks.count(), [&](int job, int /*unused*/) {
    const auto move_rows = [order, rows = chunks[job]](auto& from, auto& to) {
      auto* const source = from.data();
      auto* const target = to.data();
      for (int row = rows.begin; row < rows.end; ++row) target[row] = std::move(source[order[row]]);
    };
    for_each_field_pair(actors.bodies, spare.bodies, move_rows);
    for_each_field_pair(actors.minds, spare.minds, move_rows);
  });
  std::swap(actors.bodies, spare.bodies);
  std::swap(actors.minds, spare.minds);
  for (int row = 0; row < actors.count(); ++row) actors.slots[actors.bodies.id[row].slot].row = row;
}

}  // namespace sitrep

#include "state/actors.hpp"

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

void reorder_rows(Actors& actors, std::span<const int> order) {
  for_each_column(actors, [&]<class Values>(Values& column) {
    Values sorted;
    sorted.resize(order.size());
    for (std::size_t row = 0; row < order.size(); ++row) sorted[row] = std::move(column[order[row]]);
    column = std::move(sorted);
  });
  for (int row = 0; row < actors.count(); ++row) actors.slots[actors.bodies.id[row].slot].row = row;
}

}  // namespace sitrep

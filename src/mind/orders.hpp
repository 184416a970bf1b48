#pragma once

#include <span>

#include "state/actors.hpp"

namespace sitrep {

/// Replaces an actor's orders with one or more, which it carries out in turn.
void give_orders(Minds& minds, int row, std::span<const Order> orders);

inline void give_order(Minds& minds, int row, Order order) { give_orders(minds, row, {&order, 1}); }

/// The actor has come as near its order's place as it can. It takes up the next order, or holds `rest`.
void finish_order(Minds& minds, int row, Vec2 rest);

}  // namespace sitrep

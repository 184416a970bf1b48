#include "mind/orders.hpp"

namespace sitrep {
namespace {

void take_up(Minds& minds, int row, Order order) {
  Travel& travel = minds.travel[row];
  travel.order = order;
  travel.stage = Stage::needs_route;
  travel.stalls = 0;
  minds.decide_at[row] = 0;
}

}  // namespace

void give_orders(Minds& minds, int row, std::span<const Order> orders) {
  minds.later_orders[row].assign(orders.rbegin(), orders.rend() - 1);
  take_up(minds, row, orders.front());
}

void finish_order(Minds& minds, int row, Vec2 rest) {
  std::vector<Order>& later = minds.later_orders[row];
  if (!later.empty()) {
    take_up(minds, row, later.back());
    later.pop_back();
    return;
  }
  Travel& travel = minds.travel[row];
  travel.stage = Stage::arrived;
  travel.rest = rest;
  travel.route.clear();
}

}  // namespace sitrep

#include <future>
#include <latch>

#include "server/api.hpp"
#include "server/served.hpp"

namespace sitrep::server {
namespace {

/// The real routes, but each viewer's re-run takes until it is released.
class Held final : public Site {
 public:
  explicit Held(Api& api) : api_(api) {}

  void admit(const Request& request) override { api_.admit(request); }
  [[nodiscard]] Lane lane_of(const Request& request) const override { return api_.lane_of(request); }
  Response answer(const Request& request) override {
    if (request.authorization.empty() && request.target.query.contains("tick")) released.wait();
    return api_.answer(request);
  }
  std::unique_ptr<Channel> connect(const Request& request) override { return api_.connect(request); }
  [[nodiscard]] Response explain(const Refusal& refusal) const override {
    if (refusal.code == Code::busy) is_full = true;
    is_full.notify_all();
    return api_.explain(refusal);
  }

  std::latch released{1};
  mutable std::atomic<bool> is_full = false;

 private:
  Api& api_;
};

using Lanes = Served;

TEST_F(Lanes, ViewersRerunsAreBoundedAndHoldUpNothingElse) {
  Gate gate({});
  ServedFolder site(folder() / "site");
  Shelf shelf({});
  Registry registry(site, shelf);
  Launcher launcher(site, shelf, registry, 1, [](const Diagnostics& /*diagnostics*/) {});
  Library library(site, shelf, registry);
  Api api({gate, site, registry, launcher, library, {}});
  Held held(api);
  Listener listener("127.0.0.1", 0);
  listener.serve(held);

  const std::string battle = launcher.open(site.recipe_of("folder/ford.yaml"), {});
  const std::string routes = "/api/routes?tick=0&battle=" + battle;
  const auto ask = [&] { return Client(listener.authority()).request("GET", routes); };
  std::vector<std::future<Reply>> asked(limits::waiting_reruns + 1);
  for (auto& reply : asked) reply = std::async(std::launch::async, ask);
  held.is_full.wait(false);

  Client client(listener.authority());
  const Headers token{{"Authorization", "Bearer " + gate.token()}};
  EXPECT_THAT(client.request("GET", "/api/why?actor=1&tick=0&battle=" + battle),
              is_refused(503, "limit of 32 waiting re-runs"));
  EXPECT_EQ(Client(listener.authority()).request("GET", "/api/server").status, 200);
  EXPECT_EQ(client.request("GET", routes, token).status, 200);
  EXPECT_EQ(client.request("POST", "/api/stop", token, json({{"battle", battle}}).dump()).status, 200);

  held.released.count_down();
  int answered = 0;
  for (auto& reply : asked) answered += reply.get().status == 200 ? 1 : 0;
  EXPECT_EQ(answered, limits::waiting_reruns);
  EXPECT_EQ(ask().status, 200);
}

}  // namespace
}  // namespace sitrep::server

#include "server/server.hpp"

#include <fmt/core.h>

#include "server/api.hpp"

namespace sitrep::server {
namespace {

namespace fs = std::filesystem;

bool names_a_folder(const Options& options) { return options.path.empty() || fs::is_directory(options.path); }

class RunningServer final : public Server {
 public:
  RunningServer(const Options& options, const Launcher::Report& report)
      : gate_(options.hosts),
        folder_(names_a_folder(options) ? fs::path(options.path) : fs::path(options.path).parent_path()),
        shelf_(options.state),
        launcher_(folder_, shelf_, registry_, options.threads, report),
        api_({gate_, folder_, registry_, launcher_, library_,
              names_a_folder(options) ? Changes{options.settings, options.seed} : Changes{}}),
        listener_(options.address, options.port) {
    if (!names_a_folder(options)) launcher_.set_home(open_home(options));
    listener_.serve(api_);
  }

  [[nodiscard]] std::string authority() const override { return listener_.authority(); }
  [[nodiscard]] const std::string& token() const override { return gate_.token(); }
  [[nodiscard]] bool is_loopback() const override { return listener_.is_loopback(); }
  void reload_edited() override { launcher_.reload_edited(); }

 private:
  std::string open_home(const Options& options) {
    const fs::path path = options.path;
    const std::string id = folder_.admit(path);
    if (!is_named_like_a_recording(path) && !describe_recording(path)) {
      return launcher_.open({{options.path, options.settings}, Reach::anywhere}, {.seed = options.seed});
    }
    if (!options.settings.empty() || options.seed) {
      throw std::runtime_error("--set and --seed cannot change a recording; use \"Play on from here\" in the viewer");
    }
    if (!fs::exists(path)) throw std::runtime_error(fmt::format("there is no recording \"{}\"", options.path));
    return registry_.find(id)->id();
  }

  Gate gate_;
  ServedFolder folder_;
  Shelf shelf_;
  Registry registry_{folder_, shelf_};
  Launcher launcher_;
  Library library_{folder_, shelf_, registry_};
  Api api_;
  /// It goes first, so that the recordings have no readers by the time that they are closed.
  Listener listener_;
};

}  // namespace

std::unique_ptr<Server> Server::start(const Options& options, const std::function<void(const Diagnostics&)>& report) {
  Diagnostics faults;
  try {
    return std::make_unique<RunningServer>(options, report);
  } catch (const Refusal& refusal) {
    for (const Diagnostic& diagnostic : refusal.diagnostics) faults.add(diagnostic);
    if (faults.error_count() == 0) faults.error({}, refusal.what());
  } catch (const std::exception& fault) {
    faults.error({}, fault.what());
  }
  report(faults);
  return nullptr;
}

}  // namespace sitrep::server

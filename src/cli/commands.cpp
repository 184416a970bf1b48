#include "cli/check_command.hpp"
#include "cli/command.hpp"
#include "cli/new_command.hpp"
#include "cli/route_command.hpp"
#include "cli/run_command.hpp"
#include "cli/schema_command.hpp"
#include "cli/serve_command.hpp"
#include "cli/test_command.hpp"
#include "cli/why_command.hpp"

namespace sitrep {

std::vector<Subcommand> all_commands() {
  return {
      run_command(),
#ifdef SITREP_SERVER
      serve_command(),
#endif
      why_command(),   check_command(),  test_command(),      route_command(),
      new_command(),   schema_command(), reference_command(),
  };
}

}  // namespace sitrep

#include "server/http/exchange.hpp"

#include <boost/url/src.hpp>

namespace sitrep::server {

Target parse_target(std::string_view text) {
  const auto url = boost::urls::parse_origin_form(text);
  if (!url) throw Refusal(Code::malformed, "the address is malformed; percent-encode its parameters");
  Target target{.path = url->path()};
  for (const auto& parameter : url->params()) {
    // A bare `?` or `&` comes as a parameter with nothing in it.
    if (!parameter.key.empty() || parameter.has_value) target.query[parameter.key] = parameter.value;
  }
  return target;
}

std::string host_name(std::string_view header) {
  const auto authority = boost::urls::parse_authority(header);
  if (!authority || authority->has_userinfo()) return {};
  std::string name = authority->host_address();
  for (char& letter : name) letter = boost::urls::grammar::to_lower(letter);
  return name;
}

}  // namespace sitrep::server

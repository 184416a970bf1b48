#include "client.hpp"

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>

namespace sitrep::server {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;

struct Client::Wire {
  std::string authority;
  asio::io_context io;
  websocket::stream<asio::ip::tcp::socket, false> socket{io};
  beast::flat_buffer buffer;

  void await_bytes() {
    constexpr int patience_ms = 60'000;
    pollfd wanted{.fd = socket.next_layer().native_handle(), .events = POLLIN};
    if (poll(&wanted, 1, patience_ms) == 0) throw std::runtime_error("the server is silent");
  }
};

Client::Client(const std::string& authority) : wire_(std::make_unique<Wire>()) {
  wire_->authority = authority;
  const auto port = static_cast<asio::ip::port_type>(std::stoi(authority.substr(authority.rfind(':') + 1)));
  wire_->socket.next_layer().connect({asio::ip::address_v4::loopback(), port});
}

Client::Client(Client&& other) noexcept = default;
Client::~Client() = default;

Reply Client::request(const std::string& method, const std::string& target, const Headers& headers,
                      const std::string& body) {
  http::request<http::string_body> request;
  request.method_string(method);
  request.target(target);
  request.set(http::field::host, wire_->authority);
  request.body() = body;
  request.prepare_payload();
  for (const auto& [name, value] : headers) request.set(name, value);
  http::write(wire_->socket.next_layer(), request);

  wire_->await_bytes();
  http::response<http::string_body> response;
  http::read(wire_->socket.next_layer(), wire_->buffer, response);
  Reply reply{.status = static_cast<int>(response.result_int()), .body = std::move(response.body())};
  for (const auto& header : response) reply.headers[header.name_string()] = header.value();
  return reply;
}

int Client::upgrade(const std::string& target, const Headers& headers) {
  wire_->socket.set_option(websocket::stream_base::decorator([headers](websocket::request_type& request) {
    for (const auto& [name, value] : headers) request.set(name, value);
  }));
  // Only the asynchronous handshake hands back a refusal.
  websocket::response_type response;
  wire_->socket.async_handshake(response, wire_->authority, target, [](beast::error_code /*fault*/) {});
  wire_->io.run();
  return static_cast<int>(response.result_int());
}

void Client::send(const std::string& text) { wire_->socket.write(asio::buffer(text)); }

void Client::acknowledge() {
  wire_->socket.binary(true);
  send({});
  wire_->socket.binary(false);
}

std::optional<Message> Client::receive() {
  beast::error_code fault = asio::error::timed_out;
  wire_->buffer.clear();
  wire_->socket.async_read(wire_->buffer, [&](beast::error_code result, std::size_t /*bytes*/) { fault = result; });
  wire_->io.restart();
  wire_->io.run_for(std::chrono::minutes(1));
  if (fault == asio::error::timed_out) throw std::runtime_error("the server is silent");
  if (fault) return std::nullopt;
  return Message{beast::buffers_to_string(wire_->buffer.data()), wire_->socket.got_binary()};
}

std::string Client::close_reason() const { return wire_->socket.reason().reason.c_str(); }

}  // namespace sitrep::server

#include "server/http/listener.hpp"

#include <fmt/core.h>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/detached.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/strand.hpp>
#include <boost/asio/thread_pool.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <thread>

#include "server/limits.hpp"

namespace sitrep::server {
namespace {

namespace asio = boost::asio;
namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using asio::use_awaitable;
using asio::ip::tcp;
using Task = asio::awaitable<void>;
using Work = std::function<void()>;
using Parser = http::request_parser<http::string_body>;
using namespace std::chrono_literals;

constexpr auto patience = 30s;  ///< For a request to arrive or an answer to leave.
constexpr auto linger = 2s;
constexpr auto poll_interval = 8ms;
constexpr int pool_threads = 4;
constexpr int rerun_threads = 2;
constexpr std::size_t chunk_bytes = std::size_t{64} << 10;
/// What the system holds for a slow viewer, and so how stale its frames can be.
constexpr int unsent_bytes = 128 << 10;

constexpr std::array<std::pair<const char*, const char*>, 6> safety_headers{{
    {"Content-Security-Policy",
     "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
    {"Referrer-Policy", "no-referrer"},
    {"X-Content-Type-Options", "nosniff"},
    {"Cross-Origin-Resource-Policy", "same-origin"},
    {"Cross-Origin-Opener-Policy", "same-origin"},
    {"Cache-Control", "no-store"},
}};

std::string too_large() {
  return fmt::format("that is past the limit of {} MB a request", limits::request_bytes >> 20);
}

/// An IPv4 client of an IPv6 socket goes by its IPv4 address.
std::string text_of(const asio::ip::address& address) {
  if (!address.is_v6() || !address.to_v6().is_v4_mapped()) return address.to_string();
  return make_address_v4(asio::ip::v4_mapped, address.to_v6()).to_string();
}

Task perform(const Work& work) {
  work();
  co_return;
}

/// Waits for `work` to be done elsewhere, and throws what it throws.
Task perform_on(const asio::any_io_executor& executor, const Work& work) {
  return co_spawn(executor, perform(work), use_awaitable);
}

Task sleep_for(std::chrono::milliseconds time) {
  asio::steady_timer timer(co_await asio::this_coro::executor, time);
  co_await timer.async_wait(use_awaitable);
}

/// The requests of one lane.
struct Queue {
  asio::thread_pool threads;
  int most = limits::connections;
  int length = 0;  ///< With those that are being answered.
};

/// A request's place in a queue.
class Place {
 public:
  explicit Place(Queue& queue) : queue_(queue) {
    if (queue.length >= queue.most) {
      throw Refusal(Code::busy,
                    fmt::format("the server is at its limit of {} waiting re-runs; ask again soon", queue.most));
    }
    ++queue.length;
  }
  Place(const Place&) = delete;
  Place& operator=(const Place&) = delete;
  ~Place() { --queue_.length; }

 private:
  Queue& queue_;
};

/// What connections share. Only the thread that does their input and output touches the counts.
struct Service {
  Site* site = nullptr;
  asio::thread_pool streams{pool_threads};
  /// By Lane.
  std::array<Queue, 4> queues{{{asio::thread_pool(pool_threads)},
                               {asio::thread_pool(pool_threads)},
                               {asio::thread_pool(rerun_threads), limits::waiting_reruns},
                               {asio::thread_pool(rerun_threads), limits::waiting_reruns}}};
  std::atomic<bool> is_stopping = false;
  int connections = 0;
};

/// One client's socket: a run of HTTP requests, the last of which may turn it into a WebSocket.
class Connection : public std::enable_shared_from_this<Connection> {
 public:
  Connection(tcp::socket socket, Service& service)
      : socket_(std::move(socket)), service_(service), is_surplus_(++service.connections > limits::connections) {}
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection() { --service_.connections; }

  /// A fault of the network ends the task, and with it the connection.
  void start(Task task) {
    co_spawn(socket_.get_executor(), std::move(task),
             [self = shared_from_this()](const std::exception_ptr& /*fault*/) { self->stream().close(); });
  }

  Task converse() {
    stream().socket().set_option(tcp::no_delay(true));
    for (bool goes_on = true; goes_on;) {
      Parser parser;
      Response response;
      try {
        const Request request = co_await read_request(parser);
        const bool is_upgrade = websocket::is_upgrade(parser.get());
        const Work work = [&] { handle(request, is_upgrade, response); };
        Queue& queue = service_.queues[static_cast<std::size_t>(service_.site->lane_of(request))];
        const Place place(queue);
        co_await perform_on(queue.threads.get_executor(), work);
      } catch (const Refusal& refusal) {
        response = service_.site->explain(refusal);
      }
      if (channel_) co_return co_await upgrade(parser.get());
      goes_on = parser.is_done() && parser.keep_alive() && !is_surplus_;
      co_await write_response(std::move(response), parser.get().method() == http::verb::head, goes_on);
    }
    co_await see_off();
  }

 private:
  beast::tcp_stream& stream() { return socket_.next_layer(); }

  asio::awaitable<Request> read_request(Parser& parser) {
    parser.header_limit(limits::header_bytes);
    parser.body_limit(limits::request_bytes);
    stream().expires_after(is_surplus_ ? linger : patience);
    beast::error_code fault;
    co_await http::async_read_header(stream(), buffer_, parser, redirect_error(use_awaitable, fault));
    check(fault);
    if (is_surplus_) {
      throw Refusal(Code::busy, fmt::format("the server is at its limit of {} connections", limits::connections));
    }
    Request request = describe(parser.get());
    service_.site->admit(request);
    co_await http::async_read(stream(), buffer_, parser, redirect_error(use_awaitable, fault));
    check(fault);
    request.body = std::move(parser.get().body());
    co_return request;
  }

  static void check(beast::error_code fault) {
    if (!fault) return;
    if (fault == http::error::body_limit) throw Refusal(Code::too_large, too_large());
    if (fault == http::error::header_limit) {
      throw Refusal(Code::too_large,
                    fmt::format("that is past the limit of {} kB of headers", limits::header_bytes >> 10));
    }
    const beast::error_code hung_up = http::error::end_of_stream;
    if (fault == hung_up || fault.category() != hung_up.category()) throw beast::system_error(fault);
    throw Refusal(Code::malformed, "this is not an HTTP request: " + fault.message());
  }

  Request describe(const http::request_header<>& header) {
    return {.method = header.method_string(),
            .target = parse_target(header.target()),
            .host = header[http::field::host],
            .origin = header.count(http::field::origin) > 0 ? std::optional<std::string>(header[http::field::origin])
                                                            : std::nullopt,
            .fetch_site = header["Sec-Fetch-Site"],
            .authorization = header[http::field::authorization],
            .client = text_of(stream().socket().remote_endpoint().address()),
            .reached = text_of(stream().socket().local_endpoint().address())};
  }

  void handle(const Request& request, bool is_upgrade, Response& response) {
    if (service_.is_stopping) throw Refusal(Code::busy, "the server is stopping");
    try {
      if (is_upgrade) {
        channel_ = service_.site->connect(request);
      } else {
        response = service_.site->answer(request);
      }
    } catch (const Refusal&) {
      throw;
    } catch (const std::exception& fault) {
      throw Refusal(Code::failed, fault.what());
    }
  }

  Task write_response(Response response, bool is_head, bool goes_on) {
    http::response<http::string_body> message;
    message.result(static_cast<unsigned>(response.code));
    message.set(http::field::content_type, response.type);
    for (const auto& [name, value] : safety_headers) message.set(name, value);
    message.keep_alive(goes_on);
    message.content_length(response.body.size());
    if (!is_head) message.body() = std::move(response.body);
    stream().expires_after(patience);
    co_await http::async_write(stream(), message, use_awaitable);
  }

  /// Closing with a refused body unread would reset the connection, and the client would lose the answer.
  Task see_off() {
    stream().socket().shutdown(tcp::socket::shutdown_send);
    stream().expires_after(linger);
    while (true) co_await stream().async_read_some(buffer_.prepare(chunk_bytes), use_awaitable);
  }

  Task upgrade(const http::request<http::string_body>& request) {
    stream().expires_never();
    stream().socket().set_option(asio::socket_base::send_buffer_size(unsent_bytes));
    socket_.set_option(websocket::stream_base::timeout::suggested(beast::role_type::server));
    socket_.auto_fragment(false);
    // Beast would hang up without naming the limit.
    socket_.read_message_max(0);
    co_await socket_.async_accept(request, use_awaitable);
    turns_ = make_strand(service_.streams);
    start(send_messages());
    co_await receive_messages();
  }

  Task receive_messages() {
    bool is_binary = false;
    const Work receive = [&] {
      channel_->receive({static_cast<char*>(buffer_.data().data()), buffer_.size()}, is_binary);
    };
    buffer_.clear();
    while (true) {
      co_await socket_.async_read_some(buffer_, chunk_bytes, use_awaitable);
      if (buffer_.size() > limits::request_bytes) break;
      if (!socket_.is_message_done()) continue;
      is_binary = socket_.got_binary();
      co_await perform_on(turns_, receive);
      buffer_ = {};
    }
    const websocket::close_reason reason(websocket::close_code::too_big, too_large());
    is_closing_ = true;
    co_await socket_.async_close(reason, use_awaitable);
  }

  Task send_messages() {
    std::vector<Message> messages;
    const Work poll = [&] { messages = channel_->poll(); };
    while (stream().socket().is_open()) {
      co_await perform_on(turns_, poll);
      for (const Message& message : messages) {
        if (is_closing_) break;
        socket_.binary(message.is_binary);
        co_await socket_.async_write(asio::buffer(message.bytes), use_awaitable);
      }
      co_await sleep_for(poll_interval);
    }
  }

  websocket::stream<beast::tcp_stream, false> socket_;
  Service& service_;
  bool is_surplus_;
  bool is_closing_ = false;
  beast::flat_buffer buffer_;
  std::unique_ptr<Channel> channel_;
  asio::any_io_executor turns_;  ///< Where the channel's calls wait for each other.
};

}  // namespace

class Listener::Port {
 public:
  Port(const std::string& address, int port) {
    beast::error_code fault;
    const tcp::endpoint endpoint(asio::ip::make_address(address, fault), static_cast<asio::ip::port_type>(port));
    if (fault) {
      throw std::runtime_error(fmt::format("cannot listen on \"{}\"; give an IP address, such as 0.0.0.0", address));
    }
    try {
      acceptor_ = tcp::acceptor(io_, endpoint);
    } catch (const beast::system_error& failure) {
      const bool is_taken = failure.code() == asio::error::address_in_use;
      throw std::runtime_error(
          fmt::format("cannot listen on port {} of {}: {}", port, address,
                      is_taken ? "it is in use; choose another with --port, or 0 for any" : failure.code().message()));
    }
    endpoint_ = acceptor_.local_endpoint();
  }
  Port(const Port&) = delete;
  Port& operator=(const Port&) = delete;

  /// Work under way refers to the connections, so it ends before they do.
  ~Port() {
    service_.is_stopping = true;
    io_.stop();
    if (thread_.joinable()) thread_.join();
    service_.streams.join();
    for (Queue& queue : service_.queues) queue.threads.join();
  }

  void serve(Site& site) {
    service_.site = &site;
    co_spawn(io_, accept(), asio::detached);
    thread_ = std::thread([this] { io_.run(); });
  }

  [[nodiscard]] const tcp::endpoint& endpoint() const { return endpoint_; }

 private:
  Task accept() {
    while (true) {
      beast::error_code fault;
      tcp::socket socket = co_await acceptor_.async_accept(redirect_error(use_awaitable, fault));
      if (fault) {
        co_await sleep_for(poll_interval);
      } else if (service_.connections < 2 * limits::connections) {
        // Those past the limit are kept just long enough to be told so.
        const auto connection = std::make_shared<Connection>(std::move(socket), service_);
        connection->start(connection->converse());
      }
    }
  }

  Service service_;
  asio::io_context io_;
  tcp::acceptor acceptor_{io_};
  tcp::endpoint endpoint_;
  std::thread thread_;
};

Listener::Listener(const std::string& address, int port) : port_(std::make_unique<Port>(address, port)) {}

Listener::~Listener() = default;

void Listener::serve(Site& site) { port_->serve(site); }

std::string Listener::authority() const {
  const asio::ip::address address = port_->endpoint().address();
  const int port = port_->endpoint().port();
  if (address.is_unspecified()) return fmt::format("{}:{}", address.is_v4() ? "127.0.0.1" : "[::1]", port);
  return address.is_v4() ? fmt::format("{}:{}", address.to_string(), port)
                         : fmt::format("[{}]:{}", address.to_string(), port);
}

bool Listener::is_loopback() const { return port_->endpoint().address().is_loopback(); }

}  // namespace sitrep::server

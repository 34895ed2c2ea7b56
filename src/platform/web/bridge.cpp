// Calls into the page's script, and the answers that come back.
#include "platform/web/bridge.hpp"

#include <algorithm>

namespace {

// As web/bridge.ts reads it: the layout of a string_view is the library's own affair.
struct Bytes {
  explicit Bytes(std::string_view text) : data(text.data()), size(text.size()) {}

  const char* data;
  std::size_t size;
};

}  // namespace

// In bridge.js. The first of `parts` is the service's name; `request` is 0 for a plain call, which
// returns the size of its answer, or -1 - size for an error's message.
extern "C" int chance_host_call(int request, const void* parts, std::size_t count);
extern "C" void chance_host_take_answer(char* destination);
extern "C" void chance_host_cancel(int request);

namespace chance::platform {
namespace {

int call_host(Bridge::RequestId id, std::string_view service, Bridge::Arguments arguments) {
  std::vector<Bytes> parts{Bytes(service)};
  for (const std::string_view argument : arguments) parts.emplace_back(argument);
  return chance_host_call(id, parts.data(), parts.size());
}

}  // namespace

Result<std::string> Bridge::call(std::string_view service, Arguments arguments) {
  const int outcome = call_host(0, service, arguments);
  std::string answer(static_cast<std::size_t>(outcome < 0 ? -1 - outcome : outcome), '\0');
  chance_host_take_answer(answer.data());
  if (outcome < 0) return Error{std::move(answer)};
  return answer;
}

void Bridge::send(std::string_view service, Arguments arguments) {
  call_host(0, service, arguments);
}

Bridge::RequestId Bridge::request(std::string_view service, Arguments arguments, Reply reply) {
  pending_.push_back({++last_id_, std::move(reply)});
  call_host(last_id_, service, arguments);
  return last_id_;
}

void Bridge::cancel(RequestId id) {
  forget(id);
  chance_host_cancel(id);
}

void Bridge::deliver(RequestId id, Delivery delivery, std::string answer) {
  const auto found = std::find_if(pending_.begin(), pending_.end(),
                                  [id](const Pending& pending) { return pending.id == id; });
  if (found == pending_.end()) return;

  // A copy, since the reply may make or cancel requests.
  const Reply reply = found->reply;
  if (delivery != Delivery::Progress) forget(id);
  if (delivery == Delivery::Failed) {
    reply(Error{std::move(answer)}, true);
  } else {
    reply(std::move(answer), delivery == Delivery::Done);
  }
}

void Bridge::forget(RequestId id) {
  std::erase_if(pending_, [id](const Pending& pending) { return pending.id == id; });
}

}  // namespace chance::platform

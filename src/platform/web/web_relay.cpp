// A line is one request over the bridge. Each answer is an event's digit, then its text.
#include "platform/web/web_relay.hpp"

#include "base/text.hpp"

namespace chance::platform {

WebRelay::WebRelay(Bridge& bridge) : bridge_(&bridge) {
  if (auto server = Bridge::call("relay.server")) server_ = *std::move(server);
}

WebRelay::LineId WebRelay::open(std::string_view key, Listener listener) {
  const auto line = static_cast<LineId>(requests_.size());
  requests_.push_back(bridge_->request(
      "relay.open", {concat(line), key},
      [this, heard = std::move(listener)](const Result<std::string>& answer, bool last) {
        news_ = true;
        if (last) return heard(Event::Unreachable, "");
        heard(static_cast<Event>(answer->front() - '0'), answer->substr(1));
      }));
  return line;
}

void WebRelay::send(LineId line, std::string_view message) {
  Bridge::send("relay.send", {concat(line), message});
}

void WebRelay::close(LineId line) { bridge_->cancel(requests_[static_cast<std::size_t>(line)]); }

}  // namespace chance::platform

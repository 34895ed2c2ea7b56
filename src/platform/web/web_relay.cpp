// A line is one request over the bridge. Each answer is an event, and then a letter's origin, time,
// note and text, each on a line of its own.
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
        if (last) return heard(Event::Unreachable, {});
        std::string_view rest = *answer;
        const auto number = [&rest] { return parse_integer(take_until(rest, '\n')).value_or(0); };
        const auto event = static_cast<Event>(number());
        const auto origin = static_cast<Origin>(number());
        const std::int64_t time = number();
        const std::string note(take_until(rest, '\n'));
        heard(event, {std::string(rest), note, origin, time});
      }));
  return line;
}

void WebRelay::send(LineId line, const Letter& letter) {
  Bridge::send("relay.send", {concat(line), letter.text, letter.note});
}

void WebRelay::leave(LineId line, const Parting& parting) {
  Bridge::send("relay.leave",
               {concat(line), parting.letter.text, parting.letter.note, parting.seat,
                join(parting.topics, " "), parting.notification, concat(parting.wait_seconds)});
}

void WebRelay::withdraw_parting(LineId line) { Bridge::send("relay.withdraw", {concat(line)}); }

void WebRelay::close(LineId line) { bridge_->cancel(requests_[static_cast<std::size_t>(line)]); }

WebRelay::Permission WebRelay::alert_permission() const {
  const auto answer = Bridge::call("alert.permission");
  return answer ? static_cast<Permission>(answer->front() - '0') : Permission::Unavailable;
}

void WebRelay::ask_to_alert() {
  // A request, so that a frame follows the player's answer.
  bridge_->request("alert.ask", {}, [](const Result<std::string>& /*answer*/, bool /*last*/) {});
}

void WebRelay::alert(std::string_view text) { Bridge::send("alert.show", {text}); }

}  // namespace chance::platform

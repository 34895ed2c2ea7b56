// The tests' relay.
#include "support/fake_relay.hpp"

#include <algorithm>
#include <utility>

namespace chance::test {

FakeRelay::LineId FakeRelay::open(std::string_view key, Listener listener) {
  lines_.push_back({++last_id_, std::string(key), std::move(listener)});
  return last_id_;
}

void FakeRelay::send(LineId line, std::string_view message) {
  in_flight.push_back(
      {line, std::ranges::find(lines_, line, &Line::id)->key, std::string(message)});
}

void FakeRelay::close(LineId line) {
  std::erase_if(lines_, [line](const Line& each) { return each.id == line; });
}

void FakeRelay::tell(LineId line, Event event, const std::string& text) {
  const auto found = std::ranges::find(lines_, line, &Line::id);
  if (found != lines_.end()) found->listener(event, text);
}

void FakeRelay::broadcast(const Post& post) {
  for (const Line& line : lines_) {
    if (line.connected && line.key == post.key) line.listener(Event::Message, post.text);
  }
}

void FakeRelay::cut() {
  in_flight.clear();
  for (Line& line : lines_) {
    line.connected = false;
    line.listener(Event::Unreachable, "");
  }
}

bool FakeRelay::deliver() {
  if (down) return false;
  bool any = !in_flight.empty();
  for (Line& line : lines_) {
    if (std::exchange(line.connected, true)) continue;
    for (const Post& post : kept) {
      if (post.key == line.key) line.listener(Event::Message, post.text);
    }
    line.listener(Event::Ready, "");
    any = true;
  }
  for (const Post& post : std::exchange(in_flight, {})) {
    tell(post.line, over_quota ? Event::OverQuota : Event::Sent);
    if (over_quota) continue;
    ++accepted;
    kept.push_back(post);
    broadcast(post);
  }
  return any;
}

}  // namespace chance::test

// The tests' relay.
#include "support/fake_relay.hpp"

#include <algorithm>
#include <utility>

#include "support/fake_platform.hpp"

namespace chance::test {

FakeRelay::FakeRelay() : time(FakePlatform().unix_time()) {}

FakeRelay::Line& FakeRelay::line_of(LineId id) { return *std::ranges::find(lines_, id, &Line::id); }

FakeRelay::LineId FakeRelay::open(std::string_view key, Listener listener) {
  lines_.push_back({++last_id_, std::string(key), std::move(listener)});
  return last_id_;
}

void FakeRelay::send(LineId line, const Letter& letter) {
  in_flight.push_back({line, line_of(line).key, letter.text, letter.note, "", time});
}

void FakeRelay::leave(LineId line, const Parting& parting) {
  std::optional<Parting>& next = line_of(line).parting;
  const std::optional<Parting> before = std::exchange(next, parting);
  if (before && parting.topics.empty()) next->topics = before->topics;
}

void FakeRelay::withdraw_parting(LineId line) { line_of(line).parting.reset(); }

void FakeRelay::close(LineId line) {
  line_of(line).listener = [](Event /*event*/, const Letter& /*letter*/) {};
  if (!down) part(line_of(line));
  std::erase_if(lines_, [line](const Line& each) { return each.id == line; });
}

void FakeRelay::tell(LineId line, Event event) {
  const auto found = std::ranges::find(lines_, line, &Line::id);
  if (found != lines_.end()) found->listener(event, {});
}

void FakeRelay::broadcast(const Post& post) {
  for (const Line& line : lines_) {
    if (!line.connected || line.key != post.key) continue;
    line.listener(Event::Message, {post.text, post.note, Origin::Live, post.time});
  }
}

void FakeRelay::cut() {
  in_flight.clear();
  for (Line& line : lines_) {
    line.connected = line.caught_up = false;
    line.listener(Event::Unreachable, {});
  }
}

void FakeRelay::replay(const Line& line) const {
  for (const std::vector<Post>* posts : {&kept, &lasting}) {
    const Origin origin = posts == &kept ? Origin::Stored : Origin::Kept;
    for (const Post& post : *posts) {
      if (post.key != line.key) continue;
      line.listener(Event::Message, {post.text, post.note, origin, post.time});
    }
  }
}

void FakeRelay::connect(Line& line) const {
  if (!std::exchange(line.connected, true)) {
    line.listener(Event::Connecting, {});
    line.listener(Event::Ready, {});
    if (batches) return;
  }
  replay(line);
  line.caught_up = true;
  line.listener(Event::CaughtUp, {});
}

void FakeRelay::part(Line& line) {
  if (!line.parting) return;
  if (over_quota) {
    line.parting->wait_seconds = 1;
    return line.listener(Event::OverQuota, {});
  }
  const Parting parting = *std::exchange(line.parting, std::nullopt);
  std::erase_if(
      lasting, [&](const Post& post) { return post.key == line.key && post.seat == parting.seat; });
  lasting.push_back(
      {line.id, line.key, parting.letter.text, parting.letter.note, parting.seat, time});
  for (const std::string& topic : parting.topics) {
    notified.push_back(topic + ": " + parting.notification);
  }
  accepted += 1 + static_cast<int>(parting.topics.size());
  line.listener(Event::Left, {});
}

void FakeRelay::end_waits() {
  for (Line& line : lines_) part(line);
}

bool FakeRelay::deliver() {
  if (down) return false;
  bool any = !in_flight.empty();
  for (Line& line : lines_) {
    if (line.caught_up) continue;
    connect(line);
    any = true;
  }
  for (const Post& post : std::exchange(in_flight, {})) {
    tell(post.line, over_quota ? Event::OverQuota : Event::Sent);
    if (over_quota) continue;
    ++accepted;
    kept.push_back(post);
    broadcast(post);
  }
  for (Line& line : lines_) {
    if (!line.parting || line.parting->wait_seconds > 0) continue;
    part(line);
    any = true;
  }
  return any;
}

}  // namespace chance::test

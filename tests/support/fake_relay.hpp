// A relay for tests. What is sent waits in `in_flight` until the test passes it on, or does not.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "app/ports/relay.hpp"

namespace chance::test {

class FakeRelay final : public app::Relay {
 public:
  struct Post {
    LineId line;
    std::string key;
    std::string text;
  };

  std::string server() const override { return "relay.test"; }
  LineId open(std::string_view key, Listener listener) override;
  void send(LineId line, std::string_view message) override;
  void close(LineId line) override;

  // Connects new lines, and keeps and passes on what is in flight. Returns whether there was any.
  bool deliver();
  // To everyone who listens, without keeping it.
  void broadcast(const Post& post);
  void tell(LineId line, Event event, const std::string& text = {});
  // Every line is cut, and connects again at a deliver() while the relay is not `down`.
  void cut();
  int lines_open() const { return static_cast<int>(lines_.size()); }

  std::vector<Post> in_flight;
  std::vector<Post> kept;
  int accepted = 0;
  bool down = false;
  bool over_quota = false;

 private:
  struct Line {
    LineId id;
    std::string key;
    Listener listener;
    bool connected = false;
  };

  std::vector<Line> lines_;
  LineId last_id_ = 0;
};

}  // namespace chance::test

// A relay for tests. What is sent waits in `in_flight` until the test passes it on, or does not.
#pragma once

#include <optional>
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
    std::string note = {};
    std::string seat = {};  // of a lasting copy
    std::int64_t time = 0;
  };

  FakeRelay();

  std::string server() const override { return "relay.test"; }
  LineId open(std::string_view key, Listener listener) override;
  void send(LineId line, const Letter& letter) override;
  void leave(LineId line, const Parting& parting) override;
  void withdraw_parting(LineId line) override;
  void close(LineId line) override;
  Permission alert_permission() const override { return permission; }
  void ask_to_alert() override { permission = Permission::Granted; }
  void alert(std::string_view text) override { alerts.emplace_back(text); }

  // Connects new lines, keeps and passes on what is in flight, and takes the partings that do not
  // wait. Returns whether there was any.
  bool deliver();
  // Nobody has answered in time, so the other partings go too.
  void end_waits();
  // To everyone who listens, without keeping it.
  void broadcast(const Post& post);
  void tell(LineId line, Event event);
  // Every line is cut, and connects again at a deliver() while the relay is not `down`.
  void cut();
  int lines_open() const { return static_cast<int>(lines_.size()); }

  std::vector<Post> in_flight;
  std::vector<Post> kept;
  std::vector<Post> lasting;
  std::vector<std::string> notified;  // "TOPIC: TEXT"
  std::vector<std::string> alerts;
  Permission permission = Permission::Unasked;
  std::int64_t time;  // at first that of a new device's clock
  int accepted = 0;   // of all kinds
  bool down = false;
  bool over_quota = false;
  // As if every write were still in a batch: a new line hears of none until it has caught up.
  bool batches = false;

 private:
  struct Line {
    LineId id;
    std::string key;
    Listener listener;
    std::optional<Parting> parting = {};
    bool connected = false;
    bool caught_up = false;
  };

  Line& line_of(LineId id);
  void replay(const Line& line) const;
  void connect(Line& line) const;
  void part(Line& line);

  std::vector<Line> lines_;
  LineId last_id_ = 0;
};

}  // namespace chance::test

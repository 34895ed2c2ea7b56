// Live play through the site's relay. The other halves are web/relay.ts and web/alerts.ts.
#pragma once

#include <utility>
#include <vector>

#include "app/ports/relay.hpp"
#include "platform/web/bridge.hpp"

namespace chance::platform {

class WebRelay final : public app::Relay {
 public:
  explicit WebRelay(Bridge& bridge);

  std::string server() const override { return server_; }
  LineId open(std::string_view key, Listener listener) override;
  void send(LineId line, const Letter& letter) override;
  void leave(LineId line, const Parting& parting) override;
  void withdraw_parting(LineId line) override;
  void close(LineId line) override;

  Permission alert_permission() const override;
  void ask_to_alert() override;
  void alert(std::string_view text) override;

  // Whether any line has had an event since the last call.
  bool take_news() { return std::exchange(news_, false); }

 private:
  Bridge* bridge_;
  std::string server_;
  std::vector<Bridge::RequestId> requests_;  // by LineId
  bool news_ = false;
};

}  // namespace chance::platform

// The app's platform in a browser. Each call is a service in web/services.ts.
#pragma once

#include "app/ports/platform.hpp"
#include "platform/gl/system_clock.hpp"
#include "platform/web/bridge.hpp"
#include "platform/web/web_files.hpp"
#include "platform/web/web_jobs.hpp"
#include "platform/web/web_locales.hpp"
#include "platform/web/web_relay.hpp"
#include "platform/web/web_storage.hpp"

namespace chance::platform {

class WebPlatform final : app::Entropy, app::Location, app::Assets, app::Speaker {
 public:
  explicit WebPlatform(Bridge& bridge) : bridge_(bridge) {}

  app::Platform platform() {
    return {clock_, *this, *this, *this, *this, jobs_, storage_, files_, locales_, &relay_};
  }
  WebRelay& relay() { return relay_; }

 private:
  Seed fresh_seed() override;
  void push(std::string_view fragment) override;
  void replace(std::string_view fragment) override;
  void load(std::string_view name, std::function<void(Result<std::string>)> loaded) override;
  void play(std::span<const float> mono_samples) override;

  Bridge& bridge_;
  SystemClock clock_;
  WebJobs jobs_{bridge_};
  WebStorage storage_{bridge_};
  WebFiles files_{bridge_};
  WebLocales locales_{bridge_};
  WebRelay relay_{bridge_};
};

}  // namespace chance::platform

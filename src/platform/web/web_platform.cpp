// The platform's small concerns, each one call across the bridge.
#include "platform/web/web_platform.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance::platform {

Seed WebPlatform::fresh_seed() {
  Seed::Entropy entropy{};
  const std::string bytes = *Bridge::call("random", {concat(entropy.size())});
  std::copy_n(bytes.begin(), entropy.size(), entropy.begin());
  return Seed::from_entropy(entropy);
}

void WebPlatform::push(std::string_view fragment) { Bridge::send("address.push", {fragment}); }

void WebPlatform::replace(std::string_view fragment) {
  Bridge::send("address.replace", {fragment});
}

void WebPlatform::load(std::string_view name, std::function<void(Result<std::string>)> loaded) {
  bridge_.request("asset", {name},
                  [loaded = std::move(loaded)](Result<std::string> content, bool /*last*/) {
                    loaded(std::move(content));
                  });
}

void WebPlatform::play(std::span<const float> mono_samples) {
  const std::string_view bytes(reinterpret_cast<const char*>(mono_samples.data()),
                               mono_samples.size_bytes());
  Bridge::send("sound", {bytes, concat(sample_rate)});
}

}  // namespace chance::platform

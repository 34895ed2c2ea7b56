// The tests' platform.
#include "support/fake_platform.hpp"

#include <array>
#include <ctime>
#include <utility>

#include "base/text.hpp"
#include "embedded_files.hpp"

namespace chance::test {

std::string FakeLocales::catalogues() const {
  return std::string(embedded_file("languages/list.txt"));
}

bool FakePlatform::deliver() {
  const bool any = !waiting.empty();
  while (!waiting.empty()) {
    for (const auto& callback : std::exchange(waiting, {})) callback();
  }
  return any;
}

std::int64_t FakePlatform::unix_time() const {
  constexpr std::int64_t first_of_march_2026_at_noon = 1'772'366'400;
  return first_of_march_2026_at_noon + static_cast<std::int64_t>(now);
}

std::string FakePlatform::local_date(std::int64_t unix_time) const {
  const auto time = static_cast<std::time_t>(unix_time);
  std::tm parts{};
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%F", gmtime_r(&time, &parts))};
}

Seed FakePlatform::fresh_seed() { return *Seed::parse(concat("fresh-", ++seeds_given)); }

void FakePlatform::load(std::string_view name, std::function<void(Result<std::string>)> loaded) {
  const std::string_view content = assets_fail ? "" : embedded_file(name);
  waiting.emplace_back([content, loaded = std::move(loaded)] {
    if (content.empty()) {
      loaded(Error{"The network is down."});
    } else {
      loaded(std::string(content));
    }
  });
}

}  // namespace chance::test

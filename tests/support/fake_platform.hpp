// A platform for tests: the clock moves only when told, and answers wait until they are delivered.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ports/platform.hpp"
#include "fake_jobs.hpp"
#include "fake_storage.hpp"

namespace chance::test {

class FakePlatform final : public app::Clock,
                           public app::Entropy,
                           public app::Location,
                           public app::Assets,
                           public app::Speaker {
 public:
  app::Platform platform() {
    return {*this, *this, *this, *this, *this, jobs, storage, files, relay};
  }

  // Runs the callbacks that are waiting, and those that they cause. Returns whether there were any.
  bool deliver();

  double seconds() const override { return now; }
  std::int64_t unix_time() const override;
  std::string local_date(std::int64_t unix_time) const override;
  Seed fresh_seed() override;
  void push(std::string_view fragment) override { addresses.emplace_back(fragment); }
  void replace(std::string_view fragment) override { addresses.back() = fragment; }
  void load(std::string_view name, std::function<void(Result<std::string>)> loaded) override;
  void play(std::span<const float> /*mono_samples*/) override { ++sounds_played; }

  double now = 0;
  int seeds_given = 0;  // the Nth fresh seed is "fresh-N"
  std::vector<std::string> addresses = {"#/"};
  bool assets_fail = false;
  int sounds_played = 0;
  Callbacks waiting;
  FakeJobs jobs;  // not run by deliver()
  FakeStorage storage{waiting};
  FakeFiles files{waiting};
  app::Relay* relay = nullptr;
};

}  // namespace chance::test

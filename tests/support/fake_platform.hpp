// A platform for tests: the clock moves only when told, and answers wait until they are delivered.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/ports/locales.hpp"
#include "app/ports/platform.hpp"
#include "fake_jobs.hpp"
#include "fake_storage.hpp"

namespace chance::test {

class FakeLocales final : public app::Locales {
 public:
  std::string catalogues() const override;
  std::string_view preferred() const override { return asks_for; }
  std::string at_hand(std::string_view /*name*/) const override { return catalogue_at_hand; }
  std::unique_ptr<const Conventions> conventions(std::string_view locale) const override {
    return make_conventions != nullptr ? make_conventions(locale) : nullptr;
  }
  void now_speaking(std::string_view code) override { speaking = code; }

  std::string asks_for;
  std::string catalogue_at_hand;  // if there is none, it has to be fetched
  std::string speaking;
  // The Driver sets ICU's, which the tests that also run as wasm cannot have.
  std::unique_ptr<const Conventions> (*make_conventions)(std::string_view) = nullptr;
};

class FakePlatform final : public app::Clock,
                           public app::Entropy,
                           public app::Location,
                           public app::Assets,
                           public app::Speaker {
 public:
  app::Platform platform() {
    return {*this, *this, *this, *this, *this, jobs, storage, files, locales, relay};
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
  FakeLocales locales;
  app::Relay* relay = nullptr;
};

}  // namespace chance::test

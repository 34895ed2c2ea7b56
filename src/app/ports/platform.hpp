// Everything that the app needs from the outside world, one small interface for each concern.
// The browser, the desktop and the tests each implement them.
//
// A callback is never run inside the call that takes it. It runs later, on the main thread and
// between frames, and a frame follows it.
#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "app/ports/files.hpp"
#include "app/ports/storage.hpp"
#include "base/result.hpp"
#include "core/random.hpp"

namespace chance::app {

class Clock {
 public:
  virtual ~Clock() = default;
  // For animations and pauses: never goes back.
  virtual double seconds() const = 0;
  virtual std::int64_t unix_time() const = 0;
  // YYYY-MM-DD, where the player is.
  virtual std::string local_date(std::int64_t unix_time) const = 0;
};

class Entropy {
 public:
  virtual ~Entropy() = default;
  // 128 bits from the operating system.
  virtual Seed fresh_seed() = 0;
};

// The address bar. A fragment starts with '#'.
class Location {
 public:
  virtual ~Location() = default;
  virtual void push(std::string_view fragment) = 0;
  virtual void replace(std::string_view fragment) = 0;
};

class Assets {
 public:
  virtual ~Assets() = default;
  // `name` is a path under assets/.
  virtual void load(std::string_view name, std::function<void(Result<std::string>)> loaded) = 0;
};

class Speaker {
 public:
  static constexpr int sample_rate = 22'050;

  virtual ~Speaker() = default;
  virtual void play(std::span<const float> mono_samples) = 0;
};

class Jobs;
class Locales;
class Relay;

struct Platform {
  Clock& clock;
  Entropy& entropy;
  Location& location;
  Assets& assets;
  Speaker& speaker;
  Jobs& jobs;
  Storage& storage;
  Files& files;
  Locales& locales;
  Relay* relay = nullptr;  // null where friends play only by link
};

}  // namespace chance::app

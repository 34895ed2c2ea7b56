// What bots and hints need that takes time to get: a file, such as the word list, or the answer of
// a job, such as a solved game. Each is asked for when it is first wanted, and then kept.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "base/result.hpp"
#include "jobs/report.hpp"

namespace chance {

struct Resource {
  enum class Origin : std::uint8_t { File, Job };

  Origin origin = Origin::File;
  std::string name;  // a path under assets/, or the job's request
  // It is one of countless many, such as an answer for one position, so it is not kept for good.
  bool evictable = false;

  bool operator==(const Resource&) const = default;
};

class Resources {
 public:
  using Listener = std::function<void(jobs::Report)>;
  // A terminal calls the listener before it returns. A screen cannot wait, and calls it later.
  using Fetch = std::function<void(const Resource&, Listener)>;

  // Of the evictable resources, only so many are kept: those wanted last.
  static constexpr int most_evictable = 64;

  explicit Resources(Fetch fetch) : fetch_(std::move(fetch)) {}

  // Null until it has come. `read` makes a Result<T> of its bytes, once. Copy an evictable one
  // before asking for another.
  template <class T, class Read>
  const T* get(const Resource& resource, const Read& read) {
    Slot& wanted = slot(resource);
    if (!wanted.value && wanted.report.kind == jobs::Report::Kind::Finished) {
      Result<T> value = read(std::exchange(wanted.report.bytes, {}));
      if (value) {
        wanted.value = std::make_shared<const T>(*std::move(value));
      } else {
        wanted.report = {jobs::Report::Kind::Failed, 0, value.error().message};
      }
    }
    return static_cast<const T*>(wanted.value.get());
  }

  double progress(const Resource& resource) { return slot(resource).report.progress; }
  // Why it will not come unless retry() is called; otherwise empty.
  std::string failure(const Resource& resource);
  void retry(const Resource& resource);

 private:
  struct Slot {
    Resource resource;
    jobs::Report report = {};
    std::shared_ptr<const void> value = {};
  };

  Slot& slot(const Resource& resource);

  Fetch fetch_;
  // The one wanted last is last. They are shared with the listeners, which may outlive this.
  std::vector<std::shared_ptr<Slot>> slots_;
};

}  // namespace chance

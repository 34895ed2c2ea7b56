// Long work, cut into steps so that one worker or thread can share its time and be stopped.
#pragma once

#include <any>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "base/result.hpp"

namespace chance::jobs {

class Job {
 public:
  virtual ~Job() = default;

  // Does a few milliseconds of work.
  virtual void step() = 0;

  virtual bool finished() const = 0;
  virtual double progress() const = 0;  // from 0 to 1

  // The answer so far, or empty if there is nothing to show yet; once finished, the whole answer.
  virtual std::string answer() const = 0;

  // Someone is waiting for it, so it goes ahead of every job that is not urgent.
  virtual bool urgent() const { return false; }
};

// What one job works out and others need, such as a solved game: one object of each type.
class Shared {
 public:
  // Null until a job sets it.
  template <class T>
  std::shared_ptr<T>& slot() {
    for (std::any& each : slots_) {
      if (auto* const found = std::any_cast<std::shared_ptr<T>>(&each)) return *found;
    }
    return slots_.emplace_back().emplace<std::shared_ptr<T>>();
  }

 private:
  std::vector<std::any> slots_;
};

// How a request, which is a line of text, becomes a job.
struct Kind {
  std::string_view name;  // the word or words that begin its requests
  Result<std::unique_ptr<Job>> (*make)(std::string_view rest_of_request, Shared& shared);
  std::string_view subject = {};  // the next word, where several kinds share a name
};

using Kinds = std::span<const Kind* const>;

Result<std::unique_ptr<Job>> make_job(Kinds kinds, std::string_view request, Shared& shared);

inline constexpr std::string_view quiet_prefix = "quietly ";

// A request for the same job, reporting only its end. Every report costs the page a frame.
inline std::string quietly(std::string_view request) {
  return std::string(quiet_prefix).append(request);
}

}  // namespace chance::jobs

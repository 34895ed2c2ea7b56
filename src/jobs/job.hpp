// Long work, cut into steps so that one worker or thread can share its time and be stopped.
#pragma once

#include <string>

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

}  // namespace chance::jobs

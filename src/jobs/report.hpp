// What a background job says about itself.
#pragma once

#include <cstdint>
#include <string>

namespace chance::jobs {

using JobId = std::int32_t;

struct Report {
  enum class Kind : std::uint8_t { Running, Finished, Failed };

  Kind kind = Kind::Running;
  double progress = 0;  // from 0 to 1
  std::string bytes;    // the answer so far, which may be empty; for Failed, the reason
};

}  // namespace chance::jobs

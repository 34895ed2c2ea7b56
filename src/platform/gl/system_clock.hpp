// The time, from the C and C++ libraries, which in the page ask the browser.
#pragma once

#include "app/ports/platform.hpp"

namespace chance::platform {

class SystemClock final : public app::Clock {
 public:
  double seconds() const override;
  std::int64_t unix_time() const override;
  std::string local_date(std::int64_t unix_time) const override;
};

}  // namespace chance::platform

// A locale's conventions, from ICU. It is apart from the window, so that the tests can use it too.
#pragma once

#include <memory>
#include <string_view>

#include "base/language.hpp"

namespace chance::platform {

std::unique_ptr<const Conventions> icu_conventions(std::string_view locale);

}  // namespace chance::platform

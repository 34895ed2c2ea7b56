// The looks that a player can choose between. Their colours are in ui/kit/theme.hpp.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace chance::app {

enum class Theme : std::uint8_t { Felt, Light };
// In the settings file, and in the page's style sheets.
inline constexpr std::array<std::string_view, 2> theme_ids = {"felt", "light"};

}  // namespace chance::app

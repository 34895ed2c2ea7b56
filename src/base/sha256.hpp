// SHA-256 (FIPS 180-4), from which all luck is derived.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace chance {

using Digest = std::array<std::uint8_t, 32>;

Digest sha256(std::string_view message);

// Lower-case hexadecimal, as sha256sum prints it.
std::string to_hex(std::span<const std::uint8_t> bytes);

}  // namespace chance

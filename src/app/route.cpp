// Reading and writing routes.
#include "app/route.hpp"

#include <algorithm>
#include <charconv>

#include "base/sha256.hpp"
#include "base/text.hpp"

namespace chance::app {
namespace {

std::string percent_encoded(std::string_view text) {
  constexpr std::string_view unreserved =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789._-~";
  std::string encoded;
  for (const char character : text) {
    const auto byte = static_cast<std::uint8_t>(character);
    if (unreserved.find(character) != std::string_view::npos) {
      encoded += character;
    } else {
      encoded += '%' + ascii_upper(to_hex({&byte, 1}));
    }
  }
  return encoded;
}

}  // namespace

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto byte = static_cast<std::uint8_t>(text[i]);
    if (byte == '%' && i + 2 < text.size()) {
      const char* const digits = &text[i + 1];
      std::uint8_t escaped = 0;
      if (std::from_chars(digits, digits + 2, escaped, 16).ptr == digits + 2) {
        byte = escaped;
        i += 2;
      }
    }
    decoded += static_cast<char>(byte);
  }
  return decoded;
}

Route Route::parse(std::string_view fragment) {
  std::string_view path = take_until(fragment, '?');
  path.remove_prefix(std::min(path.find_first_not_of("#/"), path.size()));
  if (path.ends_with('/')) path.remove_suffix(1);

  Route route{percent_decoded(path)};
  for (std::string_view parameter : split(fragment, "&")) {
    const std::string_view name = take_until(parameter, '=');
    route.parameters.push_back({percent_decoded(name), percent_decoded(parameter)});
  }
  return route;
}

std::string Route::fragment() const {
  std::string text = "#/" + percent_encoded(page);
  char separator = '?';
  for (const auto& [name, value] : parameters) {
    text += concat(separator, percent_encoded(name), '=', percent_encoded(value));
    separator = '&';
  }
  return text;
}

std::optional<std::string_view> Route::parameter(std::string_view name) const {
  for (const Parameter& candidate : parameters) {
    if (candidate.name == name) return candidate.value;
  }
  return std::nullopt;
}

}  // namespace chance::app

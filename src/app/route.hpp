// Where in the product a player is, as the fragment of an address: #/yahtzee?seed=demo.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace chance::app {

// A '%' that begins no escape stays as it is.
std::string percent_decoded(std::string_view text);

struct Route {
  struct Parameter {
    std::string name;
    std::string value;

    bool operator==(const Parameter&) const = default;
  };

  std::string page = {};  // empty for the table
  std::vector<Parameter> parameters = {};

  // Any text is some route; whether its page exists is for the list of screens to say.
  static Route parse(std::string_view fragment);
  std::string fragment() const;

  std::optional<std::string_view> parameter(std::string_view name) const;

  bool operator==(const Route&) const = default;
};

}  // namespace chance::app

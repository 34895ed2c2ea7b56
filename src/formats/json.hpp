// Reading and writing nlohmann's JSON value. Only this declares it, since the whole library takes
// seconds to compile: a file that looks inside a value includes <nlohmann/json.hpp>.
//
// Without exceptions the library aborts on a wrong type, so read what came from outside through
// JsonFields.
#pragma once

#include <cstdint>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "base/result.hpp"
#include "core/limits.hpp"

namespace chance {

using Json = nlohmann::ordered_json;

struct JsonLimits {
  std::size_t bytes = limits::record_bytes;
  int nesting = limits::record_nesting;
  std::size_t list_items = limits::record_moves;
};

// Parses UTF-8.
Result<Json> parse_json(std::string_view text, const JsonLimits& limits = {});

// Parses the bytes of a file, in any encoding that decode_text() takes.
Result<Json> read_json(std::string_view bytes);

enum class JsonStyle : std::uint8_t {
  Compact,   // {"scores":[1,2]}
  OneLine,   // {"scores": [1, 2]}
  Indented,  // a line for each member and item
};

// Always valid JSON that a terminal will not obey: control characters are escaped, bytes that are
// not UTF-8 become U+FFFD, and a number that is not finite becomes null.
std::string write_json(const Json& json, JsonStyle style = JsonStyle::Compact);

}  // namespace chance

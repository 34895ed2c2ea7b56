// JSON as a small value type. Reading never aborts: a fault in the text or a value of the wrong
// type is a refusal that names it.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.hpp"
#include "core/limits.hpp"

namespace chance {

class Json {
 public:
  enum class Kind : std::uint8_t { Null, Boolean, Number, Text, List, Object };

  Json();  // null
  Json(std::string text);
  Json(std::string_view text);
  Json(const char* text);
  Json(double number);
  template <std::integral Number>
  Json(Number number)
      : Json(std::same_as<Number, bool> ? Kind::Boolean : Kind::Number,
             static_cast<double>(number)) {}

  // Out of line, because inlined at every use they would cost the page kilobytes.
  Json(const Json&);
  Json(Json&&) noexcept;
  Json& operator=(const Json&);
  Json& operator=(Json&&) noexcept;
  ~Json();

  static Json list() { return {Kind::List, 0}; }
  static Json object() { return {Kind::Object, 0}; }

  template <class Range>
  static Json list_of(const Range& values) {
    Json json = list();
    for (const auto& value : values) json.push(value);
    return json;
  }

  // Appends to a list.
  Json& push(Json value);
  // Adds or replaces a member of an object. Members keep the order in which they were added.
  Json& set(std::string_view name, Json value);

  Kind kind() const { return kind_; }
  bool is_null() const { return kind_ == Kind::Null; }

  // Each gives nothing if the value is of another kind.
  std::optional<bool> boolean() const;
  std::optional<double> number() const;
  std::optional<std::int64_t> integer() const;
  std::optional<std::string_view> text() const;

  // The entries of a list, or the values of an object in the order of names().
  std::span<const Json> items() const { return items_; }
  std::span<const std::string> names() const { return names_; }
  const Json* find(std::string_view name) const;

  bool operator==(const Json& other) const;

 private:
  Json(Kind kind, double number);

  Kind kind_ = Kind::Null;
  double number_ = 0;
  std::string text_;
  std::vector<std::string> names_;
  std::vector<Json> items_;
};

// "a number", "text", "a list": for messages.
std::string_view describe(Json::Kind kind);

struct JsonLimits {
  std::size_t bytes = limits::record_bytes;
  int nesting = limits::record_nesting;
  std::size_t list_entries = limits::record_moves;
};

// Parses UTF-8.
Result<Json> parse_json(std::string_view text, const JsonLimits& limits = {});

// Parses the bytes of a file, in any encoding that decode_text() takes.
Result<Json> read_json(std::string_view bytes);

enum class JsonStyle : std::uint8_t {
  Compact,   // {"scores":[1,2]}
  OneLine,   // {"scores": [1, 2]}
  Indented,  // a line for each member and entry
};

// Always valid JSON that a terminal will not obey: control characters are escaped, bytes that are
// not UTF-8 become U+FFFD, and a number that is not finite becomes null.
std::string write_json(const Json& json, JsonStyle style = JsonStyle::Compact);

}  // namespace chance

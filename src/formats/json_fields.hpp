// Reads the members of a JSON object by name and type. The first fault is remembered and later
// reads give harmless values, so a reader takes every field and then asks for status() once.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/json.hpp"

namespace chance {

// The version of every format that this release writes, and the newest that it reads.
inline constexpr int format_version = 1;

// An object that opens with "format" and "version".
Json start_document(std::string_view format);

enum class JsonKind : std::uint8_t { Null, Boolean, Number, Text, List, Object };

// Null if `json` is no object, or has no such member.
const Json* find_member(const Json& json, std::string_view name);
// However it is written: 3, 3.0 or 3e0.
std::optional<std::int64_t> whole_number(const Json& json);

class JsonFields {
 public:
  // `what` names the object in each refusal: tr("The record"). Both must outlive the reader.
  JsonFields(const Json& object, std::string_view what);

  // Checks "format" and "version", as start_document() writes them.
  void expect_format(std::string_view format);
  void require(std::string_view name);

  // A member that is absent or null gives the empty value, or the fallback.
  std::string text(std::string_view name);
  bool flag(std::string_view name, bool fallback = false);
  std::int64_t integer(std::string_view name, std::int64_t least, std::int64_t most);
  std::span<const Json> list(std::string_view name, JsonKind kind);
  const Json* member(std::string_view name, JsonKind kind);

  // Adds the outcome of a check of the caller's own.
  void check(const Status& status);
  const Status& status() const { return status_; }

 private:
  const Json& object_;
  std::string_view what_;
  Status status_;
};

}  // namespace chance

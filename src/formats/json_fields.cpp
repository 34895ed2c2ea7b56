// Checked access to the members of a JSON object.
#include "formats/json_fields.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/locale.hpp"
#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

JsonKind kind_of(const Json& json) {
  if (json.is_object()) return JsonKind::Object;
  if (json.is_array()) return JsonKind::List;
  if (json.is_string()) return JsonKind::Text;
  if (json.is_number()) return JsonKind::Number;
  return json.is_boolean() ? JsonKind::Boolean : JsonKind::Null;
}

std::string_view describe(JsonKind kind) {
  // Translators: the kinds of value in a JSON file, which fill {wanted} and {found}.
  static constexpr std::array names = {msg_in("JSON", "null"),     msg_in("JSON", "true or false"),
                                       msg_in("JSON", "a number"), msg_in("JSON", "text"),
                                       msg_in("JSON", "a list"),   msg_in("JSON", "an object")};
  return names[static_cast<std::size_t>(kind)];
}

}  // namespace

Json start_document(std::string_view format) {
  return {{"format", format}, {"version", format_version}};
}

const Json* find_member(const Json& json, std::string_view name) {
  const auto found = json.find(std::string(name));
  return found != json.end() ? &*found : nullptr;
}

std::optional<std::int64_t> whole_number(const Json& json) {
  constexpr double largest_exact = 9'007'199'254'740'991.0;
  if (!json.is_number()) return std::nullopt;
  const auto number = json.get<double>();
  if (std::abs(number) > largest_exact || std::trunc(number) != number) return std::nullopt;
  return static_cast<std::int64_t>(number);
}

JsonFields::JsonFields(const Json& object, std::string_view what) : object_(object), what_(what) {
  if (!object.is_object()) {
    // Translators: {part} names a part of a file, such as "The record". Where it would have to
    // bend, set it apart with a colon.
    check(refuse("{part} must be a JSON object, not {found}.", what, describe(kind_of(object))));
  }
}

void JsonFields::expect_format(std::string_view format) {
  require("format");
  if (const std::string found = text("format"); found != format) {
    check(refuse("{part} has the format {format}, not {expected}.", what_, in_quotes(found),
                 in_quotes(format)));
  }
  require("version");
  if (const auto found = integer("version", 1, std::numeric_limits<int>::max());
      found > format_version) {
    check(
        refuse("{part} is in version {version} of its format, from a newer release. This one reads "
               "up to version {newest}.",
               what_, found, format_version));
  }
}

void JsonFields::require(std::string_view name) {
  const Json* value = find_member(object_, name);
  if (value == nullptr || value->is_null())
    check(refuse("{part} has no {field}.", what_, in_quotes(name)));
}

std::string JsonFields::text(std::string_view name) {
  const Json* value = member(name, JsonKind::Text);
  return value != nullptr ? value->get<std::string>() : "";
}

bool JsonFields::flag(std::string_view name, bool fallback) {
  const Json* value = member(name, JsonKind::Boolean);
  return value != nullptr ? value->get<bool>() : fallback;
}

std::int64_t JsonFields::integer(std::string_view name, std::int64_t least, std::int64_t most) {
  const Json* value = member(name, JsonKind::Number);
  if (value == nullptr) return 0;
  if (const auto whole = whole_number(*value); whole && *whole >= least && *whole <= most)
    return *whole;
  check(refuse("{part}'s {field} must be a whole number from {least} to {most}, not {value}.",
               what_, in_quotes(name), grouped(least), grouped(most), write_json(*value)));
  return 0;
}

std::span<const Json> JsonFields::list(std::string_view name, JsonKind kind) {
  const Json* value = member(name, JsonKind::List);
  if (value == nullptr) return {};
  const auto& items = value->get_ref<const Json::array_t&>();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (kind_of(items[i]) == kind) continue;
    check(refuse("Entry {number} of {field} must be {wanted}, not {found}.", i + 1, in_quotes(name),
                 describe(kind), describe(kind_of(items[i]))));
    return {};
  }
  return items;
}

const Json* JsonFields::member(std::string_view name, JsonKind kind) {
  const Json* value = find_member(object_, name);
  if (value == nullptr || value->is_null()) return nullptr;
  if (kind_of(*value) == kind) return value;
  check(refuse("{part}'s {field} must be {wanted}, not {found}.", what_, in_quotes(name),
               describe(kind), describe(kind_of(*value))));
  return nullptr;
}

void JsonFields::check(const Status& status) {
  if (status_) status_ = status;
}

}  // namespace chance

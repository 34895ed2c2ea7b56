// Checked access to the members of a JSON object.
#include "formats/json_fields.hpp"

#include <array>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "base/locale.hpp"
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
  constexpr std::array<std::string_view, 6> names = {"null", "true or false", "a number",
                                                     "text", "a list",        "an object"};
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
    check(Error{concat(what, " must be a JSON object, not ", describe(kind_of(object)), ".")});
  }
}

void JsonFields::expect_format(std::string_view format) {
  require("format");
  if (const std::string found = text("format"); found != format) {
    check(Error{
        concat(what_, " has the format ", in_quotes(found), ", not ", in_quotes(format), ".")});
  }
  require("version");
  if (const auto found = integer("version", 1, std::numeric_limits<int>::max());
      found > format_version) {
    check(Error{concat(what_, " is in version ", found,
                       " of its format, from a newer release. This one ", "reads up to version ",
                       format_version, ".")});
  }
}

void JsonFields::require(std::string_view name) {
  const Json* value = find_member(object_, name);
  if (value == nullptr || value->is_null())
    check(Error{concat(what_, " has no ", in_quotes(name), ".")});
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
  check(Error{concat(what_, "'s ", in_quotes(name), " must be a whole number from ", grouped(least),
                     " to ", grouped(most), ", not ", write_json(*value), ".")});
  return 0;
}

std::span<const Json> JsonFields::list(std::string_view name, JsonKind kind) {
  const Json* value = member(name, JsonKind::List);
  if (value == nullptr) return {};
  const auto& items = value->get_ref<const Json::array_t&>();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (kind_of(items[i]) == kind) continue;
    check(Error{concat("Entry ", i + 1, " of ", in_quotes(name), " must be ", describe(kind),
                       ", not ", describe(kind_of(items[i])), ".")});
    return {};
  }
  return items;
}

const Json* JsonFields::member(std::string_view name, JsonKind kind) {
  const Json* value = find_member(object_, name);
  if (value == nullptr || value->is_null()) return nullptr;
  if (kind_of(*value) == kind) return value;
  check(Error{concat(what_, "'s ", in_quotes(name), " must be ", describe(kind), ", not ",
                     describe(kind_of(*value)), ".")});
  return nullptr;
}

void JsonFields::check(const Status& status) {
  if (status_) status_ = status;
}

}  // namespace chance

// Checked access to the members of a JSON object.
#include "formats/json_fields.hpp"

#include <limits>

#include "base/text.hpp"

namespace chance {

Json start_document(std::string_view format) {
  Json json = Json::object();
  json.set("format", format).set("version", format_version);
  return json;
}

JsonFields::JsonFields(const Json& object, std::string_view what) : object_(object), what_(what) {
  if (object.kind() != Json::Kind::Object) {
    check(refuse(what, " must be a JSON object, not ", describe(object.kind()), "."));
  }
}

void JsonFields::expect_format(std::string_view format) {
  require("format");
  if (const std::string found = text("format"); found != format) {
    check(refuse(what_, " has the format ", in_quotes(found), ", not ", in_quotes(format), "."));
  }
  require("version");
  if (const auto found = integer("version", 1, std::numeric_limits<int>::max());
      found > format_version) {
    check(refuse(what_, " is in version ", found, " of its format, from a newer release. This one ",
                 "reads up to version ", format_version, "."));
  }
}

void JsonFields::require(std::string_view name) {
  const Json* value = object_.find(name);
  if (value == nullptr || value->is_null()) check(refuse(what_, " has no ", in_quotes(name), "."));
}

std::string JsonFields::text(std::string_view name) {
  const Json* value = member(name, Json::Kind::Text);
  return std::string(value != nullptr ? value->text().value_or("") : "");
}

bool JsonFields::flag(std::string_view name, bool fallback) {
  const Json* value = member(name, Json::Kind::Boolean);
  return value != nullptr ? value->boolean() == true : fallback;
}

std::int64_t JsonFields::integer(std::string_view name, std::int64_t least, std::int64_t most) {
  const Json* value = member(name, Json::Kind::Number);
  if (value == nullptr) return 0;
  if (const auto whole = value->integer(); whole && *whole >= least && *whole <= most)
    return *whole;
  check(refuse(what_, "'s ", in_quotes(name), " must be a whole number from ", grouped(least),
               " to ", grouped(most), ", not ", write_json(*value), "."));
  return 0;
}

std::optional<double> JsonFields::number(std::string_view name) {
  const Json* value = member(name, Json::Kind::Number);
  return value != nullptr ? value->number() : std::nullopt;
}

std::span<const Json> JsonFields::list(std::string_view name, Json::Kind entries) {
  const Json* value = member(name, Json::Kind::List);
  if (value == nullptr) return {};
  const auto items = value->items();
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (items[i].kind() == entries) continue;
    check(refuse("Entry ", i + 1, " of ", in_quotes(name), " must be ", describe(entries), ", not ",
                 describe(items[i].kind()), "."));
    return {};
  }
  return items;
}

const Json* JsonFields::member(std::string_view name, Json::Kind kind) {
  const Json* value = object_.find(name);
  if (value == nullptr || value->is_null()) return nullptr;
  if (value->kind() == kind) return value;
  check(refuse(what_, "'s ", in_quotes(name), " must be ", describe(kind), ", not ",
               describe(value->kind()), "."));
  return nullptr;
}

void JsonFields::check(const Status& status) {
  if (status_) status_ = status;
}

}  // namespace chance

// The JSON value and its writer.
#include "formats/json.hpp"

#include <array>
#include <cmath>
#include <cstdio>

#include "base/text.hpp"
#include "base/unicode.hpp"

namespace chance {
namespace {

constexpr double largest_exact_integer = 9'007'199'254'740'991.0;

bool is_control(char32_t character) {
  return character < 0x20 || (character >= 0x7F && character <= 0x9F);
}

class Writer {
 public:
  explicit Writer(JsonStyle style) : style_(style) {}

  void write(const Json& json) {
    switch (json.kind()) {
      case Json::Kind::Null: text_ += "null"; break;
      case Json::Kind::Boolean: text_ += json.boolean() == true ? "true" : "false"; break;
      case Json::Kind::Number: write_number(json); break;
      case Json::Kind::Text: write_text(json.text().value_or("")); break;
      case Json::Kind::List: write_items(json, '[', ']'); break;
      case Json::Kind::Object: write_items(json, '{', '}'); break;
    }
  }

  std::string take() { return std::move(text_); }

 private:
  void write_number(const Json& json) {
    const double number = json.number().value_or(0);
    if (const auto whole = json.integer()) {
      text_ += concat(*whole);
    } else if (std::isfinite(number)) {
      // Fifteen digits are the most that print 254.59 as it was written.
      write_formatted("%.15g", number);
    } else {
      text_ += "null";
    }
  }

  void write_text(std::string_view text) {
    text_ += '"';
    while (!text.empty()) {
      const char32_t character = take_character(text).value_or(replacement_character);
      if (is_control(character)) {
        write_formatted("\\u%04x", static_cast<unsigned>(character));
        continue;
      }
      if (character == '"' || character == '\\') text_ += '\\';
      append_character(text_, character);
    }
    text_ += '"';
  }

  template <class Number>
  void write_formatted(const char* format, Number number) {
    std::array<char, 32> buffer{};
    std::snprintf(buffer.data(), buffer.size(), format, number);
    text_ += buffer.data();
  }

  void write_items(const Json& json, char open, char close) {
    const auto items = json.items();
    text_ += open;
    ++depth_;
    for (std::size_t i = 0; i < items.size(); ++i) {
      if (i > 0) text_ += style_ == JsonStyle::OneLine ? ", " : ",";
      start_line();
      if (json.kind() == Json::Kind::Object) {
        write_text(json.names()[i]);
        text_ += style_ == JsonStyle::Compact ? ":" : ": ";
      }
      write(items[i]);
    }
    --depth_;
    if (!items.empty()) start_line();
    text_ += close;
  }

  void start_line() {
    if (style_ != JsonStyle::Indented) return;
    text_ += '\n';
    text_.append(2 * depth_, ' ');
  }

  JsonStyle style_;
  std::size_t depth_ = 0;
  std::string text_;
};

}  // namespace

Json::Json() = default;
Json::Json(Kind kind, double number) : kind_(kind), number_(number) {}
Json::Json(std::string text) : kind_(Kind::Text), text_(std::move(text)) {}
Json::Json(std::string_view text) : Json(std::string(text)) {}
Json::Json(const char* text) : Json(std::string(text)) {}
Json::Json(double number) : Json(Kind::Number, number) {}
Json::Json(const Json&) = default;
Json::Json(Json&&) noexcept = default;
Json& Json::operator=(const Json&) = default;
Json& Json::operator=(Json&&) noexcept = default;
Json::~Json() = default;

bool Json::operator==(const Json& other) const = default;

Json& Json::push(Json value) {
  assert(kind_ == Kind::List);
  items_.push_back(std::move(value));
  return *this;
}

Json& Json::set(std::string_view name, Json value) {
  assert(kind_ == Kind::Object);
  if (const Json* member = find(name)) {
    items_[static_cast<std::size_t>(member - items_.data())] = std::move(value);
  } else {
    names_.emplace_back(name);
    items_.push_back(std::move(value));
  }
  return *this;
}

std::optional<bool> Json::boolean() const {
  if (kind_ != Kind::Boolean) return std::nullopt;
  return number_ != 0;
}

std::optional<double> Json::number() const {
  if (kind_ != Kind::Number) return std::nullopt;
  return number_;
}

std::optional<std::int64_t> Json::integer() const {
  const bool whole = std::abs(number_) <= largest_exact_integer && std::trunc(number_) == number_;
  if (kind_ != Kind::Number || !whole) return std::nullopt;
  return static_cast<std::int64_t>(number_);
}

std::optional<std::string_view> Json::text() const {
  if (kind_ != Kind::Text) return std::nullopt;
  return text_;
}

const Json* Json::find(std::string_view name) const {
  for (std::size_t i = 0; i < names_.size(); ++i) {
    if (names_[i] == name) return &items_[i];
  }
  return nullptr;
}

std::string_view describe(Json::Kind kind) {
  constexpr std::array<std::string_view, 6> names = {"null", "true or false", "a number",
                                                     "text", "a list",        "an object"};
  return names[static_cast<std::size_t>(kind)];
}

std::string write_json(const Json& json, JsonStyle style) {
  Writer writer(style);
  writer.write(json);
  return writer.take();
}

}  // namespace chance

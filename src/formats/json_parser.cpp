// Parsing by the library's events, which lets every limit stop the work as it is passed, and a
// fault be named without an exception.
#include <algorithm>
#include <nlohmann/json.hpp>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/text_encoding.hpp"
#include "base/unicode.hpp"
#include "formats/json.hpp"

namespace chance {
namespace {

// A value takes far more memory than its text, and finding a member takes a search, so a text
// within the limit on bytes could still exhaust a phone. No file of ours comes near these.
constexpr std::size_t most_values = 250'000;
constexpr std::size_t most_members = 256;

// The library's explanation, without its code, its position and its copy of the input.
std::string cause_of(std::string_view message) {
  if (message.find(english("number overflow")) != std::string_view::npos)
    return tr("a number is too large");
  message = message.substr(0, message.find(english("; last read")));
  const std::size_t dash = message.find(" - ");
  return printable(dash == std::string_view::npos ? message : message.substr(dash + 3));
}

class Builder {
 public:
  Builder(std::string_view text, const JsonLimits& limits) : text_(text), limits_(limits) {}

  bool null() { return add({}); }
  bool boolean(bool value) { return add(value); }
  bool number_integer(std::int64_t value) { return add(value); }
  bool number_unsigned(std::uint64_t value) { return add(value); }
  bool number_float(double value, const std::string& /*text*/) { return add(value); }
  bool string(std::string& value) { return add(value); }
  static bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    Level& level = levels_.back();
    if (level.value.contains(name)) return fail(refuse("{field} is given twice.", in_quotes(name)));
    if (level.value.size() == most_members) {
      return fail(Error{tr_n("An object may have at most {count} member.",
                             "An object may have at most {count} members.", most_members)});
    }
    level.name = name;
    return true;
  }

  bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                   const Json::exception& fault) {
    const std::string_view before = text_.substr(0, bytes_read > 0 ? bytes_read - 1 : 0);
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    if (bytes_read > text_.size()) {
      return fail(
          refuse("The JSON stops in the middle, on line {number}: it was cut short.", line));
    }
    const std::string_view rest = text_.substr(before.size());
    // Translators: {cause} is as a rule the JSON library's own, in English.
    return fail(refuse("Line {number} is not valid JSON at {text}: {cause}.", line,
                       in_quotes(rest.substr(0, rest.find_first_of("\r\n"))),
                       cause_of(fault.what())));
  }

  Json take_value() { return std::move(root_); }
  const Error& error() const { return error_; }

 private:
  // A list or object that is still open, and the name of the member that comes next.
  struct Level {
    Json value;
    std::string name;
  };

  bool open(Json container) {
    if (std::ssize(levels_) == limits_.nesting) {
      return fail(Error{tr_n("The nesting may be at most {count} level deep.",
                             "The nesting may be at most {count} levels deep.", limits_.nesting)});
    }
    levels_.push_back({std::move(container), {}});
    return true;
  }

  bool close() {
    Json value = std::move(levels_.back().value);
    levels_.pop_back();
    return add(std::move(value));
  }

  bool add(Json value) {
    if (++values_ > most_values) {
      return fail(Error{tr_n("The JSON may hold at most {count} value.",
                             "The JSON may hold at most {count} values.", most_values)});
    }
    if (levels_.empty()) {
      root_ = std::move(value);
    } else if (Level& level = levels_.back(); level.value.is_object()) {
      level.value[level.name] = std::move(value);
    } else if (level.value.size() < limits_.list_items) {
      level.value.push_back(std::move(value));
    } else {
      return fail(list_too_long());
    }
    return true;
  }

  Error list_too_long() const {
    const std::string name = levels_.size() > 1 ? levels_[levels_.size() - 2].name : "";
    if (name.empty()) {
      return Error{tr_n("A list may hold at most {count} entry.",
                        "A list may hold at most {count} entries.", limits_.list_items)};
    }
    return Error{tr_n("{field} may hold at most {count} entry.",
                      "{field} may hold at most {count} entries.", limits_.list_items,
                      in_quotes(name))};
  }

  bool fail(Error error) {
    error_ = std::move(error);
    return false;
  }

  std::string_view text_;
  JsonLimits limits_;
  std::vector<Level> levels_;
  std::size_t values_ = 0;
  Json root_;
  Error error_;
};

}  // namespace

Result<Json> parse_json(std::string_view text, const JsonLimits& limits) {
  if (text.size() > limits.bytes) {
    return refuse("The JSON may be at most {size} MB long.", limits.bytes >> 20);
  }
  if (trim(text).empty()) return refuse("There is nothing to read: the text is empty.");
  // The library would take a zero byte for the end, and ignore what follows.
  if (text.find('\0') != std::string_view::npos) {
    return refuse("This is not JSON text: it holds a zero byte.");
  }
  Builder builder(text, limits);
  if (!Json::sax_parse(text.begin(), text.end(), &builder)) return builder.error();
  return builder.take_value();
}

Result<Json> read_json(std::string_view bytes) {
  const auto text = decode_text(std::string(bytes));
  if (!text) return text.error();
  return parse_json(*text);
}

}  // namespace chance

// A scan of JSON's brackets.
#include "formats/json_split.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace chance {
namespace {

// The index of the quote that closes the string at `open`, or the size of the text.
std::size_t closing_quote(std::string_view text, std::size_t open) {
  std::size_t at = open + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return std::min(at, text.size());
}

int depth_change(char character) {
  if (character == '[' || character == '{') return 1;
  return character == ']' || character == '}' ? -1 : 0;
}

// The index just inside the list's opening bracket, or the size of the text.
std::size_t find_list(std::string_view text, std::string_view name) {
  std::string_view last_string;
  int depth = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '"') {
      const std::size_t start = at + 1;
      at = closing_quote(text, at);
      last_string = text.substr(start, at - start);
    } else if (text[at] == '[' && depth == 1 && last_string == name) {
      return at + 1;
    } else {
      depth += depth_change(text[at]);
    }
  }
  return text.size();
}

}  // namespace

SplitJson split_json(std::string_view text, std::string_view list_name, std::size_t most_items) {
  SplitJson split;
  const std::size_t first = find_list(text, list_name);
  std::size_t start = first;
  std::size_t at = first;
  for (int depth = 0; at < text.size() && split.items.size() <= most_items; ++at) {
    const char character = text[at];
    if (character == '"') at = closing_quote(text, at);
    depth += depth_change(character);
    if (depth > 0 || (depth == 0 && character != ',')) continue;

    const std::string_view item = text.substr(start, at - start);
    if (depth == 0 || start != first || !trim(item).empty()) split.items.push_back(item);
    if (depth < 0) break;
    start = at + 1;
  }
  at = std::min(at, text.size());

  // The list's line breaks stay, so that a fault after it is reported on its true line.
  const std::string_view list = text.substr(first, at - first);
  const auto breaks = static_cast<std::size_t>(std::count(list.begin(), list.end(), '\n'));
  split.rest = concat(text.substr(0, first), std::string(breaks, '\n'), text.substr(at));
  return split;
}

}  // namespace chance

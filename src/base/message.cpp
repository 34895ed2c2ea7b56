// Filling the holes of messages.
#include "base/message.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "base/language.hpp"
#include "base/locale.hpp"

namespace chance {
namespace {

// The hole that `text` begins with, braces and all.
std::string_view hole_at(std::string_view text) { return text.substr(0, text.find('}') + 1); }

// `english` says which value belongs in which hole, so that `text` may have them in any order.
std::string with_values(std::string_view text, std::string_view english, Values values,
                        std::string_view count = {}) {
  constexpr std::string_view count_hole = "{count}";
  std::vector<std::string_view> holes;
  for (std::size_t at = english.find('{'); at != english.npos; at = english.find('{', at + 1)) {
    const std::string_view hole = hole_at(english.substr(at));
    if (english.find(hole) == at && (count.empty() || hole != count_hole)) holes.push_back(hole);
  }
  assert(holes.size() == values.size());

  std::string result;
  for (std::size_t at = text.find('{'); at != text.npos; at = text.find('{')) {
    result += text.substr(0, at);
    const std::string_view hole = hole_at(text.substr(at));
    const auto found = std::ranges::find(holes, hole);
    if (found != holes.end()) {
      values.begin()[found - holes.begin()].append_to(result);
    } else {
      result += count;
    }
    text.remove_prefix(at + std::max<std::size_t>(hole.size(), 1));
  }
  return result += text;
}

const char* translated_form(const char* one, const char* many, std::int64_t count) {
  const auto& catalogue = spoken().catalogue;
  const auto& conventions = spoken().conventions;
  if (!catalogue) return nullptr;
  if (!conventions) return catalogue->find_plural(one, many, count == 1 ? "one" : "other");
  return catalogue->find_plural(one, many, conventions->plural_category(count));
}

}  // namespace

const char* translated(const char* context, const char* english) {
  const Catalogue* const catalogue = spoken().catalogue.get();
  const char* const found = catalogue != nullptr ? catalogue->find(context, english) : nullptr;
  return found != nullptr ? found : english;
}

std::string translated(const char* context, const char* english, Values values) {
  return with_values(translated(context, english), english, values);
}

std::string translated(const char* one, const char* many, std::int64_t count, Values values) {
  const char* const found = translated_form(one, many, count);
  const char* const english = count == 1 ? one : many;
  return with_values(found != nullptr ? found : english, many, values, signed_grouped(count));
}

std::string filled(const char* english, Values values) {
  return with_values(english, english, values);
}

}  // namespace chance

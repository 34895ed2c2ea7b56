// The forms of a name, and choosing among them.
#include "core/short_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/letters.hpp"
#include "base/text.hpp"
#include "core/display_names.hpp"

namespace chance {
namespace {

struct NameParts {
  explicit NameParts(std::string_view name) : words(split(name)) {
    if (words.empty()) words = {name};
    numbered = words.size() > 1 && parse_integer(words.back());
    if (words.size() > 1) tail = numbered ? words.back() : first_letters(words.back(), 1);
  }

  std::vector<std::string_view> words;
  bool numbered = false;  // as "Sam 2" is, which must keep its number
  std::string_view tail;  // that number, or the initial of the last of several words
};

// The best first.
std::vector<std::string> forms_of(const std::string& name) {
  constexpr std::size_t longest_stem = 12;
  const NameParts parts(name);
  const std::string_view first = parts.words.front();
  std::vector<std::string> forms = {name};
  if (!parts.tail.empty()) forms.push_back(concat(first, ' ', parts.tail));
  if (!parts.tail.empty() && !parts.numbered)
    forms.insert(forms.end(), {std::string(first), std::string(parts.words.back())});

  const std::vector<std::string_view> letters = letters_of(first);
  for (std::size_t count = std::min(letters.size(), longest_stem + 1); count-- > 2;) {
    const std::string_view stem = first_letters(first, count);
    if (stem.ends_with('-')) continue;
    // A dot in place of one letter saves nothing.
    if (!parts.numbered && count + 1 < letters.size())
      forms.push_back(concat(stem, letters[count] == "-" ? "" : "."));
    if (!parts.tail.empty()) {
      forms.push_back(concat(stem, ". ", parts.tail));
    } else if (count + 2 < letters.size()) {
      forms.push_back(concat(stem, "’", letters[letters.size() - 2], letters.back()));
    }
  }
  return forms;
}

// "Chris." could be taken for "Chris".
std::string as_read(std::string_view form) {
  return likeness(form.substr(0, form.size() - (form.ends_with('.') ? 1 : 0)));
}

std::string usual_initials(std::string_view name) {
  constexpr std::size_t emoji_bytes = 4;
  const NameParts parts(name);
  const std::string_view initial = first_letters(parts.words.front(), 1);
  if (initial.size() >= emoji_bytes && !parts.numbered) return std::string(initial);
  if (parts.tail.empty()) return std::string(first_letters(parts.words.front(), 2));
  // "P2" is how a default name is known, but "A2" could be anyone's.
  const auto number = parse_between(parts.tail, 1, 99);
  if (parts.numbered && (!number || name != shown_name(seat_name(*number - 1))))
    return concat(first_letters(parts.words.front(), 2), parts.tail);
  return ascii_upper(concat(initial, parts.tail));
}

// Its first letter with a later one, or its first two with a later one, or else with a number.
std::string unusual_initials(std::string_view name, std::span<const std::string> taken) {
  const auto is_free = [&](std::string_view form) {
    return std::ranges::count(taken, likeness(form)) == 0;
  };
  const std::vector<std::string_view> letters = letters_of(name);
  for (std::size_t kept = 1; kept <= 2; ++kept) {
    for (std::size_t next = kept; next < letters.size(); ++next) {
      std::string form = concat(trim(first_letters(name, kept)), letters[next]);
      const bool is_sign = letters[next].size() == 1 && letters[next].front() < 'A';
      if (!is_sign && is_free(form)) return form;
    }
  }
  for (int number = 2;; ++number) {
    if (std::string form = concat(trim(first_letters(name, 2)), number); is_free(form)) return form;
  }
}

}  // namespace

std::vector<std::string> short_names(std::span<const std::string> names,
                                     const std::function<bool(std::string_view)>& fits) {
  if (std::ranges::all_of(names, fits)) return {names.begin(), names.end()};
  std::vector<std::vector<std::string>> forms;
  std::map<std::string, std::set<std::size_t>> could_be;
  for (const std::string& name : names) {
    for (const std::string& form : forms.emplace_back(forms_of(name)))
      could_be[as_read(form)].insert(forms.size());
    const std::string whole = likeness(name);
    for (std::size_t size = 1; size < whole.size(); ++size)
      could_be[whole.substr(0, size)].insert(forms.size());
  }
  std::vector<std::string> chosen = initials_of(names);
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    const auto found = std::ranges::find_if(forms[seat], [&](const std::string& form) {
      return (form == names[seat] || could_be[as_read(form)].size() == 1) && fits(form);
    });
    if (found != forms[seat].end()) chosen[seat] = *found;
  }
  return chosen;
}

std::vector<std::string> initials_of(std::span<const std::string> names) {
  std::vector<std::string> initials;
  std::vector<std::string> taken;
  for (const std::string& name : names)
    taken.push_back(likeness(initials.emplace_back(usual_initials(name))));
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    // A name that is no longer than its initials keeps them, and otherwise the first to have them.
    auto keeper = std::ranges::find(names, taken[seat], likeness) - names.begin();
    if (keeper == std::ssize(names) || taken[static_cast<std::size_t>(keeper)] != taken[seat])
      keeper = std::ranges::find(taken, taken[seat]) - taken.begin();
    if (static_cast<std::size_t>(keeper) == seat) continue;
    initials[seat] = unusual_initials(trim(names[seat]), taken);
    taken[seat] = likeness(initials[seat]);
  }
  return initials;
}

}  // namespace chance

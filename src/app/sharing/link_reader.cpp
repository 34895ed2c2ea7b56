// Finding a link in a text, and joining what was broken. A code knows its own length; where any
// other link ends has to be told from the look of the next word.
#include "app/sharing/link_reader.hpp"

#include <algorithm>
#include <array>

#include "app/friends/friends.hpp"
#include "app/sharing/sharing.hpp"
#include "base/letters.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "formats/link_bytes.hpp"

namespace chance::app {
namespace {

constexpr std::string_view page_letters = "abcdefghijklmnopqrstuvwxyz0123456789-";
// What ends a link. The last byte begins … and ”.
constexpr std::string_view after_link = "\"'()*,;!<[]\xE2";

// One space stands for each run of line breaks, marks of quotation and whatever leaves no ink.
std::string with_plain_gaps(std::string_view text) {
  std::string plain;
  while (!text.empty()) {
    const char32_t character = take_character(text).value_or(replacement_character);
    const bool gap =
        character <= ' ' || character == '>' || character == '|' || is_invisible(character);
    if (!gap) append_character(plain, character);
    if (gap && !plain.ends_with(' ')) plain += ' ';
  }
  return plain;
}

// A line can break inside an escape.
std::string with_whole_escapes(std::string_view text) {
  std::string whole;
  for (const char character : text) {
    const bool in_escape = whole.ends_with('%') || (whole.size() > 1 && whole.end()[-2] == '%');
    if (character != ' ' || !in_escape) whole += character;
  }
  return whole;
}

std::string unescaped(std::string_view text) {
  // Each program that passes a link on may encode it again.
  constexpr int most_encodings = 3;
  std::string plain = with_plain_gaps(text);
  for (int round = 0; round < most_encodings; ++round) {
    plain = with_plain_gaps(percent_decoded(with_whole_escapes(plain)));
  }
  return plain;
}

// Whether the text begins, or is all of, what the product's links have before their first value.
bool begins_a_link(std::string_view text) {
  constexpr std::array<std::string_view, 5> starts = {
      "#/shared?g=", "#/friend?m=", "#/review?g=", "#/odds?experiment=", "#/daily"};
  return std::ranges::any_of(starts, [text](auto start) { return start.starts_with(text); });
}

// A sentence's last mark is no part of a link.
std::string_view without_last_mark(std::string_view text) {
  return text.substr(0, text.find_last_not_of(".?:") + 1);
}

bool is_cut_before_code(std::string_view link) {
  const bool is_a_page = link.size() <= 2 || link == "#/friend" || link.ends_with('=');
  return !is_a_page && (std::string_view("#/shared?g=").starts_with(link) ||
                        std::string_view("#/friend?m=").starts_with(link));
}

// Whether the word after a gap is more of the link, rather than of the sentence around it.
bool is_rest_of(const std::string& link, std::string_view word) {
  constexpr std::string_view hex = "0123456789abcdef";
  constexpr std::size_t fresh_seed_digits = 2 * Seed::Entropy().size();
  if (word.empty() || word.starts_with("http")) return false;
  if (begins_a_link(link + word.front())) return true;
  if (link.ends_with('=') || word.find_first_of("=&") != std::string_view::npos) return true;
  // The last value is a number, or a seed in hexadecimal.
  const std::string value =
      concat(std::string_view(link).substr(link.rfind('=') + 1), without_last_mark(word));
  return value.find_first_not_of(hex) == std::string::npos &&
         (value.size() == fresh_seed_digits || parse_integer(value));
}

// Dice such as 3d6! and 8d10>=7 have marks that elsewhere end a link or quote it.
bool ends_in_dice(std::string_view link) {
  return link.substr(link.find_last_of("?&") + 1).starts_with("dice=");
}

// `text` starts at the link's '#'.
Route route_from(std::string_view text) {
  std::string link;
  while (!text.empty()) {
    const char character = ends_in_dice(link) && text.starts_with(" =") ? '>' : text.front();
    if (after_link.find(character) != std::string_view::npos &&
        !(character == '!' && ends_in_dice(link)))
      break;
    text.remove_prefix(1);
    if (character != ' ') {
      link += character;
    } else if (!is_rest_of(link, text.substr(0, text.find_first_of(concat(after_link, ' '))))) {
      break;
    }
    if (link.ends_with("?g=") || link.ends_with("?m=")) {
      link += link::joined_code(text);
      break;
    }
  }
  link.resize(without_last_mark(link).size());
  if (is_cut_before_code(link)) return {std::string(shared_page)};
  Route route = Route::parse(link);
  if (const std::size_t end = route.page.find_first_not_of(page_letters); end > 0) {
    route.page = route.page.substr(0, end);  // without what a redirecting service has added
  }
  return route;
}

Route route_of_code(std::string code) {
  const auto payload = link::unseal(code);
  if (payload && link::ByteReader(*payload).number() >= link::least_message_number) {
    return {std::string(friend_page), {{std::string(message_parameter), std::move(code)}}};
  }
  return {std::string(shared_page), {{std::string(link_parameter), std::move(code)}}};
}

std::optional<Route> find_route(std::string_view mangled) {
  const std::string plain = unescaped(mangled);
  const std::string_view text = plain;
  const std::size_t hash = std::min(text.find("#/"), text.find("# /"));
  if (hash != std::string_view::npos) return route_from(text.substr(hash));

  // Each try may read all the rest of the text.
  int tries_left = 64;
  for (std::string_view word : split(text, " \"'(<*#=")) {
    if (word.front() < '1' || word.front() > '9' || tries_left-- <= 0) continue;
    std::string code =
        link::joined_code(text.substr(static_cast<std::size_t>(word.data() - text.data())));
    if (link::looks_sealed(code)) return route_of_code(std::move(code));
  }
  return std::nullopt;
}

}  // namespace

Route pasted_route(std::string_view text) {
  if (auto route = find_route(text)) return *std::move(route);
  constexpr std::size_t characters_quoted = 60;
  return {std::string(shared_page),
          {{std::string(not_a_link_parameter),
            std::string(letters_within(trim(text), characters_quoted))}}};
}

Route clicked_route(std::string_view fragment) {
  const Route plain = Route::parse(fragment);
  Route found = find_route(fragment).value_or(plain);
  if (plain.parameter(link_parameter) || plain.parameter(message_parameter) ||
      plain.page.find_first_not_of(page_letters) != std::string::npos || begins_a_link(fragment)) {
    return found;
  }
  // Any other may have been typed, so none of it is dropped: a faulty seed is to be told of.
  std::string joined = unescaped(fragment);
  std::erase(joined, ' ');
  return found.fragment() == joined ? found : plain;
}

}  // namespace chance::app

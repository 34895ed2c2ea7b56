// Bells as text, and two accounts of them made one.
#include "app/friends/bells.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "base/text.hpp"

namespace chance::app {
namespace {

constexpr int most_switchings = 1'000'000;

bool is_hex_of(std::size_t bytes, std::string_view text) {
  return text.size() == 2 * bytes &&
         text.find_first_not_of("0123456789abcdef") == std::string_view::npos;
}

}  // namespace

std::string in_hex(std::string_view bytes) {
  return to_hex(std::vector<std::uint8_t>(bytes.begin(), bytes.end()));
}

std::string Bell::text() const { return concat(seat, '.', switched, '.', secret); }

Bells Bells::read(std::string_view text) {
  Bells read;
  for (std::string_view rest : split(text)) {
    const std::string_view seat = take_until(rest, '.');
    const auto switched = parse_between(take_until(rest, '.'), 1, most_switchings);
    if (switched && is_hex_of(Member::token_bytes, seat) && is_hex_of(Bell::topic_bytes, rest)) {
      read.put({std::string(seat), *switched, std::string(rest)});
    }
  }
  return read;
}

std::string Bells::text() const {
  std::string text;
  for (const Bell& bell : bells_) text += concat(text.empty() ? "" : " ", bell.text());
  return text;
}

const Bell* Bells::of(std::string_view token) const {
  const auto found = std::ranges::find(bells_, in_hex(token), &Bell::seat);
  return found == bells_.end() ? nullptr : &*found;
}

void Bells::flip(std::string_view token, std::string secret) {
  Bell bell = of(token) != nullptr ? *of(token) : Bell{in_hex(token), 0, std::move(secret)};
  ++bell.switched;
  put(bell);
}

bool Bells::take(const Bells& theirs, const Party& party) {
  const auto rank = [](const Bell& bell) { return std::tie(bell.switched, bell.secret); };
  bool any = false;
  for (const Member& member : party.table()) {
    const Bell* const known = of(member.token);
    const Bell* const told = theirs.of(member.token);
    if (told == nullptr || (known != nullptr && rank(*told) <= rank(*known))) continue;
    put(*told);
    any = true;
  }
  return any;
}

void Bells::put(const Bell& bell) {
  std::erase_if(bells_, [&bell](const Bell& each) { return each.seat == bell.seat; });
  bells_.push_back(bell);
}

}  // namespace chance::app

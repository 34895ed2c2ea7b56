// Checks of a record's players and options.
#include "core/record.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/limits.hpp"

namespace chance {
namespace {

Status check_one_of(std::string_view what, std::string_view value,
                    std::span<const std::string_view> allowed) {
  if (std::find(allowed.begin(), allowed.end(), value) != allowed.end()) return {};
  const std::vector<std::string> names(allowed.begin(), allowed.end());
  return Error{concat(what, " cannot be ", in_quotes(value),
                      "; the choices are: ", names.empty() ? "none" : join(names, ", "), ".")};
}

Status check_players(const GameInfo& game, const std::vector<Player>& players) {
  const auto count = std::ssize(players);
  if (count < game.least_players || count > game.most_players) {
    const bool one_size = game.least_players == game.most_players;
    return Error{concat(game.title, " takes ", one_size ? "" : concat(game.least_players, " to "),
                        counted(game.most_players, "player"), ", not ", count, ".")};
  }
  for (const Player& player : players) {
    if (Status named = check_name(player.name); !named) return named;
    if (player.is_person()) continue;
    if (Status known = check_one_of("A bot's level", player.bot, game.bots); !known) return known;
  }
  return {};
}

Status set_option(const GameInfo& game, const Option& option, Setup& setup) {
  for (std::size_t i = 0; i < game.options.size(); ++i) {
    const OptionInfo& known = game.options[i];
    if (known.name != ascii_lower(option.name)) continue;
    setup.options[i].value = ascii_lower(option.value);
    return check_one_of(concat("The option ", known.name), setup.options[i].value, known.values);
  }
  return Error{concat(game.title, " has no option ", in_quotes(option.name), ".")};
}

}  // namespace

bool Record::is_own(int seat) const {
  return players[static_cast<std::size_t>(seat)].is_person() && own_seat.value_or(seat) == seat;
}

bool Record::has_resigned(int seat) const { return std::ranges::count(resigned, seat) > 0; }

Error record_too_long() {
  return Error{concat("A record may be at most ", limits::record_bytes >> 20, " MB long.")};
}

Error record_has_too_many_moves() {
  return Error{concat("A record may hold at most ", counted(limits::record_moves, "move"), ".")};
}

Status check_name(std::string_view name) {
  // A typed name has been trimmed. A stored one may be of invisible characters, and must open.
  const bool blank = name.find_first_not_of(" \t\r\n\v\f") == std::string_view::npos;
  if (blank) return refuse("A name cannot be empty.");
  if (!is_valid_utf8(name)) return refuse("A name must be UTF-8 text.");
  if (const std::size_t length = count_characters(name); length > limits::name_characters) {
    return Error{concat("A name may have at most ", limits::name_characters, " characters, not ",
                        length, ".")};
  }
  return {};
}

Status check_id(std::string_view id) {
  constexpr std::size_t most_characters = 64;
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  const bool plain = ascii_lower(id).find_first_not_of(alphabet) == std::string::npos;
  if (plain && id.size() <= most_characters) return {};
  return Error{concat("An id is at most ", most_characters, " of A-Z, a-z, 0-9, '_' and '-', not ",
                      in_quotes(id), ".")};
}

Result<Setup> make_setup(const GameInfo& game, const Record& record) {
  if (const Status seated = check_players(game, record.players); !seated) return seated.error();
  if (record.own_seat && (!game.with_friends || *record.own_seat >= std::ssize(record.players))) {
    return Error{concat("This game has no seat ", *record.own_seat + 1, " for play with friends.")};
  }
  const int first_seat = record.challenge ? record.challenge->seat : 0;
  if (first_seat > 0 && (first_seat >= game.most_players || record.players.size() > 1)) {
    return Error{
        concat("This challenge cannot be played with the dice of seat ", first_seat + 1, ".")};
  }
  Setup setup{static_cast<int>(record.players.size()), {}, first_seat};
  for (const OptionInfo& option : game.options) {
    setup.options.push_back({std::string(option.name), std::string(option.values.front())});
  }
  for (const Option& option : record.options) {
    if (const Status set = set_option(game, option, setup); !set) return set.error();
  }
  return setup;
}

}  // namespace chance

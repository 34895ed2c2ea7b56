// Checks of a record's players and options.
#include "core/record.hpp"

#include <algorithm>

#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/limits.hpp"
#include "core/options.hpp"

namespace chance {
namespace {

Status check_players(const GameInfo& game, const std::vector<Player>& players) {
  const auto count = std::ssize(players);
  if (count < game.least_players || count > game.most_players) {
    if (game.least_players == game.most_players) {
      return Error{tr_n("{game} takes {count} player, not {given}.",
                        "{game} takes {count} players, not {given}.", game.most_players, game.title,
                        count)};
    }
    return Error{tr_n("{game} takes {least} to {count} player, not {given}.",
                      "{game} takes {least} to {count} players, not {given}.", game.most_players,
                      game.title, game.least_players, count)};
  }
  for (const Player& player : players) {
    if (Status named = check_name(player.name); !named) return named;
    if (player.is_person() || std::ranges::count(game.bots, player.bot) > 0) continue;
    return refuse("A bot's level cannot be {value}; the choices are: {choices}.",
                  in_quotes(player.bot), list_choices(game.bots));
  }
  return {};
}

}  // namespace

bool Record::is_own(int seat) const {
  return players[static_cast<std::size_t>(seat)].is_person() && own_seat.value_or(seat) == seat;
}

bool Record::has_resigned(int seat) const { return std::ranges::count(resigned, seat) > 0; }

Error record_too_long() {
  return refuse("A record may be at most {size} MB long.", limits::record_bytes >> 20);
}

Error record_has_too_many_moves() {
  return Error{tr_n("A record may hold at most {count} move.",
                    "A record may hold at most {count} moves.", limits::record_moves)};
}

Status check_name(std::string_view name) {
  // A typed name has been trimmed. A stored one may be of invisible characters, and must open.
  const bool blank = name.find_first_not_of(" \t\r\n\v\f") == std::string_view::npos;
  if (blank) return refuse("A name cannot be empty.");
  if (!is_valid_utf8(name)) return refuse("A name must be UTF-8 text.");
  if (const std::size_t length = count_characters(name); length > limits::name_characters) {
    return Error{tr_n("A name may have at most {count} character, not {length}.",
                      "A name may have at most {count} characters, not {length}.",
                      limits::name_characters, length)};
  }
  return {};
}

Status check_id(std::string_view id) {
  constexpr std::size_t most_characters = 64;
  constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz0123456789_-";
  const bool plain = ascii_lower(id).find_first_not_of(alphabet) == std::string::npos;
  if (plain && id.size() <= most_characters) return {};
  return refuse("An id is at most {most} of A-Z, a-z, 0-9, '_' and '-', not {text}.",
                most_characters, in_quotes(id));
}

Result<Setup> make_setup(const GameInfo& game, const Record& record) {
  if (const Status seated = check_players(game, record.players); !seated) return seated.error();
  if (record.own_seat && (!game.with_friends || *record.own_seat >= std::ssize(record.players))) {
    return refuse("This game has no seat {number} for play with friends.", *record.own_seat + 1);
  }
  const int first_seat = record.challenge ? record.challenge->seat : 0;
  if (first_seat > 0 && (first_seat >= game.most_players || record.players.size() > 1)) {
    return refuse("This challenge cannot be played with the dice of seat {number}.",
                  first_seat + 1);
  }
  Setup setup{static_cast<int>(record.players.size()), {}, first_seat};
  if (const Status set = set_options(game, record.options, setup); !set) return set.error();
  return setup;
}

}  // namespace chance

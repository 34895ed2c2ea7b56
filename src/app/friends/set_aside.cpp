// Keeping lost moves, and telling them.
#include "app/friends/set_aside.hpp"

#include <utility>
#include <vector>

#include "base/text.hpp"
#include "core/limits.hpp"
#include "formats/link.hpp"
#include "games/registry.hpp"

namespace chance::app {

std::string write_set_aside(const Match& line, std::size_t first) {
  // The same moves may be met again after someone has resigned.
  Record record = line.record();
  record.resigned.clear();
  return concat(first, ' ', write_link_code(*Match::open(line.rules(), std::move(record))));
}

std::string describe_set_aside(std::string_view kept) {
  std::string_view code = kept;
  const auto first = parse_between(take_until(code, ' '), 0, limits::record_moves);
  const auto line = read_link_code(code, open_record);
  if (!first || !line) return std::string(kept);

  const GameEntry& game = entry_of(line->rules());
  const auto position = line->position_after(0);
  std::vector<std::string> words;
  for (std::size_t index = 0; index < line->turns().size(); ++index) {
    const std::string& move = line->record().moves[index];
    if (!position->apply(move) || std::cmp_less(index, *first)) continue;
    words.push_back(
        game.describe_move({*position, line->display_names()}, line->turns()[index].seat, move));
  }
  return join(words, "; ");
}

}  // namespace chance::app

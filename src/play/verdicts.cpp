// Chances and grades in words.
#include "play/verdicts.hpp"

#include <array>

#include "base/locale.hpp"

namespace chance {

std::string WinChance::text() const {
  const std::string shown = figure();
  if (shown.starts_with('<')) return tr("under {percent}", shown.substr(1));
  if (shown.starts_with('>')) return tr("over {percent}", shown.substr(1));
  return exact ? shown : tr("about {percent}", shown);
}

std::string WinChance::figure() const {
  if (exact && (chance == 0 || chance == 1)) return percent(chance, 0);
  if (chance > 0.999) return '>' + percent(0.999, 1);
  if (const double least = exact ? 0.0001 : 0.001; chance < least) {
    return '<' + percent(least, exact ? 2 : 1);
  }
  // A long shot needs another digit to be told from the next.
  return percent(chance, exact && (chance < 0.01 || chance > 0.99) ? 2 : 1);
}

Message grade_name(Grade grade) {
  static constexpr std::array names = {msg_in("grade", "Best"), msg_in("grade", "Close"),
                                       msg("Small mistake"), msg("Mistake"), msg("Blunder")};
  return names[static_cast<std::size_t>(grade)];
}

}  // namespace chance

// The defaults of the settings.
#include "app/settings/settings.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "base/language.hpp"
#include "base/locale.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"

namespace chance::app {
namespace {

// The options of this game that take the value which the language names, as German does "kniffel".
std::vector<Option> starting_options(const GameInfo& game) {
  const std::string_view value = starting_rules();
  std::vector<Option> options;
  for (const OptionInfo& option : game.options) {
    if (std::ranges::count(option.values, value) == 0) continue;
    options.push_back({std::string(option.name), std::string(value)});
  }
  return options;
}

}  // namespace

std::string_view starting_rules() {
  const auto& catalogue = spoken().catalogue;
  return catalogue ? catalogue->property("X-Starting-Rules") : "";
}

float duration_factor(Speed speed) {
  constexpr std::array<float, 4> factors = {1.6F, 1, 0.5F, 0};
  return factors[static_cast<std::size_t>(speed)];
}

Lineup lineup_of(const Record& record) {
  return {record.game, record.players, record.options, !record.seed};
}

std::string default_name(int seat, std::string_view bot) {
  return bot.empty() ? seat_name(seat) : bot_name(bot);
}

bool is_default_name(std::string_view name) {
  const auto number = parse_between(name.substr(name.find(' ') + 1), 1, INT_MAX);
  return number && name == seat_name(*number - 1);
}

Lineup Settings::lineup(const GameInfo& game) const {
  for (const Lineup& remembered : lineups) {
    if (remembered.game == game.id) return with_you_seated(remembered);
  }
  Lineup first{std::string(game.id), {{default_name(0, "")}}, starting_options(game)};
  if (game.most_players > 1) {
    // The middle level, or the easier of two.
    const std::string_view middle = game.bots.empty() ? "" : game.bots[(game.bots.size() - 1) / 2];
    const std::string bot(game.first_rival.empty() ? middle : game.first_rival);
    first.players.push_back({default_name(1, bot), bot});
  }
  return with_you_seated(std::move(first));
}

std::string Settings::your_name() const {
  std::string yours = identities.you.value_or(name);
  if (!identities.you) {
    for (const Lineup& each : lineups) {
      const auto first = std::ranges::find_if(each.players, &Player::is_person);
      for (const Player& player : each.players) {
        if (!player.is_person() || is_default_name(player.name)) continue;
        // A name typed for another seat is a guest's.
        if (yours.empty() && &player == &*first) yours = player.name;
        if (likeness(player.name) != likeness(yours)) return {};
      }
    }
  }
  for (const NameLink& link : identities.links) {
    if (link.holds && link.game.empty() && likeness(link.name) == likeness(yours))
      yours = link.person;
  }
  return check_name(yours) && !is_default_name(yours) ? yours : "";
}

Lineup Settings::with_you_seated(Lineup lineup) const {
  const std::string yours = your_name();
  const auto first = std::ranges::find_if(lineup.players, &Player::is_person);
  const auto is_yours = [&](const Player& each) { return likeness(each.name) == likeness(yours); };
  if (!yours.empty() && first != lineup.players.end() && is_default_name(first->name) &&
      std::ranges::none_of(lineup.players, is_yours))
    first->name = yours;
  return lineup;
}

void Settings::remember(const Lineup& lineup) {
  std::erase_if(lineups, [&](const Lineup& old) { return old.game == lineup.game; });
  lineups.push_back(lineup);
}

void Settings::remember(const PuzzleProgress& progress) {
  std::erase_if(puzzles,
                [&](const PuzzleProgress& old) { return old.position == progress.position; });
  if (puzzles.size() == most_puzzles) puzzles.erase(puzzles.begin());
  puzzles.push_back(progress);
}

void Settings::remember_dice(const std::string& set) {
  std::erase(recent_dice, set);
  if (recent_dice.size() == most_recent_dice) recent_dice.pop_back();
  recent_dice.insert(recent_dice.begin(), set);
}

void Settings::add_older_dice(const std::string& set) {
  if (recent_dice.size() < most_recent_dice && std::ranges::count(recent_dice, set) == 0)
    recent_dice.push_back(set);
}

const DailyAttempt* Settings::daily_on(std::string_view date) const {
  const auto found = std::ranges::find(dailies, date, &DailyAttempt::date);
  return found == dailies.end() ? nullptr : &*found;
}

void Settings::remember(const DailyAttempt& attempt) {
  if (daily_on(attempt.date) != nullptr) return;
  if (dailies.size() == most_dailies) dailies.erase(dailies.begin());
  dailies.push_back(attempt);
}

void Settings::add_progress(const Settings& other) {
  identities.add(other.identities);
  for (const std::string& set : other.recent_dice) add_older_dice(set);
  for (const PuzzleProgress& theirs : other.puzzles) {
    const auto ours = std::ranges::find(puzzles, theirs.position, &PuzzleProgress::position);
    if (ours == puzzles.end() || ours->last_tried() < theirs.last_tried()) remember(theirs);
  }
  // Ours go last, so that they are the last to be forgotten.
  std::vector<DailyAttempt> theirs = other.dailies;
  std::erase_if(theirs,
                [this](const DailyAttempt& each) { return daily_on(each.date) != nullptr; });
  for (const DailyAttempt& ours : std::exchange(dailies, std::move(theirs))) remember(ours);
}

void Settings::take_choices(const Settings& other) {
  theme = other.theme;
  text_size = other.text_size;
  speed = other.speed;
  for (const Switch& each : switches) this->*each.member = other.*each.member;
  for (const Lineup& lineup : other.lineups) remember(lineup);
  if (!other.name.empty()) name = other.name;
}

std::vector<std::string> Settings::describe_choices(const Settings& other) const {
  std::vector<std::string> changes;
  for (const Switch& each : switches) {
    if (each.goes_on.empty() || this->*each.member == other.*each.member) continue;
    changes.push_back((other.*each.member ? each.goes_on : each.goes_off).text());
  }
  if (theme != other.theme) {
    changes.emplace_back(other.theme == Theme::Light ? tr("The colours become Light.")
                                                     : tr("The colours become Felt."));
  }
  if (text_size != other.text_size) {
    changes.push_back(tr("Text size becomes {percent}.", percent(other.text_size / 100.0, 0)));
  }
  if (speed != other.speed) {
    constexpr std::array becomes = {
        msg("Animation becomes slow."), msg("Animation becomes normal."),
        msg("Animation becomes fast."), msg("Animation becomes instant.")};
    changes.push_back(becomes[static_cast<std::size_t>(other.speed)].text());
  }
  const auto is_new = [this](const Lineup& each) { return std::ranges::count(lineups, each) == 0; };
  if (std::ranges::any_of(other.lineups, is_new)) {
    changes.emplace_back(tr("New games start with its players and rules."));
  }
  if (!other.name.empty() && other.name != name) {
    changes.push_back(tr("Friends see you as {name}.", printable(other.name)));
  }
  return changes;
}

}  // namespace chance::app

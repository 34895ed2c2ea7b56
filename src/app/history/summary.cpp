// Summaries, and the text of an index.
#include "app/history/summary.hpp"

#include <algorithm>

#include "app/play/game_facts.hpp"
#include "base/date.hpp"
#include "base/message.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"
#include "games/registry.hpp"

namespace chance::app {
namespace {

constexpr std::string_view header = "game-of-chance-index\t1\t";
constexpr std::string_view lost_tie_sign = "=";  // before a seat's role
constexpr char detail_sign = ':';  // before a bot's level, and before the seat that lost the points

// An index may hold names just as they were typed.
void tell_apart(std::vector<Summary::Seat>& seats) {
  std::vector<std::string> names;
  names.reserve(seats.size());
  for (Summary::Seat& seat : seats) names.push_back(std::move(seat.name));
  names = display_names(std::move(names));
  for (std::size_t i = 0; i < seats.size(); ++i) seats[i].name = std::move(names[i]);
}

std::string role_of(const Summary::Seat& seat) {
  if (seat.elsewhere) return seat.resigned ? "friend-resigned" : "friend";
  if (seat.resigned) return "resigned";
  if (seat.attendance != Attendance::Whole)
    return seat.attendance == Attendance::Late ? "late" : "left";
  if (!seat.level.empty()) return concat("bot", detail_sign, seat.level);
  return seat.is_bot ? "bot" : "";
}

std::string loss_field(const Summary& summary) {
  if (!summary.hundredths_lost) return {};
  return summary.judged_seat ? concat(*summary.hundredths_lost, detail_sign, *summary.judged_seat)
                             : concat(*summary.hundredths_lost);
}

bool contends(const Summary::Seat& seat) {
  return !seat.resigned && !seat.lost_tie && can_win(seat.attendance);
}

std::optional<Summary> read_line(std::string_view line) {
  const auto field = [&line] { return take_until(line, '\t'); };
  Summary summary{std::string(field())};
  std::string_view game = field();
  summary.game = take_until(game, ' ');
  summary.title = printable(game);
  summary.ended = parse_integer(field()).value_or(-1);
  const std::string_view marks = field();
  summary.marks = marks.substr(0, marks.find_first_of("0123456789"));
  summary.day = marks.substr(summary.marks.size());
  std::string_view loss = field();
  summary.hundredths_lost = parse_between(take_until(loss, detail_sign), 0, most_score);
  if (!loss.empty()) summary.judged_seat = parse_between(loss, 0, most_score);
  while (!line.empty()) {
    const std::string_view name = field();
    std::string_view level = field();
    std::string_view role = take_until(level, detail_sign);
    const bool lost_tie = role.starts_with(lost_tie_sign);
    if (lost_tie) role.remove_prefix(lost_tie_sign.size());
    // Only a pad can have a total below 0, or one that high.
    const int most = summary.has(Summary::Mark::ScorePad) ? 1000 * most_score : most_score;
    const auto score =
        parse_between(field(), summary.has(Summary::Mark::ScorePad) ? -most : 0, most);
    if (!score) return std::nullopt;
    summary.seats.push_back({std::string(name), role == "bot", *score, role.starts_with("friend"),
                             role.ends_with("resigned"), lost_tie});
    summary.seats.back().level = level;
    if (role == "late") summary.seats.back().attendance = Attendance::Late;
    if (role == "left") summary.seats.back().attendance = Attendance::Left;
  }
  const bool dated = summary.ended >= 0 && summary.ended <= latest_time;
  if (!dated || summary.seats.empty() || summary.id.empty() || !check_id(summary.id)) return {};
  tell_apart(summary.seats);
  return summary;
}

}  // namespace

bool Summary::Seat::plays_at(std::string_view bot_level) const {
  return is_bot && (level.empty() ? is_named_for(name, bot_level) : level == bot_level);
}

GameKind Summary::kind() const {
  return kind_of(Origin{.with_friends = std::ranges::any_of(seats, &Seat::elsewhere),
                        .real_dice = has(Mark::RealDice),
                        .daily = has(Mark::Daily),
                        .challenge = has(Mark::Challenge),
                        .seed_supplied = has(Mark::SuppliedSeed),
                        .practice = has(Mark::Practice),
                        .imported = has(Mark::Imported)});
}

bool Summary::counts() const {
  return player() != nullptr && kind().counts != GameKind::Counts::Never;
}

bool Summary::is_unaided() const { return !has(Mark::Assisted) && !has(Mark::Unverified); }

bool Summary::may_set_best() const {
  return player() != nullptr && kind().counts == GameKind::Counts::InBests && is_unaided();
}

const Summary::Seat* Summary::seat_of(std::string_view name) const {
  for (const Seat& seat : seats) {
    if (!seat.is_bot && !seat.elsewhere && seat.name == name) return &seat;
  }
  return nullptr;
}

const Summary::Seat* Summary::player() const {
  for (const Seat& seat : seats) {
    if (!seat.is_bot && !seat.elsewhere) return &seat;
  }
  return nullptr;
}

const Summary::Seat* Summary::leader() const {
  const Seat* first = nullptr;
  for (const Seat& seat : seats) {
    if (contends(seat) && (first == nullptr || merit(seat.score) > merit(first->score)))
      first = &seat;
  }
  return first;
}

const Summary::Seat* Summary::winner() const {
  const Seat* const first = leader();
  if (first == nullptr || !is_contest()) return nullptr;
  const bool lost = first->score == 0 && !has(Mark::Conceded) && !has(Mark::ScorePad);
  const auto level = std::ranges::count_if(
      seats, [&](const Seat& seat) { return contends(seat) && seat.score == first->score; });
  return lost || level > 1 ? nullptr : first;
}

bool Summary::is_contest() const { return seats.size() > 1 || !scores_points(game); }

Summary summarise(const Match& match) {
  using Mark = Summary::Mark;
  const Record& record = match.record();
  const GameEntry& game = entry_of(match.rules());
  Summary summary{record.id, std::string(game.counts_as(match.position())), record.ended};
  const GameInfo& counted = (*find_game(summary.game))->info;
  if (const auto title = counted.title_with(record.options); title != counted.title)
    summary.title = title.english();
  const std::string_view given_name = match.setup().option(name_option);
  if (!given_name.empty()) summary.title = given_name;
  const auto mark = [&summary](Mark letter, bool applies) {
    if (applies) summary.marks += static_cast<char>(letter);
  };
  mark(Mark::Assisted, record.assisted);
  mark(Mark::Challenge, record.challenge.has_value());
  mark(Mark::Daily, record.daily);
  mark(Mark::FinalDiceOnly, match.conceded() || !game.records_choices(match.position()));
  mark(Mark::Imported, record.imported);
  mark(Mark::ScorePad, match.rules().info.only_keeps_score);
  mark(Mark::LowestWins, match.position().lowest_wins());
  mark(Mark::Named, !given_name.empty());
  mark(Mark::Practice, record.practice);
  mark(Mark::RealDice, !record.seed);
  mark(Mark::SuppliedSeed, record.seed_supplied);
  mark(Mark::Unverified, match.verified() == false);
  mark(Mark::Conceded, match.conceded());
  // A seed can be any text, and only a date may go in the index.
  if (record.daily && parse_date(daily_date(record))) summary.day = daily_date(record);

  const std::vector<int> scores = match.position().scores();
  const std::vector<int> leaders = match.leaders();
  const std::vector<Attendance> attendance = match.position().attendance();
  for (std::size_t seat = 0; seat < scores.size(); ++seat) {
    if (attendance[seat] == Attendance::Absent) continue;
    const int place = static_cast<int>(seat);
    const bool lost_tie = scores[seat] == scores[leaders.front()] && !record.has_resigned(place) &&
                          can_win(attendance[seat]) && std::ranges::count(leaders, place) == 0;
    summary.seats.push_back({match.distinct_name(place), !record.players[seat].is_person(),
                             scores[seat], record.own_seat.value_or(place) != place,
                             record.has_resigned(place), lost_tie, attendance[seat]});
    Summary::Seat& added = summary.seats.back();
    const std::string& level = record.players[seat].bot;
    if (added.is_bot && !added.plays_at(level)) added.level = level;
  }
  return summary;
}

std::string write_index(std::span<const Summary> summaries) {
  std::string text = concat(header, summaries.size(), '\n');
  for (const Summary& summary : summaries) {
    text += concat(summary.id, '\t', trim(summary.game + ' ' + summary.title), '\t', summary.ended,
                   '\t', summary.marks, summary.day, '\t', loss_field(summary));
    for (const Summary::Seat& seat : summary.seats) {
      text += concat('\t', seat.name, '\t', seat.lost_tie ? lost_tie_sign : "", role_of(seat), '\t',
                     seat.score);
    }
    text += '\n';
  }
  return text;
}

Result<std::vector<Summary>> read_index(std::string_view text) {
  if (!text.starts_with(header)) return refuse("It is not an index of version 1.");
  if (!text.ends_with('\n')) return refuse("It was cut short.");
  text.remove_prefix(header.size());
  const auto count = parse_integer(take_until(text, '\n'));

  std::vector<Summary> summaries;
  while (!text.empty()) {
    auto summary = read_line(take_until(text, '\n'));
    if (!summary) return refuse("Line {number} is damaged.", summaries.size() + 2);
    summaries.push_back(*std::move(summary));
  }
  if (count != std::ssize(summaries)) return refuse("Some of its lines are missing.");
  return summaries;
}

}  // namespace chance::app

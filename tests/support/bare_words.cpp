// Finds English that is shown in the pseudo-language.
#include <algorithm>
#include <set>

#include "app/odds/experiments.hpp"
#include "app/sharing/sharing.hpp"
#include "base/text.hpp"
#include "base/unicode.hpp"
#include "core/display_names.hpp"
#include "support/languages.hpp"

namespace chance::test {
namespace {

// A link, a file's name, a date or a fingerprint.
bool is_code(std::string_view token) {
  const std::size_t dot = token.find('.');
  return token.find_first_of("0123456789/#_") != token.npos ||
         (dot < token.size() - 1 && token[dot + 1] >= 'a' && token[dot + 1] <= 'z');
}

// Those of two letters or more, with no accent and not all capitals.
std::vector<std::string> plain_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::string_view token : split(text, " \n\t")) {
    std::string word;
    while (!token.empty()) {
      const char32_t character = take_character(token).value_or(U' ');
      const bool letter = (character >= 'a' && character <= 'z') ||
                          (character >= 'A' && character <= 'Z') ||
                          (character >= U'À' && character <= U'ÿ' && character != U'×');
      if (letter) append_character(word, character);
      if (letter && !token.empty()) continue;
      const bool plain = count_characters(word) == word.size();
      if (plain && word.size() > 1 && word != ascii_upper(word)) words.push_back(word);
      word.clear();
    }
  }
  return words;
}

// What tells of something that has just happened was put into words then. A player cannot get to
// Settings and change the language without ending it.
bool is_in_report(const ui::Frame& frame, const ui::Node& node) {
  if (node.parent < 0) return false;
  const ui::Node& parent = frame.nodes[static_cast<std::size_t>(node.parent)];
  return parent.id == "notice" || parent.id == "notice-dialog-content" ||
         parent.id == "refusal-content" || parent.id == "name-dialog-content";
}

std::set<std::string> own_words(const ui::Frame& frame, const app::App& app,
                                std::string_view typed) {
  std::set<std::string> words;
  const auto add = [&](std::string_view text) {
    // With the initials that stand for a name where there is no room.
    for (const std::string& word : plain_words(text)) words.insert({word, word.substr(0, 2)});
  };
  const auto add_players = [&](const std::vector<Player>& players) {
    for (const Player& player : players) {
      // With what may be left of it in a narrow column: "Chris’er", "Cr".
      const std::string name = shown_name(player.name);
      for (std::size_t size = 2; size <= name.size(); ++size) {
        add(name.substr(0, size));
        add(concat(name.front(), name[size - 1]));
      }
      if (name.size() > 2) add(name.substr(name.size() - 2));
    }
  };
  const auto add_record = [&](const Record& record) {
    add_players(record.players);
    for (const Option& option : record.options) add(option.name == name_option ? option.value : "");
    if (record.seed) add(record.seed->text());
    if (record.challenge) add(shown_name(record.challenge->name));
  };
  add(typed);
  for (const ui::Node& node : frame.nodes) add(node.look == "code" ? node.name : "");
  add(app.router().route().parameter("seed").value_or(""));
  add(app.settings().get().name);
  for (const app::NameLink& link : app.settings().get().identities.links) add(link.person);
  for (const app::Languages::Offered& language : app.languages().offered()) add(language.name);
  for (const app::Lineup& lineup : app.settings().get().lineups) add_players(lineup.players);
  if (const Record* const record = app.current_record()) add_record(*record);
  const std::string& page = app.router().route().page;
  if (page == app::replay_page || page == "shared" || page == "review") {
    if (const Match* const viewed = app.games().viewed().match) add_record(viewed->record());
  }
  if (page == "odds") add(app.experiments().plan().seed.text());
  // Kept in the words in which the player was told.
  for (const app::SetAside& file : app.store().set_aside()) add(file.reason);
  for (const app::GameSession* game : app.games().saved().unfinished()) add_record(game->record());
  for (const app::Summary* summary : app.history().games()) {
    for (const app::Summary::Seat& seat : summary->seats) add(shown_name(seat.name));
  }
  for (const ui::Node& node : frame.nodes) {
    if (node.role == ui::Role::Text && is_in_report(frame, node)) add(node.name);
  }
  return words;
}

}  // namespace

std::vector<std::string> bare_words(const ui::Frame& frame, const app::App& app,
                                    std::string_view typed) {
  const std::set<std::string> own = own_words(frame, app, typed);
  std::set<std::string> texts;
  texts.insert(frame.title);
  for (const ui::PaintedText& painted : frame.painted) texts.insert(painted.text);
  for (const ui::Node& node : frame.nodes) {
    texts.insert(node.name);
    if (node.role != ui::Role::Link && node.look != "qr") texts.insert(node.value);
  }
  std::vector<std::string> faults;
  for (const std::string& text : texts) {
    std::string prose;
    for (const std::string_view token : split(text, " \n")) {
      if (!is_code(token)) prose += concat(token, ' ');
    }
    for (const std::string& word : plain_words(prose)) {
      if (own.contains(word)) continue;
      faults.push_back(concat('"', text, "\" has the bare word ", word));
      break;
    }
  }
  return faults;
}

}  // namespace chance::test

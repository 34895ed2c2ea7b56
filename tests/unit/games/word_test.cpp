// First to a Word: its rules, its word list and its bots.
#include <doctest/doctest.h>

#include <set>

#include "base/text.hpp"
#include "embedded_files.hpp"
#include "games/word/strategy.hpp"
#include "support/playing.hpp"

namespace chance::word {
namespace {

using test::after;
using test::refusal;

// cat, catkin, cave, caw, cod, coda, czar; those in capitals are common.
constexpr std::string_view tiny_list = "words 7\n0CAT3kin2VE2w1od3A\n1ZAR\n";

const Dictionary& english() {
  static const Dictionary dictionary = *Dictionary::parse(embedded_file("words/words.txt"));
  return dictionary;
}

State at(std::string letters, Judge judge = Judge::Dictionary, Phase phase = Phase::Letter) {
  return {judge, phase, 0, std::move(letters)};
}

std::set<char> bot_letters(const State& state, const Dictionary& list, std::string_view level) {
  SeedStream source = test::fixed_stream("word");
  std::set<char> letters;
  for (int trial = 0; trial < 20; ++trial)
    letters.insert(bot_move(state, list, level, source).letter);
  return letters;
}

TEST_CASE("a verdict follows each letter from the third, and a word wins for its last letter") {
  const State two = after<Word>({"start 2", "letter n", "letter I"});
  CHECK(refusal<Word>(two, "word yes") == "A letter must be added now.");
  const State three = after<Word>({"letter P"}, two);
  CHECK(three.letters == "NIP");
  CHECK(refusal<Word>(three, "letter S") == "First say whether NIP is a word.");
  CHECK(Word::scores(after<Word>({"word yes"}, three)) == std::vector{0, 1});
  CHECK(Word::scores(after<Word>({"word no", "letter S", "word yes"}, three)) == std::vector{1, 0});
}

TEST_CASE("players may give up a string, unless the dictionary judges") {
  const State drawn = after<Word>({"draw"}, at("QX", Judge::Players));
  CHECK(Word::turn(drawn) == Turn::over());
  CHECK(Word::scores(drawn) == std::vector{0, 0});
  CHECK(refusal<Word>(at("CA"), "draw") == "A letter must be added now.");
}

TEST_CASE("the 45th letter may still make a word; otherwise it is a draw") {
  const State last = after<Word>({"letter A"}, at(std::string(44, 'A'), Judge::Players));
  CHECK(after<Word>({"word yes"}, last).phase == Phase::Won);
  CHECK(after<Word>({"word no"}, last).phase == Phase::Drawn);
}

TEST_CASE("the dictionary refuses a dead end and referees the rest") {
  const Dictionary list = *Dictionary::parse(tiny_list);
  CHECK(check_letter(at("CA"), list, 'V'));
  CHECK(check_letter(at("CA"), list, 'X').error().message ==
        "No listed word begins with CAX. Try another letter.");
  CHECK(check_letter(at("CA", Judge::Players), list, 'X'));

  CHECK(Word::turn(after<Word>({"letter T"}, at("CA"))) == Turn::referee(0));
  CHECK(Word::format(referee_move(at("CAT"), list)) == "word yes");
  CHECK(Word::format(referee_move(at("CAV"), list)) == "word no");
  CHECK(Word::format(referee_move(at("CAX"), list)) == "draw");
}

TEST_CASE("a damaged word list is refused") {
  for (std::size_t length = 0; length < tiny_list.find("ZAR") + 2; ++length) {
    CHECK_FALSE(Dictionary::parse(tiny_list.substr(0, length)));
  }
  for (const char* file : {"<!doctype html>", "words 1\n1cat", "words 2\n0cat4s", "words 1\n0at",
                           "words 1\n0cat0dog", "words 0\n"}) {
    CHECK_FALSE(Dictionary::parse(file));
  }
  CHECK(Dictionary::parse("words 2\r\n0cat\r\n0dog\r\n")->contains("DOG"));
}

TEST_CASE("the word list has both spellings and the additions, and no obscenities") {
  CHECK(english().size() > 114'000);
  for (const char* word : {"NIP", "COLOR", "COLOUR", "APP", "BOT", "ZEN", "ESCORT", "SPICED"}) {
    CHECK_MESSAGE(english().contains(word), word);
  }
  for (const char* word : {"AT", "COLO", "PARIS", "SHIT", "SHITTING", "WHORES"}) {
    CHECK_FALSE_MESSAGE(english().contains(word), word);
  }
}

TEST_CASE("the word list has accented, everyday and modern words") {
  for (const std::string_view word :
       split("CAFE CLICHE FIANCEE PINATA JALAPENO ECLAIR AUNTY DONUT CYBER EMOJI SELFIE GAMEPLAY "
             "HOTSPOT INFLUENCER MATCHA BIRYANI LOCKDOWN BARCODE MATHS YAY")) {
    CHECK_MESSAGE(english().contains(word), word);
  }
}

TEST_CASE("a slur is left out of the word list, or withheld if it is also an innocent word") {
  for (const std::string_view word : split("GYPSY GYPSIES GOLLIWOG HALFBREED KAFIR MIDGET")) {
    CHECK_FALSE_MESSAGE(english().find(word), word);
  }
  for (const std::string_view word : split("NIP HUN QUEER CRIPPLE")) {
    const auto stem = english().find(word).value_or(Dictionary::Stem::Empty);
    CHECK_MESSAGE(english().is_withheld(stem), word);
  }
  CHECK(english().contains("GYPSUM"));
}

TEST_CASE("a withheld word wins for a person, but no bot, hint or review offers it") {
  // cab, which is withheld; candy, cave, czar.
  const Dictionary list = *Dictionary::parse("words 4\n0cab!2ndy2ve1zar");
  CHECK(check_letter(at("CA"), list, 'B'));
  CHECK(Word::format(referee_move(at("CAB"), list)) == "word yes");

  CHECK(bot_letters(at("CA"), list, duel::easy_bot) == std::set{'N', 'V'});
  CHECK(bot_letters(at("CA"), list, duel::perfect_bot) == std::set{'N'});
  CHECK(hint("CA", lines_from("CA", list)) == "Play N to force a win, as with CANDY.");
  CHECK(lines_from("C", list).back().word == "CANDY");
  const auto missed = last_missed_win(at("CAVE", Judge::Dictionary, Phase::Won), list);
  CHECK(missed.value_or(MissedWin{}).line.word == "CANDY");
}

TEST_CASE("the easy bot aims only for common words; the perfect one prefers them") {
  const Dictionary list = *Dictionary::parse(tiny_list);
  CHECK(bot_letters(at("C"), list, duel::easy_bot) == std::set{'A', 'Z'});
  CHECK(bot_letters(at("CA"), list, duel::easy_bot) == std::set{'T'});
  CHECK(bot_letters(at("CO"), list, duel::easy_bot) == std::set{'D'});
  CHECK(bot_letters(at("C"), list, duel::perfect_bot) == std::set{'Z'});
  CHECK(bot_letters(at("CA"), list, duel::perfect_bot) == std::set{'T'});
}

TEST_CASE("hints and the review name the word that wins") {
  const Dictionary list = *Dictionary::parse(tiny_list);
  const auto hint_at = [&](const char* letters) {
    return hint(letters, lines_from(letters, list));
  };
  CHECK(hint_at("C") == "Play Z to force a win, as with CZAR.");
  CHECK(hint_at("CA") == "Play T to make CAT.");
  CHECK(hint_at("CZ") == "No letter forces a win. Try A, and hope for a slip.");
  CHECK(hint_at("Q") == "No listed word goes on from Q.");

  const MissedWin missed =
      last_missed_win(at("CAT", Judge::Dictionary, Phase::Won), list).value_or(MissedWin{});
  CHECK(missed.index == 1);
  CHECK(missed.line.word == "CZAR");
  CHECK(last_missed_win(at("CZAR", Judge::Dictionary, Phase::Won), list) == std::nullopt);
}

TEST_CASE("no win was missed in a draw, or where the players overruled the dictionary") {
  const Dictionary list = *Dictionary::parse(tiny_list);
  CHECK(last_missed_win(at("CAT", Judge::Players, Phase::Won), list));
  CHECK_FALSE(last_missed_win(at("CAT", Judge::Players, Phase::Drawn), list));
  CHECK_FALSE(last_missed_win(at("CAX", Judge::Players, Phase::Won), list));
  CHECK_FALSE(last_missed_win(at("CATKIN", Judge::Players, Phase::Won), list));
}

}  // namespace
}  // namespace chance::word

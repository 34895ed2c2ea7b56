// Joins each game's strategy to the terminal.
#include "cli/adviser.hpp"

#include "cli/coach_commands.hpp"
#include "embedded_files.hpp"
#include "games/twenty_one/strategy.hpp"
#include "games/word/strategy.hpp"
#include "games/yahtzee/coach/strategy.hpp"
#include "games/yahtzee/solver/solver.hpp"

namespace chance::cli {
namespace {

using twenty_one::TwentyOne;
using word::Word;
using yahtzee::Yahtzee;

const std::string& bot_level(const Match& match) { return match.player(match.turn().seat).bot; }

class TwentyOneAdviser final : public Adviser {
 public:
  std::string automatic_move(const Match& match, ByteSource& source) override {
    return TwentyOne::format(bot_move(match.state<TwentyOne>(), bot_level(match), source));
  }
  std::string hint(const Match& match) override {
    return twenty_one::hint(match.state<TwentyOne>());
  }
};

class WordAdviser final : public Adviser {
 public:
  explicit WordAdviser(word::Dictionary dictionary) : dictionary_(std::move(dictionary)) {}

  std::string automatic_move(const Match& match, ByteSource& source) override {
    return Word::format(bot_move(match.state<Word>(), dictionary_, bot_level(match), source));
  }
  std::string hint(const Match& match) override {
    const std::string& letters = match.state<Word>().letters;
    return word::hint(letters, lines_from(letters, dictionary_));
  }
  Status vet(const Match& match, std::string_view text) override {
    const auto move = Word::parse(text);
    if (!move || move->kind != word::Move::Kind::Letter) return {};
    return check_letter(match.state<Word>(), dictionary_, move->letter);
  }

 private:
  word::Dictionary dictionary_;
};

class YahtzeeAdviser final : public Adviser {
 public:
  std::string automatic_move(const Match& match, ByteSource& /*source*/) override {
    const yahtzee::State& state = match.state<Yahtzee>();
    const bool expert = bot_level(match) == yahtzee::expert_level;
    const auto move = bot_move(state, bot_level(match), expert ? &table(state) : nullptr);
    return move ? Yahtzee::format(*move) : std::string();
  }
  std::string hint(const Match& match) override {
    constexpr std::size_t moves_shown = 3;
    const yahtzee::State& state = match.state<Yahtzee>();
    const auto ranking = advise(table(state), state.situation());
    const auto best = std::span(ranking).first(std::min(moves_shown, ranking.size()));
    return "The best moves, with the final score to expect:\n" +
           ranking_text(best, state.card().total());
  }

 private:
  // Solved when first needed, since most games never ask.
  const yahtzee::Table& table(const yahtzee::State& state) {
    if (!table_) table_ = yahtzee::solve(state.rules);
    return *table_;
  }

  std::optional<yahtzee::Table> table_;
};

}  // namespace

std::string Adviser::automatic_move(const Match& match, ByteSource& /*source*/) {
  return match.position().legal_moves().front();
}

Result<std::unique_ptr<Adviser>> make_adviser(const Match& match) {
  const std::string& game = match.record().game;
  if (game == TwentyOne::info.id) return std::make_unique<TwentyOneAdviser>();
  if (game == Yahtzee::info.id) return std::make_unique<YahtzeeAdviser>();
  if (game == Word::info.id) {
    auto dictionary = word::Dictionary::parse(embedded_file("words/words.txt"));
    if (!dictionary) return dictionary.error();
    return std::make_unique<WordAdviser>(*std::move(dictionary));
  }
  return std::make_unique<Adviser>();
}

}  // namespace chance::cli

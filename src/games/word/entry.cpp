// What First to a Word answers for itself.
#include "games/word/entry.hpp"

#include "base/text.hpp"
#include "games/word/strategy.hpp"

namespace chance::word {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const Move made = *Word::parse(move);
    switch (made.kind) {
      case Move::Kind::Start: return after.name(made.starter) + " starts";
      case Move::Kind::Letter: return concat(after.name(seat), " adds ", made.letter);
      case Move::Kind::IsWord: return "That is a word";
      case Move::Kind::NotWord: return "That is not a word";
      case Move::Kind::Draw: break;
    }
    return "The game is given up as a draw";
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Word>();
    if (state.letters.empty()) return "No letters yet.";
    return concat("Letters: ", state.letters,
                  state.phase == Phase::Verdict ? "\nIs this a word?" : "");
  }

  std::string describe_stage(const Position& position) const override {
    return concat("letter ", position.state<Word>().letters.size() + 1);
  }

  Luck describe_luck(const Seated& /*before*/) const override {
    return {.name = "The player who starts", .sides = duel::seats};
  }

  std::optional<std::string> choose(const Position& position, std::string_view level,
                                    Resources& resources, ByteSource& source) const override {
    const Dictionary* const words = load_dictionary(resources);
    if (words == nullptr) return std::nullopt;
    return Word::format(bot_move(position.state<Word>(), *words, level, source));
  }

  std::string hint(const Position& position, Resources& resources) const override {
    const Dictionary* const words = load_dictionary(resources);
    const std::string& letters = position.state<Word>().letters;
    return words != nullptr ? word::hint(letters, lines_from(letters, *words)) : "";
  }

  Status check_move(const Position& position, std::string_view text,
                    Resources& resources) const override {
    const auto move = Word::parse(text);
    const Dictionary* const words = load_dictionary(resources);
    if (!move || move->kind != Move::Kind::Letter || words == nullptr) return {};
    return check_letter(position.state<Word>(), *words, move->letter);
  }
};

constexpr Entry the_entry(rules_of<Word>);

}  // namespace

const GameEntry& entry() { return the_entry; }

}  // namespace chance::word

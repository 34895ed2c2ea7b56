// What First to a Word answers for itself.
#include "games/word/entry.hpp"

#include "base/message.hpp"
#include "games/word/strategy.hpp"

namespace chance::word {
namespace {

class Entry final : public GameEntry {
 public:
  using GameEntry::GameEntry;

  std::string describe_move(const Seated& after, int seat, std::string_view move) const override {
    const Move made = *Word::parse(move);
    switch (made.kind) {
      case Move::Kind::Start: return tr("{name} starts", after.name(made.starter));
      case Move::Kind::Letter: return tr("{name} adds {letter}", after.name(seat), made.letter);
      case Move::Kind::IsWord: return tr("That is a word");
      case Move::Kind::NotWord: return tr("That is not a word");
      case Move::Kind::Draw: break;
    }
    return tr("The game is given up as a draw");
  }

  std::string describe_position(const Seated& now) const override {
    const State& state = now.position.state<Word>();
    if (state.letters.empty()) return english("No letters yet.");
    return state.phase == Phase::Verdict
               ? english("Letters: {letters}\nIs this a word?", state.letters)
               : english("Letters: {letters}", state.letters);
  }

  std::string describe_stage(const Position& position) const override {
    // Translators: how far a game has come, as in "In progress, letter 4".
    return tr("letter {number}", position.state<Word>().letters.size() + 1);
  }

  Luck describe_luck(const Seated& /*before*/) const override {
    return {.name = tr("The player who starts"), .sides = duel::seats};
  }

  std::optional<std::string> verdict(const Position& position,
                                     Resources& resources) const override {
    const Dictionary* const words = load_dictionary(resources);
    if (words == nullptr) return std::nullopt;
    return Word::format(referee_move(position.state<Word>(), *words));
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

// Loading the word list.
#include "app/play/word_list.hpp"

namespace chance::app {

void WordList::load() {
  if (answer_ && !failed()) return;
  answer_ = std::make_shared<Answer>();
  assets_.load("words/words.txt", [answer = answer_](const Result<std::string>& file) {
    answer->emplace(file ? word::Dictionary::parse(*file) : file.error());
  });
}

const word::Dictionary* WordList::dictionary() const {
  if (!answer_) return nullptr;
  const Answer& answer = *answer_;
  return answer && *answer ? &**answer : nullptr;
}

bool WordList::failed() const { return answer_ && *answer_ && dictionary() == nullptr; }

}  // namespace chance::app

// The dictionary of First to a Word, which is fetched only once that game is opened.
#pragma once

#include <memory>
#include <optional>

#include "app/ports/platform.hpp"
#include "games/word/dictionary.hpp"

namespace chance::app {

class WordList {
 public:
  explicit WordList(Assets& assets) : assets_(assets) {}

  // Does nothing if it is loaded or on its way; after a failure, tries again.
  void load();

  // Null until it has loaded.
  const word::Dictionary* dictionary() const;
  bool failed() const;

 private:
  using Answer = std::optional<Result<word::Dictionary>>;

  Assets& assets_;
  std::shared_ptr<Answer> answer_;  // shared with the callback, which may outlive this
};

}  // namespace chance::app

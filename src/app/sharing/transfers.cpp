// Handing text to the platform, and the notice that follows.
#include "app/sharing/transfers.hpp"

#include <string>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance::app {

void Transfers::download(std::string_view name, std::string_view media_type,
                         std::string_view content) {
  if (const auto saved = files_.save(name, media_type, content)) {
    notices_.tell(*saved);
  } else {
    notices_.warn(saved.error().message);
  }
}

void Transfers::choose_file() {
  if (const Status shown = files_.choose(); !shown) notices_.tell(shown.error().message);
}

void Transfers::copy(std::string_view text, Message copied, const Gone& gone) {
  std::string done = copied.text();
  if (!files_.is_on_the_web() && text.starts_with(files_.address() + "#/")) {
    done += concat(' ', tr("On another device, paste it into Settings."));
  }
  files_.copy(text, [this, done, gone](const Status& outcome) {
    if (outcome) {
      gone();
      notices_.tell(done);
    } else {
      notices_.warn(outcome.error().message);
    }
  });
}

void Transfers::send(std::string_view text, Message copied, const Gone& gone) {
  if (!files_.can_share()) return copy(text, copied, gone);
  files_.share(text, [this, text = std::string(text), copied, gone](const Result<bool>& shared) {
    if (!shared) return copy(text, copied, gone);
    if (*shared) gone();
  });
}

}  // namespace chance::app

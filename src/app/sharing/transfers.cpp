// Handing text to the platform, and the notice that follows.
#include "app/sharing/transfers.hpp"

#include <string>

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

void Transfers::copy(std::string_view text, std::string_view what, const Gone& gone) {
  std::string done = std::string(what) + " copied.";
  if (!files_.is_on_the_web() && text.starts_with(files_.address() + "#/")) {
    done += " On another device, paste it into Settings.";
  }
  files_.copy(text, [this, done, gone](const Status& copied) {
    if (copied) {
      gone();
      notices_.tell(done);
    } else {
      notices_.warn(copied.error().message);
    }
  });
}

void Transfers::send(std::string_view text, std::string_view what, const Gone& gone) {
  if (!files_.can_share()) return copy(text, what, gone);
  files_.share(text, [this, text = std::string(text), what = std::string(what),
                      gone](const Result<bool>& shared) {
    if (!shared) return copy(text, what, gone);
    if (*shared) gone();
  });
}

}  // namespace chance::app

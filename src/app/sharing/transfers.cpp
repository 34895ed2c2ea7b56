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

void Transfers::copy(std::string_view text, std::string_view what) {
  files_.copy(text, [this, what = std::string(what)](const Status& copied) {
    if (copied) {
      notices_.tell(what + " copied.");
    } else {
      notices_.warn(copied.error().message);
    }
  });
}

}  // namespace chance::app

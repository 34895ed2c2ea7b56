// Lines of text that the browser draws, kept as textures. Its other half is web/text.ts.
#pragma once

#include <string>
#include <vector>

#include "ui/kit/text_images.hpp"

namespace chance::platform {

class BrowserText final : public ui::TextImages {
 public:
  float width(std::string_view text, ui::Font font) override;
  Image image(std::string_view text, ui::Font font, ui::Rgba colour, int room) override;

  // Frees what has not been asked for since the last call. Call it after a frame is shown.
  void drop_unused();
  void drop_all();

 private:
  struct Entry {
    std::string key;
    float width = 0;
    Image image = {};
    bool used = true;
  };

  Entry* find(std::string_view key);

  std::vector<Entry> entries_;
};

}  // namespace chance::platform

// Keeps neighbouring labels in one type size. Each finds the largest size that fits its own room,
// and all are drawn in the least of those. That is known only once a frame has been built, so it is
// taken from the frame before, and a frame for which that was wrong is built again.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace chance::ui {

class SharedSizes {
 public:
  // Labels are neighbours if all of this is the same.
  struct Kind {
    float usual_size = 0;
    int room_height = 0;
    std::uint8_t alignment = 0;
    std::string set = {};
    std::string area = {};  // the id of the panel, dialog or table that they are in

    bool operator==(const Kind&) const = default;
  };

  // The size for a label that could have `fitting`.
  float agree(const Kind& kind, float fitting);
  // Returns whether every label got the size that it should have.
  bool end_frame();

 private:
  static constexpr float no_limit = 1e6F;

  struct Neighbours {
    Kind kind;
    float agreed = no_limit;
    float least = no_limit;  // of what fits in this frame
    float most = 0;
  };

  std::vector<Neighbours> groups_;
};

}  // namespace chance::ui

// Spreading the tabs over rows.
#include "ui/screens/history/filter_tabs.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "base/message.hpp"
#include "base/text.hpp"
#include "ui/widgets/controls.hpp"
#include "ui/widgets/fitting.hpp"

namespace chance::ui {
namespace {

// The most tabs that each row can take, with the rows as even as they can be.
std::size_t tabs_per_row(Ui& ui, std::span<const std::string> names, float width) {
  for (std::size_t rows = 1; rows < names.size(); ++rows) {
    const std::size_t per_row = (names.size() + rows - 1) / rows;
    std::vector<float> widths(rows);
    for (std::size_t tab = 0; tab < names.size(); ++tab) {
      widths[tab / per_row] += wanted_width(ui, names[tab], font::small.bold()) + space::large;
    }
    if (std::ranges::max(widths) <= width) return per_row;
  }
  return 1;
}

}  // namespace

std::optional<std::string_view> filter_tabs(Ui& ui, Rect& room,
                                            std::span<const GameInfo* const> games,
                                            std::string_view chosen) {
  std::vector<std::string> names = {tr("All")};
  std::vector<std::string_view> ids = {""};
  for (const GameInfo* game : games) {
    names.emplace_back(game->short_title);
    ids.push_back(game->id);
  }
  const auto chosen_tab = static_cast<int>(std::ranges::find(ids, chosen) - ids.begin());
  const std::size_t per_row = tabs_per_row(ui, names, room.width);

  std::optional<std::string_view> picked;
  for (std::size_t first = 0; first < names.size(); first += per_row) {
    const auto row = std::span(names).subspan(first, std::min(per_row, names.size() - first));
    if (const auto tab =
            segmented(ui, room.cut_top(size::touch, space::tiny), concat("filter-", first),
                      tr("Show"), row, chosen_tab - static_cast<int>(first))) {
      picked = ids[first + static_cast<std::size_t>(*tab)];
    }
  }
  room.cut_top(space::tiny);
  return picked;
}

}  // namespace chance::ui

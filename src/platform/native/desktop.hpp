// The product in a native window. F12 shows Dear ImGui's metrics and the current record.
#pragma once

#include <optional>

#include "core/random.hpp"

namespace chance::platform {

// Unless told this before it starts, SDL keeps the screen awake and bypasses the compositor.
void hint_ordinary_window();

// Returns when the window has been closed. The seed, if there is one, is the table's.
Status run_desktop(const std::optional<Seed>& seed);

}  // namespace chance::platform

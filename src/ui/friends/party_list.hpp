// The list of games with friends: what each is waiting for, and the way back to it.
#pragma once

#include <span>

#include "app/app.hpp"
#include "ui/kit/ui.hpp"

namespace chance::ui {

// Cuts the room that it needs from the top of `room`.
void party_list(Ui& ui, Rect& room, const app::App& app,
                std::span<const app::Membership* const> parties);

}  // namespace chance::ui

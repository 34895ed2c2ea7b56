// What a result says to someone who has lost.
#pragma once

#include <string>

#include "app/history/people.hpp"
#include "core/match.hpp"

namespace chance::app {

// The best that is true of a lost game for points: that it was close, that the score was above your
// average, or what the best turn made. Empty if it was no loss, or there is nothing to tell.
std::string consolation(const People& people, const Match& match);

}  // namespace chance::app

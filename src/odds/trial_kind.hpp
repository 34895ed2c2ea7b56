// What one trial of an experiment is, and the sentences that count such trials.
#pragma once

#include <cstdint>
#include <string>

namespace chance::odds {

enum class TrialKind : std::uint8_t { Flip, Roll, Shuffle, Turn, Game };

std::string count_text(TrialKind kind, std::int64_t trials);  // "100 rolls"
std::string run_text(TrialKind kind, std::int64_t trials);    // "Run 100 rolls"
std::string too_few_text(TrialKind kind, std::int64_t enough);
// For the experiments that a class can pool: "100 rolls each".
std::string each_text(TrialKind kind, std::int64_t trials);
std::string latest_text(TrialKind kind);  // "The latest roll"

}  // namespace chance::odds

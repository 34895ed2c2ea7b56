// The sanitizers make a test some twenty times slower, and find a fault of memory in the first few
// cases. So under them a long sweep is sampled; an optimised build or the wasm runs all of it.
#pragma once

namespace chance::test {

inline constexpr bool only_samples = CHANCE_ONLY_SAMPLES;

}  // namespace chance::test

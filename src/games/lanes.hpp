// Sixteen floats that are worked on together. `Vector` is how many of them one instruction takes:
// a plain float, or one of the vector types below. Every lane sees the same operations in the same
// order, and the build forbids fusing them, so all give the same bits.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <vector>

namespace chance {

// The instructions that a solve uses. All give the same strategy, bit for bit.
enum class SolverPath : std::uint8_t {
  Portable,   // one float at a time
  Vector128,  // SSE2, NEON or wasm SIMD; the compiler splits it up where there is none
  Avx2,
};

// The paths that this processor can run, fastest last.
inline std::vector<SolverPath> solver_paths() {
  std::vector<SolverPath> paths = {SolverPath::Portable, SolverPath::Vector128};
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) paths.push_back(SolverPath::Avx2);
#endif
  return paths;
}

// One cache line. The 462 handfuls of a Yahtzee turn then take 29 KB, and stay in the L1 cache.
inline constexpr std::size_t lane_count = 16;
using LaneValues = std::array<float, lane_count>;

using FourFloats = float __attribute__((vector_size(16)));   // SSE2, NEON, wasm SIMD
using EightFloats = float __attribute__((vector_size(32)));  // AVX2

// Everything is always inlined, so that it takes on its caller's instruction set, and unrolled, so
// that the parts stay in registers.
template <class Vector>
class alignas(sizeof(LaneValues)) Lanes {
 public:
  Lanes() = default;

  [[gnu::always_inline]] explicit Lanes(float value) : parts_{} {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) parts_[i] += value;
  }

  [[gnu::always_inline]] explicit Lanes(const LaneValues& values) {
    std::memcpy(parts_.data(), values.data(), sizeof values);
  }

  // Part by part: GCC moves a whole struct through memory, in pieces of the wrong size.
  [[gnu::always_inline]] Lanes(const Lanes& other) { *this = other; }
  [[gnu::always_inline]] Lanes& operator=(const Lanes& other) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) parts_[i] = other.parts_[i];
    return *this;
  }

  [[gnu::always_inline]] LaneValues values() const {
    LaneValues values;
    std::memcpy(values.data(), parts_.data(), sizeof values);
    return values;
  }

  [[gnu::always_inline]] Lanes operator+(const Lanes& other) const {
    Lanes sum;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) sum.parts_[i] = parts_[i] + other.parts_[i];
    return sum;
  }

  [[gnu::always_inline]] Lanes operator-(const Lanes& other) const {
    Lanes rest;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) rest.parts_[i] = parts_[i] - other.parts_[i];
    return rest;
  }

  [[gnu::always_inline]] Lanes operator*(float factor) const {
    Lanes product;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) product.parts_[i] = parts_[i] * factor;
    return product;
  }

  [[gnu::always_inline]] Lanes operator/(float divisor) const {
    Lanes share;
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) share.parts_[i] = parts_[i] / divisor;
    return share;
  }

  [[gnu::always_inline]] friend void raise_to(Lanes& best, const Lanes& other) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < part_count; ++i) {
      best.parts_[i] = other.parts_[i] < best.parts_[i] ? best.parts_[i] : other.parts_[i];
    }
  }

 private:
  static constexpr std::size_t part_count = sizeof(LaneValues) / sizeof(Vector);

  std::array<Vector, part_count> parts_;
};

}  // namespace chance

// Refusals as values: a function that can say no returns the reason instead of throwing.
#pragma once

#include <cassert>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

namespace chance {

// Why something was refused, as a sentence that can be shown to a player.
struct Error {
  // For a caller that acts on the cause, so that it need not read the sentence.
  enum class Kind : std::uint8_t { Other, UnknownMove };

  std::string message;
  Kind kind = Kind::Other;
};

// A value, or the reason that there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  template <std::convertible_to<T> U = T>
  Result(U&& value) : value_(std::in_place, std::forward<U>(value)) {}
  Result(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return value_.has_value(); }

  T& operator*() & { return *operator->(); }
  const T& operator*() const& { return *operator->(); }
  T&& operator*() && { return std::move(*operator->()); }
  T* operator->() {
    assert(value_);
    return &*value_;
  }
  const T* operator->() const {
    assert(value_);
    return &*value_;
  }

  const Error& error() const { return error_; }

 private:
  std::optional<T> value_;
  Error error_;
};

// Success (`return {};`), or the reason for a refusal.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)), refused_(true) {}

  explicit operator bool() const { return !refused_; }
  const Error& error() const { return error_; }

 private:
  Error error_;
  bool refused_ = false;
};

// For a call that its caller has already shown to be legal; a refusal there is a bug.
inline void expect_ok([[maybe_unused]] const Status& status) { assert(status); }

}  // namespace chance

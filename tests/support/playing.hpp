// Starting and playing games in tests.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "core/match.hpp"

namespace chance::test {

// The text of a file, by its path from the top of the checkout; empty if there is none.
std::string file_text(const std::string& path);

// A stream of bytes that is the same in every run.
SeedStream fixed_stream(std::string_view label);

// Makes moves that must be legal.
template <Game G>
typename G::State after(std::initializer_list<std::string_view> moves,
                        typename G::State state = typename G::State()) {
  for (const std::string_view move : moves) expect_ok(G::apply(state, *G::parse(move)));
  return state;
}

// Why a move is refused; empty if it is not, or if the refusal changed the state.
template <Game G>
std::string refusal(const typename G::State& state, std::string_view text) {
  const auto move = G::parse(text);
  if (!move) return move.error().message;
  typename G::State tried = state;
  const Status applied = G::apply(tried, *move);
  return tried == state ? applied.error().message : "";
}

}  // namespace chance::test

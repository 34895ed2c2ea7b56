// The one adapter that erases a game's types: behind it moves are values, in front of it text.
#pragma once

#include <cassert>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/game.hpp"

namespace chance {

// The State of any game.
class Position {
 public:
  virtual ~Position() = default;

  virtual const GameInfo& info() const = 0;
  virtual std::unique_ptr<Position> clone() const = 0;
  virtual void restart(const Setup& setup) = 0;
  virtual Turn turn() const = 0;
  virtual std::vector<std::string> legal_moves() const = 0;
  // Returns the move as the game writes it.
  virtual Result<std::string> apply(std::string_view move) = 0;
  virtual std::string chance_label() const = 0;
  virtual std::string seeded_move(const Seed& seed) const = 0;
  virtual std::vector<int> scores() const = 0;
  // The seat that is ahead of any other with the same score, if the rules name one.
  virtual std::optional<int> wins_ties() const = 0;
  virtual bool lowest_wins() const = 0;
  virtual std::vector<Attendance> attendance() const = 0;  // one for each seat
  virtual bool same_as(const Position& other) const = 0;

  // The seats with the best score, among those who can win and have not resigned if there are any.
  std::vector<int> leaders(std::span<const int> resigned = {}) const;

  // Whether this is a position of G, or of a variant that shares G's State.
  template <Game G>
  bool holds() const {
    return state_if(&type_tag<typename G::State>) != nullptr;
  }

  template <Game G>
  const typename G::State& state() const {
    assert(holds<G>());
    return *static_cast<const typename G::State*>(state_if(&type_tag<typename G::State>));
  }

 protected:
  // Its address stands for a type. Not constant, or a linker could merge two of them.
  template <class State>
  static inline char type_tag = 0;

 private:
  // Null if the state is of another type.
  virtual const void* state_if(const char* type) const = 0;
};

template <Game G>
class PositionOf final : public Position {
 public:
  explicit PositionOf(const Setup& setup) : state_(G::start(setup)) {}

  const GameInfo& info() const override { return G::info; }
  std::unique_ptr<Position> clone() const override { return std::make_unique<PositionOf>(*this); }
  void restart(const Setup& setup) override { state_ = G::start(setup); }
  Turn turn() const override { return G::turn(state_); }
  std::string chance_label() const override { return G::chance_label(state_); }
  std::vector<int> scores() const override { return G::scores(state_); }

  std::optional<int> wins_ties() const override {
    if constexpr (requires { G::wins_ties(state_); }) return G::wins_ties(state_);
    return std::nullopt;
  }

  bool lowest_wins() const override {
    if constexpr (requires { G::lowest_wins(state_); }) return G::lowest_wins(state_);
    return false;
  }

  std::vector<Attendance> attendance() const override {
    if constexpr (requires { G::attendance(state_); }) return G::attendance(state_);
    return {scores().size(), Attendance::Whole};
  }

  std::vector<std::string> legal_moves() const override {
    std::vector<std::string> moves;
    for (const auto& move : G::legal_moves(state_)) moves.push_back(G::format(move));
    return moves;
  }

  Result<std::string> apply(std::string_view text) override {
    const auto move = G::parse(text);
    if (!move) return move.error();
    if (const Status applied = G::apply(state_, *move); !applied) return applied.error();
    return G::format(*move);
  }

  std::string seeded_move(const Seed& seed) const override {
    return G::format(chance::seeded_move<G>(state_, seed));
  }

  bool same_as(const Position& other) const override {
    return other.info().id == G::info.id && other.state<G>() == state_;
  }

 private:
  const void* state_if(const char* type) const override {
    return type == &type_tag<typename G::State> ? &state_ : nullptr;
  }

  typename G::State state_;
};

// Any game, as a value that can stand in a list.
struct Rules {
  const GameInfo& info;
  std::unique_ptr<Position> (*start)(const Setup&);
};

template <Game G>
inline constexpr Rules rules_of = {G::info, [](const Setup& setup) -> std::unique_ptr<Position> {
                                     return std::make_unique<PositionOf<G>>(setup);
                                   }};

}  // namespace chance

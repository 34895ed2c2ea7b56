// How to use the pad, for each kind of card.
#pragma once

#include <array>
#include <span>

#include "base/message.hpp"
#include "games/pad/pad.hpp"

namespace chance::ui {

inline constexpr Message pad_players_help =
    msg("Tap a name to change it. Players lets someone join late, leave early or come back. New "
        "has up to ten players, and the choice of card: five dice, Farkle or blank.");
inline constexpr Message pad_correction_help =
    msg("Tap a filled cell to correct or clear it, also after the end.");
inline constexpr Message pad_round_keys_help = msg(
    "Keys: type the points and press Enter. The arrows choose another cell, and Delete clears it.");

inline constexpr std::array box_card_help = {
    msg("Roll your own dice. Then tap a cell, and tap what it scored. The sums, the bonus and who "
        "is next look after themselves, but any empty cell may be filled."),
    pad_correction_help,
    msg("For another five alike once their box holds 50, fill a box as usual, and add its bonus in "
        "the line above the total."),
    pad_players_help,
    msg("Keys: the arrows choose a cell and Enter opens it. Type its value, and press Enter.")};

inline constexpr std::array farkle_card_help = {
    msg("Roll your own six dice. Type what the turn came to and tap Bank, or tap Farkle if it was "
        "lost. The pad moves on to the next player."),
    msg("It knows your first bank, your target and your last round. House rules, under More, shows "
        "what every roll scores, and changes them."),
    pad_correction_help, pad_players_help, pad_round_keys_help};

inline constexpr std::array blank_card_help = {
    msg("For any game that is played in rounds. Type a score and tap Score, and the pad moves on "
        "to the next player. +/− makes a score negative."),
    msg("Name and rules, under More, says whether the highest or the lowest wins, and sets a "
        "target. Without a target, tap Finish after the last round."),
    pad_correction_help, pad_players_help, pad_round_keys_help};

inline std::span<const Message> pad_help(const pad::State& pad) {
  if (pad.boxes() != nullptr) return box_card_help;
  return pad.rounds()->farkle ? farkle_card_help : blank_card_help;
}

}  // namespace chance::ui

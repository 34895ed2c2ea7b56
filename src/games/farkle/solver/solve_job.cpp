// The request is "farkle solution", and then the rules as options: "rules=simple target=5000".
#include "games/farkle/solver/solve_job.hpp"

#include "base/text.hpp"
#include "games/farkle/solver/solver.hpp"

namespace chance::farkle {
namespace {

constexpr std::string_view solve_words = "farkle solution";  // not for the player

Result<std::unique_ptr<jobs::Job>> make_solver(std::string_view text, jobs::Shared& /*shared*/) {
  std::vector<Option> given;
  for (std::string_view word : split(text)) {
    const std::string_view name = take_until(word, '=');
    given.push_back({std::string(name), std::string(word)});
  }
  const auto rules = read_house_rules(given);
  if (!rules) return rules.error();
  return std::make_unique<Solver>(*rules);
}

}  // namespace

constexpr jobs::Kind solve_job = {solve_words, make_solver};

Resource solved_game(const HouseRules& rules) {
  std::string request(solve_words);
  for (const Option& option : to_options(rules))
    request += concat(' ', option.name, '=', option.value);
  return {.origin = Resource::Origin::Job, .name = request, .evictable = true};
}

std::optional<Strategy> load_strategy(Resources& resources, const HouseRules& rules) {
  const auto read = [&](std::string_view bytes) { return Strategy::from_bytes(rules, bytes); };
  const Strategy* const strategy = resources.get<Strategy>(solved_game(rules), read);
  return strategy != nullptr ? std::optional(*strategy) : std::nullopt;
}

}  // namespace chance::farkle

// Reading options of each sort.
#include "core/options.hpp"

#include <algorithm>
#include <vector>

#include "base/message.hpp"
#include "base/text.hpp"

namespace chance {
namespace {

// Empty text takes back an option that has no default.
Result<std::string> read_value(const OptionInfo& option, std::string_view text) {
  if (option.read == nullptr) {
    std::string value = ascii_lower(text);
    if (std::ranges::count(option.values, value) > 0) return value;
    return refuse("The option {option} cannot be {value}; the choices are: {choices}.", option.name,
                  in_quotes(value), list_choices(option.values));
  }
  if (text.empty()) return std::string();
  auto value = option.read(text);
  if (value) return value;
  return Error{concat(tr("The option {option} cannot be {value}.", option.name, in_quotes(text)),
                      ' ', value.error().message)};
}

// A comma may stand only before each full three digits, so that "5,5" is not read as 55.
std::string without_commas(std::string_view text) {
  std::string digits(text);
  for (std::size_t group = 3; digits.size() > group + 1; group += 3) {
    const std::size_t comma = digits.size() - group - 1;
    if (digits[comma] != ',') break;
    digits.erase(comma, 1);
  }
  return digits;
}

}  // namespace

Status set_options(const GameInfo& game, std::span<const Option> given, Setup& setup) {
  setup.options.clear();
  for (const OptionInfo& option : game.options) {
    setup.options.push_back({std::string(option.name), std::string(option.usual())});
  }
  for (const Option& option : given) {
    const auto known = std::ranges::find(game.options, ascii_lower(option.name), &OptionInfo::name);
    if (known == game.options.end()) {
      return refuse("{game} has no option {option}.", game.title, in_quotes(option.name));
    }
    auto value = read_value(*known, option.value);
    if (!value) return value.error();
    setup.options[known - game.options.begin()].value = *std::move(value);
  }
  std::erase_if(setup.options, [](const Option& option) { return option.value.empty(); });
  return game.settle_options != nullptr ? game.settle_options(setup) : Status();
}

Result<std::string> read_number_option(std::string_view text) {
  constexpr int most = 1'000'000;
  const auto number = parse_between(without_commas(trim(text)), -most, most);
  if (!number) return refuse("It must be a whole number, and no more than a million.");
  return concat(*number);
}

Result<std::string> read_yes_or_no_option(std::string_view text) {
  std::string value = ascii_lower(trim(text));
  if (value == "yes" || value == "no") return value;
  return refuse("The choices are: {choices}.", english("yes, no"));
}

std::string list_choices(std::span<const std::string_view> choices) {
  const std::vector<std::string> names(choices.begin(), choices.end());
  return names.empty() ? tr_in("choices", "none") : join(names, ", ");
}

}  // namespace chance

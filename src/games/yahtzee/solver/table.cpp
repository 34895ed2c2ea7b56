// A table as bytes.
#include "games/yahtzee/solver/table.hpp"

#include <cstring>

#include "base/text.hpp"

namespace chance::yahtzee {
namespace {

constexpr std::size_t table_bytes = Table::row_count * Table::row_size * sizeof(float);

}  // namespace

Result<Table> Table::from_bytes(RuleSet rules, std::string_view bytes) {
  if (bytes.size() != table_bytes) {
    return refuse("The solver sent ", bytes.size(), " bytes instead of ", table_bytes, ".");
  }
  Table table(rules);
  std::memcpy(table.values_.data(), bytes.data(), table_bytes);
  return table;
}

std::string Table::to_bytes() const {
  std::string bytes(table_bytes, '\0');
  std::memcpy(bytes.data(), values_.data(), table_bytes);
  return bytes;
}

}  // namespace chance::yahtzee

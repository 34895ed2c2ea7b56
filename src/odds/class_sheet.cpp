#include "odds/class_sheet.hpp"

namespace chance::odds {

std::string to_csv(const Pool& /*pool*/, const Measure& /*outcomes*/) { return {}; }

}  // namespace chance::odds

#pragma once

#include <string>

#include "cli/pipeline/tally.hpp"
#include "cli/report/terminal.hpp"
#include "cli/wording/message.hpp"

namespace damka {

/// The closing lines of a check: games by rule set and status, and faults by kind.
[[nodiscard]] std::string summary_text(const Tally& tally, const Speaker& say, Paint paint);

}  // namespace damka

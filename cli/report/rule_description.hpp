#pragma once

#include <string>
#include <vector>

#include "cli/wording/message.hpp"
#include "notation/replay/rulebook.hpp"

namespace damka {

/// The rules in plain words, a sentence or two for each entry, made from the rule set's own values.
[[nodiscard]] std::vector<std::string> describe_rules(const Rulebook& rules, const Speaker& say);

}  // namespace damka

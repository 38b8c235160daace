#pragma once

#include <string>

#include "cli/pipeline/game.hpp"
#include "cli/report/json.hpp"
#include "cli/wording/message.hpp"

// The guesses at why a game fails, in words and as data.
namespace damka {

/// "at move 12, 32-29 should be 32-28".
[[nodiscard]] std::string explain(const Slip& slip, const Record& record, const Speaker& say);

[[nodiscard]] std::string explain(const SlipsFound& found, const Record& record, const Speaker& say);
[[nodiscard]] std::string explain(const OtherRulesFit& fit, const Speaker& say);

/// The diagnostic's own explanation, or for an error the best of those that follow it; else null.
[[nodiscard]] const Explanation* explanation_for(const Diagnostic& diagnostic, const Verdict& verdict);

/// The `slips` of a diagnostic that has an explanation, and the `fits` of a hint at other rules.
void write_guesses(JsonWriter& json, const Game& game, const Diagnostic& diagnostic);

}  // namespace damka

#pragma once

#include <string>

#include "cli/pipeline/numbered_text.hpp"
#include "cli/report/terminal.hpp"
#include "cli/wording/message.hpp"

namespace damka {

/// `where: error: message`, as compilers write it so that editors can jump there. It has no line end.
[[nodiscard]] std::string headline(std::string_view where, Severity severity, std::string_view message,
                                   Paint paint);

/// The headline with the file, line, column and code.
[[nodiscard]] std::string diagnostic_line(const Game& game, const Diagnostic& diagnostic, const Speaker& say,
                                          Paint paint);

/// That line, then the players and the source line; and for an illegal move the board and the legal moves.
void append_in_full(NumberedText& report, const Game& game, const Diagnostic& diagnostic, const Speaker& say,
                    Paint paint);

/// It hangs on one game, but speaks of all in the file, and so goes to standard error.
[[nodiscard]] bool is_about_file(const Diagnostic& diagnostic);

}  // namespace damka

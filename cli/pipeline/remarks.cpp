#include "cli/pipeline/remarks.hpp"

#include <algorithm>

#include "cli/report/diagnostic_text.hpp"

namespace damka {

Remarks remarks_on(const Game& game, const Context& context) {
    Remarks remarks;
    for (const Diagnostic& diagnostic : game.verdict.diagnostics) {
        if (diagnostic.severity == Severity::note) continue;
        if (diagnostic.severity == Severity::error || context.settings.strict) remarks.is_faulty = true;
        if (context.shows(diagnostic.severity) && !is_about_file(diagnostic))
            remarks.lines += diagnostic_line(game, diagnostic, context.say, context.err_paint);
    }
    return remarks;
}

void RemarkLog::report(const Remarks& remarks) {
    if (!remarks.lines.empty()) context_.write_err(remarks.lines);
    has_faults_ = has_faults_ || remarks.is_faulty;
}

ExitStatus RemarkLog::exit_status(Tally tally) const {
    tally.errors.clear();
    return std::max(tally.exit_status(false), has_faults_ ? ExitStatus::faults_found : ExitStatus::ok);
}

}  // namespace damka

#pragma once

#include <string>

#include "cli/context.hpp"
#include "cli/pipeline/game.hpp"
#include "cli/pipeline/tally.hpp"

// For a stage that may stop early or pass games over. Threads read ahead of it, and it must not answer for
// the games that they happened to reach.
namespace damka {

/// One game's errors and warnings.
struct Remarks {
    /// For standard error.
    std::string lines;
    /// It would make `check` fail.
    bool is_faulty = false;
};

[[nodiscard]] Remarks remarks_on(const Game& game, const Context& context);

/// Reports the remarks that count, and keeps the exit status that they make.
class RemarkLog {
public:
    explicit RemarkLog(const Context& context) : context_(context) {}

    void report(const Remarks& remarks);

    /// Of the tally, only the trouble with whole files counts.
    [[nodiscard]] ExitStatus exit_status(Tally tally) const;

private:
    const Context& context_;
    bool has_faults_ = false;
};

}  // namespace damka

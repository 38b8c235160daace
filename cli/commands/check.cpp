#include "cli/wording/check.hpp"
#include "cli/commands/command.hpp"
#include "cli/pipeline/pipeline.hpp"
#include "cli/report/diagnostic_text.hpp"
#include "cli/report/summary.hpp"
#include "cli/report/verdict_data.hpp"
#include "cli/wording/repair.hpp"
#include "notation/repair/adviser.hpp"

namespace damka {
namespace {

class CheckBatch final : public Batch {
public:
    explicit CheckBatch(const Context& context)
        : context_(context),
          is_json_(context.settings.format == "json"),
          is_csv_(context.settings.format == "csv") {}

    void add(const Game& game) override {
        // Only these reports have room for notes.
        const bool wants_advice = is_json_ || (!is_csv_ && context_.shows(Severity::note));
        if (game.verdict.status == Status::ok || !wants_advice) return write(game);
        const Verdict advised = adviser_.with_advice(game.record, game.verdict);
        write({game.record, advised, game.history, game.file, game.index, game.locator});
    }

    void deliver(std::size_t games_before) override { report_.write(context_.out, games_before); }

private:
    void write(const Game& game) {
        if (is_json_) return append_verdict_json(report_, game, context_.say);
        if (is_csv_) return append_verdict_csv(report_, game, context_.say);
        for (const Diagnostic& diagnostic : game.verdict.diagnostics) {
            if (is_about_file(diagnostic) || !context_.shows(diagnostic.severity)) continue;
            if (context_.settings.quiet) {
                report_.text() += diagnostic_line(game, diagnostic, context_.say, context_.paint);
            } else {
                append_in_full(report_, game, diagnostic, context_.say, context_.paint);
            }
        }
    }

    const Context& context_;
    bool is_json_;
    bool is_csv_;
    Adviser adviser_;
    NumberedText report_;
};

class Check final : public Command {
public:
    Usage usage() override {
        return {.name = "check",
                .summary = words::about_check,
                .formats = {"text", "json", "csv"},
                .options = {{"-k,--keep-going", words::help_keep_going, &keeps_going_}},
                .examples = {"damka check samples/faults.pdn", "damka check --quiet samples/",
                             "damka check --format json samples/tournament/"}};
    }

    ExitStatus run(Context& context) override {
        const Settings& settings = context.settings;
        if (settings.format == "csv") context.out.write(verdict_csv_header);
        const Tally tally =
            run_pipeline(context, {.new_batch = [&] { return std::make_unique<CheckBatch>(context); },
                                   .reports_diagnostics = true,
                                   .keeps_going = keeps_going_});
        if (settings.format == "text" && !settings.quiet)
            context.out.write(summary_text(tally, context.say, context.paint));
        return tally.exit_status(settings.strict);
    }

private:
    bool keeps_going_ = false;
};

}  // namespace

std::unique_ptr<Command> make_check() {
    return std::make_unique<Check>();
}

}  // namespace damka

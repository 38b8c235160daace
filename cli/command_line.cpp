#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <algorithm>

#include "cli/wording/program.hpp"

namespace damka {
namespace {

CLI::Option* add_to(CLI::App& app, const Option& option, const std::string& help) {
    return std::visit(
        Overloaded{
            [&](bool* flag) { return app.add_flag(option.names, *flag, help); },
            [&](std::string* text) {
                if (option.implicit_value.empty())
                    return app.add_option(option.names, *text, help)->take_last();
                return app.add_flag(option.names + '{' + option.implicit_value + '}', *text, help);
            },
            [&](std::vector<std::string>* texts) {
                // Through a callback, since CLI11 would read a file named `[a,b]` as a list.
                const auto keep = [texts](const CLI::results_t& results) {
                    *texts = results;
                    return true;
                };
                CLI::Option* added = app.add_option(option.names, keep, help)->take_all();
                return option.names.starts_with('-') ? added : added->expected(0, -1)->allow_extra_args();
            },
            [&](std::optional<int>* number) {
                const auto keep = [number](int value) { *number = value; };
                return app.add_option_function<int>(option.names, keep, help)
                    ->take_last()
                    ->check(CLI::Range(option.least, option.most).description(""));
            },
        },
        option.target);
}

void add_command(CLI::App& program, const Usage& usage, CommonOptions& common, const Speaker& say) {
    CLI::App& app = *program.add_subcommand(usage.name, say(usage.summary));
    for (const Option& option : options_of(usage, common)) {
        CLI::Option* added =
            add_to(app, option, say(option.help))->required(option.is_required)->type_name(option.value_name);
        if (option.choices.empty()) continue;
        added->transform(CLI::IsMember(option.choices, CLI::ignore_case).description(""))
            ->type_name(fmt::format("{}", fmt::join(option.choices, "|")));
    }
    app.footer(fmt::format("{}\n  {}", say(words::examples), fmt::join(usage.examples, "\n  ")));
}

}  // namespace

std::variant<Invocation, Printout, UsageError> parse_command_line(
    std::span<const std::string> arguments, std::span<const std::unique_ptr<Command>> commands,
    bool in_is_terminal, const Speaker& say) {
    CLI::App program(say(words::about), "damka");
    program.set_help_flag("-h,--help", say(words::help_help));
    program.set_version_flag("--version", "damka " DAMKA_VERSION, say(words::help_version));
    program.require_subcommand(0, 1);
    CommonOptions common;
    std::vector<Usage> usages;
    for (const auto& command : commands)
        add_command(program, usages.emplace_back(command->usage()), common, say);
    program.footer(say(words::exit_statuses));

    try {
        program.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
    } catch (const CLI::CallForVersion& version) {
        return Printout{std::string(version.what()) + '\n'};
    } catch (const CLI::Success&) {
        return Printout{program.help()};
    } catch (const CLI::ParseError& error) {
        const auto named = program.get_subcommands();
        return UsageError{say(words::see_help, error.what(),
                              named.empty() ? "damka" : "damka " + named.front()->get_name())};
    }
    if (program.get_subcommands().empty()) return Printout{program.help(), true};

    const auto usage = std::ranges::find(usages, program.get_subcommands().front()->get_name(), &Usage::name);
    const bool has_input =
        !common.files.empty() || (usage->instead_of_input != nullptr && !usage->instead_of_input->empty());
    if (usage->reads_games && !has_input && in_is_terminal) return Printout{program.help(), true};
    if (common.format.empty() && !usage->formats.empty()) common.format = usage->formats.front();
    return Invocation{commands[static_cast<std::size_t>(usage - usages.begin())].get(), std::move(common)};
}

}  // namespace damka

#include "cli/score/decisions.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>

#include "cli/score/entry.hpp"
#include "cli/score/names.hpp"
#include "cli/wording/score.hpp"
#include "notation/text/ascii.hpp"

namespace damka::scoring {
namespace {

namespace said = words::score;

/// Reads the decisions of one file, and keeps the first thing that is wrong with it.
class DecisionReader {
public:
    DecisionReader(const std::string& file, const Speaker& say) : file_(file), say_(say) {}

    Expected<Decisions, FileError> read(const toml::table& root) {
        Decisions decisions;
        allow_only(root, {"result", "penalty"});
        for (const toml::table* table : tables(root, "result")) decisions.results.push_back(result(*table));
        for (const toml::table* table : tables(root, "penalty"))
            decisions.penalties.push_back(penalty(*table));
        if (error_) return *error_;
        return decisions;
    }

    [[nodiscard]] std::string place_of(const toml::source_region& source) const {
        return fmt::format("{}:{}", file_, source.begin.line);
    }

private:
    void fail(const toml::node& node, std::string message) {
        if (!error_) error_ = FileError{place_of(node.source()), std::move(message)};
    }

    void allow_only(const toml::table& table, const std::vector<std::string>& keys) {
        for (const auto& [key, node] : table) {
            if (std::ranges::find(keys, key.str()) == keys.end())
                fail(node, say_(said::unknown_key, key.str(), say_.one_of(keys)));
        }
    }

    std::vector<const toml::table*> tables(const toml::table& root, std::string_view key) {
        std::vector<const toml::table*> found;
        const toml::node* node = root.get(key);
        if (node == nullptr) return found;
        if (!node->is_array_of_tables()) {
            fail(*node, say_(said::needs_double_brackets, key));
            return found;
        }
        for (const toml::node& element : *node->as_array()) found.push_back(element.as_table());
        return found;
    }

    /// A number counts as its text. Empty where the key is missing.
    std::string text(const toml::table& table, std::string_view key) {
        const toml::node* node = table.get(key);
        if (node == nullptr) return "";
        if (const auto* string = node->as_string()) return std::string(trimmed(string->get()));
        if (const auto* whole = node->as_integer()) return std::to_string(whole->get());
        if (const auto* real = node->as_floating_point()) return fmt::format("{}", real->get());
        fail(*node, say_(said::needs_quotes, key));
        return "";
    }

    std::string required(const toml::table& table, std::string_view key) {
        if (!table.contains(key)) fail(table, say_(said::missing_key, key));
        return text(table, key);
    }

    Decision decision(const toml::table& table) {
        return {place_of(table.source()), text(table, "event"), text(table, "reason")};
    }

    ResultDecision result(const toml::table& table) {
        allow_only(table, {"white", "black", "result", "round", "event", "reason"});
        ResultDecision decided{decision(table),
                               {{required(table, "white"), required(table, "black")}},
                               numbers_in(text(table, "round"))};
        const std::string written = required(table, "result");
        if (const auto score = read_score(written)) decided.result = *score;
        for (const Outcome outcome : {Outcome::white, Outcome::black, Outcome::draw}) {
            if (equals_ignoring_case(written, name_of(outcome))) decided.result = outcome;
        }
        if (std::holds_alternative<std::monostate>(decided.result) && written != "*")
            fail(table, say_(said::bad_decided_result, written));
        return decided;
    }

    PenaltyDecision penalty(const toml::table& table) {
        allow_only(table, {"player", "points", "event", "reason"});
        PenaltyDecision decided{decision(table), required(table, "player")};
        const std::string written = required(table, "points");
        decided.points = Points::parse(written).value_or(Points());
        if (decided.points <= Points()) fail(table, say_(said::bad_penalty, written));
        return decided;
    }

    const std::string& file_;
    const Speaker& say_;
    std::optional<FileError> error_;
};

}  // namespace

Expected<Decisions, FileError> Decisions::load(const std::string& path, const Context& context) {
    if (path.empty()) return Decisions();
    const auto text = read_side_file(path, context);
    if (!text) return text.error();
    DecisionReader reader(path, context.say);
    try {
        return reader.read(toml::parse(*text));
    } catch (const toml::parse_error& error) {
        return FileError{reader.place_of(error.source()), context.say(said::bad_toml, error.description())};
    }
}

}  // namespace damka::scoring

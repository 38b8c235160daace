#pragma once

#include <string>
#include <vector>

#include "tests/support/json.hpp"

namespace damka {

inline Ran convert(std::vector<std::string> options, std::string_view input) {
    options.insert(options.begin(), "convert");
    return run_damka(options, input);
}

inline std::string converted(const std::string& form, std::string_view input) {
    return convert({"--to", form}, input).out;
}

/// What `check` says of each game, with no option, in the fields that no conversion may change.
inline std::vector<Json> verdicts_of(std::string_view input) {
    std::vector<Json> verdicts;
    for (const Json& game : json_lines(run_damka({"check", "--format", "json"}, input).out)) {
        Json& verdict = verdicts.emplace_back();
        for (const char* field :
             {"variant", "status", "plies", "recorded_winner", "outcome", "ending", "fen"})
            verdict[field] = game.at(field);
    }
    return verdicts;
}

}  // namespace damka

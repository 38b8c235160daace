#include "notation/pdn/tag_names.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <utility>

#include "notation/text/ascii.hpp"
#include "notation/text/unicode.hpp"

namespace damka {
namespace {

// The commonest come first.
constexpr auto standard_names = std::to_array<std::string_view>({
    "Event",     "White",       "Black",       "Result",    "Date",        "Round",        "Site",
    "GameType",  "FEN",         "Variant",     "Rules",     "SetUp",       "PlyCount",     "WhiteElo",
    "BlackElo",  "WhiteRating", "BlackRating", "WhiteTeam", "BlackTeam",   "WhiteTitle",   "BlackTitle",
    "WhiteTime", "BlackTime",   "TimeControl", "Time",      "Termination", "ResultFormat", "Annotator",
    "Opening",   "EventDate",   "Section",     "Stage",     "Board",       "UTCDate",      "UTCTime",
});

/// The written names are folded.
constexpr auto translations = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"bianco", "White"},
    {"nero", "Black"},
    {"risultato", "Result"},
    {"biale", "White"},
    {"czarne", "Black"},
    {"wynik", "Result"},
    {"wariant", "Variant"},
});

}  // namespace

std::optional<std::string_view> standard_tag_name(std::string_view written) {
    for (const std::string_view name : standard_names) {
        if (name.size() == written.size() && equals_ignoring_case(name, written)) return name;
    }
    std::string key;
    if (!std::ranges::all_of(written, is_ascii)) written = key = folded(written);
    for (const auto& [foreign, name] : translations) {
        if (equals_ignoring_case(foreign, written)) return name;
    }
    return std::nullopt;
}

}  // namespace damka

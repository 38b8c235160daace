#pragma once

#include <array>
#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/pipeline/game.hpp"
#include "cli/pipeline/tally.hpp"

namespace damka::stats {

/// Games by their recorded result.
struct Results {
    /// By Outcome.
    std::array<std::size_t, 3> known{};
    std::size_t unknown = 0;

    void add(std::optional<Outcome> outcome) {
        ++(outcome ? known[static_cast<std::size_t>(*outcome)] : unknown);
    }
    void add(const Results& other);

    [[nodiscard]] std::size_t operator[](Outcome outcome) const {
        return known[static_cast<std::size_t>(outcome)];
    }
    [[nodiscard]] std::size_t games() const { return known[0] + known[1] + known[2] + unknown; }
    /// White's wins and half the draws, as a share of the known results.
    [[nodiscard]] std::optional<double> white_score() const;
};

/// What moves did.
struct Deeds {
    std::size_t captures = 0;
    std::size_t pieces_captured = 0;
    std::size_t crownings = 0;
    /// Moves that closed a mill and removed a man.
    std::size_t mills = 0;
    std::size_t huffs = 0;

    void add(const Deeds& other);
};

struct LongestCapture {
    int pieces = 0;
    std::string move;
    std::string file;
    std::size_t game = 0;
    std::size_t line = 0;
    std::size_t ply = 0;
};

/// What one walk through a game finds. Several groups may count it.
struct Observation {
    struct Capture {
        int pieces = 0;
        const Move* move = nullptr;
        std::size_t ply = 0;
    };

    ByColor<Deeds> deeds;
    ByColor<Capture> longest;
    /// The rule set and the first moves; empty for a game that is shorter, or starts from a set-up.
    std::string opening;

    /// The game needs its history.
    void observe(const Game& game, std::size_t opening_plies);
};

/// The counts of any number of games. They grow with the kinds of things met, not with the games.
struct Figures {
    std::size_t plies = 0;
    Results results;
    /// Of one player's games: as if the player always had White.
    Results own_results;
    StatusCounts statuses{};
    std::map<std::string, std::size_t, std::less<>> variants;
    /// The sound games that have moves, by their plies.
    std::map<int, std::size_t> lengths;
    /// By EndReason.
    std::array<std::size_t, 4> endings{};
    Deeds deeds;
    /// The first of the longest.
    LongestCapture longest;
    /// Faulty games, by the code of their first error.
    std::map<std::string_view, std::size_t> faults;
    /// By Observation::opening.
    std::map<std::string, Results, std::less<>> openings;

    /// With a side, only that player's moves are counted.
    void add(const Game& game, const Observation& seen, std::optional<Color> side = std::nullopt);
    /// Takes in a later batch, whose games are numbered from its own start.
    void add(const Figures& batch, std::size_t games_before);
};

struct Lengths {
    std::size_t games = 0;
    int shortest = 0;
    int longest = 0;
    double mean = 0;
    double median = 0;
};

[[nodiscard]] std::optional<Lengths> lengths_of(const Figures& figures);

/// The games whose plies lie in a range, both ends included.
struct Bin {
    int from = 0;
    int to = 0;
    std::size_t games = 0;
};

/// A dozen or so ranges of one round width.
[[nodiscard]] std::vector<Bin> histogram_of(const Figures& figures);

struct Opening {
    std::string_view variant;
    std::string_view moves;
    Results results;
};

/// From the commonest down.
[[nodiscard]] std::vector<Opening> commonest_openings(const Figures& figures, std::size_t most);

}  // namespace damka::stats

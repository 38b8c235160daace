// The four morris games of the leaflet and the two of the federations.
#include <fmt/core.h>

#include <array>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::morris_test {

namespace {

/// Where the piece on this point may go.
Moves moves_from(std::string_view point, const RuleSet& rules, std::string_view fen) {
    Moves moves = legal_moves(rules, fen);
    std::erase_if(moves, [&](const std::string& move) { return !move.starts_with(point); });
    return moves;
}

constexpr auto a1_closes_two_mills = "W:Wa4,a7,d1,g1:Bb2,b4,d5:P5,6";

}  // namespace

TEST_CASE("Nine men each are placed in turn on the 24 points", "[house-morris]") {
    const auto rules = rules_of("house-morris");
    CHECK(legal_moves(rules, "").size() == 24);
    CHECK(play(rules, "", "d2 g7 a1 b2").fen == "W:Wa1,d2:Bb2,g7:P7,7");
    CHECK(play(rules, "", "d2 d2").code == "square-occupied");
    CHECK(play(rules, "", "d4").code == "bad-square");
}

TEST_CASE("Men are moved only when all are placed", "[house-morris]") {
    CHECK(play(rules_of("house-morris"), "", "a1 g7 a1-a4").code == "unreachable");
    CHECK(play(rules_of("house-morris"), "W:Wa1,b4,d6,g4:Bc3,e3,e5:P0,0", "a7").code == "unreachable");
}

TEST_CASE("A man moves along a line to an adjacent free point", "[house-morris]") {
    const auto* fen = "W:Wa1,b4,e4,g7:Bb2,d1,d5:P0,0";
    CHECK(moves_from("a1", rules_of("house-morris"), fen) == Moves{"a1-a4"});
    CHECK(moves_from("b4", rules_of("house-morris"), fen) == Moves{"b4-a4", "b4-b6", "b4-c4"});
    CHECK(moves_from("e4", rules_of("house-morris"), fen) == Moves{"e4-e3", "e4-e5", "e4-f4"});
}

TEST_CASE("Three men jump to any free point", "[house-morris]") {
    for (const auto* name :
         {"house-morris", "knight-morris", "rook-morris", "house-lasker", "morris", "lasker"}) {
        CAPTURE(name);
        CHECK(moves_from("a1", rules_of(name), "W:Wa1,b4,g7:Bb2,d1,d5:P0,0").size() == 18);
    }
}

TEST_CASE("Each of the sixteen lines is a mill even while placing", "[house-morris]") {
    const std::array<std::string_view, 16> lines{
        "a1,a4,a7", "b2,b4,b6", "c3,c4,c5", "d1,d2,d3", "d5,d6,d7", "e3,e4,e5", "f2,f4,f6", "g1,g4,g7",
        "a1,d1,g1", "b2,d2,f2", "c3,d3,e3", "a4,b4,c4", "e4,f4,g4", "c5,d5,e5", "b6,d6,f6", "a7,d7,g7"};
    for (const std::string_view line : lines) {
        const std::string_view victim = line.starts_with("a1") ? "e4" : "a1";
        const std::string fen = fmt::format("W:W{}:B{}:P7,8", line.substr(0, 5), victim);
        CHECK(play(rules_of("house-morris"), fen, fmt::format("{}x{}", line.substr(6), victim)).fen ==
              fmt::format("B:W{}:B:P6,8", line));
    }
}

TEST_CASE("No mill crosses the centre or lies on a diagonal", "[house-morris][rook-morris]") {
    for (const auto* name : {"house-morris", "rook-morris"}) {
        CHECK(play(rules_of(name), "W:Wb4,c4:Bg7:P7,8", "e4xg7").code == "removal-not-allowed");
        CHECK(play(rules_of(name), "W:Wa1,b2:Bg7:P7,8", "c3xg7").code == "removal-not-allowed");
    }
}

TEST_CASE("A man that slides along its own line closes no mill there", "[house-morris]") {
    CHECK(moves_from("a4", rules_of("house-morris"), "W:Wa1,a4,e4,g7:Bb4,d1,d5:P0,0") == Moves{"a4-a7"});
}

TEST_CASE("A mill removes any enemy man even from a mill", "[house-morris]") {
    CHECK(moves_from("a1", rules_of("house-morris"), "W:Wa4,a7:Bb2,b4,b6,d5:P7,5") ==
          Moves{"a1xb2", "a1xb4", "a1xb6", "a1xd5"});
}

TEST_CASE("A removal is compulsory and takes an enemy man", "[house-morris]") {
    const auto* fen = "W:Wa4,a7:Bb2,d5:P7,7";
    CHECK(play(rules_of("house-morris"), fen, "a1").code == "removal-missing");
    CHECK(play(rules_of("house-morris"), fen, "a1xa4").code == "removal-not-allowed");
    CHECK(play(rules_of("house-morris"), fen, "a1xg1").code == "removal-not-allowed");
    CHECK(play(rules_of("house-morris"), fen, "a1xb2xd5").code == "removal-not-allowed");
}

TEST_CASE("Two mills at once remove two men", "[house-morris]") {
    const auto rules = rules_of("house-morris");
    CHECK(play(rules, a1_closes_two_mills, "a1xd5xb2").fen == "B:Wa1,a4,a7,d1,g1:Bb4:P4,6");
    CHECK(play(rules, a1_closes_two_mills, "a1xb2").code == "removal-missing");
    CHECK(play(rules, a1_closes_two_mills, "a1xb2xb2").code == "removal-not-allowed");
}

TEST_CASE("Mills remove no more men than the board holds", "[house-morris]") {
    CHECK(moves_from("a1", rules_of("house-morris"), "W:Wa4,a7,d1,g1:Bb2:P5,6") == Moves{"a1xb2"});
    CHECK(moves_from("a1", rules_of("house-morris"), "W:Wa4,a7:B:P5,6") == Moves{"a1"});
}

TEST_CASE("A player with two men left on the board and in hand loses", "[house-morris]") {
    const auto rules = rules_of("house-morris");
    const Judged game = play(rules, "W:Wa4,a7,d1,e4:Bb2,b4,d5:P0,0", "d1-a1xb2");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "no-pieces");
    CHECK(play(rules, "W:Wa4,a7:Bb2,b4:P1,1", "a1xb2").outcome == "white");
    CHECK(play(rules, "W:Wa4,a7:Bb2,b4:P1,2", "a1xb2").outcome.empty());
}

TEST_CASE("A morris player who cannot move loses", "[house-morris]") {
    const Judged game = play(rules_of("house-morris"), "W:Wa4,d1,d7,f4:Ba1,a7,g1,g7:P0,0", "f4-g4");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "blocked");
}

TEST_CASE("The first switch lets Black start a house morris game", "[house-morris]") {
    for (const auto* name : {"house-morris", "knight-morris", "rook-morris"}) {
        CHECK(play(rules_of(name, "first=white"), "", "a1").fen == "B:Wa1:B:P8,9");
        CHECK(play(rules_of(name, "first=black"), "", "a1").fen == "W:W:Ba1:P9,8");
    }
    CHECK(play(rules_of("morris", "first=black"), "", "a1").fen == "B:Wa1:B:P8,9");
}

TEST_CASE("A knight counts points along the lines and leaps over men", "[knight-morris]") {
    CHECK(moves_from("a1", rules_of("knight-morris"), "W:Wa1,a4,e5,f6:Ba7,b4,d1,g1:P0,0") ==
          Moves{"a1-c4", "a1-d3", "a1-d7", "a1-g4"});
}

TEST_CASE("No knight's move enters or leaves the middle square", "[knight-morris]") {
    const auto is_middle = [](std::string_view point) {
        return std::string_view("b2 b4 b6 d2 d6 f2 f4 f6").find(point) != std::string_view::npos;
    };
    // White's four men take their turn on every point, and Black's are all in hand.
    for (const auto* men :
         {"a1,b2,c3,d5", "a4,b6,c5,d1", "a7,b4,d2,e3", "c4,d3,f2,g1", "d6,e4,f6,g4", "d7,e5,f4,g7"}) {
        const Moves moves = legal_moves(rules_of("knight-morris"), fmt::format("W:W{}:B:P0,3", men));
        CHECK_FALSE(moves.empty());
        for (const std::string& move : moves) {
            CAPTURE(move);
            CHECK(is_middle(move.substr(0, 2)) == is_middle(move.substr(3, 2)));
        }
    }
}

TEST_CASE("A rook slides along a line over free points", "[rook-morris]") {
    const auto* fen = "W:Wa4,d3,e5,f6:Ba7,d2,g7:P0,0";
    CHECK(moves_from("a4", rules_of("rook-morris"), fen) == Moves{"a4-a1", "a4-b4", "a4-c4"});
    CHECK(moves_from("d3", rules_of("rook-morris"), fen) == Moves{"d3-c3", "d3-e3"});
}

TEST_CASE("A rook on any corner also slides diagonally", "[rook-morris]") {
    const auto rules = rules_of("rook-morris");
    const auto* fen = "W:Wa1,c5,f6,g1:Ba4,c4,d1,d5,d6,f2,f4,g4:P0,0";
    CHECK(moves_from("a1", rules, fen) == Moves{"a1-b2", "a1-c3"});
    CHECK(moves_from("c5", rules, fen) == Moves{"c5-a7", "c5-b6"});
    CHECK(moves_from("f6", rules, fen) == Moves{"f6-e5", "f6-g7"});
    CHECK(moves_from("g1", rules, fen).empty());
    CHECK(play(rules, "W:Wa1,c5,f6,g1:Ba4,c4,d1:P0,0", "g1-e3").status == "ok");
}

TEST_CASE("Lasker's ten men are placed or moved at will", "[house-lasker]") {
    for (const auto* name : {"house-lasker", "lasker"}) {
        CHECK(play(rules_of(name), "", "a1 g7 a1-a4 d7").fen == "W:Wa4:Bd7,g7:P9,8");
    }
}

TEST_CASE("Jumping needs an empty hand", "[house-lasker]") {
    CHECK(play(rules_of("house-lasker"), "W:Wa1,b4,g7:Bb2,d1,d5:P1,0", "a1-e4").code == "unreachable");
    CHECK(play(rules_of("house-lasker"), "W:Wa1,b4,g7:Bb2,d1,d5:P0,1", "a1-e4").status == "ok");
}

TEST_CASE("Lasker's game is lost with two men and not with three", "[house-lasker]") {
    CHECK(play(rules_of("house-lasker"), "W:Wa4,a7:Bb2,b4,d5,e4:P1,0", "a1xb2").outcome.empty());
    CHECK(play(rules_of("house-lasker"), "W:Wa4,a7:Bb2,b4,d5:P1,0", "a1xb2").outcome == "white");
}

TEST_CASE("Under federation rules a man in a mill is safe unless all are", "[morris]") {
    for (const auto* name : {"morris", "lasker"}) {
        CHECK(moves_from("a1", rules_of(name), "W:Wa4,a7:Bb2,b4,b6,d5:P7,5") == Moves{"a1xd5"});
        CHECK(play(rules_of(name), "W:Wa4,a7:Bb2,b4,b6,d5:P7,5", "a1xb2").code == "removal-not-allowed");
        CHECK(moves_from("a1", rules_of(name), "W:Wa4,a7:Bb2,b4,b6:P7,5") ==
              Moves{"a1xb2", "a1xb4", "a1xb6"});
    }
}

TEST_CASE("Under federation rules two mills remove one man", "[morris]") {
    for (const auto* name : {"morris", "lasker"}) {
        CHECK(moves_from("a1", rules_of(name), a1_closes_two_mills) == Moves{"a1xb2", "a1xb4", "a1xd5"});
        CHECK(play(rules_of(name), a1_closes_two_mills, "a1xb2xb4").code == "removal-not-allowed");
    }
}

}  // namespace damka::morris_test

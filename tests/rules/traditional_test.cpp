// The traditional game of the leaflet, its rulings and their switches.
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::traditional_test {

TEST_CASE("Twelve men a side stand on three ranks and White starts", "[traditional]") {
    CHECK(play(rules_of("traditional"), "", "*").fen ==
          "W:Wa3,c3,e3,g3,b2,d2,f2,h2,a1,c1,e1,g1:Bb8,d8,f8,h8,a7,c7,e7,g7,b6,d6,f6,h6");
    CHECK(play(rules_of("traditional"), "", "b6-a5").code == "not-your-piece");
}

TEST_CASE("A man steps one square diagonally forward", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wd4:Bh8") == Moves{"d4-c5", "d4-e5"});
    CHECK(legal_moves(rules_of("traditional"), "B:Wa1:Bd4") == Moves{"d4-c3", "d4-e3"});
}

TEST_CASE("A man captures forward and backward onto a free square", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wd4:Be5,c3") == Moves{"d4xb2", "d4xf6"});
    CHECK(legal_moves(rules_of("traditional"), "W:Wd4:Bf6,e5") == Moves{"d4-c5"});
}

TEST_CASE("A capture goes on and turns while it can", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wa1:Bd6,d4,b2") == Moves{"a1xc7"});
}

TEST_CASE("A man that ends its move on the far rank is crowned", "[traditional]") {
    CHECK(play(rules_of("traditional"), "W:Wc7:Bh2", "c7-b8 h2-g1").fen == "W:WKb8:BKg1");
    CHECK(play(rules_of("traditional"), "W:Wb6:Bc7,h6", "b6xd8").fen == "B:WKd8:Bh6");
}

TEST_CASE("A king moves any distance along a free diagonal", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wf4,Kc1:Bh8") ==
          Moves{"c1-b2", "c1-a3", "c1-d2", "c1-e3", "f4-e5", "f4-g5"});
}

TEST_CASE("A king captures with free squares before and behind its victim", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:WKa1:Bd4") == Moves{"a1xe5", "a1xf6", "a1xg7", "a1xh8"});
    CHECK(legal_moves(rules_of("traditional"), "W:WKa1:Bd4,c3") == Moves{"a1-b2"});
}

TEST_CASE("Capturing is compulsory", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wc3,g3:Bd4") == Moves{"c3xe5"});
    CHECK(play(rules_of("traditional"), "W:Wc3,g3:Bd4", "g3-h4").code == "capture-required");
}

TEST_CASE("A king takes the most pieces and counts kings as men", "[traditional]") {
    const auto rules = rules_of("traditional");
    CHECK(legal_moves(rules, "W:WKd4:Bg7,e5,Kc3") == Moves{"d4xh8"});
    CHECK(play(rules, "W:WKd4:Bg7,e5,Kc3", "d4xb2").code == "capture-priority");
    CHECK(legal_moves(rules, "W:WKd4:Be5,Kc3") == Moves{"d4xa1", "d4xb2", "d4xf6", "d4xg7", "d4xh8"});
}

TEST_CASE("A player with no piece loses", "[traditional]") {
    const Judged game = play(rules_of("traditional"), "W:Wc3:Bd4", "c3xe5");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "no-pieces");
}

TEST_CASE("A player with no move loses", "[traditional]") {
    const Judged game = play(rules_of("traditional"), "W:Wa1,g1:Bh2", "a1-b2");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "blocked");
}

TEST_CASE("King against king is a draw that ends the game", "[traditional]") {
    const auto rules = rules_of("traditional");
    CHECK(play(rules, "W:Wc7:BKh4", "c7-b8").outcome == "draw");
    CHECK(play(rules, "W:Wc7:BKh4", "c7-b8").ending == "kings-draw");
    CHECK(play(rules, "W:Wc7:BKh4", "c7-b8 h4-e1").code == "game-over");
}

TEST_CASE("Two kings draw against a lone king on the long diagonal", "[traditional]") {
    const auto rules = rules_of("traditional");
    CHECK(play(rules, "B:WKc1,Ke1:BKb8", "b8-e5").outcome == "draw");
    CHECK(play(rules, "W:WKb8:BKc1,Ke1", "b8-e5").outcome == "draw");
    CHECK(play(rules, "B:WKc1,Ke1:BKb8", "b8-d6").outcome.empty());
    CHECK(play(rules, "B:WKc1,e1:BKb8", "b8-e5").outcome.empty());
    CHECK(play(rules, "B:WKc1,Ke1,Kg1:BKb8", "b8-e5").outcome.empty());
}

TEST_CASE("The player chooses which piece captures", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wa5,Kd4:Bg7,b6,e5") == Moves{"a5xc7", "d4xh8"});
}

TEST_CASE("A man may take a shorter route but must finish it", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wd4:Bg7,e5,c3") == Moves{"d4xb2", "d4xh8"});
    CHECK(play(rules_of("traditional"), "W:Wd4:Bg7,e5,c3", "d4xf6").code == "capture-unfinished");
}

TEST_CASE("The capture-priority switch binds every piece or none", "[traditional]") {
    const auto* fen = "W:Wa5,Kd4:Bg7,b6,e5";
    CHECK(legal_moves(rules_of("traditional", "capture-priority=king-most"), fen) == Moves{"a5xc7", "d4xh8"});
    CHECK(legal_moves(rules_of("traditional", "capture-priority=most"), fen) == Moves{"d4xh8"});
    CHECK(legal_moves(rules_of("traditional", "capture-priority=free"), fen) ==
          Moves{"a5xc7", "d4xa7", "d4xh8"});
}

TEST_CASE("Victims block the way unless the switch lifts them at once", "[traditional]") {
    const auto* fen = "W:WKa1:Bc5,g5,d4,g3";  // From f2, the way to c5 leads over the first victim, d4.
    CHECK(legal_moves(rules_of("traditional"), fen) == Moves{"a1xe1", "a1xf2"});
    CHECK(legal_moves(rules_of("traditional", "victims=leave"), fen) == Moves{"a1xa7", "a1xb6"});
}

TEST_CASE("A king turns straight back only where victims leave at once", "[traditional]") {
    CHECK(play(rules_of("traditional", "victims=stay"), "W:WKd4:Be5,c3", "d4xb2").fen == "B:WKb2:Be5");
    CHECK(play(rules_of("traditional", "victims=leave"), "W:WKd4:Be5,c3", "d4xb2").fen == "B:WKb2:B");
}

TEST_CASE("A capture may return to its start and jumps nothing twice", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wd2:Bc5,e5,c3,e3") == Moves{"d2xd2"});
    CHECK(play(rules_of("traditional"), "W:Wd2:Bc5,e5,c3,e3", "d2xb4xd6xf4xd2").fen == "B:Wd2:B");
    CHECK(play(rules_of("traditional"), "W:Wd2:Bc5,e5,c3,e3", "d2xb4xd6xf4xd2xb4").code == "unreachable");
}

TEST_CASE("A king lands where it can go on even with a free choice of capture", "[traditional]") {
    const auto rules = rules_of("traditional", "capture-priority=free");
    CHECK(legal_moves(rules, "W:WKa1:Bg5,d4") == Moves{"a1xh4"});
    CHECK(play(rules, "W:WKa1:Bg5,d4", "a1xg7").code == "capture-priority");
}

TEST_CASE("A man that captures through the far rank stays a man", "[traditional]") {
    CHECK(legal_moves(rules_of("traditional"), "W:Wb6:Bc7,e7,h2") == Moves{"b6xf6"});
    CHECK(play(rules_of("traditional"), "W:Wb6:Bc7,e7,h2", "b6xf6").fen == "B:Wf6:Bh2");
}

TEST_CASE("A draw waits while the player to move can capture", "[traditional]") {
    CHECK(play(rules_of("traditional"), "W:WKa1:BKd4", "a1xh8").outcome == "white");
    CHECK(play(rules_of("traditional"), "B:WKa1:BKd4", "*").outcome == "draw");
}

TEST_CASE("A block wins before the draw is tested", "[traditional]") {
    for (const auto* draws : {"draws=automatic", "draws=claimed"}) {
        const Judged game = play(rules_of("traditional", draws), "B:WKc3,Kb2:BKa1", "*");
        CHECK(game.outcome == "white");
        CHECK(game.ending == "blocked");
        CHECK(game.codes.empty());
    }
}

TEST_CASE("Neither repetition nor a count of moves draws a house game", "[traditional]") {
    std::string moves;
    for (int i = 0; i < 60; ++i) moves += "c1-d2 b8-a7 d2-c1 a7-b8 ";
    const Judged game = play(rules_of("traditional"), "W:Wa3,Kc1:BKb8,h8", moves);
    CHECK(game.plies == 240);
    CHECK(game.outcome.empty());
    CHECK(game.codes.empty());
}

TEST_CASE("The two draws hold in the variations", "[traditional]") {
    for (const auto* name :
         {"house-giveaway", "celtic", "house-american", "house-italian", "house-russian", "diagonal"}) {
        CAPTURE(name);
        CHECK(play(rules_of(name), "W:WKc1:BKb8", "*").ending == "kings-draw");
        CHECK(play(rules_of(name), "W:WKc1,Ke1:BKh8", "*").ending == "kings-draw");
    }
}

TEST_CASE("Where draws are claimed a game may be played on with a warning", "[traditional]") {
    const Judged game = play(rules_of("traditional", "draws=claimed"), "W:WKc1:BKb8", "c1-d2 b8-a7");
    CHECK(game.status == "ok");
    CHECK(game.plies == 2);
    CHECK(game.outcome.empty());
    CHECK(game.codes == Codes{"draw-claimable"});
}

}  // namespace damka::traditional_test

// What each capture game of the leaflet changes in the traditional one.
#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::house_variations_test {

TEST_CASE("The first to lose all pieces wins the giveaway game", "[house-giveaway]") {
    const Judged game = play(rules_of("house-giveaway"), "B:Wc3:Bd4", "d4xb2");
    CHECK(game.outcome == "white");
    CHECK(game.ending == "no-pieces");
}

TEST_CASE("A new king changes colour and is the opponent's to move", "[house-giveaway]") {
    CHECK(play(rules_of("house-giveaway"), "W:Wc7,a1:Bh6", "c7-b8").fen == "B:Wa1:BKb8,h6");
    CHECK(play(rules_of("house-giveaway"), "W:Wc7,a1:Bh6", "c7-b8 b8-h2").fen == "W:Wa1:Bh6,Kh2");
}

TEST_CASE("A player with no move wins the giveaway game", "[house-giveaway]") {
    CHECK(play(rules_of("house-giveaway"), "W:Wa1,g1:Bh2", "a1-b2").outcome == "black");
}

TEST_CASE("A player whose last piece changes colour wins", "[house-giveaway]") {
    CHECK(play(rules_of("house-giveaway"), "W:Wc7:Bh6", "c7-b8").outcome == "white");
}

TEST_CASE("Wins are tested after the change of colour", "[house-giveaway]") {
    CHECK(play(rules_of("house-giveaway"), "W:Wc7,g1:Bh2", "c7-b8").outcome.empty());
    CHECK(play(rules_of("house-giveaway"), "W:Wb6,a1:Bc7", "b6xd8").outcome.empty());
    CHECK(play(rules_of("house-giveaway"), "W:Wb6:Bc7", "b6xd8").outcome == "white");
}

TEST_CASE("A celtic turn is two moves by one piece or two", "[celtic]") {
    CHECK(legal_moves(rules_of("celtic"), "W:Wa1:Bh8") == Moves{"a1-b2,b2-a3", "a1-b2,b2-c3"});
    CHECK(play(rules_of("celtic"), "W:Wc3,g3:Bh8", "c3-d4,g3-f4").fen == "B:Wd4,f4:Bh8");
    CHECK(play(rules_of("celtic"), "", "1. c3-d4 b6-a5,a7-b6").code == "turn-unfinished");
}

TEST_CASE("A blank may follow or replace the comma of a celtic turn", "[celtic]") {
    const Judged tight = play(rules_of("celtic"), "", "1. c3-d4,g3-f4 b6-a5,a7-b6 2. b2-c3,a1-b2");
    CHECK(tight.plies == 3);
    CHECK(play(rules_of("celtic"), "", "1. c3-d4, g3-f4 b6-a5, a7-b6 2. b2-c3, a1-b2") == tight);
    CHECK(play(rules_of("celtic"), "", "1. c3-d4 g3-f4 1... b6-a5 a7-b6 2. b2-c3 a1-b2") == tight);
}

TEST_CASE("Celtic men capture forward only", "[celtic]") {
    CHECK(play(rules_of("celtic"), "W:Wd4:Bh8,c3", "d4xb2,b2-a3").code == "unreachable");
    CHECK(play(rules_of("celtic"), "W:Wd4:Bh8,e5", "d4xf6,f6-e7").fen == "B:We7:Bh8");
}

TEST_CASE("The duty to capture holds at each move of a celtic turn", "[celtic]") {
    CHECK(play(rules_of("celtic"), "W:Wd4,h2:Bh8,e5", "h2-g3,d4xf6").code == "capture-required");
    CHECK(play(rules_of("celtic"), "W:Wc3,h2:Bh8,e5", "c3-d4,h2-g3").code == "capture-required");
    CHECK(play(rules_of("celtic"), "W:Wc3,h2:Bh8,e5", "c3-d4,d4xf6").fen == "B:Wf6,h2:Bh8");
}

TEST_CASE("A man crowned by the first move is a king in the second", "[celtic]") {
    CHECK(play(rules_of("celtic"), "W:Wc7:Bh6", "c7-b8,b8-e5").fen == "B:WKe5:Bh6");
}

TEST_CASE("A celtic turn is one move if it takes the last piece or leaves no second", "[celtic]") {
    CHECK(legal_moves(rules_of("celtic"), "W:Wc3:Bd4") == Moves{"c3xe5"});
    CHECK(legal_moves(rules_of("celtic"), "W:Wg5:Bf8,g7") == Moves{"g5-h6", "g5-f6,f6xh8"});
    CHECK(play(rules_of("celtic"), "W:Wg5:Bf8,g7", "g5-h6 g7-f6,f6-e5").plies == 2);
}

TEST_CASE("Blocking the opponent with the first move does not excuse the second", "[celtic]") {
    CHECK(legal_moves(rules_of("celtic"), "W:Wa1,g1:Bh2").contains("a1-b2,b2-c3"));
    CHECK_FALSE(legal_moves(rules_of("celtic"), "W:Wa1,g1:Bh2").contains("a1-b2"));
}

TEST_CASE("A record may stop after half a turn which is not counted", "[celtic]") {
    const Judged game = play(rules_of("celtic"), "", "1. c3-d4,g3-f4 b6-a5 *");
    CHECK(game.status == "ok");
    CHECK(game.plies == 1);
}

TEST_CASE("Black starts the American house game", "[house-american]") {
    CHECK(legal_moves(rules_of("house-american"), "") ==
          Moves{"b6-a5", "b6-c5", "d6-c5", "d6-e5", "f6-e5", "f6-g5", "h6-g5"});
}

TEST_CASE("American kings move and capture one square at a time", "[house-american]") {
    CHECK(legal_moves(rules_of("house-american"), "W:WKd4:Bf6") == Moves{"d4-c3", "d4-c5", "d4-e3", "d4-e5"});
    CHECK(legal_moves(rules_of("house-american"), "W:WKd4:Bf6,c3") == Moves{"d4xb2"});
}

TEST_CASE("American men capture forward only", "[house-american]") {
    CHECK(legal_moves(rules_of("house-american"), "W:Wd4:Be5,c3") == Moves{"d4xf6"});
}

TEST_CASE("An American house king must still take its most", "[house-american]") {
    CHECK(legal_moves(rules_of("house-american"), "W:WKd4:Bg7,e5,c3") == Moves{"d4xh8"});
}

TEST_CASE("Only a king can capture a king", "[house-italian]") {
    CHECK(legal_moves(rules_of("house-italian"), "W:Wc3:BKd4,h8") == Moves{"c3-b4"});
    CHECK(legal_moves(rules_of("house-italian"), "W:WKc3:BKd4,f6") == Moves{"c3xg7", "c3xh8"});
    CHECK(legal_moves(rules_of("traditional"), "W:Wc3:BKd4,h8") == Moves{"c3xe5"});
}

TEST_CASE("The Italian house game binds men to the largest capture whatever the switch says",
          "[house-italian]") {
    CHECK(legal_moves(rules_of("house-italian"), "W:Wd4:Bg7,e5,c3") == Moves{"d4xh8"});
    CHECK(legal_moves(rules_of("house-italian", "capture-priority=free"), "W:Wd4:Bg7,e5,c3") ==
          Moves{"d4xh8"});
}

TEST_CASE("In the Italian house game kings fly and men capture backward", "[house-italian]") {
    CHECK(legal_moves(rules_of("house-italian"), "W:WKa1:Bf6") == Moves{"a1xg7", "a1xh8"});
    CHECK(legal_moves(rules_of("house-italian"), "W:Wd4:Bc3") == Moves{"d4xb2"});
}

TEST_CASE("Capturing is optional in the Russian house game", "[house-russian]") {
    CHECK(legal_moves(rules_of("house-russian"), "W:Wc3:Bd4") == Moves{"c3-b4", "c3xe5"});
}

TEST_CASE("An optional capture may stop after any jump and has no maximum", "[house-russian]") {
    CHECK(legal_moves(rules_of("house-russian"), "W:Wa1:Bd4,b2") == Moves{"a1xc3", "a1xe5"});
    CHECK(play(rules_of("house-russian"), "W:WKd4:Bg7,e5,c3", "d4xb2").fen == "B:WKb2:Bg7,e5");
    CHECK(play(rules_of("house-russian"), "W:WKa1:Bg5,d4", "a1xg7").fen == "B:WKg7:Bg5");
}

TEST_CASE("A man's move ends on reaching the far rank", "[house-russian]") {
    CHECK(play(rules_of("house-russian"), "W:Wb6:Bc7,e7,h2", "b6xd8").fen == "B:WKd8:Be7,h2");
    CHECK(play(rules_of("house-russian"), "W:Wb6:Bc7,e7,h2", "b6xf6").code == "unreachable");
}

TEST_CASE("A new king may step or capture at once or leave it", "[house-russian]") {
    const auto rules = rules_of("house-russian");
    CHECK(play(rules, "W:Wc7:Bh6,f4", "c7-b8,b8-e5").fen == "B:WKe5:Bh6,f4");
    CHECK(play(rules, "W:Wc7:Bh6,f4", "c7-b8,b8xh2").fen == "B:WKh2:Bh6");
    CHECK(play(rules, "W:Wc7:Bh6,f4", "c7-b8 h6-g5").fen == "W:WKb8:Bg5,f4");
}

TEST_CASE("The extra move may be written as a chain but not by its ends", "[house-russian]") {
    CHECK(play(rules_of("house-russian"), "W:Wc7:Bh6", "c7-b8-e5").fen == "B:WKe5:Bh6");
    CHECK(play(rules_of("house-russian"), "W:Wb6:Bc7,f6,h2", "b6xd8xg5").fen == "B:WKg5:Bh2");
    CHECK(play(rules_of("house-russian"), "W:Wc7:Bh6", "c7-e5").code == "unreachable");
}

TEST_CASE("Only the new king has the extra move", "[house-russian]") {
    CHECK(play(rules_of("house-russian"), "W:Wc7,a1:Bh6", "c7-b8,a1-b2").code == "unreachable");
    CHECK(play(rules_of("house-russian"), "W:WKc7:Bh6", "c7-b8,b8-e5").code == "unreachable");
    CHECK(play(rules_of("house-russian"), "W:Wc3:Bh6", "c3-d4,d4-e5").code == "unreachable");
}

TEST_CASE("The extra move lapses once the game is won", "[house-russian]") {
    CHECK(legal_moves(rules_of("house-russian"), "W:Wc7,g1:Bh2") == Moves{"c7-b8", "c7-d8", "g1-f2"});
    CHECK(play(rules_of("house-russian"), "W:Wb6:Bc7", "b6xd8,d8-h4").code == "game-over");
}

TEST_CASE("The victims of the first move are gone before the extra one", "[house-russian]") {
    CHECK(play(rules_of("house-russian"), "W:Wb6:Bc7,h2", "b6xd8,d8-a5").fen == "B:WKa5:Bh2");
}

TEST_CASE("The diagonal game starts from the light corners", "[diagonal]") {
    CHECK(play(rules_of("diagonal"), "", "*").fen ==
          "W:Wh6,g5,f4,h4,e3,g3,d2,f2,h2,c1,e1,g1:Bb8,d8,f8,a7,c7,e7,b6,d6,a5,c5,b4,a3");
}

TEST_CASE("A man steps every way but toward its own corner", "[diagonal]") {
    CHECK(legal_moves(rules_of("diagonal"), "W:Wd4:Bb8") == Moves{"d4-c3", "d4-c5", "d4-e5"});
    CHECK(legal_moves(rules_of("diagonal"), "B:Wg1:Bd4") == Moves{"d4-c3", "d4-e3", "d4-e5"});
}

TEST_CASE("Men crown on the opponent's two rearmost squares", "[diagonal]") {
    const auto rules = rules_of("diagonal", "forward=corner");
    CHECK(play(rules, "W:Wb6:Bg3", "b6-a7 g3-h2").fen == "W:WKa7:BKh2");
    CHECK(play(rules, "W:Wc7:Bf2", "c7-b8 f2-g1").fen == "W:WKb8:BKg1");
    CHECK(play(rules, "W:Wc7:Bf2", "c7-d8 f2-e1").fen == "W:Wd8:Be1");
}

TEST_CASE("The forward switch sends the men up the ranks from the same start", "[diagonal]") {
    const auto rules = rules_of("diagonal", "forward=rank");
    CHECK(play(rules, "", "*").fen == play(rules_of("diagonal"), "", "*").fen);
    CHECK(legal_moves(rules, "W:Wd4:Bb8") == Moves{"d4-c5", "d4-e5"});
    CHECK(play(rules, "W:Wb6:Bf2", "b6-a7 f2-e1").fen == "W:Wa7:BKe1");
}

TEST_CASE("Both Turkish games start with sixteen men on two ranks", "[house-turkish]") {
    for (const auto* name : {"house-turkish", "turkish"}) {
        CHECK(play(rules_of(name), "", "*").fen ==
              "W:Wa3,b3,c3,d3,e3,f3,g3,h3,a2,b2,c2,d2,e2,f2,g2,h2"
              ":Ba7,b7,c7,d7,e7,f7,g7,h7,a6,b6,c6,d6,e6,f6,g6,h6");
    }
}

TEST_CASE("Turkish men step and capture forward or sideways", "[house-turkish]") {
    for (const auto* name : {"house-turkish", "turkish"}) {
        CHECK(legal_moves(rules_of(name), "W:Wd4:Bh7") == Moves{"d4-c4", "d4-d5", "d4-e4"});
        CHECK(legal_moves(rules_of(name), "W:Wd4:Bd5,e5,c4,d3") == Moves{"d4xb4", "d4xd6"});
    }
}

TEST_CASE("Turkish kings fly along ranks and files", "[house-turkish]") {
    for (const auto* name : {"house-turkish", "turkish"}) {
        CHECK(legal_moves(rules_of(name), "W:WKa2:Ba5,a6,c2,d2") ==
              Moves{"a2-a1", "a2-a3", "a2-a4", "a2-b2"});
        CHECK(legal_moves(rules_of(name), "W:WKa1:Ba5,b2") == Moves{"a1xa6", "a1xa7", "a1xa8"});
    }
}

TEST_CASE("Victims stay in the Turkish house game", "[house-turkish]") {
    const auto* fen = "W:WKa4:Bd7,e6,c4,c2";  // From c7, the way to c2 leads over the first victim, c4.
    CHECK(legal_moves(rules_of("house-turkish"), fen) == Moves{"a4xa7", "a4xb7", "a4xc7"});
    CHECK(legal_moves(rules_of("house-turkish", "victims=leave"), fen) == Moves{"a4xc1"});
}

TEST_CASE("A king never turns straight back on a rank or file", "[house-turkish]") {
    CHECK(play(rules_of("house-turkish", "victims=leave"), "W:WKd4:Bc4,e4", "d4xb4").fen == "B:WKb4:Be4");
}

TEST_CASE("Only kings have a maximum in the Turkish house game", "[house-turkish]") {
    CHECK(legal_moves(rules_of("house-turkish"), "W:Wd4:Bc4,e4,g4") == Moves{"d4xb4", "d4xh4"});
    CHECK(legal_moves(rules_of("house-turkish"), "W:WKd4:Bc4,e4,g4") == Moves{"d4xh4"});
}

TEST_CASE("On all 64 squares only king against king is a draw", "[house-turkish][old-german]") {
    for (const auto* name : {"house-turkish", "old-german"}) {
        CHECK(play(rules_of(name), "W:WKc1:BKh8", "*").outcome == "draw");
        CHECK(play(rules_of(name), "W:WKc1,Ke1:BKh8", "*").outcome.empty());
    }
}

TEST_CASE("The old German game fills the two nearest ranks", "[old-german]") {
    CHECK(play(rules_of("old-german"), "", "*").fen ==
          "W:Wa2,b2,c2,d2,e2,f2,g2,h2,a1,b1,c1,d1,e1,f1,g1,h1"
          ":Ba8,b8,c8,d8,e8,f8,g8,h8,a7,b7,c7,d7,e7,f7,g7,h7");
}

TEST_CASE("Old German men step diagonally forward and never capture backward", "[old-german]") {
    CHECK(legal_moves(rules_of("old-german"), "W:Wd4:Bc3,d3,e3") == Moves{"d4-c5", "d4-e5"});
}

TEST_CASE("Old German men capture the adjacent piece in five directions", "[old-german]") {
    const auto rules = rules_of("old-german");
    CHECK(legal_moves(rules, "W:Wd4:Bc5,e5") == Moves{"d4xb6", "d4xf6"});
    CHECK(legal_moves(rules, "W:Wd4:Bc4,e4") == Moves{"d4xb4", "d4xf4"});
    CHECK(legal_moves(rules, "W:Wd4:Bd5") == Moves{"d4xd6"});
    CHECK(legal_moves(rules, "W:Wd4:Bd6") == Moves{"d4-c5", "d4-e5"});
}

TEST_CASE("Old German kings fly in eight directions", "[old-german]") {
    CHECK(legal_moves(rules_of("old-german"), "W:WKd4:Bh7").size() == 27);
    CHECK(legal_moves(rules_of("old-german"), "W:WKd8:Bd3") == Moves{"d8xd1", "d8xd2"});
    CHECK(legal_moves(rules_of("old-german"), "W:WKh8:Bc3") == Moves{"h8xa1", "h8xb2"});
}

TEST_CASE("The old German game demands the largest capture", "[old-german]") {
    CHECK(legal_moves(rules_of("old-german"), "W:Wa2,h2:Ba5,a3,h3") == Moves{"a2xa6"});
}

}  // namespace damka::house_variations_test

// The draughts games of federations and servers.
#include <fmt/core.h>

#include <initializer_list>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::federation_test {

namespace {

/// Squares by letter and captures with an x, so that one position serves several games.
RuleSet lettered(std::string_view name) {
    RuleSet set = rules_of(name);
    set.notation.style = SquareStyle::algebraic;
    set.notation.capture_separator = 'x';
    return set;
}

/// Those of the diagonal games with a dark a1 in which the move is legal.
Moves games_that_allow(std::string_view fen, std::string_view move) {
    Moves names;
    for (const auto* name :
         {"international", "english", "pool", "russian", "brazilian", "canadian", "czech", "thai", "frisian",
          "frysk", "spantsiretti", "russian-giveaway", "antidraughts"}) {
        if (play(rules_of(name), fen, move).status == "ok") names.insert(name);
    }
    return names;
}

/// White's king makes three plain moves, while White also has a man.
constexpr auto king_and_man = "W:WKa1,h2:Bb10,d10,d6";
constexpr auto three_king_moves = "a1-b2 b10-a9 b2-a1 d10-c9 a1-b2 ";

}  // namespace

TEST_CASE("Each game has its set-up and its colour that starts", "[federation]") {
    const auto starts_from = [](std::string_view fen, std::initializer_list<const char*> names) {
        for (const auto* name : names) {
            CAPTURE(name);
            const Judged written = play(rules_of(name), fen, "*");
            REQUIRE(written.status == "ok");
            CHECK(play(rules_of(name), "", "*").fen == written.fen);
        }
    };
    starts_from("W:W31-50:B1-20", {"international", "frisian", "antidraughts", "breakthrough"});
    starts_from("B:W21-32:B1-12", {"english", "pool"});
    starts_from("W:W21-32:B1-12", {"italian", "russian", "brazilian", "czech", "russian-giveaway"});
    starts_from("W:W1-12:B21-32", {"spanish", "portuguese"});
    starts_from("W:W43-72:B1-30", {"canadian"});
    starts_from("B:W1-8:B25-32", {"thai"});
    starts_from("W:W46-50:B1-5", {"frysk"});
    starts_from("W:W26-40:B1-15", {"spantsiretti"});
}

TEST_CASE("Men capture backward except in the English and Czech and Thai games", "[federation]") {
    CHECK(games_that_allow("W:Wd4:Bh6,c3", "d4-e5") == Moves{"english", "czech", "thai"});
    CHECK(games_that_allow("W:Wd4:Bh6,c3", "d4xb2").size() == 10);
}

TEST_CASE("Kings fly except in the English game", "[federation]") {
    const Moves flying = games_that_allow("W:WKa1:Bh6", "a1-d4");
    CHECK(flying.size() == 12);
    CHECK_FALSE(flying.contains("english"));
}

TEST_CASE("Some games leave the choice of capture free and the rest demand the most", "[federation]") {
    CHECK(games_that_allow("W:Wc3:Bf6,b4,d4", "c3xa5") ==
          Moves{"english", "pool", "russian", "czech", "thai", "spantsiretti", "russian-giveaway"});
    CHECK(games_that_allow("W:Wc3:Bf6,b4,d4", "c3xg7").size() == 13);
}

TEST_CASE("Every federation game makes a capture compulsory and demands its end", "[federation]") {
    CHECK(games_that_allow("W:Wc3:Bf6,d4", "c3-b4").empty());
    CHECK(games_that_allow("W:Wc3:Bf6,d4", "c3xe5").empty());
}

TEST_CASE("Victims block a flying king until its move ends", "[federation]") {
    for (const auto* name : {"pool", "russian", "brazilian", "czech"}) {
        CAPTURE(name);
        CHECK(play(lettered(name), "W:WKa1:Bc5,g5,d4,g3", "a1xf6xh4xf2").fen == "B:WKf2:Bc5");
    }
}

TEST_CASE("A flying king must land where it can go on", "[federation]") {
    for (const auto* name : {"pool", "russian", "czech"}) {
        CHECK(legal_moves(lettered(name), "W:WKa1:Bg5,d4") == Moves{"a1xh4"});
    }
}

TEST_CASE("A man is crowned only where its move ends", "[federation]") {
    CHECK(play(lettered("pool"), "W:Wb6:Bc7,e7,h2", "b6xf6").fen == "B:Wf6:Bh2");
    CHECK(play(lettered("brazilian"), "W:Wb6:Bc7,f6", "b6xd8").fen == "B:WKd8:Bf6");
    CHECK(play(lettered("english"), "W:Wb6:Bc7,e7", "b6xd8").fen == "B:WKd8:Be7");
    CHECK(play(rules_of("international"), "W:W12:B8,9,45", "12x14").fen == "B:W14:B45");
}

TEST_CASE("A player with no move loses unless the game is a giveaway", "[federation]") {
    CHECK(play(rules_of("international"), "B:W50:B45", "*").outcome == "white");
    CHECK(play(rules_of("antidraughts"), "B:W50:B45", "*").outcome == "black");
    CHECK(play(rules_of("antidraughts"), "W:W32:B28", "32x23").outcome == "black");
    CHECK(play(rules_of("russian"), "B:Wg1:Bh2", "*").outcome == "white");
    CHECK(play(rules_of("russian-giveaway"), "B:Wg1:Bh2", "*").outcome == "black");
    CHECK(play(rules_of("russian-giveaway"), "W:Wc3:Bd4", "c3:e5").outcome == "black");
}

TEST_CASE("King against king ends no federation game", "[federation]") {
    CHECK(games_that_allow("W:WKc1:BKb8", "c1-d2").size() == 13);
}

TEST_CASE("Italian men capture forward only and never a king", "[italian]") {
    CHECK(legal_moves(lettered("italian"), "W:Wd3:BKe4,c2") == Moves{"d3-c4"});
    CHECK(legal_moves(lettered("italian"), "W:WKd3:BKe4") == Moves{"d3xf5"});
}

TEST_CASE("Italian priority asks for the most pieces first", "[italian]") {
    CHECK(legal_moves(lettered("italian"), "W:WKh3,b1:BKg2,c4,c2") == Moves{"b1xb5"});
}

TEST_CASE("Italian priority then asks for a capture with a king", "[italian]") {
    CHECK(legal_moves(lettered("italian"), "W:WKh5,b1:Bg6,c2") == Moves{"h5xf7"});
}

TEST_CASE("Italian priority then asks for the most kings", "[italian]") {
    CHECK(legal_moves(lettered("italian"), "W:WKd5:BKe6,c4") == Moves{"d5xf7"});
}

TEST_CASE("Italian priority lastly asks for the kings to be taken earliest", "[italian]") {
    CHECK(legal_moves(lettered("italian"), "W:WKd3:Bc6,Kg6,Kc4,e4") == Moves{"d3xd7"});
    CHECK(legal_moves(lettered("italian"), "W:WKd3:Bc6,g6,Kc4,Ke4") == Moves{"d3xd7", "d3xh7"});
}

TEST_CASE("Spanish men capture forward only and Spanish kings fly", "[spanish]") {
    for (const auto* name : {"spanish", "portuguese"}) {
        CHECK(legal_moves(lettered(name), "W:Wd5:Bc4") == Moves{"d5-c6", "d5-e6"});
        CHECK(legal_moves(lettered(name), "W:WKh1:Bc6") == Moves{"h1xa8", "h1xb7"});
    }
}

TEST_CASE("Spanish priority asks for the most pieces and then the most kings", "[spanish]") {
    for (const auto* name : {"spanish", "portuguese"}) {
        CHECK(legal_moves(lettered(name), "W:Wd3:Bg6,Kc4,e4") == Moves{"d3xh7"});
        CHECK(legal_moves(lettered(name), "W:Wd3:BKc4,e4") == Moves{"d3xb5"});
        CHECK(legal_moves(lettered(name), "W:WKh3,b1:Bg2,c2") == Moves{"b1xd3", "h3xf1"});
    }
}

TEST_CASE("A Russian man is crowned in passing and captures on as a king", "[russian]") {
    for (const auto* name : {"russian", "russian-giveaway", "spantsiretti"}) {
        CAPTURE(name);
        CHECK(play(rules_of(name), "W:Wb6:Bc7,f6,a3", "b6:d8").code == "capture-unfinished");
        CHECK(play(rules_of(name), "W:Wb6:Bc7,f6,a3", "b6:h4").fen == "B:WKh4:Ba3");
    }
}

TEST_CASE("Russian captures are written with a colon and Thai ones with a hyphen", "[russian][thai]") {
    CHECK(legal_moves(rules_of("russian"), "W:Wc3:Bd4") == Moves{"c3:e5"});
    CHECK(legal_moves(rules_of("spantsiretti"), "W:Wh4:Bi5") == Moves{"h4:j6"});
    CHECK(legal_moves(rules_of("thai"), "W:Wc3:Bd4") == Moves{"11-18"});
    CHECK(play(rules_of("thai"), "W:Wc3:Bd4", "11-18").codes.empty());
}

TEST_CASE("A Czech king's capture comes before a man's larger one", "[czech]") {
    CHECK(legal_moves(rules_of("czech"), "W:WKh6,a1:Bg7,d4,b2") == Moves{"h6xf8"});
    CHECK(legal_moves(rules_of("czech"), "W:WKd4:Bg7,e5,c3") == Moves{"d4xa1", "d4xb2", "d4xh8"});
}

TEST_CASE("Turkish victims leave at once but a king may not turn back", "[turkish]") {
    CHECK(legal_moves(rules_of("turkish"), "W:WKa4:Bd7,e6,c4,c2") == Moves{"a4xc1"});
    CHECK(play(rules_of("turkish"), "W:WKd4:Bc4,e4", "d4xb4").fen == "B:WKb4:Be4");
}

TEST_CASE("Turkish men must take the most pieces", "[turkish]") {
    CHECK(legal_moves(rules_of("turkish"), "W:Wd4:Bc4,e4,g4") == Moves{"d4xh4"});
}

TEST_CASE("A Turkish man on the far rank goes on as a man", "[turkish]") {
    CHECK(legal_moves(rules_of("turkish"), "W:Wd6:Be8,d7,f5") == Moves{"d6xf8"});
    CHECK(play(rules_of("turkish"), "W:Wd6:Be8,d7,f5", "d6xf8").fen == "B:WKf8:Bf5");
}

TEST_CASE("A Thai king lands right behind its victim", "[thai]") {
    CHECK(legal_moves(lettered("thai"), "W:WKa1:Bg5,d4") == Moves{"a1xe5"});
}

TEST_CASE("A Thai king may turn back over the square of its victim", "[thai]") {
    CHECK(play(lettered("thai"), "W:WKd4:Be5,c3", "d4xf6xb2").fen == "B:WKb2:B");
    CHECK(play(lettered("thai"), "W:WKd4:Bf6,c3", "d4xb2").fen == "B:WKb2:B");
}

TEST_CASE("Frisian pieces capture along ranks and files but do not step there", "[frisian]") {
    for (const auto* name : {"frisian", "frysk"}) {
        CHECK(legal_moves(lettered(name), "W:We5:Be7,c5,g5,e3") == Moves{"e5xa5", "e5xe1", "e5xe9", "e5xi5"});
        CHECK(legal_moves(lettered(name), "W:WKa1:Ba5") == Moves{"a1xa7", "a1xa9"});
        CHECK(play(lettered(name), "W:WKa1:Bh6", "a1-a3").code == "unreachable");
    }
}

TEST_CASE("A Frisian king is worth two men", "[frisian]") {
    CHECK(legal_moves(lettered("frisian"), "W:We5:Bf6,Kd4") == Moves{"e5xc3"});
    CHECK(legal_moves(lettered("frisian"), "W:We5:Bg9,h8,f6,Kd4,Kb2") == Moves{"e5xa1"});
}

TEST_CASE("Of equal Frisian captures the one of fewer kings is due", "[frisian]") {
    CHECK(legal_moves(lettered("frisian"), "W:We5:Bh8,f6,Kd4") == Moves{"e5xi9"});
}

TEST_CASE("Of equal Frisian captures the one with a king is due", "[frisian]") {
    CHECK(play(lettered("frisian"), "W:WKj4,a1:Bi5,b2", "a1xc3").code == "capture-priority");
    CHECK(play(lettered("frisian"), "W:WKj4,a1:Bi5,b2", "j4xh6").status == "ok");
}

TEST_CASE("A Frisian king may not make a fourth plain move in a row", "[frisian]") {
    const std::string moves = fmt::format("{} d6-c5 b2-a1", three_king_moves);
    CHECK(play(rules_of("frisian"), king_and_man, moves).code == "king-move-limit");
    CHECK(play(rules_of("frisian"), king_and_man, moves).plies == 6);
    CHECK(play(rules_of("frysk"), king_and_man, moves).code == "king-move-limit");
    CHECK(play(rules_of("international"), king_and_man, moves).status == "ok");
}

TEST_CASE("A player without men has no limit on king moves", "[frisian]") {
    CHECK(play(rules_of("frisian"), "W:WKa1:Bb10,d10,d6", fmt::format("{} d6-c5 b2-a1", three_king_moves))
              .plies == 7);
}

TEST_CASE("A move of another piece clears the count of king moves", "[frisian]") {
    CHECK(play(rules_of("frisian"), king_and_man, fmt::format("{} d6-c5 h2-i3 c9-d8 b2-a1", three_king_moves))
              .plies == 9);
}

TEST_CASE("A capture is not limited and clears the count of king moves", "[frisian]") {
    const auto* moves = "a1-b2 j8-i7 b2-a1 i7-j6 a1-b2 d6-e5 b2xj4 b10-a9 j4-i5";
    CHECK(play(rules_of("frisian"), "W:WKa1,h2:Bb10,j8,d6", moves).plies == 9);
}

TEST_CASE("The crowning move is not counted as a king move", "[frisian]") {
    const Judged game =
        play(rules_of("frisian"), "W:Wi9,h2:Bj8", "i9-j10 j8-i7 j10-b2 i7-j6 b2-a1 j6-i5 a1-b2 i5-j4 b2-a1");
    CHECK(game.plies == 8);
    CHECK(game.code == "king-move-limit");
}

TEST_CASE("A player whose only moves the limit bars has lost", "[frisian]") {
    const Judged game = play(rules_of("frisian"), "W:Wa9,Ka1:Bb10,j8", "a1-b2 j8-i7 b2-a1 i7-j6 a1-b2 j6-i5");
    CHECK(game.outcome == "black");
    CHECK(game.ending == "blocked");
}

TEST_CASE("The first king wins breakthrough", "[breakthrough]") {
    const auto rules = rules_of("breakthrough");
    CHECK(play(rules, "W:W7:B40", "7-1").outcome == "white");
    CHECK(play(rules, "W:W7:B40", "7-1").ending == "goal-reached");
    CHECK(play(rules, "W:W7:B40", "7-1 40-45").code == "game-over");
    CHECK(play(rules, "W:W12:B8,9,40", "12x14").outcome.empty());
}

}  // namespace damka::federation_test

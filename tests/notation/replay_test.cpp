#include <fmt/core.h>

#include "tests/support/catch.hpp"
#include "tests/support/games.hpp"

namespace damka::replay_test {
namespace {

Judged under(std::string_view name, std::string_view fen, std::string_view moves) {
    return play(rules_of(name), fen, moves);
}

}  // namespace

TEST_CASE("A position may have ranges and either notation", "[fen]") {
    CHECK(under("international", "B:BK1-3,10:W31-33.", "").fen == "B:W31,32,33:BK1,K2,K3,10");
    CHECK(under("russian", "W:W29,K32:B1", "").fen == "W:Wa1,Kg1:Bb8");
    CHECK(under("english", "W:Wa1,Kg1:Bb8", "").fen == "W:W29,K32:B1");
    CHECK(under("english", "B:WK5:B", "").fen == "B:WK5:B");
    CHECK(under("morris", "W:Wd2,a1:Bg7,b2:P7,6", "").fen == "W:Wa1,d2:Bb2,g7:P7,6");
    for (const auto* bad :
         {"W:W31-33,32:B1", "W:W48-51:B1", "W:W33-31:B1", "W:W0:B1", "X:W31:B1", "W:W31:C1", "W:Wa2:B1"}) {
        CHECK(under("international", bad, "").code == "bad-fen");
    }
}

TEST_CASE("With no side to move the first move tells", "[fen]") {
    CHECK(under("international", "?:W32:B19", "19-23").fen == "W:W32:B23");
    CHECK(under("international", "?:W32:B19", "32-28").fen == "B:W28:B19");
    CHECK(under("russian", "?:Wa3:Bh2", "hg1").fen == "W:Wa3:BKg1");
}

TEST_CASE("A set-up in mid-game replaces the position", "[replay]") {
    const Judged game = judge_one("1. 32-28 /FEN \"W:W28:B22\"/ 28x17 2-0");
    CHECK((game.status == "ok" && game.plies == 2 && game.fen == "B:W17:B" && game.ending == "no-pieces"));
    CHECK(judge_one("1. 32-28 /FEN \"W:W28:B28\"/ *").code == "bad-fen");
}

TEST_CASE("A long GameType is honoured", "[replay]") {
    const auto start = [](std::string_view type, std::string_view moves = "") {
        return judge_one(fmt::format("[GameType \"{}\"] {} *", type, moves));
    };
    CHECK(start("20,B,10,10,N1,0", "19-23").plies == 1);
    CHECK(start("20,W,8,8,N2,0").fen == "W:W21,22,23,24,25,26,27,28,29,30,31,32:B1,2,3,4,5,6,7,8,9,10,11,12");
    CHECK(start("20,W,14,14,N2,0", "57-50").plies == 1);
    CHECK(start("25,W,8,8,A0,1", "b3-a4").plies == 1);
    CHECK(start("21,B,8,8,A0,0", "c3-d4").fen == start("21", "11-15").fen);
    const Judged turned = start("20,W,10,10,N1,0", "19-23");
    CHECK((turned.plies == 1 && turned.codes.empty()));
    const Judged usual = start("20,W,10,10,N1,0", "32-28");
    CHECK((usual.plies == 1 && usual.codes == Codes{"rules-assumed"}));
    CHECK(start("20,X").code == "unknown-variant");
}

TEST_CASE("The rest of the game settles a short capture", "[replay]") {
    const std::string fen = "B:W6,7,14,15,30:B2";
    const Judged left = under("english", fen, "2x18 7-3");
    CHECK((left.fen == "B:WK3,15,30:B18" && left.codes.empty()));
    const Judged right = under("english", fen, "2x18 30-26 18-22 26x17");
    CHECK(right.codes == Codes{"ambiguous-move"});
    CHECK(under("english", fen, "2x18 6-1").fen == "B:WK1,14,30:B18");
    CHECK(under("english", fen, "2x11x18").codes.empty());
    const Judged furthest = under("english", fen, "2x18 6-1 18-22 7-3");
    CHECK((furthest.plies == 3 && furthest.codes.front() == "no-piece"));
}

TEST_CASE("Middle squares may be landed on or passed", "[replay]") {
    for (const auto* move : {"46x5", "46x28x5", "46x37x14x5", "46x23x5"})
        CHECK(under("international", "W:WK46:B37,14,1", move).fen == "B:WK5:B1");
    CHECK(under("international", "W:WK46:B37,14,1", "46x14x37x5").code == "unreachable");
}

TEST_CASE("A wrong separator is overruled only where the move is illegal as written", "[replay]") {
    CHECK(judge_one("1. 32x28 19-23 2. 28-19 *").codes.empty());
    // This king could also step to a3.
    CHECK(under("russian", "W:WKc1:Bd2,f4,f6,d6,h8", "c1:a3").codes.empty());
    CHECK(under("russian", "W:WKc1:Bd2,f4,f6,d6,h8", "c1-a3").codes == Codes{"separator"});
}

TEST_CASE("Results are held against the board and each other by meaning", "[replay]") {
    const auto ended = [](std::string_view tag, std::string_view closing) {
        return judge_one(fmt::format("[Result \"{}\"][FEN \"W:W28:B22\"] 28x17 {}", tag, closing));
    };
    CHECK(ended("1-0", "2-0").codes.empty());
    CHECK(ended("*", "*").codes.empty());
    CHECK(ended("*", "2-0").result == "2-0");
    CHECK(ended("2-0", "*").codes.empty());
    CHECK(ended("1-1", "*").status == "wrong-result");
    CHECK(ended("*", "0-2").status == "wrong-result");
    CHECK(ended("2-0", "1-1").status == "wrong-result");
    CHECK(ended("0-0", "0-0").codes == Codes{"forfeit-result"});
    CHECK(ended("0-2 ff", "0-2").codes == Codes{"forfeit-result"});
    const Judged resigned = judge_one("1. 32-28 0-2");
    CHECK((resigned.status == "ok" && resigned.outcome.empty() && resigned.recorded_winner == "black"));
}

TEST_CASE("Move numbers that do not fit are warnings", "[replay]") {
    const auto warnings = [](std::string_view moves) { return judge_one(moves).codes; };
    CHECK(warnings("1. 32-28 1... 19-23 2. 28x19 2. 14x23 37-32 10-14 4. 41-37 *").empty());
    CHECK(warnings("[FEN \"B:W31-33:B1\"] 30... 1-6 31. 31-26 6-11 32. 32-27 *").empty());
    CHECK(warnings("[FEN \"B:W31-33:B1\"] 1. 1-6 31-26 2. 6-11 /FEN \"W:W31:B1\"/ 1. 31-26 *").empty());
    CHECK(warnings("1. 32-28 19-23 12. 28x19 14x23 3. 37-32 *") == Codes{"move-number"});
    CHECK(warnings("1. 32-28 19-23 3. 28x19 14x23 4. 37-32 *") == Codes{"move-number"});
    CHECK(warnings("2. 32-28 19-23 3. 28x19 *") == Codes{"move-number"});
    CHECK(judge_one("1. c3-d4 g3-f4 b6-a5 h6-g5 2. f4xh6,b2-c3 *", "celtic").codes.empty());
}

TEST_CASE("An illegal move in a variation is a warning", "[replay]") {
    CHECK(judge_one("1. 32-28 (1. 31-27 19-23 (1... 17-21)) (1. 33-29) 19-23 (2. 28x19) *").codes.empty());
    const Judged game =
        judge_one("1. 32-28 19-23 (1... 18-23 2. 33-29 (2. 38-32) 12-18) 2. 28x19 (2. 31-27) *");
    CHECK((game.status == "ok" && game.plies == 3));
    CHECK(game.codes == Codes{"capture-required", "capture-required"});
    CHECK(judge_one("1. 32-28 (1. 31-27 (1. 31-22)) *").codes == Codes{"unreachable"});
    CHECK(judge_one("[Event \"\"] (1. 31-22) 1. 32-28 *").codes == Codes{"unreachable"});
    CHECK(judge_one("1. 32-28 (and not 17-8) *").codes == Codes{"text-skipped"});
}

TEST_CASE("The first error in the text decides the status", "[replay]") {
    CHECK(judge_one("[Result \"2-0\"] 1. 32-22 19-2B 0-2").status == "illegal");
    CHECK(judge_one("[Result \"2-0\"] 1. 32-2B 19-29 0-2").status == "malformed");
    CHECK(judge_one("1. 32-28 (1. 31-2B) 19-23 *").status == "ok");
}

}  // namespace damka::replay_test

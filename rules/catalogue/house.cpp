// The games of the leaflet "Warcaby & Młynek".
#include "rules/catalogue/entries.hpp"

namespace damka::entries {
namespace {

RuleSet house_base() {
    RuleSet set;
    set.origin = Origin::house;
    set.notation.style = SquareStyle::algebraic;
    set.first_figure = Color::white;
    return set;
}

void require_most_pieces(RuleSet& set) {
    set.draughts().priority = Priority::most_pieces;
    std::erase(set.switches, Switch::capture_priority);
}

void drop_huffing(RuleSet& set) {
    set.draughts().huffing = Huffing::off;
    std::erase(set.switches, Switch::huffing);
}

RuleSet traditional() {
    auto set = derive(house_base(), "traditional", {"warcaby tradycyjne"});
    set.switches = {Switch::capture_priority, Switch::victims, Switch::draws, Switch::huffing,
                    Switch::first_figure};
    set.draughts().priority = Priority::king_maximum;
    set.draughts().king_draws = KingDraws::also_two_against_long_diagonal;
    set.draughts().huffing = Huffing::recorded;
    return set;
}

RuleSet house_giveaway() {
    auto set = derive(traditional(), "house-giveaway", {"wybijanka"});
    set.draughts().goal = Goal::first_without_move;
    set.draughts().new_king_changes_color = true;
    drop_huffing(set);  // It would reward the lapse.
    return set;
}

RuleSet celtic() {
    auto set = derive(traditional(), "celtic", {"warcaby celtyckie"});
    set.draughts().turn_shape = TurnShape::two_moves;
    set.draughts().man_captures = forward_diagonals;
    return set;
}

RuleSet house_american() {
    auto set = derive(traditional(), "house-american", {"warcaby amerykańskie"});
    set.namesake = "english";
    set.starts = Color::black;
    set.draughts().king_reach = KingReach::one_step;
    set.draughts().man_captures = forward_diagonals;
    return set;
}

RuleSet house_italian() {
    auto set = derive(traditional(), "house-italian", {"warcaby włoskie"});
    set.namesake = "italian";
    set.draughts().men_capture_kings = false;
    require_most_pieces(set);
    return set;
}

RuleSet house_russian() {
    auto set = derive(traditional(), "house-russian", {"warcaby rosyjskie"});
    set.namesake = "russian";
    auto& rules = set.draughts();
    rules.must_capture = false;
    rules.priority = Priority::free;
    rules.crowning = Crowning::ends_move;
    rules.turn_shape = TurnShape::extra_move_on_crowning;
    std::erase(set.switches, Switch::capture_priority);
    drop_huffing(set);  // There is no duty to neglect.
    return set;
}

RuleSet smugglers() {
    auto set = derive(house_base(), "smugglers", {"celnicy i przemytnicy"});
    const RaceSide side{.goal = RaceGoal::fill_opponents_camp};
    set.play = RaceRules{.sides = {{side, side}}, .jumps = true};
    return set;
}

RuleSet diagonal() {
    auto set = derive(traditional(), "diagonal", {"warcaby ukośne"});
    set.switches.push_back(Switch::forward);
    set.draughts().setup = Facing::corner;
    face(set.draughts(), Facing::corner);
    return set;
}

RuleSet house_turkish() {
    auto set = derive(traditional(), "house-turkish", {"warcaby tureckie"});
    set.namesake = "turkish";
    play_on_ranks_and_files(set);
    set.draughts().king_draws = KingDraws::one_against_one;
    return set;
}

RuleSet old_german() {
    auto set = derive(traditional(), "old-german", {"wariant staroniemiecki"});
    set.board.tiling = Tiling::all_squares;
    auto& rules = set.draughts();
    rules.rows_of_men = 2;
    rules.man_captures = forward_diagonals | forward_and_sideways;
    rules.king_steps = rules.king_captures = all_directions;
    rules.king_draws = KingDraws::one_against_one;
    require_most_pieces(set);
    return set;
}

RuleSet wolf_and_sheep() {
    auto set = derive(house_base(), "wolf-and-sheep", {"wilk i owce"});
    const RaceSide sheep{.rows = 1, .steps = forward_diagonals};
    const RaceSide wolf{.rows = 1, .lone_piece = true, .goal = RaceGoal::reach_far_rank};
    set.play = RaceRules{.sides = {{sheep, wolf}}};
    set.starts = Color::black;
    return set;
}

RuleSet knight_morris() {
    auto set = derive(house_morris(), "knight-morris", {"młynek II"});
    set.morris().gait = MorrisGait::knight;
    return set;
}

RuleSet rook_morris() {
    auto set = derive(house_morris(), "rook-morris", {"młynek III"});
    set.morris().gait = MorrisGait::rook;
    return set;
}

}  // namespace

RuleSet house_morris() {
    auto set = derive(house_base(), "house-morris", {"młynek", "młynek I", "młynek tradycyjny"});
    set.namesake = "morris";
    set.board = {7, 7, Tiling::morris_points};
    set.switches = {Switch::first, Switch::first_figure};
    set.play = MorrisRules{};
    return set;
}

RuleSet house_lasker() {
    auto set = derive(house_morris(), "house-lasker", {"młynek Laskera", "wariant Laskera"});
    set.morris().men = 10;
    set.morris().may_move_while_placing = true;
    return set;
}

std::vector<RuleSet> house_games() {
    return {
        traditional(),    house_giveaway(), celtic(),        house_american(), house_italian(),
        house_russian(),  smugglers(),      diagonal(),      house_turkish(),  old_german(),
        wolf_and_sheep(), house_morris(),   knight_morris(), rook_morris(),    house_lasker(),
    };
}

}  // namespace damka::entries

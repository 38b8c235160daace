#include <iostream>

#include "notation/pdn/reader.hpp"
#include "notation/replay/verdict.hpp"

int main() {
    const damka::RuleOptions options;
    damka::RuleChooser chooser(options);
    damka::Record record;
    for (damka::Reader reader("[GameType \"20\"] 1. 32-28 19-23 2. 37-32 *"); reader.next(record);) {
        const damka::Verdict verdict = judge_game(record, chooser.choose(record, nullptr));
        std::cout << name_of(verdict.status) << " after " << verdict.plies << " plies\n";
    }
}

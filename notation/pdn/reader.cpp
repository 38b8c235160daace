#include "notation/pdn/reader.hpp"

#include "notation/pdn/game_reader.hpp"

namespace damka {

bool Reader::next(Record& record) {
    if (!GameReader(rest_, record).read()) return false;
    rest_.remove_prefix(record.text.size());
    return true;
}

}  // namespace damka

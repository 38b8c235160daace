#pragma once

#include <string_view>

#include "notation/pdn/record.hpp"

namespace damka {

/// Reads the games of a UTF-8 text, one after another. It never fails: what is wrong is kept in the record,
/// and after a damaged game it picks up at the next.
class Reader {
public:
    /// The records borrow the text, which must be shorter than 4 GB.
    explicit Reader(std::string_view text) : rest_(text) {}

    /// False where no game is left. Only a text with no game at all leaves anything unread.
    bool next(Record& record);

    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
};

}  // namespace damka

#pragma once

#include <memory>
#include <vector>

#include "notation/formats/translator.hpp"
#include "notation/input/lookahead.hpp"
#include "notation/pdn/chunker.hpp"

namespace damka {

/// Reads a text as PDN, whatever form its start shows it to be in. PDN itself passes straight through.
class Translation final : public ByteSource {
public:
    /// Both must outlive it. The options say what game an engine's moves are of.
    Translation(ByteSource& text, const RuleOptions& options);

    BytesRead read(std::span<char> buffer) override;

    /// Tells a chunk of the translation which lines of the input it came from. Chunks must come in order.
    void trace(Chunk& chunk);

private:
    void translate_more();
    void take_lines(std::string_view bytes);

    Lookahead source_;
    /// Null for PDN.
    std::unique_ptr<Translator> translator_;
    PdnOutput output_;
    std::size_t handed_out_ = 0;
    /// The line of the translation that the output's first source line belongs to.
    std::size_t first_traced_ = 1;
    std::string line_;
    std::size_t line_number_ = 1;
    bool follows_carriage_return_ = false;
    bool is_finished_ = false;
    std::optional<InputError> error_;
};

}  // namespace damka

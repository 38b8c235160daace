#include "notation/formats/movetext_writer.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <limits>
#include <utility>

#include "notation/pdn/cursor.hpp"

namespace damka {
namespace {

/// A word, or a whole command such as `[%clk 1:05:00]`.
std::string_view take_comment_word(Cursor& cursor) {
    const Cursor first = cursor;
    bool in_command = false;
    for (; !cursor.at_end(); cursor.advance()) {
        const char c = cursor.peek();
        if (is_space(c) && (!in_command || c != ' ')) break;
        in_command = c != ']' && (in_command || (c == '[' && cursor.peek(1) == '%'));
    }
    return trimmed(cursor.since(first));
}

}  // namespace

MovetextWriter::MovetextWriter(std::string& text, const WriteOptions& options, Losses& losses)
    : text_(text),
      losses_(losses),
      width_(options.width != 0 ? options.width : std::numeric_limits<std::size_t>::max()),
      wraps_comments_(options.wraps_comments),
      line_start_(text.size()) {}

void MovetextWriter::new_line(std::size_t indent) {
    if (text_.size() != line_start_) text_ += '\n';
    line_start_ = text_.size();
    indent_ = indent;
}

void MovetextWriter::make_room(std::size_t size) {
    const std::size_t column = text_.size() - line_start_;
    if (column != 0 && column + 1 + opened_ + size <= width_) {
        text_ += ' ';
    } else {
        new_line(indent_);
        text_.append(indent_, ' ');
    }
    word_start_ = text_.size();
    if (opened_ != 0) text_.append(std::exchange(opened_, 0), '(');
}

void MovetextWriter::word(std::string_view text) {
    make_room(text.size());
    text_ += text;
    follows_turn_ = false;
}

void MovetextWriter::turn(MoveNumber number, std::string_view text, std::string_view strength) {
    // Most of the output passes here, so a usual move is appended in one piece with its blank and number.
    constexpr std::size_t usual_size = 8;
    std::array<char, 32> piece{' '};
    char* end = &piece[1];
    if (!number.is_reply || !follows_turn_) {
        end = std::to_chars(end, end + std::numeric_limits<int>::digits10 + 2, number.number).ptr;
        end = number.is_reply ? std::copy_n("... ", 4, end) : std::copy_n(". ", 2, end);
    }
    follows_turn_ = true;
    const auto lead_size = static_cast<std::size_t>(end - piece.data());
    const std::size_t column = text_.size() - line_start_;
    if (text.size() <= usual_size && strength.empty() && opened_ == 0 && column != 0 &&
        column + lead_size + text.size() <= width_) {
        for (const char c : text) *end++ = c;
        word_start_ = text_.size() + 1;
        text_.append(piece.data(), lead_size + text.size());
        return;
    }
    make_room(lead_size - 1 + text.size() + strength.size());
    (text_.append(&piece[1], lead_size - 1) += text) += strength;
}

void MovetextWriter::comment(std::string_view text) {
    std::string flattened;
    if (text.find('}') != std::string_view::npos) {
        losses_.add(Loss::inner_braces);
        flattened = text;
        std::ranges::replace(flattened, '{', '(');
        std::ranges::replace(flattened, '}', ')');
        text = flattened;
    }
    return wraps_comments_ ? wrapped_comment(text) : verbatim_comment(text);
}

void MovetextWriter::verbatim_comment(std::string_view text) {
    const auto is_in_line = [](char c) { return !is_line_end(c); };
    Cursor cursor(text);
    const std::string_view first_line = cursor.take_while(is_in_line);
    make_room(first_line.size() + 2);
    (text_ += '{') += first_line;
    while (cursor.take_line_end()) {
        text_ += '\n';
        word_start_ = line_start_ = text_.size();
        text_ += cursor.take_while(is_in_line);
    }
    text_ += '}';
    follows_turn_ = false;
}

void MovetextWriter::wrapped_comment(std::string_view text) {
    Cursor cursor(trimmed(text));
    std::string_view opening = "{";
    do {
        const std::string_view next = take_comment_word(cursor);
        cursor.take_while(is_space);
        make_room(opening.size() + next.size() + (cursor.at_end() ? 1 : 0));
        (text_ += std::exchange(opening, "")) += next;
    } while (!cursor.at_end());
    text_ += '}';
    follows_turn_ = false;
}

void MovetextWriter::nag(int number) {
    const bool followed_turn = follows_turn_;
    word('$' + std::to_string(number));
    follows_turn_ = followed_turn;
}

void MovetextWriter::setup(std::string_view fen) {
    word("/FEN \"" + std::string(fen) + "\"/");
}

void MovetextWriter::open_variation() {
    ++opened_;
    follows_turn_ = false;
}

void MovetextWriter::close_variation() {
    if (opened_ != 0) {
        --opened_;
        return;
    }
    // The bracket takes its word along to the next line.
    if (text_.size() - line_start_ >= width_ && word_start_ > line_start_ + indent_) {
        text_[word_start_ - 1] = '\n';
        text_.insert(word_start_, indent_, ' ');
        line_start_ = word_start_;
    }
    text_ += ')';
    follows_turn_ = false;
}

}  // namespace damka

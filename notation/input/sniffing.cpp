#include "notation/input/sniffing.hpp"

#include <algorithm>

#include "notation/text/ascii.hpp"

namespace damka {
namespace {

bool has_at(std::string_view head, std::size_t offset, std::string_view magic) {
    return head.size() >= offset && head.substr(offset).starts_with(magic);
}

/// pzstd starts with a frame that decoders skip.
bool is_skippable_zstd_frame(std::string_view head) {
    return has_at(head, 1, "\x2A\x4D\x18") && (head.front() & 0xF0) == 0x50;
}

}  // namespace

Packing packing_of(std::string_view head) {
    using namespace std::string_view_literals;
    if (head.starts_with("\x1F\x8B")) return Packing::gzip;
    if (head.starts_with("\3757zXZ")) return Packing::xz;
    if (head.starts_with("\x28\xB5\x2F\xFD") || is_skippable_zstd_frame(head)) return Packing::zstd;
    if (head.starts_with("BZh") && has_at(head, 4, "1AY&SY")) return Packing::bzip2;
    if (head.starts_with("PK\3\4") || head.starts_with("PK\5\6")) return Packing::zip;
    if (has_at(head, 257, "ustar\0"sv) || has_at(head, 257, "ustar  \0"sv)) return Packing::tar;
    return Packing::none;
}

std::optional<Encoding> marked_encoding(std::string_view head) {
    for (const Encoding encoding : {Encoding::utf8, Encoding::utf16_le, Encoding::utf16_be}) {
        if (head.starts_with(byte_order_mark(encoding))) return encoding;
    }
    return std::nullopt;
}

std::optional<Encoding> utf16_by_look(std::string_view head) {
    // A Latin or Cyrillic character has a high byte of 0 to 4, and mostly a low byte that is none of those.
    const auto is_letter_unit = [](char high, char low) {
        return high == 0 ? !is_control(low) : high > 0 && high <= 4 && static_cast<unsigned char>(low) > 4;
    };
    std::size_t units = 0;
    std::size_t little = 0;
    std::size_t big = 0;
    for (std::size_t i = 0; i + 1 < head.size(); i += 2) {
        if (head[i] == 0 && head[i + 1] == 0) continue;
        ++units;
        if (is_letter_unit(head[i + 1], head[i])) ++little;
        if (is_letter_unit(head[i], head[i + 1])) ++big;
    }
    if (units < 2 || 4 * std::max(little, big) < 3 * units) return std::nullopt;
    return little >= big ? Encoding::utf16_le : Encoding::utf16_be;
}

std::optional<Encoding> utf16_starting(std::string_view bytes) {
    // Windows-1251 "яю" has the bytes of a byte order mark, so what follows must look like UTF-16 too.
    const std::optional<Encoding> marked = marked_encoding(bytes);
    if (!marked || !is_utf16(*marked)) return std::nullopt;
    return utf16_by_look(bytes.substr(2, proof_size)) == marked ? marked : std::nullopt;
}

bool is_control(char byte) {
    return static_cast<unsigned char>(byte) < ' ' && !is_space(byte);
}

bool looks_binary(std::string_view head) {
    if (head.starts_with("%PDF-")) return true;
    const std::size_t size = head.size();
    std::size_t controls = 0;
    std::size_t others = 0;
    char previous = ' ';
    for (; !head.empty() && (is_ascii(head.front()) || !utf16_starting(head)); head.remove_prefix(1)) {
        const char byte = head.front();
        // Padding repeats one byte. Escapes come with text copied from a terminal.
        if (!is_control(byte) || byte == '\x1B') {
            ++others;
        } else if (byte != previous) {
            ++controls;
        }
        previous = byte;
    }
    // One in ten random bytes is a control.
    return (others == 0 && size > 1) || (controls > 4 && controls * 20 > others);
}

}  // namespace damka

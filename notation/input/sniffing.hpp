#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "notation/input/encoding.hpp"

// What the first bytes of a stream say about it.
namespace damka {

inline constexpr std::size_t sniffed_size = 4096;
/// How many bytes show that text has changed to or from UTF-16.
inline constexpr std::size_t proof_size = 128;

enum class Packing : std::uint8_t { none, gzip, xz, zstd, bzip2, zip, tar };

[[nodiscard]] Packing packing_of(std::string_view head);

/// The encoding whose byte order mark starts the bytes.
[[nodiscard]] std::optional<Encoding> marked_encoding(std::string_view head);

/// The byte order, if the bytes look like UTF-16 in a European language.
[[nodiscard]] std::optional<Encoding> utf16_by_look(std::string_view head);

/// The byte order, if a file in UTF-16 starts here in the middle of another.
[[nodiscard]] std::optional<Encoding> utf16_starting(std::string_view bytes);

/// A byte that 8-bit text has no use for.
[[nodiscard]] bool is_control(char byte);

/// A few stray control bytes, or padding with zeros, do not make a text binary.
[[nodiscard]] bool looks_binary(std::string_view head);

}  // namespace damka

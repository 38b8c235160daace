#pragma once

#include <memory>
#include <optional>
#include <string>

#include "notation/input/byte_source.hpp"
#include "notation/input/encoding.hpp"

namespace damka {

/// An input may unpack to this many bytes, and beyond them to `most_expansion` times its own size.
inline constexpr std::uint64_t free_expansion = std::uint64_t{256} << 20;
inline constexpr std::uint64_t most_expansion = 200;
/// A .tar.gz is packed twice.
inline constexpr std::size_t deepest_packing = 6;

/// One text of an input: the input itself, or a member of an archive. It reads as UTF-8.
class Document : public ByteSource {
public:
    /// Its path inside the archive, or empty.
    [[nodiscard]] virtual const std::string& member_name() const = 0;

    [[nodiscard]] virtual Storage storage() const = 0;
};

/// The texts that one input holds, in order.
class Documents {
public:
    Documents() = default;
    Documents(const Documents&) = delete;
    Documents& operator=(const Documents&) = delete;
    virtual ~Documents() = default;

    /// Null after the last, and after an error. A document lives until the next call. One that fails to
    /// read may be followed by sound ones.
    virtual Expected<Document*, InputError> next() = 0;

    /// How many members of an archive were no game files.
    [[nodiscard]] virtual std::size_t passed_over() const = 0;
};

/// The bytes must outlive the result. With no encoding given, it is detected.
[[nodiscard]] std::unique_ptr<Documents> open_documents(ByteSource& bytes, std::optional<Encoding> encoding);

/// Whether a name in a directory or an archive has the extension of a game file.
[[nodiscard]] bool is_game_file_name(std::string_view name);

}  // namespace damka

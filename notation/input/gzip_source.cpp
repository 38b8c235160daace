#include "notation/input/gzip_source.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <utility>

namespace damka {
namespace {

constexpr std::size_t block_size = std::size_t{64} * 1024;
constexpr int gzip_only = 16;

class GzipSource final : public Archive {
public:
    explicit GzipSource(Lookahead& packed)
        : packed_(packed), status_(inflateInit2(&stream_, MAX_WBITS + gzip_only)) {}
    GzipSource(const GzipSource&) = delete;
    GzipSource& operator=(const GzipSource&) = delete;
    ~GzipSource() override { inflateEnd(&stream_); }

    Expected<std::optional<std::string>, InputError> next_member() override {
        return std::exchange(entered_, true) ? std::nullopt : std::optional<std::string>("");
    }

    BytesRead read(std::span<char> buffer) override {
        const auto room = static_cast<uInt>(std::min(buffer.size(), 16 * block_size));
        stream_.next_out = reinterpret_cast<Bytef*>(buffer.data());
        stream_.avail_out = room;
        while (stream_.avail_out == room) {
            if (status_ == Z_STREAM_END && !start_next_stream()) return packed_.read(buffer);
            if (status_ != Z_OK) return failure();
            const std::string_view input = next_input();
            stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
            stream_.avail_in = static_cast<uInt>(input.size());
            status_ = inflate(&stream_, Z_NO_FLUSH);
            packed_.skip(input.size() - stream_.avail_in);
        }
        return std::size_t{room - stream_.avail_out};
    }

private:
    std::string_view next_input() {
        return packed_.held().empty() ? packed_.peek(block_size) : packed_.held();
    }

    /// Zeros may pad the stream. Anything else must be another stream, as it may hold games.
    bool start_next_stream() {
        for (std::string_view input = next_input(); !input.empty(); input = next_input()) {
            packed_.skip(std::min(input.find_first_not_of('\0'), input.size()));
            if (packed_.held().empty()) continue;
            status_ = inflateReset(&stream_);
            return true;
        }
        return false;
    }

    InputError failure() {
        if (status_ != Z_BUF_ERROR) {
            return {InputError::Kind::damaged_archive,
                    stream_.msg != nullptr ? stream_.msg : zError(status_)};
        }
        return packed_.error().value_or(
            InputError{InputError::Kind::damaged_archive, "truncated gzip input"});
    }

    Lookahead& packed_;
    z_stream stream_{};
    int status_;
    bool entered_ = false;
};

}  // namespace

std::unique_ptr<Archive> open_gzip(Lookahead& packed) {
    return std::make_unique<GzipSource>(packed);
}

}  // namespace damka

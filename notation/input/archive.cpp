#include "notation/input/archive.hpp"

#include <vector>

#include "notation/input/libarchive.hpp"
#include "notation/text/ascii.hpp"

namespace damka {
namespace {

class LibarchiveReader final : public Archive {
public:
    LibarchiveReader(const Libarchive& api, ByteSource& packed, Packing packing)
        : api_(api),
          packed_(packed),
          reader_(api.read_new(), api.read_free),
          has_members_(packing == Packing::zip || packing == Packing::tar) {
        if (packing == Packing::zip) api_.support_zip(reader_.get());
        if (packing == Packing::tar) api_.support_tar(reader_.get());
        // Short of ARCHIVE_OK, libarchive lacks the decoder and would start another program for it.
        if (packing == Packing::xz) ready_ = api_.support_xz(reader_.get()) == ARCHIVE_OK;
        if (packing == Packing::zstd) ready_ = api_.support_zstd(reader_.get()) == ARCHIVE_OK;
        if (packing == Packing::bzip2) ready_ = api_.support_bzip2(reader_.get()) == ARCHIVE_OK;
        if (!has_members_) {
            api_.support_raw(reader_.get());
            api_.support_empty(reader_.get());
        }
        ready_ = ready_ && api_.read_open(reader_.get(), this, nullptr, supply, nullptr) == ARCHIVE_OK;
    }

    Expected<std::optional<std::string>, InputError> next_member() override {
        while (ready_) {
            archive_entry* entry = nullptr;
            std::string name;
            const int status = api_.next_member(reader_.get(), entry, name);
            if (status == ARCHIVE_EOF && !source_error_) return std::optional<std::string>{};
            if (status != ARCHIVE_OK && status != ARCHIVE_WARN) break;
            if (api_.entry_filetype(entry) != AE_IFDIR) return std::optional(has_members_ ? name : "");
        }
        return failure();
    }

    BytesRead read(std::span<char> buffer) override {
        // libarchive discards what it has copied when it meets damage, so it is asked for little at a time.
        const la_ssize_t size =
            api_.read_data(reader_.get(), buffer.data(), std::min(buffer.size(), block_.size()));
        if (size < 0) return failure();
        return static_cast<std::size_t>(size);
    }

private:
    static la_ssize_t supply(archive* /*reader*/, void* context, const void** block) {
        auto& self = *static_cast<LibarchiveReader*>(context);
        *block = self.block_.data();
        const BytesRead size = self.packed_.read(self.block_);
        if (size) return static_cast<la_ssize_t>(*size);
        self.source_error_ = size.error();
        return ARCHIVE_FATAL;
    }

    [[nodiscard]] InputError failure() const {
        if (source_error_) return *source_error_;
        const char* said = api_.error_string(reader_.get());
        return {InputError::Kind::damaged_archive, std::string(trimmed(said == nullptr ? "" : said))};
    }

    const Libarchive& api_;
    ByteSource& packed_;
    std::vector<char> block_ = std::vector<char>(std::size_t{64} * 1024);
    std::optional<InputError> source_error_;
    std::unique_ptr<archive, decltype(Libarchive::read_free)> reader_;
    bool has_members_;
    bool ready_ = true;
};

}  // namespace

Expected<std::unique_ptr<Archive>, InputError> open_archive(ByteSource& packed, Packing packing) {
    const auto& api = libarchive();
    if (!api) return InputError{InputError::Kind::unreadable, api.error()};
    return std::unique_ptr<Archive>(std::make_unique<LibarchiveReader>(*api, packed, packing));
}

}  // namespace damka

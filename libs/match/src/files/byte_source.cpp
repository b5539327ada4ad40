#include <detent/byte_source.hpp>

#include <algorithm>

namespace detent {
namespace {

class MemorySource final : public ByteSource {
public:
    explicit MemorySource(std::vector<std::byte> bytes) : bytes_(std::move(bytes)) {}

    [[nodiscard]] std::uint64_t size() const override { return bytes_.size(); }

    Status read(std::uint64_t offset, std::span<std::byte> bytes) override {
        DETENT_ASSERT(offset <= size() && bytes.size() <= size() - offset, "a read past the end of a source");
        std::copy_n(bytes_.begin() + static_cast<std::ptrdiff_t>(offset), bytes.size(), bytes.begin());
        return {};
    }

private:
    std::vector<std::byte> bytes_;
};

}  // namespace

std::unique_ptr<ByteSource> memory_source(std::vector<std::byte> bytes) {
    return std::make_unique<MemorySource>(std::move(bytes));
}

}  // namespace detent

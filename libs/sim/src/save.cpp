#include <detent/save.hpp>

namespace detent::detail {

void VectorSink::consume(std::span<const std::byte> bytes) { out_.insert(out_.end(), bytes.begin(), bytes.end()); }

Source::Source(std::span<const std::byte> bytes)
    : rest_(bytes), total_size_(bytes.size()), memory_left_(max_load_memory) {}

bool Source::read_count(std::uint32_t capacity, std::uint64_t least_element_size, std::uint32_t& count) {
    if (rest_.size() < sizeof count) return fail_scalar(sizeof count);
    unpack(count, rest_.data());
    if (count > capacity) {
        return fail("a count of " + std::to_string(count) + " is over the capacity of " + std::to_string(capacity));
    }
    if (count * least_element_size > rest_.size() - sizeof count) {
        return fail("the data ends too soon for a count of " + std::to_string(count));
    }
    skip(sizeof count);
    return true;
}

bool Source::enter_heap(std::uint64_t memory) {
    if (++depth_ > max_load_depth) return fail("lists nest over " + std::to_string(max_load_depth) + " deep");
    if (memory > memory_left_)
        return fail("it would take over " + std::to_string(max_load_memory >> 20) + " MiB of memory");
    memory_left_ -= memory;
    return true;
}

bool Source::fail(std::string_view cause) {
    cause_ = cause;
    return false;
}

bool Source::fail_scalar(std::size_t size) {
    if (rest_.size() < size) return fail("the data ends too soon");
    return fail("a bool is " + std::to_string(std::to_integer<int>(rest_.front())) + ", not 0 or 1");
}

bool Source::fail_in_field(std::string_view names, std::size_t index) {
    if (!names.empty()) path_.insert(0, field_name(names, index)).insert(0, 1, '.');
    return false;
}

bool Source::fail_in_element(std::size_t index) {
    path_.insert(0, 1, ']').insert(0, std::to_string(index)).insert(0, 1, '[');
    return false;
}

Status Source::finish(bool read_whole) {
    if (read_whole && rest_.empty()) return {};
    if (read_whole) fail(std::to_string(rest_.size()) + " bytes are left over after the value");
    std::string place = "byte " + std::to_string(total_size_ - rest_.size());
    if (!path_.empty()) place = path_.substr(path_.starts_with('.') ? 1 : 0) + ", at " + place;
    return Error{place + ": " + cause_};
}

}  // namespace detent::detail

// A schema and a value of it, both untrusted, as a file holds them.

#include "fuzz.hpp"
#include "libs/sim/tests/test_values.hpp"

#include <detent/value.hpp>

using namespace detent;
using namespace detent::test;

namespace {

struct Document {
    Schema schema;
    std::vector<std::uint8_t> value;
    DETENT_FIELDS(Document, schema, value)
};

template <class T>
fuzz::Bytes document_of(const T& value) {
    Document document{schema_of<T>(), {}};
    for (const std::byte byte : save(value)) document.value.push_back(std::to_integer<std::uint8_t>(byte));
    return save(document);
}

void walk(const Value& value, int& budget) {
    static_cast<void>(value.to_string());
    Value::Children children(value);
    for (std::uint32_t index = 0; index < value.size() && budget-- > 0; ++index) {
        static_cast<void>(value.path_step(index));
        walk(children.next(), budget);
    }
}

}  // namespace

extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
    Rng rng(1);
    fuzz::add_seeds(*argc, *argv, {document_of(random_padded(rng)), document_of(random_everything(rng, 2))});
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const Result<Document> document = load<Document>(fuzz::as_bytes(data, size));
    if (!document) return 0;
    int budget = 1000;
    if (const auto value = Value::view(document->schema, std::as_bytes(std::span(document->value))))
        walk(*value, budget);
    return 0;
}

#include <detent/schema.hpp>

namespace detent::detail {

std::string_view field_name(std::string_view names, std::size_t index) {
    for (; index > 0; --index) names.remove_prefix(names.find(',') + 1);
    names.remove_prefix(names.find_first_not_of(' '));
    names = names.substr(0, names.find_first_of(" ,"));
    if (names.size() > 1 && names.ends_with('_')) names.remove_suffix(1);
    return names;
}

Schema describe_leaf(Schema::Kind kind, std::uint32_t count) {
    Schema schema;
    schema.kind = kind;
    schema.count = count;
    return schema;
}

Schema describe_sequence(Schema::Kind kind, std::uint32_t count, Describe element) {
    Schema schema = describe_leaf(kind, count);
    schema.children.push_back(element());
    return schema;
}

Schema describe_record(std::string_view type, std::string_view names, std::initializer_list<Describe> fields) {
    Schema schema;
    schema.type = type;
    for (const Describe describe_field : fields) {
        Schema field = describe_field();
        field.name = field_name(names, schema.children.size());
        schema.children.push_back(std::move(field));
    }
    return schema;
}

Schema describe_wrapper(Role role, Describe field) {
    Schema schema = field();
    schema.role = role;
    return schema;
}

}  // namespace detent::detail

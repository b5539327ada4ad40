#include "config.hpp"

#include <llvm/Support/JSON.h>
#include <llvm/Support/MemoryBuffer.h>
#include <llvm/Support/Regex.h>

#include "paths.hpp"
#include "text.hpp"

namespace detent::lint {
namespace {

namespace json = llvm::json;

constexpr std::size_t max_config_bytes = 1 << 20;
constexpr int max_config_depth = 16;

// The JSON parser recurses without a limit of its own.
bool nests_too_deeply(llvm::StringRef text) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size() && depth <= max_config_depth; ++i) {
        const char c = text[i];
        if (c == '\\') ++i;
        if (c == '"') in_string = !in_string;
        if (!in_string && (c == '[' || c == '{')) ++depth;
        if (!in_string && (c == ']' || c == '}')) --depth;
    }
    return depth > max_config_depth;
}

/// Takes typed values out of a JSON object. After a mistake it yields empty values; `problem` keeps the first one.
class Fields {
public:
    Fields(const json::Value& value, std::string where, llvm::StringRef keys, std::string& problem)
        : object_(value.getAsObject()), where_(std::move(where)), problem_(problem) {
        if (!object_) {
            complain("must be an object");
            return;
        }
        for (const auto& [key, unused] : *object_) {
            if (!is_one_of(key, keys)) complain("has the unknown key " + quoted(key) + " (known: " + keys + ")");
        }
    }

    std::string text(llvm::StringRef key) {
        const json::Value* value = object_ ? object_->get(key) : nullptr;
        if (!value) complain("needs a " + quoted(key));
        return value ? text_of(*value, key) : "";
    }

    std::vector<std::string> texts(llvm::StringRef key) {
        std::vector<std::string> all;
        for (const json::Value& value : list(key)) all.push_back(text_of(value, key));
        return all;
    }

    llvm::ArrayRef<json::Value> list(llvm::StringRef key) {
        const json::Value* value = object_ ? object_->get(key) : nullptr;
        if (!value) return {};
        if (const json::Array* array = value->getAsArray()) return {array->data(), array->size()};
        complain("needs an array for " + quoted(key));
        return {};
    }

    void complain(const llvm::Twine& cause) {
        if (problem_.empty()) problem_ = (where_ + " " + cause).str();
    }

private:
    std::string text_of(const json::Value& value, llvm::StringRef key) {
        const llvm::StringRef text = value.getAsString().value_or("");
        if (text.trim().empty()) complain("needs a non-empty string in " + quoted(key));
        return text.str();
    }

    const json::Object* object_;
    std::string where_;
    std::string& problem_;
};

Config::Ban read_ban(Fields fields) {
    Config::Ban ban{fields.text("name"), fields.text("reason")};
    if (!llvm::Regex("^(::)?[^][ :()<>,]+(::[^][ :()<>,]+)*$").match(ban.name)) {
        fields.complain("has the name " + quoted(ban.name) + ", which is not of the form 'space::name'");
    }
    if (ban.name.starts_with("::")) ban.name.erase(0, 2);
    return ban;
}

std::vector<std::string> read_allowed_headers(Fields fields) {
    fields.text("library");
    fields.text("reason");
    fields.texts("targets");
    fields.texts("symbols");
    return fields.texts("headers");
}

llvm::Expected<Config> parse_config(llvm::StringRef text) {
    if (text.size() > max_config_bytes) return failure("it is larger than 1 MiB");
    if (nests_too_deeply(text)) return failure("it nests deeper than " + llvm::Twine(max_config_depth) + " levels");
    text.consume_front("\xEF\xBB\xBF");
    llvm::Expected<json::Value> root = json::parse(text);
    if (!root) return failure("it is not valid JSON: " + llvm::toString(root.takeError()));

    Config config;
    std::string problem;
    Fields top(*root, "the top level", "ban allow", problem);
    for (const auto& [index, entry] : llvm::enumerate(top.list("ban"))) {
        config.bans.push_back(read_ban({entry, "ban[" + std::to_string(index) + "]", "name reason", problem}));
    }
    for (const auto& [index, entry] : llvm::enumerate(top.list("allow"))) {
        const std::string where = "allow[" + std::to_string(index) + "]";
        llvm::append_range(config.vetted_headers,
                           read_allowed_headers({entry, where, "library reason headers targets symbols", problem}));
    }
    if (!problem.empty()) return failure(problem);
    return config;
}

}  // namespace

llvm::Expected<Config> load_config(const std::string& path) {
    if (!llvm::sys::fs::is_regular_file(path)) return failure("cannot read " + quoted(path) + ": no such file");
    const auto file = llvm::MemoryBuffer::getFile(path);
    if (!file) return failure("cannot read " + quoted(path) + ": " + file.getError().message());
    llvm::Expected<Config> config = parse_config((*file)->getBuffer());
    if (!config) return failure(path + ": " + llvm::toString(config.takeError()));
    config->folder = llvm::sys::path::parent_path(resolved(path));
    return config;
}

llvm::Expected<Config> config_for(const std::string& source) {
    const std::string start = resolved(source);
    for (auto folder = llvm::sys::path::parent_path(start); !folder.empty();
         folder = llvm::sys::path::parent_path(folder)) {
        llvm::SmallString<256> path(folder);
        llvm::sys::path::append(path, "detent-guards.json");
        if (llvm::sys::fs::exists(path)) return load_config(std::string(path));
    }
    return Config{};
}

}  // namespace detent::lint

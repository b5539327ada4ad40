#include "json_stream.hpp"

#include <algorithm>
#include <cmath>
#include <cstdio>

namespace detent::command {

void JsonStream::token(std::string_view token) {
    constexpr std::size_t buffer_size = 1 << 16;
    if (std::exchange(needs_comma_, true)) buffer_ += ',';
    if (std::exchange(needs_line_, false)) buffer_.append("\n").append(closers_.size(), ' ');
    buffer_ += token;
    if (buffer_.size() >= buffer_size) flush();
}

void JsonStream::open(char bracket) {
    token({&bracket, 1});
    closers_ += bracket == '{' ? '}' : ']';
    needs_comma_ = false;
}

void JsonStream::close() {
    buffer_ += closers_.back();
    closers_.pop_back();
    needs_comma_ = true;
}

JsonStream& JsonStream::key(std::string_view name) {
    text(name);
    buffer_ += ':';
    needs_comma_ = false;
    return *this;
}

JsonStream& JsonStream::line() {
    needs_line_ = true;
    return *this;
}

void JsonStream::json(const detail::Json& json) {
    token(json.dump(-1, ' ', true, detail::Json::error_handler_t::replace));
}

void JsonStream::members(const detail::Json& object) {
    for (const auto& member : object.items()) line().key(member.key()).json(member.value());
}

void JsonStream::text(std::string_view text) {
    if (!std::ranges::all_of(text, [](char c) { return c >= ' ' && c <= '~' && c != '"' && c != '\\'; }))
        return json(text);
    token("\"");
    buffer_.append(text) += '"';
}

void JsonStream::value(const Value& value) {
    using Kind = Schema::Kind;
    const Schema& schema = value.schema();
    if (schema.kind == Kind::text) return text(value.as_text());
    if (schema.kind == Kind::real && !std::isfinite(value.as_real())) return text(value.to_string());
    if (schema.is_scalar()) return token(value.to_string());
    Value::Children children(value);
    if (schema.kind == Kind::optional) return value.size() == 0 ? token("null") : this->value(children.next());
    open(schema.kind == Kind::record ? '{' : '[');
    for (std::uint32_t i = 0, size = value.size(); i < size; ++i) {
        if (schema.kind == Kind::record) key(schema.children[i].name);
        this->value(children.next());
    }
    close();
}

void JsonStream::flush() {
    std::fwrite(buffer_.data(), 1, buffer_.size(), stdout);
    buffer_.clear();
}

void JsonStream::finish() {
    while (!closers_.empty()) close();
    buffer_ += '\n';
    flush();
}

}  // namespace detent::command

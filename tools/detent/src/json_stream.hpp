#pragma once

#include "json_output.hpp"

#include <detent/value.hpp>

namespace detent::command {

/// Writes one JSON document to standard output as it goes, so that its size costs no memory. It is all ASCII.
class JsonStream {
public:
    /// `bracket` is '{' or '['.
    void open(char bracket);
    void close();
    /// Starts a member, which the next call gives the value of.
    JsonStream& key(std::string_view name);
    /// Starts the next member or element on a line of its own.
    JsonStream& line();

    void json(const detail::Json& json);
    /// Adds each of an object's members, one a line.
    void members(const detail::Json& object);
    /// An optional is its content or null. A NaN or an infinity is a string, and text that is not UTF-8 gets U+FFFD.
    void value(const Value& value);
    void text(std::string_view text);
    /// A number, or another token that needs no quotes.
    void token(std::string_view token);

    /// Closes whatever is open.
    void finish();

private:
    void flush();

    std::string buffer_;
    std::string closers_;
    bool needs_comma_ = false;
    bool needs_line_ = false;
};

}  // namespace detent::command

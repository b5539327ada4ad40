#pragma once

#include <detent/assert.hpp>

#include <optional>
#include <string>
#include <utility>

namespace detent {

/// Why bytes from a file, a socket or a person were refused. The message names the cause and the place.
struct Error {
    std::string message;
};

/// Success, or an Error. `return {};` succeeds.
class [[nodiscard]] Status {
public:
    Status() = default;
    Status(Error error) : error_(std::move(error)) {}

    explicit operator bool() const { return !error_; }

    /// Only for a failure.
    [[nodiscard]] const Error& error() const {
        DETENT_ASSERT(error_, "error() of a success");
        return *error_;
    }

private:
    std::optional<Error> error_;
};

/// A value, or an Error.
template <class T>
class [[nodiscard]] Result {
public:
    Result(T value) : value_(std::move(value)) {}
    Result(Error error) : status_(std::move(error)) {}

    explicit operator bool() const { return value_.has_value(); }

    /// Only for a failure.
    [[nodiscard]] const Error& error() const { return status_.error(); }

    /// Only for a success: otherwise these stop the program with the error's message.
    T& operator*() & { return checked(*this); }
    const T& operator*() const& { return checked(*this); }
    T operator*() && { return std::move(checked(*this)); }
    T* operator->() { return &checked(*this); }
    const T* operator->() const { return &checked(*this); }

private:
    template <class Self>
    static auto& checked(Self& self) {
        DETENT_ASSERT(self.value_, self.error().message.c_str());
        return *self.value_;
    }

    std::optional<T> value_;
    Status status_;
};

}  // namespace detent

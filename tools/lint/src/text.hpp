#pragma once

#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/Error.h>

#include <string>

namespace detent::lint {

inline std::string quoted(llvm::StringRef text) { return "'" + text.str() + "'"; }

inline llvm::Error failure(const llvm::Twine& cause) {
    return llvm::createStringError(llvm::inconvertibleErrorCode(), cause);
}

/// Whether `text` equals `pattern`, in which '*' stands for any run of characters.
inline bool matches(llvm::StringRef text, llvm::StringRef pattern) {
    const std::size_t star = pattern.find('*');
    if (star == llvm::StringRef::npos) return text == pattern;
    if (!text.consume_front(pattern.take_front(star))) return false;
    for (std::size_t skipped = 0; skipped <= text.size(); ++skipped) {
        if (matches(text.drop_front(skipped), pattern.drop_front(star + 1))) return true;
    }
    return false;
}

/// Whether `text` matches one of `patterns`, which are separated by spaces.
inline bool is_one_of(llvm::StringRef text, llvm::StringRef patterns) {
    while (!text.empty() && !patterns.empty()) {
        const auto [pattern, rest] = patterns.split(' ');
        if (matches(text, pattern)) return true;
        patterns = rest;
    }
    return false;
}

}  // namespace detent::lint

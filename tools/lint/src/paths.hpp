#pragma once

#include <llvm/ADT/SmallString.h>
#include <llvm/Support/FileSystem.h>
#include <llvm/Support/Path.h>

#include <string>

namespace detent::lint {

/// The one absolute name of `path`, which may be relative to `folder` and need not exist.
inline std::string resolved(llvm::StringRef path, llvm::StringRef folder = {}) {
    llvm::SmallString<256> whole(llvm::sys::path::is_absolute(path) ? "" : folder);
    llvm::sys::path::append(whole, path);
    llvm::SmallString<256> real;
    return std::string(llvm::sys::fs::real_path(whole, real) ? whole : real);
}

/// Whether `path` is `place` or lies under it. Both are resolved.
inline bool is_within(llvm::StringRef path, llvm::StringRef place) {
    return path.consume_front(place) && (path.empty() || llvm::sys::path::is_separator(path.front()));
}

inline bool is_header(llvm::StringRef path) {
    const llvm::StringRef extension = llvm::sys::path::extension(path);
    return extension.starts_with(".h") || extension == ".inl" || extension == ".ipp" || extension == ".tpp";
}

}  // namespace detent::lint

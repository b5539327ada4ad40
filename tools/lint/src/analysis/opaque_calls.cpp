#include "opaque_calls.hpp"

#include "generators.hpp"
#include "text.hpp"

namespace detent::lint {
namespace {

constexpr llvm::StringRef forwarding_names = "move forward as_const move_if_noexcept launder to_address next prev";
constexpr llvm::StringRef locating_names =
    "*begin *end data size ssize length empty at front back top get get_if value has_value index first last subspan "
    "addressof ref cref tie forward_as_tuple operator[] operator->";
constexpr llvm::StringRef searching_names = "find lower_bound upper_bound equal_range test value_or";
constexpr llvm::StringRef mutating_names =
    "*swap* exchange advance erase* *sort shuffle fill* iota generate* reverse rotate remove remove_if unique replace "
    "replace_if *partition *_heap nth_element *_permutation memset memcpy memmove operator+= operator-= operator++ "
    "operator--";
// Without a body, only the name tells `Unit& unit(id)` from `Unit& spawn()`.
constexpr llvm::StringRef creating_names =
    "*spawn* add* *create* make* new* next* *alloc* push* pop* emplace* *insert* take* acquire* draw* pick* *random* "
    "append* advance* choose* remove* claim*";

bool is_writable_glvalue(const clang::Expr& argument) {
    return argument.isGLValue() && !argument.getType().isConstQualified();
}

}  // namespace

bool OpaqueCall::forwards() const {
    return is_library_ && !call_.object && is_one_of(name_, forwarding_names) && !call_.arguments.empty() &&
           call_.arguments.size() < 3;
}

bool OpaqueCall::is_range(std::size_t index) const {
    return index == 0 && call_.name().starts_with("std::ranges::") && is_one_of(name_, mutating_names) &&
           !is_one_of(name_, "swap advance");
}

bool OpaqueCall::only_finds() const {
    const clang::Expr& result = *call_.expression;
    const bool returns_place = result.isGLValue() || is_pointer_like(result.getType());
    const bool is_operator = name_.starts_with("operator") && !is_one_of(name_, "operator[] operator->");
    return returns_place && !is_operator && !is_one_of(llvm::StringRef(name_).lower(), creating_names);
}

Touch OpaqueCall::object() const {
    const auto* method = dyn_cast_or_null<clang::CXXMethodDecl>(call_.callee);
    if (!method) return Touch::write;
    const bool dereferences = name_ == "operator*" && call_.arguments.empty();
    if (dereferences || isa<clang::CXXConversionDecl>(method)) return is_library_ ? Touch::locate : Touch::read;
    if (is_library_ && is_one_of(name_, locating_names)) return Touch::locate;
    // Its operator() is const whatever it holds, and a function of no arguments is worth calling twice only for its
    // state.
    if (is_class(call_.object->getType(), "std::function") && call_.arguments.empty()) return Touch::write;
    if (method->isConst() || method->isStatic()) return Touch::read;
    if (is_library_) return is_one_of(name_, searching_names) ? Touch::read : Touch::write;
    return only_finds() ? Touch::locate : Touch::write;
}

Touch OpaqueCall::argument(std::size_t index) const {
    const clang::Expr& argument = *call_.arguments[index];
    if (!argument.isGLValue() || forwards()) return Touch::nothing;
    if (is_library_ && !call_.object && is_one_of(name_, locating_names)) return Touch::locate;
    if (!is_writable_glvalue(argument)) return Touch::read;
    if (argument.isXValue()) {
        const clang::CXXRecordDecl* moved = class_of(argument.getType());
        return moved && !moved->isTriviallyCopyable() ? Touch::write : Touch::read;
    }
    if (!is_library_ || is_class(call_.object ? call_.object->getType() : clang::QualType(), "std::function")) {
        return only_finds() && !is_generator(argument.getType()) ? Touch::locate : Touch::write;
    }
    const bool draws = is_one_of(name_, "operator() invoke sample") && is_generator(argument.getType());
    const bool mutates = is_one_of(name_, mutating_names) && (index == 0 || is_one_of(name_, "*swap shuffle"));
    return draws || (mutates && !call_.name().ends_with("::erase")) ? Touch::write : Touch::read;
}

Touch OpaqueCall::target(std::size_t index) const {
    const clang::QualType type = call_.arguments[index]->getType();
    if (!is_pointer_like(type) || forwards()) return Touch::nothing;
    if (is_library_) {
        const bool moves_pointer = name_.starts_with("operator") || is_one_of(name_, "advance distance exchange swap");
        if (call_.object || moves_pointer || isa<clang::CXXConstructExpr>(call_.expression)) return Touch::nothing;
        return is_one_of(name_, mutating_names) && index == 0 ? Touch::write : Touch::read;
    }
    const clang::QualType target = type->isPointerType() ? type->getPointeeType() : type_argument(type, 0);
    const bool is_constant = target.isNull() || target.isConstQualified() || target->isFunctionType() ||
                             !(type->isPointerType() || is_class(type, "std::span std::reference_wrapper"));
    return is_constant || only_finds() ? Touch::read : Touch::write;
}

bool is_pointer_like(clang::QualType type) {
    return type->isPointerType() ||
           is_class(
               type,
               "std::*_ptr std::__shared_ptr_access std::span std::reference_wrapper std::*iter* __gnu_cxx::*iter*");
}

}  // namespace detent::lint

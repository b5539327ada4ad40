#include "effects.hpp"

#include "generators.hpp"

namespace detent::lint {
namespace {

using Kind = Step::Kind;

constexpr std::size_t max_aliases = 16;

void touch(const Paths& paths, Touch how, Effects& effects) {
    for (const Path& path : paths) {
        // A temporary iterator is not what it points to.
        if (!path.steps.empty() && path.steps.back().kind == Kind::address) continue;
        if (how == Touch::locate) effects.reads.insert(path.then({Kind::shape}));
        if (how == Touch::read) effects.reads.insert(path);
        if (how == Touch::write) effects.writes.insert(path);
    }
}

bool is_captured_by_copy(const clang::NamedDecl* variable, const clang::FunctionDecl& function) {
    const auto* closure = dyn_cast<clang::CXXRecordDecl>(function.getParent());
    return closure && closure->isLambda() &&
           llvm::any_of(closure->captures(), [&](const clang::LambdaCapture& capture) {
               return capture.getCaptureKind() == clang::LCK_ByCopy && capture.getCapturedVar() == variable;
           });
}

/// Keeps the paths that outlive a call of `function`, in a form that means the same to every caller.
std::set<Path> visible_outside(const std::set<Path>& paths, const clang::FunctionDecl& function, bool keep_copies) {
    std::set<Path> visible;
    for (Path path : paths) {
        const auto* variable = dyn_cast<clang::VarDecl>(path.root);
        if (is_captured_by_copy(path.root, function) && !path.is_indirect()) {
            path.steps.insert(path.steps.begin(), {Kind::field, variable});
            path.root = cast<clang::CXXRecordDecl>(function.getParent());
        } else if (variable && variable->hasLocalStorage() && variable->getDeclContext() == &function) {
            const bool is_shared = variable->getType()->isReferenceType() || path.is_indirect() || keep_copies;
            if (!isa<clang::ParmVarDecl>(variable) || !is_shared) continue;
        }
        for (Step& step : path.steps) {
            if (step.kind == Kind::element) step.name = nullptr;
        }
        visible.insert(path);
    }
    return visible;
}

void visit_returns(const clang::Stmt* statement, llvm::function_ref<void(const clang::Expr*)> action) {
    if (!statement || isa<clang::Expr>(statement)) return;
    if (const auto* exit = dyn_cast<clang::ReturnStmt>(statement)) action(exit->getRetValue());
    for (const clang::Stmt* child : statement->children()) visit_returns(child, action);
}

}  // namespace

Effects EffectAnalysis::of(const clang::Stmt& statement) {
    Effects effects;
    collect(&statement, effects);
    return effects;
}

const EffectAnalysis::Summary& EffectAnalysis::summary(const clang::FunctionDecl& definition) {
    // A recursive call finds the entry empty, and adds nothing to what the rest of the body does.
    const auto [entry, is_new] = summaries_.try_emplace(&definition);
    if (!is_new) return entry->second;
    Effects all;
    if (const auto* constructor = dyn_cast<clang::CXXConstructorDecl>(&definition)) {
        for (const clang::CXXCtorInitializer* initialiser : constructor->inits()) collect(initialiser->getInit(), all);
    }
    collect(definition.getBody(), all);
    std::set<Path> results;
    if (definition.getReturnType()->isReferenceType() || is_pointer_like(definition.getReturnType())) {
        visit_returns(definition.getBody(), [&](const clang::Expr* value) {
            for (const Path& path : places(value)) results.insert(path);
        });
    }
    return entry->second = {
               {visible_outside(all.reads, definition, false), visible_outside(all.writes, definition, false)},
               visible_outside(results, definition, true)};
}

const clang::FunctionDecl* EffectAnalysis::readable_definition(const Call& call) const {
    const clang::FunctionDecl* definition = call.definition();
    return definition && !definition->isDefaulted() && !unit_.is_outside(*definition) ? definition : nullptr;
}

OpaqueCall EffectAnalysis::model(const Call& call) const {
    return {call, call.callee && (call.callee->isDefaulted() || call.callee->getBuiltinID() != 0 ||
                                  unit_.is_outside(*call.callee))};
}

void EffectAnalysis::collect(const clang::Stmt* statement, Effects& effects) {
    if (!statement || is_unevaluated(*statement)) return;
    if (const auto* lambda = dyn_cast<clang::LambdaExpr>(statement)) {
        for (const clang::Expr* capture : lambda->capture_inits()) collect(capture, effects);
        return;
    }
    for (const clang::Stmt* child : statement->children()) collect(child, effects);

    if (const auto* conversion = dyn_cast<clang::CastExpr>(statement)) {
        if (conversion->getCastKind() == clang::CK_LValueToRValue) touch(places(conversion), Touch::read, effects);
    } else if (const auto* unary = dyn_cast<clang::UnaryOperator>(statement)) {
        if (unary->isIncrementDecrementOp()) touch(places(unary->getSubExpr()), Touch::write, effects);
    } else if (const auto* binary = dyn_cast<clang::BinaryOperator>(statement)) {
        if (binary->isAssignmentOp()) touch(places(binary->getLHS()), Touch::write, effects);
    } else if (const std::optional<Call> call = as_call(*statement)) {
        collect_call(*call, effects);
    }
}

void EffectAnalysis::collect_call(const Call& call, Effects& effects) {
    if (const clang::FunctionDecl* definition = readable_definition(call)) {
        apply(call, *definition, effects);
    } else {
        collect_opaque(call, effects);
    }
}

void EffectAnalysis::apply(const Call& call, const clang::FunctionDecl& definition, Effects& effects) {
    const Effects& inside = of(definition);
    for (const Path& path : inside.reads) touch(in_caller(path, call, definition), Touch::read, effects);
    for (const Path& path : inside.writes) touch(in_caller(path, call, definition), Touch::write, effects);
}

void EffectAnalysis::collect_opaque(const Call& call, Effects& effects) {
    const OpaqueCall opaque = model(call);
    const bool is_construction = isa<clang::CXXConstructExpr>(call.expression);
    const bool is_ours = !call.callee || !(call.callee->isDefaulted() || unit_.is_outside(*call.callee));
    if (call.object) {
        touch(object_places(*call.object), opaque.object(), effects);
        if (is_ours) collect_hidden(*call.object, false, effects);
    }
    for (std::size_t i = 0; i < call.arguments.size(); ++i) {
        const clang::Expr& argument = *call.arguments[i];
        const Paths given = places(&argument);
        touch(opaque.is_range(i) ? follow(given, {Kind::element}) : given, opaque.argument(i), effects);
        if (const Touch how = opaque.target(i); how != Touch::nothing)
            touch(follow(given, {Kind::pointee}), how, effects);
        const bool is_callable = !call_operators(argument.getType()).empty();
        if (is_callable ? !is_construction && !opaque.forwards() : is_ours) collect_hidden(argument, true, effects);
    }
}

// What unseen code can do with an operand even if it is const: call it, or draw from a generator that it refers to.
void EffectAnalysis::collect_hidden(const clang::Expr& operand, bool may_be_called, Effects& effects) {
    const clang::QualType type =
        operand.getType()->isPointerType() ? operand.getType()->getPointeeType() : operand.getType();
    const clang::CXXRecordDecl* record = class_of(type);
    if (!record || unit_.is_outside(*record)) return;
    if (may_be_called) {
        for (const clang::FunctionDecl* body : call_operators(type)) {
            apply({&operand, body, record->isLambda() && operand.isGLValue() ? &operand : nullptr, {}}, *body, effects);
        }
    }
    if (record->isLambda()) return;
    for (const clang::FieldDecl* field : record->fields()) {
        const clang::QualType target = field->getType()->getPointeeType();
        if (target.isNull() || target.isConstQualified() || !is_generator(target)) continue;
        touch(follow(follow(object_places(operand), {Kind::field, field}), {Kind::pointee}), Touch::write, effects);
    }
}

Paths EffectAnalysis::in_caller(const Path& path, const Call& call, const clang::FunctionDecl& definition) {
    Paths outer;
    const auto* parameter = dyn_cast<clang::ParmVarDecl>(path.root);
    if (parameter && llvm::is_contained(definition.parameters(), parameter)) {
        const unsigned index = parameter->getFunctionScopeIndex();
        if (index < call.arguments.size()) outer = places(call.arguments[index]);
    } else if (path.root == dyn_cast<clang::CXXRecordDecl>(definition.getParent())) {
        if (call.object) outer = object_places(*call.object);
    } else {
        return {path};
    }
    for (const Step& step : path.steps) outer = follow(outer, step);
    return outer;
}

Paths EffectAnalysis::follow(const Paths& paths, Step step) {
    Paths further;
    for (const Path& path : paths) {
        further.push_back(path.then(step));
        const auto* pointer = dyn_cast<clang::VarDecl>(path.root);
        if (step.kind != Kind::pointee || !path.steps.empty() || !pointer) continue;
        for (const Path& source : resolve_initialiser(*pointer)) {
            if (source.root != pointer) llvm::append_range(further, follow({source}, step));
        }
    }
    if (further.size() > max_aliases) further.resize(max_aliases);
    return further;
}

Paths EffectAnalysis::resolve_initialiser(const clang::VarDecl& variable) {
    if (isa<clang::ParmVarDecl>(variable) || !variable.hasLocalStorage()) return {};
    return places(variable.getInit());
}

Paths EffectAnalysis::object_places(const clang::Expr& object) {
    return object.getType()->isPointerType() ? follow(places(&object), {Kind::pointee}) : places(&object);
}

Paths EffectAnalysis::places(const clang::Expr* expression) {
    if (!expression) return {};
    // The empty entry also ends the cycle in `int& x = x`.
    const auto [entry, is_new] = known_places_.try_emplace(expression);
    if (!is_new) return entry->second;
    const clang::Expr* bare = expression->IgnoreParens();
    Paths found;
    if (const auto* reference = dyn_cast<clang::DeclRefExpr>(bare)) {
        found = variable_places(*reference->getDecl());
    } else if (const auto* self = dyn_cast<clang::CXXThisExpr>(bare)) {
        if (const auto* record = self->getType()->getPointeeCXXRecordDecl()) found = {{record, {{Kind::address}}}};
    } else if (const auto* member = dyn_cast<clang::MemberExpr>(bare)) {
        const auto* field = dyn_cast<clang::FieldDecl>(member->getMemberDecl());
        found = field ? follow(object_places(*member->getBase()), {Kind::field, field})
                      : variable_places(*member->getMemberDecl());
        if (field && field->getType()->isReferenceType()) found = follow(found, {Kind::pointee});
    } else if (const std::optional<Call> call = as_call(*bare)) {
        found = call_places(*call);
    } else {
        found = operator_places(*bare);
    }
    if (found.size() > max_aliases) found.resize(max_aliases);
    return entry->second = found;
}

Paths EffectAnalysis::variable_places(const clang::ValueDecl& variable) {
    if (const auto* binding = dyn_cast<clang::BindingDecl>(&variable)) return places(binding->getBinding());
    const auto* plain = dyn_cast<clang::VarDecl>(&variable);
    if (!plain) return {};
    const clang::Expr* initialiser = plain->getInit();
    if (plain->getType()->isReferenceType() && initialiser && initialiser->IgnoreImplicit()->isGLValue()) {
        Paths aliased = resolve_initialiser(*plain);
        if (!aliased.empty()) return aliased;
    }
    return {{plain->getCanonicalDecl(), {}}};
}

Paths EffectAnalysis::operator_places(const clang::Expr& expression) {
    if (const auto* conversion = dyn_cast<clang::CastExpr>(&expression)) {
        Paths source = places(conversion->getSubExpr());
        if (conversion->getCastKind() != clang::CK_ArrayToPointerDecay) return source;
        return follow(follow(source, {Kind::element}), {Kind::address});
    }
    if (const auto* subscript = dyn_cast<clang::ArraySubscriptExpr>(&expression)) {
        const Step element = Step::element_at(subscript->getIdx(), unit_.ast);
        const clang::Expr* base = subscript->getBase()->IgnoreParenImpCasts();
        return base->getType()->isArrayType() ? follow(places(base), element) : object_places(*subscript->getBase());
    }
    if (const auto* unary = dyn_cast<clang::UnaryOperator>(&expression)) {
        const Paths operand = places(unary->getSubExpr());
        if (unary->getOpcode() == clang::UO_Deref) return follow(operand, {Kind::pointee});
        if (unary->getOpcode() == clang::UO_AddrOf) return follow(operand, {Kind::address});
        return unary->isIncrementDecrementOp() ? operand : Paths{};
    }
    if (const auto* binary = dyn_cast<clang::BinaryOperator>(&expression)) {
        if (binary->isCommaOp()) return places(binary->getRHS());
        return binary->isGLValue() || binary->getType()->isPointerType() ? places(binary->getLHS()) : Paths{};
    }
    if (const auto* choice = dyn_cast<clang::ConditionalOperator>(&expression)) {
        Paths either = places(choice->getTrueExpr());
        llvm::append_range(either, places(choice->getFalseExpr()));
        return either;
    }
    // A temporary is a new object. It matters only if it points to an old one.
    const clang::Expr* inner = expression.IgnoreImplicit();
    const bool is_copy = isa<clang::MaterializeTemporaryExpr>(expression) && !is_pointer_like(expression.getType());
    return inner == &expression || is_copy ? Paths{} : places(inner);
}

Paths EffectAnalysis::call_places(const Call& call) {
    const clang::Expr* first = call.arguments.empty() ? nullptr : call.arguments.front();
    const clang::QualType result = call.expression->getType();
    if (const auto* constructor = dyn_cast_or_null<clang::CXXConstructorDecl>(call.callee)) {
        if (constructor->isCopyOrMoveConstructor()) return places(first);
        if (!first || !is_class(result, "std::span std::*iter* __gnu_cxx::*iter*")) return {};
        return is_pointer_like(first->getType()) ? places(first)
                                                 : follow(follow(places(first), {Kind::element}), {Kind::address});
    }
    if (const clang::FunctionDecl* definition = readable_definition(call)) {
        Paths found;
        for (const Path& path : summary(*definition).results)
            llvm::append_range(found, in_caller(path, call, *definition));
        return found;
    }
    const OpaqueCall opaque = model(call);
    if (opaque.forwards()) return places(first);
    const bool gives_place = call.expression->isGLValue();
    const bool on_object = call.object && !call.name().starts_with("std::ranges::");
    const clang::Expr* whole = on_object ? call.object : first;
    if (!whole || (!gives_place && !is_pointer_like(result))) return {};

    Paths container = on_object ? object_places(*whole) : places(whole);
    const std::string name = call.short_name();
    const clang::QualType type =
        on_object && whole->getType()->isPointerType() ? whole->getType()->getPointeeType() : whole->getType();
    if (unit_.ast.hasSameUnqualifiedType(type, result)) return container;
    if (is_one_of(name, "addressof ref cref")) return follow(container, {Kind::address});
    const Step part = is_pointer_like(type)
                          ? Step{Kind::pointee}
                          : Step::element_at(is_one_of(name, "operator[] at") ? first : nullptr, unit_.ast);
    return gives_place ? follow(container, part) : follow(follow(container, part), {Kind::address});
}

}  // namespace detent::lint

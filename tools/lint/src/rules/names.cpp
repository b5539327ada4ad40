// Every rule that is about which declaration is used: libm, unordered, clock, std-random, environment and the bans.
#include "catalogue.hpp"
#include "check.hpp"

namespace detent::lint {
namespace {

class Names : public Check {
public:
    using Check::Check;

    void on_declaration(const clang::Decl& declaration) override {
        const auto* brought_in = dyn_cast<clang::UsingDecl>(&declaration);
        if (!brought_in) return;
        std::vector<const clang::NamedDecl*> targets;
        for (const clang::UsingShadowDecl* shadow : brought_in->shadows()) targets.push_back(shadow->getTargetDecl());
        report_if_all_refused(targets, declaration.getLocation());
    }

    void on_statement(const clang::Stmt& statement) override {
        if (const auto* reference = dyn_cast<clang::DeclRefExpr>(&statement)) {
            use(*reference->getDecl(), reference->getLocation());
        } else if (const auto* member = dyn_cast<clang::MemberExpr>(&statement)) {
            use(*member->getMemberDecl(), member->getMemberLoc());
        } else if (const auto* lookup = dyn_cast<clang::UnresolvedLookupExpr>(&statement)) {
            // An unqualified name may yet find the project's own overload through its arguments.
            if (!lookup->requiresADL())
                report_if_all_refused({lookup->decls_begin(), lookup->decls_end()}, lookup->getNameLoc());
        } else if (const auto* assembly = dyn_cast<clang::GCCAsmStmt>(&statement)) {
            report_assembly(*assembly);
        } else if (isa<clang::AtomicExpr>(statement)) {
            unit.report(Rule::environment, statement.getBeginLoc(),
                        "an atomic operation depends on the timing of threads",
                        "a tick runs on one thread; use plain code");
        }
    }

    void on_type(clang::QualType type, clang::SourceLocation location) override {
        // A type that came in as a template argument has been reported where that argument was written.
        if (unit.instance && !refused_types_.contains(location)) return;
        const std::optional<Verdict> verdict = judge_type(type);
        if (verdict) refused_types_.insert(location);
        report(verdict, location);
    }

private:
    const std::optional<Verdict>& verdict_on(const clang::NamedDecl& declaration) {
        const auto [entry, is_new] = verdicts_.try_emplace(&declaration);
        if (is_new) entry->second = judge(*declaration.getUnderlyingDecl(), unit);
        return entry->second;
    }

    void report(const std::optional<Verdict>& verdict, clang::SourceLocation location) {
        if (verdict) unit.report(verdict->rule, location, verdict->reason, verdict->advice);
    }

    void use(const clang::ValueDecl& used, clang::SourceLocation location) {
        report(verdict_on(used), location);
        const llvm::StringRef identifier = identifier_of(used);
        // A waiver on a hash container that is only searched must not cover a later loop over it.
        if ((identifier == "begin" || identifier == "cbegin") && matches(plain_name(used), "std::unordered_*")) {
            report(verdict_on(*cast<clang::NamedDecl>(used.getDeclContext())), location);
        }
        const auto* function = dyn_cast<clang::FunctionDecl>(&used);
        if (function && identifier == "to_string" && function->isInStdNamespace() && function->getNumParams() == 1 &&
            function->getParamDecl(0)->getType()->isFloatingType()) {
            unit.report(Rule::environment, location, "'std::to_string' prints a float by the machine's locale",
                        "use std::to_chars, or do it outside the simulation");
        }
    }

    void report_if_all_refused(const std::vector<const clang::NamedDecl*>& candidates, clang::SourceLocation location) {
        const auto is_refused = [&](const clang::NamedDecl* candidate) { return verdict_on(*candidate).has_value(); };
        if (!candidates.empty() && llvm::all_of(candidates, is_refused))
            report(verdict_on(*candidates.front()), location);
    }

    void report_assembly(const clang::GCCAsmStmt& assembly) {
        const std::string code = llvm::StringRef(assembly.generateAsmString(unit.ast)).trim().lower();
        if (code.empty()) return;
        Rule rule = Rule::environment;
        if (is_one_of(code, "*rdtsc* *cntvct*")) rule = Rule::clock;
        if (is_one_of(code, "*rdrand* *rdseed*")) rule = Rule::global_rng;
        if (is_one_of(code, "*mxcsr* *fldcw* *fpcr* *fpscr* *rsqrt* *rcps* *rcpp*")) rule = Rule::fp_env;
        if (is_one_of(code, "*fsin* *fcos* *fpatan* *fptan*")) rule = Rule::libm;
        unit.report(rule, assembly.getAsmLoc(), "inline assembly runs on one family of CPUs and cannot be checked",
                    "write it in plain C++");
    }

    std::optional<Verdict> judge_type(clang::QualType type) {
        for (const auto* alias = type->getAs<clang::TypedefType>(); alias;
             alias = alias->desugar()->getAs<clang::TypedefType>()) {
            if (const std::optional<Verdict>& verdict = verdict_on(*alias->getDecl())) return verdict;
        }
        if (!type->getPointeeType().isNull()) return judge_type(type->getPointeeType());
        if (const clang::ArrayType* array = type->getAsArrayTypeUnsafe()) return judge_type(array->getElementType());
        const clang::Type* canonical = type.getCanonicalType().getTypePtr();
        if (!harmless_types_.insert(canonical).second) return std::nullopt;
        std::optional<Verdict> verdict = judge_class(type);
        if (verdict) harmless_types_.erase(canonical);
        return verdict;
    }

    std::optional<Verdict> judge_class(clang::QualType type) {
        const clang::NamedDecl* named = type->getAsTagDecl();
        if (const auto* dependent = dyn_cast<clang::TemplateSpecializationType>(type.getCanonicalType())) {
            named = dependent->getTemplateName().getAsTemplateDecl();
        }
        if (!named || isa<clang::TemplateTemplateParmDecl>(named)) return std::nullopt;
        if (const std::optional<Verdict>& verdict = verdict_on(*named)) return verdict;
        if (is_calendar_day(type)) return std::nullopt;
        for (const clang::TemplateArgument& argument : template_arguments(type)) {
            if (std::optional<Verdict> verdict = judge_argument(argument)) return verdict;
        }
        return std::nullopt;
    }

    std::optional<Verdict> judge_argument(const clang::TemplateArgument& argument) {
        switch (argument.getKind()) {
        case clang::TemplateArgument::Type: return judge_type(argument.getAsType());
        case clang::TemplateArgument::Declaration: return verdict_on(*argument.getAsDecl());
        case clang::TemplateArgument::Template: {
            const clang::TemplateDecl* pattern = argument.getAsTemplate().getAsTemplateDecl();
            return pattern && !isa<clang::TemplateTemplateParmDecl>(pattern) ? verdict_on(*pattern) : std::nullopt;
        }
        default: return std::nullopt;
        }
    }

    // std::chrono::sys_days names a clock but is only calendar arithmetic.
    static bool is_calendar_day(clang::QualType type) {
        if (!is_class(type, "std::chrono::time_point")) return false;
        const auto period = template_arguments(type_argument(type_argument(type, 1), 1));
        return !period.empty() && period[0].getKind() == clang::TemplateArgument::Integral &&
               period[0].getAsIntegral() == 86400;
    }

    std::map<const clang::NamedDecl*, std::optional<Verdict>> verdicts_;
    llvm::DenseSet<const clang::Type*> harmless_types_;
    llvm::DenseSet<clang::SourceLocation> refused_types_;
};

}  // namespace

std::unique_ptr<Check> check_names(Unit& unit) { return std::make_unique<Names>(unit); }

}  // namespace detent::lint

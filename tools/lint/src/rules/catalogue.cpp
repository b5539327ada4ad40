#include "catalogue.hpp"

#include <array>

namespace detent::lint {
namespace {

/// Names are written without "std::", "ranges::" and "__builtin_". A class or namespace stands for its static members.
struct Hazard {
    Rule rule;
    llvm::StringRef names;
    llvm::StringRef reason;
    llvm::StringRef advice;
};

constexpr llvm::StringRef use_the_tick = "count ticks: tick.number is the simulation's only time";
constexpr llvm::StringRef use_the_rng = "draw from a detent::Rng that is a field of the state";
constexpr llvm::StringRef pass_it_in = "do this outside the simulation, and pass the result in through Setup or Input";

constexpr std::array<Hazard, 24> hazards{{
    {Rule::unordered, "unordered_* hash_map hash_set hash_multimap hash_multiset __gnu_pbds",
     "iterates in an order that differs between standard libraries", "use detent::SortedMap, std::map or std::set"},
    {Rule::unordered, "hash type_info::hash_code type_index::hash_code _Hash_*",
     "gives different values in different standard libraries", "use detent::hash"},
    {Rule::clock,
     "chrono::*_clock chrono::current_zone chrono::get_tzdb* chrono::locate_zone chrono::zoned_time time times clock "
     "clock_get* gettimeofday timespec_get ftime localtime* mktime ctime* strftime getrusage *rdtsc* read*counter "
     "QueryPerformance* GetTickCount* timeGetTime mach_absolute_time SDL_GetTicks* SDL_GetPerformance* __DATE__ "
     "__TIME__ __TIMESTAMP__ gmtime* timespec timeval tm filesystem::*_clock filesystem::*Clock",
     "depends on a clock, which differs between machines", use_the_tick},
    {Rule::global_rng, "rand srand random srandom *rand48 initstate setstate random_shuffle experimental::randint",
     "uses a generator that is shared by the process and is not part of the state", use_the_rng},
    {Rule::global_rng, "random_device getrandom getentropy arc4random* rand_s *rdrand* *rdseed*",
     "gives different numbers on every machine", use_the_rng},
    {Rule::std_random, "*_distribution generate_canonical default_random_engine rand_r random_r *rand48_r",
     "uses an algorithm that differs between standard libraries",
     "use detent::Rng's below, chance, ranges and unit floats"},
    {Rule::std_random, "shuffle sample", "uses an algorithm that differs between standard libraries",
     "use detent::Rng's shuffle or pick"},
    {Rule::address_order, "owner_less *::owner_before type_info::before type_index",
     "orders by address, which differs from run to run", "order by an id that is part of the state"},
    {Rule::unstable_order, "qsort qsort_r qsort_s bsearch", "treats equal elements differently in each C library",
     "use detent::stable_sort and std::lower_bound"},
    {Rule::unstable_order, "execution __pstl", "runs in an order that depends on the machine",
     "drop the execution policy"},
    {Rule::uninitialised,
     "malloc realloc aligned_alloc posix_memalign alloca alloca_* *_for_overwrite get_temporary_buffer",
     "leaves the memory uninitialised", "use std::vector, detent::FixedVector or std::make_unique"},
    {Rule::raw_bytes, "as_bytes as_writable_bytes", "exposes byte order and padding",
     "use detent::save or detent::hash, which work on canonical bytes"},
    {Rule::raw_bytes, "endian::native hton* ntoh* __BYTE_ORDER__", "depends on the machine's byte order",
     "take integers apart with shifts, or use detent::save"},
    {Rule::fp_env,
     "fe*round fe*env fe*except fe*exceptflag fe*mode _mm_setcsr fenv_t _mm_getcsr _MM_SET_* _MM_GET_* *mxcsr "
     "_control*fp* "
     "_control87 *_fpcr *_fpscr set_flt_rounds flt_rounds _FPU_SETCW _FPU_GETCW",
     "touches the floating-point mode, which all code on the thread shares",
     "remove it; Detent runs every step in the default mode"},
    {Rule::fp_env, "_mm*_rsqrt* _mm*_rcp* ia32_rsqrt* ia32_rcp* vrsqrte* vrecpe*",
     "is an estimate that differs between CPUs", "divide, and use std::sqrt"},
    {Rule::platform_type, "_mm* ia32_* neon_*", "exists on one family of CPUs only", "write it in plain C++"},
    {Rule::platform_type,
     "LONG_MAX LONG_MIN ULONG_MAX CHAR_MAX CHAR_MIN WCHAR_MAX WCHAR_MIN LDBL_* RAND_MAX hardware_*_size",
     "has a different value on some platforms", "use the limits of a fixed-width type"},
    {Rule::environment,
     "thread jthread this_thread async future shared_future promise packaged_task atomic atomic_* *mutex "
     "condition_variable* *_semaphore latch barrier call_once once_flag stop_* pthread_*",
     "depends on threads, whose number and timing differ between machines",
     "a tick runs on one thread; use plain code"},
    {Rule::environment,
     "locale use_facet has_facet setlocale localeconv strcoll strxfrm wcscoll collate ctype isalnum isalpha isblank "
     "iscntrl isgraph islower isprint ispunct isspace isupper tolower toupper isw* tow* strcasecmp strncasecmp "
     "basic_regex",
     "depends on the machine's locale", "compare and convert the bytes yourself"},
    {Rule::environment,
     "atof atoi atol atoll strtod strtof strtol* strtoul* stof stod stoi stol* stoul* *sprintf *snprintf *sscanf "
     "basic_*stringstream",
     "converts numbers by the machine's locale and C library",
     "use std::from_chars and std::to_chars, or do it outside the simulation"},
    {Rule::environment,
     "cin cout cerr clog wcin wcout wcerr wclog basic_*stream basic_*buf basic_ios ios_base filesystem print println "
     "*printf *scanf puts fopen fread fwrite fgets getchar open read write",
     "does input or output, which differs between machines and is repeated by a rollback",
     "pass data in through Setup or Input, and out as events"},
    {Rule::environment,
     "getenv secure_getenv environ system getpid gethostname sysconf cpu_supports cpu_is *cpuid* errno",
     "reads the machine that it runs on", pass_it_in},
    {Rule::environment, "type_info::name type_index::name source_location::*_name source_location::column *stacktrace*",
     "differs between compilers and builds", "use a name or an id of your own"},
    {Rule::environment, "vector::capacity basic_string::capacity *::max_size",
     "differs between standard libraries, and between a state and its copy", "use size(), or detent::FixedVector"},
}};

constexpr llvm::StringRef exact_maths =
    "sqrt floor ceil trunc fmod abs fabs copysign ldexp scalbn frexp modf nextafter rint nearbyint signbit isnan isinf "
    "isinf_sign isfinite isnormal fpclassify isgreater isgreaterequal isless islessequal islessgreater isunordered inf "
    "huge_val nan";

constexpr llvm::StringRef inexact_maths_names =
    "sin cos tan sincos asin acos atan atan2 sinh cosh tanh asinh acosh atanh exp exp2 exp10 expm1 log log2 log10 "
    "log1p "
    "logb ilogb pow powi cbrt hypot erf erfc lgamma tgamma fma fmin fmax fdim round lround llround lrint llrint "
    "remainder remquo nexttoward scalbln lerp polar arg proj cabs carg cexp clog cpow csqrt j0 j1 jn y0 y1 yn beta "
    "expint hermite laguerre legendre riemann_zeta assoc_* *ellint_* cyl_* sph_*";

constexpr llvm::StringRef safe_c_names =
    "abs labs llabs imaxabs div ldiv lldiv div_t ldiv_t lldiv_t max_align_t memcpy memmove memset memcmp memchr strlen "
    "strnlen strcmp strncmp strchr strrchr strstr strspn strcspn strpbrk strcpy strncpy strcat strncat isdigit "
    "isxdigit "
    "calloc free abort __assert* _assert _wassert operator* va_* __va_list*";

constexpr llvm::StringRef safe_builtins =
    "expect* unreachable trap debugtrap assume* prefetch clz* ctz* clrsb* popcount* parity* ffs* bswap* bitreverse* "
    "rotate* *_overflow addc* subc* addressof launder is_constant_evaluated constant_p offsetof operator_* *_chk "
    "object_size coro_*";

llvm::StringRef bare_name(llvm::StringRef name) {
    for (const llvm::StringRef prefix : {"std::", "ranges::", "pmr::", "tr1::", "__gnu_cxx::", "__builtin_"}) {
        name.consume_front(prefix);
    }
    return name;
}

/// Also true for the float and long double forms, such as sinf.
bool is_maths_of(llvm::StringRef name, llvm::StringRef names) {
    return is_one_of(name, names) ||
           ((name.ends_with("f") || name.ends_with("l")) && is_one_of(name.drop_back(), names));
}

std::optional<Verdict> known_hazard(const std::string& name) {
    const llvm::StringRef bare = bare_name(name);
    const auto names_it = [&](llvm::StringRef pattern) {
        return matches(bare, pattern) && pattern.count("::") == bare.count("::");
    };
    for (const Hazard& hazard : hazards) {
        if (llvm::any_of(llvm::split(hazard.names, ' '), names_it)) {
            return Verdict{hazard.rule, quoted(name) + " " + hazard.reason.str(), hazard.advice.str()};
        }
    }
    return std::nullopt;
}

std::optional<Verdict> project_ban(const std::string& name, const Config& config) {
    for (const Config::Ban& ban : config.bans) {
        if (matches(name, ban.name) || matches(name, ban.name + "::*")) {
            return Verdict{Rule::banned, quoted(name) + " is banned in this project: " + ban.reason,
                           "the ban is in " + config.folder + "/detent-guards.json"};
        }
    }
    return std::nullopt;
}

/// The hazard of the declaration itself or of a scope around it. The members of an object are let through, since the
/// object's type has been judged where it was written.
std::optional<Verdict> scoped_hazard(const clang::NamedDecl& declaration, const std::string& name) {
    if (std::optional<Verdict> own = known_hazard(name)) return own;
    if (declaration.isCXXInstanceMember()) return std::nullopt;
    for (llvm::StringRef scope = name; scope.contains("::");) {
        scope = scope.rsplit("::").first;
        if (std::optional<Verdict> outer = known_hazard(scope.str())) return outer;
    }
    return std::nullopt;
}

bool takes_complex(const clang::FunctionDecl& function, unsigned index) {
    return index < function.getNumParams() && is_class(function.getParamDecl(index)->getType(), "std::complex");
}

bool is_inexact_maths(const clang::FunctionDecl& function, llvm::StringRef bare) {
    if (bare == "abs" || bare == "sqrt") return takes_complex(function, 0);
    if (bare == "operator/") return takes_complex(function, 1);
    if (bare == "complex::operator/=") return takes_complex(function, 0);
    return is_maths_of(bare, inexact_maths_names);
}

std::optional<Verdict> judge_unknown(const clang::NamedDecl& declaration, const std::string& name, const Unit& unit) {
    const llvm::StringRef bare = bare_name(name);
    if (is_one_of(name, "std::* __gnu_cxx::*") || declaration.isCXXInstanceMember()) return std::nullopt;
    if (isa<clang::TypedefNameDecl, clang::EnumDecl, clang::EnumConstantDecl, clang::BuiltinTemplateDecl>(declaration))
        return std::nullopt;
    if (is_maths_of(bare, exact_maths) || is_one_of(bare, safe_c_names)) return std::nullopt;
    if (name.starts_with("__builtin_") && is_one_of(bare, safe_builtins)) return std::nullopt;
    const std::string header = unit.origins.place_of(declaration.getCanonicalDecl()->getLocation()).file;
    if (is_one_of(header, "*/math.h */mathcalls*.h */cmathcalls.h") && isa<clang::FunctionDecl>(declaration)) {
        return inexact_maths(name);
    }
    return Verdict{Rule::environment,
                   quoted(name) + " comes from outside the simulation and is not known to be deterministic",
                   pass_it_in.str() + "; or vet its library and allow it in detent-guards.json"};
}

}  // namespace

Verdict inexact_maths(const std::string& name) {
    constexpr llvm::StringRef provided = "sin cos sincos tan asin acos atan atan2 exp log pow hypot round lerp";
    llvm::StringRef bare = bare_name(name);
    if (!is_one_of(bare, provided) && is_maths_of(bare, provided)) bare = bare.drop_back();
    std::string advice =
        "build it from detent::sin, cos, atan2, exp, log, pow and hypot, or from + - * / and std::sqrt";
    if (is_one_of(bare, provided)) advice = "use detent::" + bare.str();
    if (is_one_of(bare, "fmin* fmax*")) advice = "use std::min or std::max";
    if (is_one_of(bare, "lround* llround* lrint* llrint*")) advice = "use detent::round and detent::saturate_cast";
    if (is_maths_of(bare, "fma")) advice = "write a * b + c";
    return {Rule::libm, quoted(name) + " gives different results on different platforms", advice};
}

std::optional<Verdict> judge(const clang::NamedDecl& declaration, const Unit& unit) {
    if (declaration.getDeclContext()->isFunctionOrMethod() && !declaration.isLocalExternDecl()) return std::nullopt;
    const clang::FunctionDecl* function = declaration.getAsFunction();
    const Origin origin = unit.origins.of(declaration.getCanonicalDecl()->getLocation());
    const bool is_outside =
        origin == Origin::outside || (function && function->isImplicit() && function->getBuiltinID() != 0);
    // A C function declared by hand is still the C library's.
    const bool is_by_hand = origin == Origin::project && function && function->isExternC() && !function->isDefined();
    if (!is_outside && !is_by_hand && unit.config.bans.empty()) return std::nullopt;

    const std::string name = plain_name(declaration);
    if (std::optional<Verdict> ban = project_ban(name, unit.config)) return ban;
    // The C library's functions are global, and std only borrows them.
    if (is_outside && name.find("::") == std::string::npos) {
        if (std::optional<Verdict> ban = project_ban("std::" + name, unit.config)) return ban;
    }
    if (!is_outside && !is_by_hand) return std::nullopt;
    if (function && is_inexact_maths(*function, bare_name(name))) return inexact_maths(name);
    if (std::optional<Verdict> hazard = scoped_hazard(declaration, name)) return hazard;
    return is_outside ? judge_unknown(declaration, name, unit) : std::nullopt;
}

std::optional<Verdict> judge_macro(llvm::StringRef name, const Config& config) {
    if (std::optional<Verdict> ban = project_ban(name.str(), config)) return ban;
    // Other macros are judged by what they expand to.
    const bool is_reserved =
        is_one_of(name, "__DATE__ __TIME* __BYTE_ORDER__ _MM_* _mm* _FPU_* *_MAX *_MIN LDBL_* errno");
    return is_reserved ? known_hazard(name.str()) : std::nullopt;
}

}  // namespace detent::lint

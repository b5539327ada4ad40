# What a simulation's archive may import, as regular expressions over whole demangled names.

set(std "std::(__1::|__2::|__cxx11::)?")
set(exceptions "exception|bad_[a-z_]+|(logic|runtime|length|domain|range|overflow|underflow)_error|out_of_range")
set(allowed_symbols
  # Memory and text that depend on no locale.
  "operator (new|delete).*"
  "(__)?(mem(cpy|move|set|cmp|chr)|bcmp|str(len|nlen|cmp|ncmp|chr|rchr|str|cpy|ncpy|cat|ncat))(_chk)?"
  "malloc|calloc|realloc|aligned_alloc|free"
  # The functions of libm that are exact.
  "(sqrt|fmod|floor|ceil|trunc|fabs|copysign|ldexp|scalbn|frexp|modf|nextafter|ilogb|logb|remainder|rint|nearbyint)f?|l?l?(abs|div)"
  # Containers and other value types.
  "([^(]* )?${std}(basic_string|allocator|char_traits|__sort)<.*"
  "${std}(_Rb_tree_|__detail::_List_node_base|_Sp_|__shared_|to_string\\(|to_chars\\(|from_chars\\(|nothrow|align\\().*"
  "std::pmr::.*|std::type_info::.*|__libc_single_threaded"
  "(typeinfo|vtable) for (__cxxabiv1::.*|${std}(__shared_.*|pmr::.*|${exceptions}|invalid_argument))"
  "typeinfo for (std::.*|[a-z_ 0-9]+\\*?)"
  # Failure.
  "${std}(__throw_|terminate\\(|__glibcxx_assert_fail|__libcpp_verbose_abort|(${exceptions}|invalid_argument)::).*"
  "abort|__assert_fail|_assert|__stack_chk_(fail|fail_local|guard)"
  # The language's run time.
  "__cxa_.*|__g(xx|cc)_personality_.*|_Unwind_.*|__dso_handle|atexit|__dynamic_cast|_GLOBAL_OFFSET_TABLE_|\\.TOC\\."
  "__(u?(div|mod|divmod)|mul|mulo|ashl|ashr|lshr|clz|ctz|popcount|parity|bswap|ffs)[sdt]i[234]"
  "__fix(uns)?[sd]f[sdt]i|__float(un)?[sdt]i[sd]f|__aeabi_.*|__aarch64_(ldadd|cas|swp).*|_*chkstk(_ms)?"
  "__(stack_pointer|memory_base|table_base|indirect_function_table)"
  # Sanitizers, coverage and profiling.
  "__(asan|ubsan|tsan|msan|lsan|hwasan|sanitizer|sancov|gcov|llvm_profile|llvm_gcov)_.*|llvm_(gcda|gcov)_.*"
  "__(start|stop)_(asan_globals|__sancov_.*|__llvm_.*)|_?mcount|__fentry__|__tls_get_addr")

# What code under a waiver of each lint rule imports. The linter has judged every other use in that source.
set(libm "(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma|fmin|fmax|fdim")
string(APPEND libm "|l?l?(round|rint)|nearbyint|c(abs|arg|exp|log|pow|sqrt|sin|cos|tan))[fl]?|__(mul|div)[sd]c3")
set(symbols_of_libm "${libm}")
set(symbols_of_std-random "${libm}")
set(symbols_of_unordered "${std}(__detail::_Prime_rehash_policy|_Hash_bytes|__next_prime|__hash_memory).*")
set(symbols_of_clock "${std}chrono::.*|_?time(64)?|clock|clock_gettime|gettimeofday|timespec_get")
set(symbols_of_global-rng "s?rand(om)?|[a-z]rand48|${std}random_device::.*")
set(symbols_of_mutable-global "__emutls_get_address")
set(symbols_of_fp-env "fe(get|set|hold|update|test|clear|raise)[a-z]+")
set(symbols_of_platform-type "__[a-z]+[tx]f[a-z]*[23]?|(sqrt|fmod|floor|ceil|trunc|fabs)l")
set(symbols_of_environment
  "(__)?v?(f|s|sn)?printf(_chk)?|f?puts|f?putc|putchar|f(open|close|read|write|flush)|std(in|out|err)|getenv|strcoll"
  "strto[a-z]+|ato[fil]|__errno_location|to(upper|lower)|is[a-z]+|__ctype_.*|pthread_.*"
  "([^(]* )?${std}(c(out|err|log|in)|ios_base|(basic_)?[a-z]*(stream|buf|ios)|locale|ctype|thread|filesystem|endl|operator<<).*"
  "([^(]* )?${std}__ostream_insert.*")

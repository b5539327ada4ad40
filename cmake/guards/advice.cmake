# Part of guarded_compile.cmake. A compiler buries Detent's advice among template instantiations, and words a forgotten
# field as a fault in a structured binding. So a failed compile ends on one line that says what to do.

# Sets OUT to that line, or to nothing. It reads the lint's REPORT, whose wording is Clang's whatever the compiler.
function(advise report out)
  set(miscount "type 'const ([^\n]+)' (decomposes into|binds to) ([0-9]+) elements, but only ([0-9]+) name")
  set(advice "")
  if(report MATCHES "error: ([^\n]+): ${miscount}")
    string(CONCAT advice "\n ${CMAKE_MATCH_1}: ${CMAKE_MATCH_2} has ${CMAKE_MATCH_4} fields, but this list has "
                         "${CMAKE_MATCH_5}: add the rest")
  elseif(report MATCHES "/detent/[^\n]+: static assertion failed due to requirement '[^\n]+': ([^\n]+)")
    set(advice "\n ${CMAKE_MATCH_1}")
  endif()
  set(${out} "${advice}" PARENT_SCOPE)
endfunction()

# Finds an installed Detent, or else fetches and builds the one that DETENT_GIT_URL names.
set(DETENT_GIT_URL "" CACHE STRING "Where to fetch Detent from, instead of using an installed one")
set(DETENT_GIT_TAG main CACHE STRING "The commit, tag or branch to fetch")

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(DETENT_GIT_URL)
  include(FetchContent)
  set(DETENT_BUILD_CLIENT ${WITH_CLIENT})
  FetchContent_Declare(detent GIT_REPOSITORY "${DETENT_GIT_URL}" GIT_TAG "${DETENT_GIT_TAG}")
  FetchContent_MakeAvailable(detent)
elseif(NOT TARGET detent::sim)
  find_package(detent 0.1 REQUIRED COMPONENTS server tool)
  if(WITH_CLIENT)
    find_package(detent 0.1 REQUIRED COMPONENTS client)
  endif()
endif()

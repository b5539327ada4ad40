add_subdirectory(maths)

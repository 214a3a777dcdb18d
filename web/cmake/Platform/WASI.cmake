# CMake before 3.31 does not know this system, and says so unless it finds a file by this name.
set(WASI 1)

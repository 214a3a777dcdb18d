# Toolchain for WebAssembly with 128-bit vectors: clang, lld and wasi-libc.
list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
set(CMAKE_SYSTEM_NAME WASI)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_C_COMPILER clang)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
# The library passes an option for shared objects, which this target has no use for.
set(CMAKE_C_FLAGS_INIT "-msimd128 -mbulk-memory -Wno-unused-command-line-argument")

# Debian's packages install into /usr. Elsewhere, set WASI_SYSROOT to wasi-sdk's.
if(DEFINED ENV{WASI_SYSROOT})
  set(CMAKE_SYSROOT $ENV{WASI_SYSROOT})
else()
  set(CMAKE_SYSROOT /usr)
endif()

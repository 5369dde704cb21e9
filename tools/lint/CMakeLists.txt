add_library(own-code-only MODULE EXCLUDE_FROM_ALL OwnCodeOnly.cpp)
target_link_libraries(own-code-only PRIVATE cuportOptions)
target_precompile_headers(own-code-only REUSE_FROM cuportPrecompiled)
set_target_properties(own-code-only PROPERTIES DEFINE_SYMBOL "")

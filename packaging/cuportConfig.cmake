# find_package(cuport) gives the program as cuport::cuport, and cuport_add_targets().

cmake_policy(VERSION 3.20...3.25)

if(NOT TARGET cuport::cuport)
  get_filename_component(_cuport "${CMAKE_CURRENT_LIST_DIR}/../../../bin/cuport" ABSOLUTE)
  add_executable(cuport::cuport IMPORTED)
  set_target_properties(cuport::cuport PROPERTIES IMPORTED_LOCATION "${_cuport}")
  unset(_cuport)
endif()

function(_cuport_export_commands folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  set_property(TARGET ${targets} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  get_directory_property(children DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _cuport_export_commands("${child}")
  endforeach()
endfunction()

# cuport_add_targets([NAME name] [PATHS path...] [TOOLCHAINS toolchain...]
#                    [BASELINE file] [OPTIONS option...])
#
# Adds the targets NAME-check and NAME-fix. NAME is cuport by default. Paths are
# relative to the current source folder.
function(cuport_add_targets)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "NAME;BASELINE" "PATHS;TOOLCHAINS;OPTIONS")
  if(arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "cuport_add_targets: unknown arguments: ${arg_UNPARSED_ARGUMENTS}")
  endif()
  if(NOT CMAKE_GENERATOR MATCHES "Ninja|Makefiles")
    message(FATAL_ERROR "cuport needs compile_commands.json, which only Ninja and Makefiles write")
  endif()
  if(NOT arg_NAME)
    set(arg_NAME cuport)
  endif()
  list(TRANSFORM arg_TOOLCHAINS PREPEND --target=)
  list(TRANSFORM arg_BASELINE PREPEND --baseline=)

  # Deferred, so that it also reaches the targets that come after this call.
  cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
                 CALL _cuport_export_commands "${CMAKE_SOURCE_DIR}")
  foreach(command check fix)
    add_custom_target(${arg_NAME}-${command}
      COMMAND cuport::cuport ${command} -p "${CMAKE_BINARY_DIR}"
              ${arg_PATHS} ${arg_TOOLCHAINS} ${arg_BASELINE} ${arg_OPTIONS}
      WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}" USES_TERMINAL VERBATIM)
  endforeach()
endfunction()

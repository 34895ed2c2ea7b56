# Fails unless each of SYMBOLS is known to one of LIBRARIES. The linker says nothing when told to wrap
# a function that does not exist, so a rename upstream would switch a stub off unseen.

execute_process(COMMAND "${NM}" ${LIBRARIES} OUTPUT_VARIABLE known ERROR_QUIET
                COMMAND_ERROR_IS_FATAL ANY)
foreach(symbol IN LISTS SYMBOLS)
  if(NOT known MATCHES " [TUW] ${symbol}\n")
    message(SEND_ERROR "web_stubs.c replaces ${symbol}, which SDL and Dear ImGui no longer have.")
  endif()
endforeach()

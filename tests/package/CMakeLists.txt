set(scripts ${CMAKE_CURRENT_SOURCE_DIR})
add_test(NAME InstallTest COMMAND ${scripts}/install-elsewhere ${CMAKE_COMMAND} ${PROJECT_BINARY_DIR})
add_test(NAME ReferenceTest COMMAND ${scripts}/reference-is-current $<TARGET_FILE:feelbench-cli>)
add_test(NAME ExamplesTest COMMAND ${scripts}/run-examples $<TARGET_FILE_DIR:feelbench-cli>)

feelbench_test(BadInputTest app_core)
target_sources(BadInputTest PRIVATE Trials.cpp)

# It writes thousands of files, and would spend its time waiting for a disk.
if(IS_DIRECTORY /dev/shm)
    set_tests_properties(BadInputTest PROPERTIES ENVIRONMENT TMPDIR=/dev/shm)
endif()
